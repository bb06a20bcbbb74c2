//! Laws, counts and verdicts.

use super::{Number, Puzzle, State};
use crate::analysis::{self, LawType, Reason, Solver, Tally};
use crate::budget::{Budget, Stopped};

const FOREIGN_STATE: Stopped = Stopped::Beyond("the state belongs to another puzzle");

/// The laws and counts of a permutation puzzle, ready to judge its states.
#[derive(Debug)]
pub struct Analysis<'a> {
    puzzle: &'a Puzzle,
    inner: analysis::Analysis<'a>,
}

/// Something that every reachable state obeys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Law {
    /// What sort of thing it says.
    pub law_type: LawType,
    /// Of the configurations that the laws before it allow, it allows one in this many.
    pub factor: Number,
    /// One sentence, in the file's own names.
    pub text: String,
}

/// Whether the moves can reach a state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Proved reachable.
    Reachable,
    /// Proved unreachable, by at least one law. With look-alike pieces, these may be laws that cannot hold together.
    Unreachable(Vec<BrokenLaw>),
    /// Neither is proved.
    Undecided(Stopped),
}

/// How a state breaks a law.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenLaw {
    /// An index into [`Analysis::laws`].
    pub law: usize,
    /// What the state has, such as "a sum of 1 mod 3".
    pub found: String,
    /// What the law needs, such as "0 mod 3".
    pub needed: String,
    /// A small change that mends this law, if one was found. It has been applied, and the result judged.
    pub repair: Option<String>,
    /// The laws that are broken once the repair is made, as indices into [`Analysis::laws`].
    pub remaining: Vec<usize>,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, budget: &Budget) -> Self {
        Self { puzzle, inner: analysis::Analysis::new(&puzzle.document.puzzle, budget) }
    }

    /// The ways to take the puzzle apart and rebuild it.
    pub fn configurations(&self) -> Number {
        Number(self.inner.configurations.value())
    }

    /// The order of the group: every piece and twist told apart.
    pub fn order(&self) -> Result<Number, Stopped> {
        number(&self.inner.order)
    }

    /// The reachable states that look different.
    pub fn states(&self) -> Result<Number, Stopped> {
        number(&self.inner.states)
    }

    /// False for a bandaged puzzle: its counts are upper bounds, and no state is judged reachable.
    pub fn is_exact(&self) -> bool {
        self.inner.puzzle.bandaging.is_none()
    }

    /// The proved laws. If the order is known they are all there are: it times their factors is the number of
    /// configurations.
    pub fn laws(&self) -> Vec<Law> {
        let law = |(id, law): (usize, &analysis::Law)| Law {
            law_type: self.inner.law_type(id),
            factor: Number(law.factor.value()),
            text: self.inner.law_text(id),
        };
        self.inner.laws.iter().enumerate().map(law).collect()
    }

    /// Decides whether some reachable state looks like `state`. A state of another [`Puzzle`] is undecided.
    pub fn judge(&self, state: &State, budget: &Budget) -> Verdict {
        if !std::ptr::eq(state.puzzle, self.puzzle) {
            return Verdict::Undecided(FOREIGN_STATE);
        }
        let broken = |fault: &analysis::Fault| {
            let Reason { found, needed, repair, remaining } = self.inner.reason(fault);
            BrokenLaw { law: fault.breach.law, found, needed, repair, remaining }
        };
        match self.inner.judge(&state.state, budget) {
            analysis::Verdict::Reachable => Verdict::Reachable,
            verdict @ analysis::Verdict::Unreachable(_) => Verdict::Unreachable(
                self.inner.faults(&state.state, &verdict, budget).iter().map(broken).collect(),
            ),
            analysis::Verdict::Undecided(why) => Verdict::Undecided(why),
        }
    }

    /// For each state, an alg that solves it, or `None` if it is unreachable. The algs are proofs, and short only
    /// near solved. The states share the solver's tables, so one call for many is faster than many calls.
    ///
    /// ```
    /// let (cube, budget) = (invariant::Puzzle::built_in("cube3").unwrap(), Default::default());
    /// let solutions = cube.analyse(&budget).solve(&[cube.after("R U2")?, cube.state("(UF)+")?], &budget);
    /// assert_eq!(solutions, [Ok(Some("U2 R'".to_owned())), Ok(None)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, states: &[State], budget: &Budget) -> Vec<Result<Option<String>, Stopped>> {
        let mut solver = Solver::new(&self.inner);
        let solve = |state: &State| match self.judge(state, budget) {
            Verdict::Reachable => solver.solve(&state.state, budget).map(|alg| Some(alg.text)),
            Verdict::Unreachable(_) => Ok(None),
            Verdict::Undecided(why) => Err(why),
        };
        states.iter().map(solve).collect()
    }
}

fn number(tally: &Result<Tally, Stopped>) -> Result<Number, Stopped> {
    tally.as_ref().map(|tally| Number(tally.count.value())).map_err(|&why| why)
}
