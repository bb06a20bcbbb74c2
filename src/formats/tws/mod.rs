//! twsearch `.tws` and ksolve+ `.def` files.

mod bandages;
mod comments;
mod dialect;
mod read;
mod scanner;
mod write;

pub use self::dialect::Dialect;
pub use self::read::read_tws;
pub use self::scanner::{Block, BlockReader, Scanner, Word};
pub use self::write::write_tws;
