//! Moves that solve each state, and an arrangement of each assembly.

use super::outcome::{Judged, Outcome};
use crate::assembly;
use crate::assembly::Solution;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::formats::puzzle::MoveList;
use crate::twisty::{Solver, Verdict};

pub struct Solutions {
    /// For each verdict; `None` unless the state is known to be reachable.
    pub moves: Vec<Option<Result<MoveList, Stop>>>,
    /// For each assembly, if they were asked for.
    pub built: Vec<Solution>,
}

impl Solutions {
    pub fn new(outcome: &Outcome, builds_assemblies: bool, budget: &Budget) -> Self {
        let document = outcome.document;
        let mut solver = Solver::new(&outcome.analysis);
        let solve = |judged: &Judged| {
            let turns = (judged.verdict == Verdict::Reachable)
                .then(|| solver.solve(&judged.state.state, budget))?;
            Some(turns.map(|turns| MoveList::spell(&document.puzzle, &turns)))
        };
        let moves = outcome.verdicts.iter().map(solve).collect();
        let built = builds_assemblies.then(|| assembly::solve(&document.assemblies, budget));
        Self {
            moves,
            built: built.unwrap_or_default(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.moves.iter().flatten().all(Result::is_ok)
            && !self
                .built
                .iter()
                .any(|each| matches!(each, Solution::Undecided(_)))
    }
}
