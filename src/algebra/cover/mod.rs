//! Exact cover with repeated pieces and constraints between them. It knows no geometry and no
//! puzzles.
//!
//! Two engines count: `search` visits solutions and suits pieces that differ; `sweep` merges
//! partial solutions and suits many equal pieces. The choice between them depends on counts of
//! work, never on the clock or the number of threads.

mod laws;
mod parallel;
mod problem;
mod search;
mod seeds;
mod states;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use num_bigint::BigUint;

pub use self::laws::Equations;
pub use self::parallel::share;
use self::problem::Merged;
pub use self::problem::{Choice, Problem, Relation};
use self::search::{Search, Seed};
use self::sweep::Sweep;
pub use self::symmetry::Symmetry;
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// Steps of either engine that take about a tenth of a second.
const BRIEF: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Search,
    Sweep,
}

/// The number of solutions. `group` gives symmetries of the problem that form a group, or none.
pub fn count(
    problem: &Problem,
    group: impl FnOnce() -> Vec<Symmetry>,
    budget: &Budget,
) -> Result<(BigUint, Engine), Stop> {
    let merged = Merged::new(problem);
    let sweep = |steps| {
        Sweep::new(&merged)
            .count(steps, budget)
            .map(|count| (count, Engine::Sweep))
    };
    let is_final =
        |outcome: &Result<_, Stop>| matches!(outcome, Ok(_) | Err(Stop::Time | Stop::Cancelled));
    let Ok(search) = Search::new(&merged, budget) else {
        return sweep(u64::MAX);
    };
    let mut forced = None;
    if problem.has_many_copies() {
        let outcome = sweep(BRIEF);
        if is_final(&outcome) {
            return outcome;
        }
        forced = seeds::by_parity(&merged, budget)?;
    }
    let sweep_is_likelier = problem.has_many_copies() && forced.is_none();
    let group: Vec<Vec<u32>> = group()
        .iter()
        .map(|symmetry| merged.induced(symmetry))
        .collect();
    let seeds = match forced {
        Some(seeds) => seeds::one_of_each_orbit(seeds, &group),
        None => seeds::by_symmetry(&merged, &search, &group),
    };
    // The sweep gets a small share of the time that the search is expected to need.
    let share = if problem.links.is_empty() { 40 } else { 4 };
    let steps = if sweep_is_likelier {
        u64::MAX
    } else {
        search.estimate(&seeds, budget)? / share
    };
    if steps > BRIEF / 20 {
        let outcome = sweep(steps);
        if is_final(&outcome) {
            return outcome;
        }
    }
    Ok((search.count(seeds, budget)?, Engine::Search))
}

/// The choices of one solution, after a brief look that may end in [`Stop::OutOfSteps`].
pub fn find_quickly(problem: &Problem, budget: &Budget) -> Result<Option<Vec<u32>>, Stop> {
    let merged = Merged::new(problem);
    let found = match Search::new(&merged, budget) {
        Ok(search) => search.find(&[Seed::root()], BRIEF / 20, budget),
        Err(_) => Sweep::new(&merged).find(BRIEF / 4 + 2 * problem.cells as u64, budget),
    };
    Ok(found?.map(|classes| merged.originals(&classes)))
}

/// The choices of one solution, the same on every run, or `None` if there is none.
pub fn find(problem: &Problem, budget: &Budget) -> Result<Option<Vec<u32>>, Stop> {
    let merged = Merged::new(problem);
    let sweep = |steps| Sweep::new(&merged).find(steps, budget);
    let found = match Search::new(&merged, budget) {
        Err(_) => sweep(u64::MAX),
        Ok(search) => {
            let forced = if problem.has_many_copies() {
                seeds::by_parity(&merged, budget)?
            } else {
                None
            };
            let seeds = forced.unwrap_or_else(|| vec![Seed::root()]);
            // Either engine may be far ahead, so they take turns with growing allowances.
            let mut steps = BRIEF;
            loop {
                let outcome = match search.find(&seeds, steps, budget) {
                    Err(Stop::OutOfSteps) => sweep(steps),
                    outcome => outcome,
                };
                if outcome != Err(Stop::OutOfSteps) {
                    break outcome;
                }
                steps = steps.saturating_mul(4);
            }
        }
    };
    Ok(found?.map(|classes| merged.originals(&classes)))
}

/// Shows `visitor` the choices of each solution, until it breaks off.
pub fn visit(
    problem: &Problem,
    budget: &Budget,
    mut visitor: impl FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Stop> {
    Search::new(&Merged::apart(problem), budget)?.walk(&[], &mut { u64::MAX }, budget, &mut visitor)
}

/// Like [`count`], for a caller that has something better than the search to fall back on.
pub fn count_by_sweep(problem: &Problem, budget: &Budget) -> Result<BigUint, Stop> {
    Sweep::new(&Merged::new(problem)).count(u64::MAX, budget)
}
