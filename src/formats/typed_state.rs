//! One state in any of the forms that people type.

use super::cubies::{is_cubies, read_cubies};
use super::gap::lift;
use super::lists::point_cycles;
use super::puzzle::read_state;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use crate::model::{Document, NamedState};

/// As [`read_state`] has it, as Kociemba's arrays or, for a file of points, as a permutation of
/// those.
pub fn read_typed_state(document: &Document, text: &str) -> Result<NamedState, Diagnostic> {
    let puzzle = &document.puzzle;
    if is_cubies(text)
        && let [only] = &read_cubies(&Source::new("state", text), puzzle)?[..]
    {
        return Ok(NamedState::new(text, only.state.clone()));
    }
    let error = match read_state(document, text) {
        Ok(state) => return Ok(NamedState::new(text, state)),
        Err(error) if puzzle.points.is_empty() => return Err(error),
        Err(error) => error,
    };
    let motion = match puzzle.move_named(text.trim()) {
        Some(id) => Some(puzzle.move_at(id).motion.clone()),
        None if puzzle.torn.iter().any(|name| name == text.trim()) => None,
        None => lift(&point_cycles(text).ok_or(error)?, puzzle, &puzzle.points),
    };
    Ok(NamedState {
        is_torn: motion.is_none(),
        ..NamedState::new(text, motion.unwrap_or_default())
    })
}
