//! Finds what a twisty or packing puzzle can and cannot do, and says why.
//!
//! [Load](Puzzle::load) a puzzle in any format that the `invariant` program reads, [analyse](Puzzle::analyse) it, and
//! [judge](Analysis::judge) its states. Every answer is proved. One that does not fit the [`Budget`] is [`Stopped`],
//! which never means "impossible".
//!
//! ```
//! use invariant::{Budget, LawType, Puzzle, Verdict};
//!
//! let cube = Puzzle::built_in("cube3").expect("it is in the catalogue");
//! let budget = Budget::default();
//! let analysis = cube.analyse(&budget);
//! assert_eq!(analysis.order()?.to_string(), "43252003274489856000");
//!
//! let Verdict::Unreachable(broken) = analysis.judge(&cube.state("(URF)+")?, &budget) else { panic!() };
//! assert_eq!(analysis.laws()[broken[0].law].law_type, LawType::Sum);
//! assert_eq!(broken[0].found, "a sum of 1 mod 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod api;
mod assembly;
mod budget;
mod catalogue;
mod check;
mod cli;
mod count;
mod cover;
mod diagnostic;
mod group;
mod interop;
mod limits;
mod linear;
mod load;
mod lower;
mod model;
#[cfg(test)]
mod mutations;
mod number;
mod picture;
mod random;
mod report;
mod source;
mod syntax;
mod words;

pub use analysis::LawType;
pub use api::{Analysis, BrokenLaw, Error, Law, Number, Puzzle, State, Verdict};
pub use budget::{Budget, Stopped};
#[doc(hidden)]
pub use cli::MEMORY_IN_USE;
/// The program's `main`, which is no part of the library's interface.
#[doc(hidden)]
pub use cli::main as run_command_line;
