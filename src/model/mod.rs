//! Puzzles, states and claims as the analyses see them, whatever format they were read from.

pub mod assembly;
mod document;
mod face;
mod ids;
mod motion;
mod puzzle;
mod state;

pub use self::document::{Claim, Document, Subject, TwistyClaim};
pub use self::face::{Face, Outline, Shape};
pub use self::ids::{KindId, MoveId, PlaceId, Slot};
pub use self::motion::{Cycle, Motion, Step};
pub use self::puzzle::{Kind, Look, Move, Puzzle, Role};
pub use self::state::{Board, DontCare, NamedState, Occupant, State};
