//! One state in any of the forms that people type.

use super::gap::lift;
use super::lists::point_cycles;
use super::puzzle::read_state;
use crate::base::diagnostic::Diagnostic;
use crate::model::{Document, NamedState};

/// As [`read_state`] has it or, for a file of points, as a permutation of those.
pub fn read_typed_state(document: &Document, text: &str) -> Result<NamedState, Diagnostic> {
    let puzzle = &document.puzzle;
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
