//! KPuzzle JSON, from cubing.js.

mod json;
mod notation;
pub mod patterns;
mod read;
mod write;

pub use self::read::read_kpuzzle;
pub use self::write::write_kpuzzle;
