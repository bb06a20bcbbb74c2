//! BurrTools' `.xmpuzzle` files, on the cubic grid. `docs/assemblies.md` describes them.

mod read;
mod voxels;
mod write;
mod xml;

pub use self::read::read_burrtools;
pub use self::write::write_burrtools;
pub use self::xml::unpacked;
