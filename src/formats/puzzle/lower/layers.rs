//! `layers` statements, from which wide moves and inner layers get their names.

use super::turn_names::declared;
use crate::base::diagnostic::Diagnostic;
use crate::formats::puzzle::syntax::ast::Layers;
use crate::formats::puzzle::syntax::{Item, Term};
use crate::model::{Axis, Puzzle};

/// Before the moves are defined, which may use the layers.
pub fn axes(written: &[Layers]) -> Vec<Axis> {
    let axis = |Layers { near, far, turns }: &Layers| Axis {
        near: near.value.to_owned(),
        far: far.map(|far| far.value.to_owned()),
        layers: turns
            .0
            .iter()
            .filter_map(|item| Some((name_of(item)?.to_owned(), item.power)))
            .collect(),
    };
    written.iter().map(axis).collect()
}

/// After the moves are defined.
pub fn check_layers(written: &[Layers], puzzle: &Puzzle) -> Result<(), Diagnostic> {
    for item in written.iter().flat_map(|layers| &layers.turns.0) {
        if name_of(item)
            .and_then(|name| declared(puzzle, name, item.power))
            .is_none()
        {
            return Err(Diagnostic::error(
                "bad-layer",
                "each layer must be one declared move, or a power of one",
            )
            .at(item.span, "not such a move")
            .help("list them from the first side, like `layers R L = \"R M' L'\"`"));
        }
    }
    Ok(())
}

fn name_of<'a>(item: &'a Item) -> Option<&'a str> {
    match &item.term {
        Term::Turn(name) => Some(name),
        _ => None,
    }
}
