//! What the page needs to draw a puzzle and its buttons.

use invariant::{Puzzle, State};
use serde_json::{Value, json};

use crate::painting;

/// A puzzle with more places is judged and solved, but not drawn.
const MOST_PLACES: usize = 3_000;
/// Moves that get a button, and states that get one.
const MOST_OFFERED: usize = 400;

/// What is the same in every state. Null if the puzzle is too large.
pub fn toy(puzzle: &Puzzle) -> Value {
    if puzzle.places().len() > MOST_PLACES {
        return Value::Null;
    }
    let (solved, states) = (puzzle.solved(), puzzle.states().take(MOST_OFFERED));
    let names = solved.turns().take(MOST_OFFERED);
    let names = names.map(|turn| json!({ "name": turn.name, "backwards": turn.is_backwards }));
    json!({
        "places": puzzle.places().collect::<Value>(),
        "gaps": puzzle.gaps().collect::<Value>(),
        "grid": puzzle.grid(),
        "rings": rings(puzzle),
        "moves": names.collect::<Value>(),
        "states": states.map(|state| state.name().to_owned()).collect::<Value>(),
        "twists": puzzle.places().any(|place| solved.twisted(place).is_ok()),
        "stickers": painting::stickers(puzzle),
        "facelets": solved.facelets(),
        "net": solved.svg(),
        "folded": solved.svg_folded(),
    })
}

/// The M-orbits of each move, for a puzzle that has no other picture.
fn rings(puzzle: &Puzzle) -> Value {
    let is_needed = !puzzle.has_net() && puzzle.grid().is_empty();
    let of_move = |name| {
        let m_orbits = puzzle.m_orbits(name).unwrap_or_default().into_iter();
        json!({ "name": name, "rings": m_orbits.map(|each| each.places).collect::<Value>() })
    };
    let names = puzzle.moves().filter(|_| is_needed).take(MOST_OFFERED);
    names.map(of_move).collect()
}

/// What differs from state to state. Null if the puzzle is too large.
pub fn look(puzzle: &Puzzle, state: &State, mended: Option<&State>) -> Value {
    if puzzle.places().len() > MOST_PLACES {
        return Value::Null;
    }
    let occupants = puzzle.places().filter_map(|place| state.at(place));
    let occupants = occupants.map(|each| json!({ "piece": each.piece, "twist": each.twist }));
    let is_mended = |place: &&str| mended.is_some_and(|mended| mended.at(place) != state.at(place));
    let turns = state
        .turns()
        .take(MOST_OFFERED)
        .map(|turn| json!({ "alg": turn.alg, "obstacle": turn.obstacle, "slides": turn.slides }));
    json!({
        "net": state.svg(),
        "folded": state.svg_folded(),
        "occupants": occupants.collect::<Value>(),
        "bonds": state.bonds(),
        "turns": turns.collect::<Value>(),
        "mending": puzzle.places().filter(is_mended).collect::<Value>(),
    })
}
