//! GAP files, read as data and never run.

mod builtins;
mod calls;
mod choice;
mod effects;
mod evaluator;
mod literals;
mod pieces;
mod read;
mod script;
mod stickers;
mod tearing;
mod tokens;
mod value;
mod write;

pub use self::read::read_gap;
pub use self::stickers::{from_points, lift};
pub use self::value::Permutation;
pub use self::write::write_gap;
