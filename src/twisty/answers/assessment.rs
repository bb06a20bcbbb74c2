//! All that there is to say of one state.

use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Motion, NamedState, State};
use crate::twisty::analysis::Analysis;
use crate::twisty::judge::{Fault, Repair, Verdict, faults, has_rows_of_a_move};
use crate::twisty::laws::Statement;
use crate::twisty::shapes::{Extent, extent, in_solved_shape, verdict_on};
use crate::twisty::solve::Turns;
use crate::twisty::symmetry::other_holds;

pub struct Assessment {
    pub verdict: Verdict,
    /// One for each law that the state breaks.
    pub faults: Vec<Fault>,
    pub remark: Option<Remark>,
    /// The rotation after which the state is reachable, if it needs one.
    pub turned: Option<Motion>,
}

/// What the broken laws do not say of an unreachable state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Torn,
    ShapeUnreachable,
    /// The laws were tested after moves that lead back to the solved shape.
    OtherShape,
    /// It is reachable after these rotations.
    HeldOtherwise(Turns),
    /// It would be reachable with its twists listed by source.
    RowsOfAMove,
}

impl Assessment {
    pub fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            faults: Vec::new(),
            remark: None,
            turned: None,
        }
    }

    fn ruled_out(remark: Remark) -> Self {
        Self {
            remark: Some(remark),
            ..Self::bare(Verdict::Unreachable(Vec::new()))
        }
    }
}

/// A state from an alg with rotations may be held in any way. Another is judged as it is held.
pub fn assess(analysis: &Analysis, named: &NamedState, budget: &Budget) -> Assessment {
    if named.is_torn {
        return Assessment::ruled_out(Remark::Torn);
    }
    let state = &named.state;
    let verdict = verdict_on(analysis, state, budget);
    if !matches!(verdict, Verdict::Unreachable(_)) {
        return Assessment::bare(verdict);
    }
    let mut assessment = match (reachable_hold(analysis, state, budget), &named.hold) {
        (Ok(Some(turned)), Some(_)) => {
            return Assessment {
                turned: Some(turned),
                ..Assessment::bare(Verdict::Reachable)
            };
        }
        (Err(why), Some(_)) => return Assessment::bare(Verdict::Undecided(why)),
        (Ok(Some(turned)), None) => {
            let rotations = analysis
                .holds()
                .ok()
                .and_then(|holds| holds.spell(analysis.puzzle, &turned));
            Assessment {
                remark: rotations.map(Remark::HeldOtherwise),
                ..with_faults(analysis, state, verdict, budget)
            }
        }
        _ => with_faults(analysis, state, verdict, budget),
    };
    if named.from_rows
        && analysis.shapes.is_none()
        && has_rows_of_a_move(analysis, state, &assessment.verdict, budget)
    {
        assessment.remark.get_or_insert(Remark::RowsOfAMove);
    }
    assessment
}

fn reachable_hold(
    analysis: &Analysis,
    state: &State,
    budget: &Budget,
) -> Result<Option<Motion>, Stop> {
    let mut outcome = Ok(None);
    for hold in other_holds(analysis, state, budget)? {
        match verdict_on(analysis, &state.displacement.then(&hold).into(), budget) {
            Verdict::Reachable => return Ok(Some(hold)),
            Verdict::Unreachable(_) => {}
            Verdict::Undecided(why) => outcome = Err(why),
        }
    }
    outcome
}

fn with_faults(
    analysis: &Analysis,
    state: &State,
    verdict: Verdict,
    budget: &Budget,
) -> Assessment {
    let Some(seen) = in_solved_shape(analysis, state) else {
        return Assessment::ruled_out(Remark::ShapeUnreachable);
    };
    let mut faults = faults(analysis, &seen.state, &verdict, budget);
    let carried = seen.carried_from.unwrap_or_default();
    for fault in faults.iter_mut().filter(|_| analysis.shapes.is_some()) {
        // A repair is made on the state as it lies, and may not part what is glued.
        let moved = |repair: Repair| Repair {
            change: carried.inverse().then(&repair.change).then(&carried),
            ..repair
        };
        let keeps_shape = |repair: &Repair| {
            let mended = State::from(state.displacement.then(&repair.change));
            in_solved_shape(analysis, &mended)
                .is_some_and(|after| after.carried_from.unwrap_or_default() == carried)
        };
        fault.repair = fault.repair.take().map(moved).filter(keeps_shape);
    }
    let is_for_every_shape = |fault: &Fault| {
        // What other laws find names places, which the way back changes.
        let law = &analysis.laws.list[fault.breach.law].statement;
        matches!(law, Statement::Equation { .. })
            && extent(analysis, law) != Some(Extent::SolvedShape)
    };
    let remark = (!carried.is_identity() && !faults.iter().all(is_for_every_shape))
        .then_some(Remark::OtherShape);
    Assessment {
        verdict,
        faults,
        remark,
        turned: None,
    }
}
