//! Lists of permutations, as people and other systems write them: plain cycles, Sage, SymPy,
//! Mathematica, and named arrays. Only literals are read, and nothing is run.

mod literal;
mod read;
mod table;

pub use self::read::{is_list, point_cycles, read_list};
