//! Positions: looking at them, solving them, and changing them by hand.

use invariant::{Budget, Inspection, Law, LawValue, Puzzle, State, States, Verdict};
use serde_json::{Value, json};

use crate::problem::{Problem, Refusal};
use crate::request::{Cheat, Position};
use crate::session::Session;
use crate::toy;

/// With the warnings from reading it.
fn state_at<'a>(
    puzzle: &'a Puzzle,
    position: &Position,
) -> Result<(State<'a>, Vec<Problem>), Refusal> {
    let mut states = States::new(puzzle)?;
    match (given(&position.state), given(&position.facelets)) {
        (None, None) => states.add(puzzle.solved())?,
        (Some(state), None) => states.add(puzzle.state(state)?)?,
        (None, Some(facelets)) => states.add_facelets(facelets)?,
        _ => return Err(Refusal::bad_request("give a state or facelets, not both")),
    }
    let warnings = Problem::list(states.warnings());
    let mut state = states.into_vec().remove(0);
    if let Some(alg) = given(&position.alg) {
        state = state.after(alg)?;
    }
    for alg in &position.played {
        state = state.after(alg)?.turned_back();
    }
    Ok((state, warnings))
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}

pub fn inspect(session: &Session, position: &Position, budget: &Budget) -> Result<Value, Refusal> {
    // A slip in the position is told at once, before any analysis.
    state_at(session.puzzle(), position)?;
    session.analysed(budget, |puzzle, analysis| {
        let (state, warnings) = state_at(puzzle, position)?;
        let seen = analysis.inspect(&state, budget);
        let laws = analysis.laws();
        let laws = laws.iter().zip(&seen.laws);
        Ok(json!({
            "verdict": verdict(&seen),
            "laws": laws.map(|(each, value)| law(each, value)).collect::<Vec<_>>(),
            "states": analysis.states().ok().map(|count| count.to_string()),
            "unfinished": analysis.order().err().map(|why| why.to_string()),
            "solved": state.looks_like(&puzzle.solved()),
            "cycles": state.to_string(),
            "look": toy::look(puzzle, &state, seen.mended.as_ref()),
            "warnings": warnings,
        }))
    })
}

fn verdict(seen: &Inspection) -> Value {
    let (reachable, broken, undecided) = match &seen.verdict {
        Verdict::Reachable => (Some(true), &[][..], None),
        Verdict::Unreachable(broken) => (Some(false), &broken[..], None),
        Verdict::Undecided(why) => (None, &[][..], Some(why.to_string())),
        _ => (None, &[][..], None),
    };
    let broken = broken.iter().map(|each| {
        json!({ "law": each.law, "found": each.found, "needed": each.needed, "repair": each.repair })
    });
    json!({
        "reachable": reachable,
        "broken": broken.collect::<Vec<_>>(),
        "note": undecided.or(seen.remark.clone()),
        "culprits": seen.culprits,
        "mended": seen.mended.as_ref().map(State::to_string),
    })
}

fn law(law: &Law, value: &LawValue) -> Value {
    json!({
        "text": law.text,
        "factor": law.factor.to_string(),
        "holds": value.holds,
        "value": value.value,
        "working": value.working,
    })
}

/// The cycles of a random reachable state, or null if that is undecided.
pub fn scramble(session: &Session, seed: u32, budget: &Budget) -> Result<Value, Refusal> {
    session.analysed(budget, |_, analysis| {
        let states = analysis.random(seed.into(), None, budget)?.ok();
        let state = states.and_then(|mut states| states.next()?.ok());
        Ok(json!(state.map(|state| state.to_string())))
    })
}

pub fn solve(session: &Session, position: &Position, budget: &Budget) -> Result<Value, Refusal> {
    session.analysed(budget, |puzzle, analysis| {
        let (state, _) = state_at(puzzle, position)?;
        Ok(match analysis.solve(&[state], budget).remove(0) {
            Ok(alg) => json!({ "alg": alg, "undecided": null }),
            Err(why) => json!({ "alg": null, "undecided": why.to_string() }),
        })
    })
}

/// The cycles of the state that the cheat leaves.
pub fn cheat(puzzle: &Puzzle, position: &Position, cheat: &Cheat) -> Result<Value, Refusal> {
    let (state, _) = state_at(puzzle, position)?;
    let state = match cheat {
        Cheat::Twist(place) => state.twisted(place)?,
        Cheat::Swap(first, second) => state.swapped(first, second)?,
    };
    Ok(state.to_string().into())
}
