//! The analysis of a permutation puzzle, as stages that each return data.
//!
//! Nearly every large orbit of a real puzzle is as free as it can be. That is proved orbit by
//! orbit, and such an orbit then counts only by its parity and its sum. A stabiliser chain gets
//! what is left. The stages come in the order of the argument in `docs/mathematics.md`: `orbits`,
//! `reduce`, `laws`, `looks`, `judge`, `solve`.

mod analysis;
mod judge;
mod laws;
mod looks;
mod orbits;
mod reduce;
mod solve;
#[cfg(test)]
mod tests;

pub use self::analysis::Analysis;
pub use self::judge::{
    Breach, Evidence, Fault, Verdict, culprits, faults, has_rows_of_a_move, judge,
};
pub use self::laws::{Aspect, Law, LawId, LawType, Pieces, Statement, Term, Value};
pub use self::looks::{Factored, LikeClusters, Odds};
pub use self::orbits::{Ambiguity, Orbit, OrbitId, Orbits, Suspect, m_orbits, suspects};
pub use self::solve::{FewTwists, Solver, Witness, few_twists};
