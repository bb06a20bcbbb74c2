//! A close look at one state: each law's value, the pieces at fault, and the state once mended.

use super::analysis::Analysis;
use super::state::State;
use super::verdict::Verdict;
use crate::base::budget::Budget;
use crate::model::Board;
use crate::twisty::{culprits, faults, standings};
use crate::wording::{Names, tally_text};

/// A verdict, with what it takes to show it on the puzzle.
///
/// ```
/// let (cube, budget) = (invariant::Puzzle::built_in("cube3").unwrap(), Default::default());
/// let seen = cube.analyse(&budget).inspect(&cube.state("(URF)+")?, &budget);
/// assert_eq!(seen.laws[0].value.as_deref(), Some("1 mod 3"));
/// assert_eq!((seen.culprits, seen.mended), (vec!["URF"], Some(cube.solved())));
/// # Ok::<(), invariant::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inspection<'a> {
    /// As [`Analysis::judge`] gives it.
    pub verdict: Verdict,
    /// One for each of [`Analysis::laws`].
    pub laws: Vec<LawValue>,
    /// The places whose pieces count towards a broken law.
    pub culprits: Vec<&'a str>,
    /// The state after the first repair that the verdict gives.
    pub mended: Option<State<'a>>,
}

/// How one law stands on one state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LawValue {
    /// `None` if that was not settled, as when the law rests on a broken one.
    pub holds: Option<bool>,
    /// What an equation comes to, such as "0 mod 3" or "even", unless the pieces hide it.
    pub value: Option<String>,
    /// The sum behind the value, such as "2 + 0 + 1 = 3", if it is short.
    pub working: Option<String>,
}

impl<'a> Analysis<'a> {
    /// Judges a state, and reads every law off it.
    pub fn inspect(&self, state: &State<'a>, budget: &Budget) -> Inspection<'a> {
        let (inner, puzzle) = (&self.inner, self.inner.puzzle);
        if !state.belongs_to(self.puzzle) {
            return Inspection {
                verdict: self.judge(state, budget),
                laws: vec![LawValue::default(); inner.laws.list.len()],
                culprits: Vec::new(),
                mended: None,
            };
        }
        let verdict = self.verdict(state, budget);
        let faults = faults(inner, &state.named.state, &verdict, budget);
        let board = Board::showing(puzzle, &state.named.state);
        let mut laws = Vec::new();
        for (standing, law) in standings(inner, &board, &verdict)
            .iter()
            .zip(&inner.laws.list)
        {
            let tally = standing.tally.as_ref();
            let text =
                tally.map(|tally| tally_text(Names::of(inner), &law.statement, tally, &board));
            let (value, working) = text.unzip();
            laws.push(LawValue {
                holds: standing.holds,
                value,
                working: working.flatten(),
            });
        }
        let culprits = culprits(inner, &board, verdict.breaches()).into_iter();
        let repair = faults.iter().find_map(|fault| fault.repair.as_ref());
        Inspection {
            laws,
            culprits: culprits.map(|id| &*puzzle.place(id).name).collect(),
            mended: repair.map(|repair| state.rebuilt(&repair.change)),
            verdict: self.worded(&verdict, &faults),
        }
    }
}
