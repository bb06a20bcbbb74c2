//! Stickers, as the page paints them.

use invariant::Puzzle;
use serde_json::{Value, json};

pub fn stickers(puzzle: &Puzzle) -> Value {
    puzzle
        .stickers()
        .map(|each| json!({ "face": each.face, "colour": each.colour, "place": each.place }))
        .collect()
}

/// Null if the number of facelets is wrong.
pub fn proofread(puzzle: &Puzzle, facelets: &str) -> Value {
    puzzle.proofread(facelets).map_or(Value::Null, |typed| {
        typed
            .iter()
            .map(|each| json!({ "face": each.face, "doubtful": each.is_doubtful }))
            .collect()
    })
}
