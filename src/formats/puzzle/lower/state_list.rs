//! A file of nothing but `state` statements, as `random` and `cases` print them.

use super::arithmetic::Scope;
use super::cycles;
use super::places::PlaceNames;
use super::player::Player;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::Source;
use crate::formats::puzzle::syntax::for_each_state;
use crate::model::{NamedState, Puzzle};

pub fn read_state_statements(
    source: &Source,
    puzzle: &Puzzle,
    diagnostics: &mut Diagnostics,
) -> Vec<NamedState> {
    let scope = Scope::default();
    let names = PlaceNames::new(puzzle, &scope);
    let (mut player, mut states) = (Player::default(), Vec::new());
    for_each_state(source.text(), diagnostics, |written, diagnostics| {
        let span = written.name.span;
        if states.len() == limits::STATES {
            return diagnostics.push(
                Diagnostic::limit(limits::STATES, "states in one file").at(span, "one too many"),
            );
        }
        let parts = cycles::parts(written.parts, &names, &mut Vec::new(), diagnostics);
        let played = diagnostics.keep(player.play_state(puzzle, parts, span));
        states.extend(played.map(|played| NamedState::new(written.name.value, played.motion)));
    });
    states
}
