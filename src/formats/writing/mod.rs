//! What the writers of all formats share.

mod expressible;
mod layout;
mod losses;
pub mod names;

pub use self::expressible::expressible;
pub use self::layout::{move_rows, row, touched_kinds, wrapped};
pub use self::losses::Losses;
