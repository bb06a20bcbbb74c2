//! Solves states as they are held, under any conditions.

use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Motion, NamedState, State};
use crate::twisty::analysis::Analysis;
use crate::twisty::shapes::solve_in_shapes;
use crate::twisty::solve::{Solver, Turns};
use crate::twisty::symmetry::solving_hold;

/// Each state must be reachable, after the rotation that comes with it.
pub fn solve_states(
    analysis: &Analysis,
    states: &[(&NamedState, Option<&Motion>)],
    budget: &Budget,
) -> Vec<Result<Turns, Stop>> {
    let started: Vec<_> = states
        .iter()
        .map(|&(named, turned)| start(analysis, named, turned))
        .collect();
    let rest: Vec<&State> = started.iter().flatten().map(|(_, state)| state).collect();
    let mut solutions = match &analysis.shapes {
        Some(shapes) => solve_in_shapes(analysis.puzzle, shapes, &rest, budget),
        None => {
            let mut solver = Solver::new(analysis);
            rest.iter()
                .map(|state| solver.solve(state, budget))
                .collect()
        }
    }
    .into_iter();
    let joined = started.into_iter().map(|start| {
        let (mut rotations, _) = start?;
        rotations.extend(solutions.next().unwrap_or(Ok(Vec::new()))?);
        Ok(rotations)
    });
    joined.collect()
}

/// The rotations that a solution begins with, and the state after them.
fn start(
    analysis: &Analysis,
    named: &NamedState,
    turned: Option<&Motion>,
) -> Result<(Turns, State), Stop> {
    let puzzle = analysis.puzzle;
    let holds = match analysis.holds() {
        Ok(holds) if holds.list.len() > 1 => holds,
        Err(why) if named.hold.is_some() => return Err(why),
        _ => return Ok((Vec::new(), named.state.clone())),
    };
    let back = named.hold.as_ref().map(Motion::inverse).unwrap_or_default();
    // Under conditions, a look does not give the shape away.
    let solving = analysis
        .shapes
        .is_none()
        .then(|| solving_hold(puzzle, holds, &named.state))
        .flatten();
    let further = solving.or(turned.cloned()).unwrap_or_default();
    let rotations = holds
        .spell(puzzle, &back.then(&further))
        .ok_or(Stop::Limit(
            "the rotations left to the puzzle cannot turn it back",
        ))?;
    Ok((
        rotations,
        State {
            displacement: named.state.displacement.then(&further),
            ..named.state.clone()
        },
    ))
}
