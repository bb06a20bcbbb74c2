//! Puzzles, states and claims as the analyses see them, whatever format they were read from.

pub mod assembly;
mod conditions;
mod depth;
mod document;
mod face;
mod fixed_stickers;
mod guard;
mod holds;
mod ids;
mod motion;
mod notation;
mod plainest;
mod puzzle;
mod state;
mod stickers;
mod target;

pub use self::conditions::{Bond, Conditions, Direction, Forbidden};
pub use self::depth::Depth;
pub use self::document::{Claim, Document, Subject, TwistyClaim};
pub use self::face::{Face, FacePoint, Outline, Shape, to_net_precision};
pub use self::fixed_stickers::loosen_fixed_stickers;
pub use self::guard::{Blockage, Guard, GuardedTurn};
pub use self::holds::Holds;
pub use self::ids::{KindId, MoveId, PlaceId, Slot};
pub use self::motion::{Cycle, Motion, Step};
pub use self::notation::{Axis, Spelling};
pub use self::plainest::plainest;
pub use self::puzzle::{Kind, Look, Move, Puzzle, Role};
pub use self::state::{Board, DontCare, NamedState, Occupant, State};
pub use self::stickers::Stickers;
pub use self::target::aimed_at;
