//! What the writers of all formats share.

mod layout;
mod losses;
pub mod names;

pub use self::layout::{move_rows, row, touched_kinds, wrapped};
pub use self::losses::Losses;
