//! From the text of a `.puzzle` file to the model. All errors about names and validity arise here.

mod arithmetic;
mod assembly;
mod claims;
mod cycles;
mod faces;
mod kinds;
mod looks;
mod moves;
mod options;
mod places;
mod player;
mod ranges;

use rustc_hash::FxHashMap;

pub use self::arithmetic::{Scope, Setting};
pub use self::moves::{MoveDefinition, define_moves};
pub use self::options::{choose_generators, read_alg, read_setting, read_state};
use self::places::PlaceNames;
pub use self::player::{Part, Player};
use super::syntax::ast::{File, MoveKeyword};
use super::syntax::parse_file;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::Source;
use crate::model::{Document, NamedState, Puzzle, Role};

/// The result means nothing if `diagnostics` then holds an error.
pub fn read_puzzle(
    source: &Source,
    settings: &[Setting],
    diagnostics: &mut Diagnostics,
) -> Document {
    let mut file = parse_file(source.text(), diagnostics);
    let mut document = Document::default();
    // A statement that could not be read would make every use of its names an error too.
    if diagnostics.has_errors() {
        return document;
    }
    if let [first, second, ..] = &file.titles[..] {
        let error = Diagnostic::error("duplicate-name", "the puzzle is named twice");
        let error = error
            .at(second.span, "named again here")
            .at(first.span, "first named here");
        diagnostics.push(error.help("a file describes one puzzle"));
    }
    document.title = file.titles.pop().map(|title| title.value);
    let scope = Scope::new(&file.bindings, settings, diagnostics);
    document.puzzle = kinds::declare(&file.pieces, &scope, diagnostics);
    if diagnostics.has_errors() {
        return document;
    }
    document.states = fill_in(&mut document.puzzle, &mut file, &scope, diagnostics);
    let errors_before = diagnostics.errors.len();
    document.assemblies = assembly::assemblies(&file.assembly_statements, &scope, diagnostics);
    if diagnostics.errors.len() == errors_before {
        document.claims = claims::claims(&file.claims, &document, &scope, diagnostics);
    }
    if !diagnostics.has_errors() && file.pieces.is_empty() && file.assembly_statements.is_empty() {
        let error = Diagnostic::error(
            "empty",
            "the puzzle is empty: it has no `pieces` and no `assembly`",
        );
        diagnostics.push(error.help("`invariant new cube3` prints a file to start from"));
    }
    document
}

/// Adds the looks, faces and moves to a puzzle that has its places, and returns its states.
fn fill_in(
    puzzle: &mut Puzzle,
    file: &mut File,
    scope: &Scope,
    diagnostics: &mut Diagnostics,
) -> Vec<NamedState> {
    let names = PlaceNames::new(puzzle, scope);
    let looks = looks::looks(file, &names, scope, diagnostics);
    let faces = faces::faces(&file.faces, &names, diagnostics);
    let mut definitions = Vec::new();
    for (keyword, written) in file.moves.drain(..) {
        let role = match keyword {
            MoveKeyword::Move => Role::Generator,
            MoveKeyword::Rotation => Role::Rotation,
            MoveKeyword::Alias => Role::Alias,
        };
        let (name, mut sites) = (written.name, Vec::new());
        let parts = cycles::parts(written.parts, &names, &mut sites, diagnostics);
        definitions.push(MoveDefinition {
            name: name.value.to_owned(),
            span: name.span,
            role,
            parts,
            sites,
        });
    }
    let states: Vec<_> = (file.states.drain(..))
        .map(|state| {
            (
                state.name,
                cycles::parts(state.parts, &names, &mut Vec::new(), diagnostics),
            )
        })
        .collect();

    puzzle
        .place_ids()
        .zip(looks)
        .for_each(|(place, look)| puzzle.place_mut(place).look = look);
    puzzle.faces = faces;
    define_moves(puzzle, definitions, diagnostics);

    let (mut player, mut seen, mut named) = (Player::default(), FxHashMap::default(), Vec::new());
    for (name, parts) in states {
        if diagnostics.is_full() {
            break;
        } else if let Some(first) = seen.insert(name.value, name.span) {
            diagnostics.push(Diagnostic::duplicate("state", name, first));
        }
        let motion = diagnostics.keep(player.play_parts(puzzle, parts, name.span));
        named.push(NamedState::new(name.value, motion.unwrap_or_default()));
    }
    named
}
