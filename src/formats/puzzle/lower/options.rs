//! The little languages of options: `--state`, `--alg` and `--set`. Spans refer to the option's
//! text.

use std::collections::BTreeSet;

use super::arithmetic::{Scope, Setting};
use super::board::{is_board, read_board};
use super::cycles;
use super::places::PlaceNames;
use super::player::{Part, Played, Player};
use crate::base::diagnostic::{Diagnostic, first_error};
use crate::base::source::{Span, Spanned};
use crate::formats::puzzle::syntax::{
    parse_alg, parse_place_list, parse_set_option, parse_state_option,
};
use crate::model::{Document, Motion, PlaceId, Puzzle, State};

/// The name of one of the file's states, the piece at each place in turn, or cycles and quoted
/// algs.
pub fn read_state(document: &Document, text: &str) -> Result<State, Diagnostic> {
    let whole = Span::new(0, text.len());
    if let Some(named) = document
        .states
        .iter()
        .find(|state| state.name == text.trim())
    {
        return Ok(named.state.clone());
    }
    let scope = Scope::default();
    let names = PlaceNames::new(&document.puzzle, &scope);
    if is_board(&document.puzzle, text) {
        return read_board(&names, text).map(State::from);
    } else if !text.contains(['(', '"', '“']) {
        let known = document.states.iter().map(|state| state.name.as_str());
        let error = Diagnostic::unknown(
            "unknown-state",
            "state",
            Spanned {
                value: text,
                span: whole,
            },
            known,
        );
        let help = error.help.clone().unwrap_or_default();
        return Err(error
            .help(format!(
                "{help} (cycles go in brackets, and moves in quotes)"
            ))
            .flag_help(format!(
                "{help} (cycles go in brackets; for moves, use --alg)"
            )));
    }
    let written = parse_state_option(text)?;
    let parts =
        first_error(|diagnostics| cycles::parts(written, &names, &mut Vec::new(), diagnostics))?;
    Ok(Player::default()
        .play_state(&document.puzzle, parts, whole)?
        .motion
        .into())
}

/// What the alg `text` does, which stands at `span`.
pub fn read_alg(puzzle: &Puzzle, text: &str, span: Span) -> Result<Played, Diagnostic> {
    Player::default().play_state(puzzle, vec![Part::Alg(parse_alg(text, span)?)], span)
}

/// Like [`read_alg`], whether or not its moves are possible from solved.
pub fn read_motion(puzzle: &Puzzle, text: &str, span: Span) -> Result<Motion, Diagnostic> {
    Ok(Player::default()
        .play_parts(puzzle, vec![Part::Alg(parse_alg(text, span)?)], span)?
        .motion)
}

/// Places and kinds, parted by blanks or commas. Each place comes once, in the file's order.
pub fn read_places(puzzle: &Puzzle, text: &str) -> Result<Vec<PlaceId>, Diagnostic> {
    let (scope, list) = (Scope::default(), parse_place_list(text)?);
    let slots = first_error(|diagnostics| {
        PlaceNames::new(puzzle, &scope).slots_or_kinds(&list, diagnostics)
    })?;
    let places: BTreeSet<PlaceId> = slots.iter().map(|slot| slot.value.place).collect();
    Ok(places.into_iter().collect())
}

pub fn read_setting(text: &str) -> Result<Setting, Diagnostic> {
    let binding = parse_set_option(text)?;
    Ok(Setting {
        name: binding.name.value.to_owned(),
        value: Scope::default().evaluate(&binding.value)?,
    })
}
