//! twsearch `.tws` and ksolve+ `.def` files.

mod comments;
mod read;
mod scanner;
mod write;

pub use self::read::{Dialect, read_tws};
pub use self::scanner::{Block, BlockReader, Scanner, Word};
pub use self::write::write_tws;
