//! Verdicts that heed the conditions: a state is carried back to the solved shape, and judged
//! there.

use std::borrow::Cow;

use super::table::{ShapeTable, carried_home};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, Motion, State};
use crate::twisty::analysis::Analysis;
use crate::twisty::judge::{Verdict, judge, judge_board};

/// A state as the laws see it.
pub struct InShape<'a> {
    pub state: Cow<'a, State>,
    /// What leads from the solved shape to the state's own, unless they are the same.
    pub carried_from: Option<Motion>,
}

/// `None` if no moves lead to the state's shape.
pub fn in_solved_shape<'a>(analysis: &Analysis, state: &'a State) -> Option<InShape<'a>> {
    let Some(shapes) = &analysis.shapes else {
        return Some(InShape {
            state: Cow::Borrowed(state),
            carried_from: None,
        });
    };
    let board = Board::showing(analysis.puzzle, state);
    let (shape, first) = shapes.table.find(&board)?;
    let displacement = carried_home(analysis.puzzle, &board, &first);
    Some(InShape {
        state: Cow::Owned(State {
            displacement,
            ..state.clone()
        }),
        carried_from: (shape != ShapeTable::SOLVED).then(|| first.displacement(analysis.puzzle)),
    })
}

/// As the state is held. If its shape cannot be reached, it is unreachable and breaks no law.
pub fn verdict_on(analysis: &Analysis, state: &State, budget: &Budget) -> Verdict {
    let verdict = in_solved_shape(analysis, state)
        .map_or(Verdict::Unreachable(Vec::new()), |seen| {
            judge(analysis, &seen.state, budget)
        });
    match verdict {
        // Places that need not be right might be so in another shape.
        Verdict::Unreachable(_) if analysis.shapes.is_some() && !state.dont_care.is_empty() => {
            Verdict::Undecided(Stop::Limit(
                "under conditions, only the solved shape is tried for places that need not be \
                 right",
            ))
        }
        verdict => verdict,
    }
}

/// Whether moves make each of these motions exactly, with every piece and twist told apart.
pub fn is_made_by_moves(
    analysis: &Analysis,
    motions: impl Iterator<Item = Motion>,
    budget: &Budget,
) -> Result<bool, Stop> {
    let goal = analysis.exact_goal();
    for motion in motions {
        let state = State::from(motion);
        let Some(seen) = in_solved_shape(analysis, &state) else {
            return Ok(false);
        };
        match judge_board(
            analysis,
            &goal,
            &Board::showing(analysis.puzzle, &seen.state),
            budget,
        ) {
            Verdict::Reachable => {}
            Verdict::Unreachable(_) => return Ok(false),
            Verdict::Undecided(why) => return Err(why),
        }
    }
    Ok(true)
}
