//! The little languages of options: `--state`, `--alg`, `--moves` and `--set`. Spans refer to the
//! option's text.

use super::arithmetic::{Scope, Setting};
use super::cycles;
use super::places::PlaceNames;
use super::player::{Part, Player, flatten};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::{Source, Span, Spanned};
use crate::formats::puzzle::syntax::{parse_alg, parse_set_option, parse_state_option};
use crate::model::{Document, Motion, Move, MoveId, Puzzle, Role, State};

/// A generator of more turns than this appears in solutions as it was typed, in brackets.
const LONGEST_WRITTEN_OUT: usize = 1000;

/// The name of one of the file's states, or cycles and quoted algs.
pub fn read_state(document: &Document, text: &str) -> Result<State, Diagnostic> {
    let whole = Span::new(0, text.len());
    if let Some(named) = document
        .states
        .iter()
        .find(|state| state.name == text.trim())
    {
        return Ok(named.state.clone());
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
    let (scope, mut diagnostics) = (Scope::default(), Diagnostics::default());
    let names = PlaceNames::new(&document.puzzle, &scope);
    let parts = cycles::parts(
        parse_state_option(text)?,
        &names,
        &mut Vec::new(),
        &mut diagnostics,
    );
    match diagnostics.errors.into_iter().next() {
        Some(error) => Err(error),
        None => Player::default()
            .play_parts(&document.puzzle, parts, whole)
            .map(State::from),
    }
}

/// The motion of the alg `text`, which stands at `span`.
pub fn read_alg(puzzle: &Puzzle, text: &str, span: Span) -> Result<Motion, Diagnostic> {
    Player::default().play_parts(puzzle, vec![Part::Alg(parse_alg(text, span)?)], span)
}

pub fn read_setting(text: &str) -> Result<Setting, Diagnostic> {
    let binding = parse_set_option(text)?;
    Ok(Setting {
        name: binding.name.value.to_owned(),
        value: Scope::default().evaluate(&binding.value)?,
    })
}

/// Makes the algs in `list` the only generators. Commas part them or, if there are none, blanks do.
pub fn choose_generators(puzzle: &mut Puzzle, list: &Source) -> Result<(), Diagnostic> {
    let mut entries = split_outside_brackets(list.text(), ',');
    if entries.len() == 1 {
        entries = split_outside_brackets(list.text(), ' ');
    }
    let mut chosen = Vec::new();
    for entry in entries
        .into_iter()
        .map(str::trim)
        .filter(|entry| !entry.is_empty())
    {
        chosen.push(match puzzle.move_named(entry) {
            Some(id) => id,
            None => {
                let motion = read_alg(puzzle, entry, list.span_of(entry))?;
                let name = entry.to_owned();
                let made_of = flatten(
                    puzzle,
                    &parse_alg(entry, list.span_of(entry))?,
                    LONGEST_WRITTEN_OUT,
                );
                let id = puzzle.add_move(Move {
                    name,
                    role: Role::Alias,
                    motion,
                    span: Span::default(),
                    sites: Vec::new(),
                });
                puzzle.made_of.extend(made_of.map(|turns| (id, turns)));
                id
            }
        });
    }
    if chosen.is_empty() {
        return Err(Diagnostic::error("no-moves", "the list of moves is empty")
            .help("write it like `R,U2`"));
    }
    let others: Vec<MoveId> = puzzle.generators().map(|(id, _)| id).collect();
    others
        .into_iter()
        .for_each(|id| puzzle.set_role(id, Role::Alias));
    chosen
        .into_iter()
        .for_each(|id| puzzle.set_role(id, Role::Generator));
    Ok(())
}

fn split_outside_brackets(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|c| {
        depth += i64::from(matches!(c, '(' | '[')) - i64::from(matches!(c, ')' | ']'));
        c == separator && depth == 0
    });
    parts.collect()
}
