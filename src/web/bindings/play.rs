//! Positions: looking at them, solving them, and changing them by hand.

use invariant::{Budget, Error, Inspection, Law, LawValue, Puzzle, State, States, Turn, Verdict};
use serde_json::{Value, json};

use crate::painting;
use crate::problem::{Problem, Refusal};
use crate::request::{Cheat, Position};
use crate::session::Session;

/// A puzzle with more places is judged and solved, but not drawn.
const MOST_PLACES_DRAWN: usize = 3_000;
/// Moves that get a button, and states that get one.
const MOST_OFFERED: usize = 200;

/// What the page needs to draw the puzzle and its buttons. Null if it is too large.
pub fn toy(puzzle: &Puzzle) -> Value {
    if !is_drawn(puzzle) {
        return Value::Null;
    }
    let turn = |turn: &Turn| {
        let m_orbits = match puzzle.has_net() {
            true => Vec::new(),
            false => puzzle.m_orbits(turn.name).unwrap_or_default(),
        };
        let rings: Vec<_> = m_orbits.into_iter().map(|each| each.places).collect();
        json!({ "name": turn.name, "alg": turn.alg, "inverse": turn.inverse, "rings": rings })
    };
    let (solved, states) = (puzzle.solved(), puzzle.states().take(MOST_OFFERED));
    json!({
        "places": puzzle.places().collect::<Vec<_>>(),
        "turns": puzzle.turns().iter().take(MOST_OFFERED).map(turn).collect::<Vec<_>>(),
        "states": states.map(|state| state.name().to_owned()).collect::<Vec<_>>(),
        "stickers": painting::stickers(puzzle),
        "twists": puzzle.places().any(|place| solved.twisted(place).is_ok()),
        "facelets": puzzle.stickers().filter_map(|each| each.face.chars().next()).collect::<String>(),
        "net": solved.svg(),
        "folded": solved.svg_folded(),
    })
}

fn is_drawn(puzzle: &Puzzle) -> bool {
    puzzle.places().len() <= MOST_PLACES_DRAWN
}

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
    let start = states.into_vec().remove(0);
    match given(&position.alg) {
        Some(alg) => Ok((played(puzzle, &start, alg)?, warnings)),
        None => Ok((start, warnings)),
    }
}

fn played<'a>(puzzle: &'a Puzzle, start: &State<'a>, alg: &str) -> Result<State<'a>, Error> {
    Ok(start.then(&puzzle.after(alg)?).expect("one puzzle"))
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
            "verdict": verdict(puzzle, &state, &seen),
            "laws": laws.map(|(each, value)| law(each, value)).collect::<Vec<_>>(),
            "states": analysis.states().ok().map(|count| count.to_string()),
            "unfinished": analysis.order().err().map(|why| why.to_string()),
            "solved": state.looks_like(&puzzle.solved()),
            "cycles": state.to_string(),
            "net": is_drawn(puzzle).then(|| state.svg()),
            "folded": is_drawn(puzzle).then(|| state.svg_folded()),
            "occupants": occupants(puzzle, &state),
            "warnings": warnings,
        }))
    })
}

fn verdict(puzzle: &Puzzle, state: &State, seen: &Inspection) -> Value {
    let (reachable, broken, undecided) = match &seen.verdict {
        Verdict::Reachable => (Some(true), &[][..], None),
        Verdict::Unreachable(broken) => (Some(false), &broken[..], None),
        Verdict::Undecided(why) => (None, &[][..], Some(why.to_string())),
        _ => (None, &[][..], None),
    };
    let broken = broken.iter().map(|each| {
        json!({ "law": each.law, "found": each.found, "needed": each.needed, "repair": each.repair })
    });
    let differs = |place: &&str| {
        seen.mended
            .as_ref()
            .is_some_and(|mended| mended.at(place) != state.at(place))
    };
    let mending = puzzle.places().filter(|_| is_drawn(puzzle)).filter(differs);
    json!({
        "mending": mending.collect::<Vec<_>>(),
        "reachable": reachable,
        "broken": broken.collect::<Vec<_>>(),
        "note": undecided,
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

fn occupants(puzzle: &Puzzle, state: &State) -> Value {
    let places = puzzle.places().filter(|_| is_drawn(puzzle));
    places
        .filter_map(|place| state.at(place))
        .map(|each| json!({ "piece": each.piece, "twist": each.twist }))
        .collect()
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
