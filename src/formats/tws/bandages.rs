//! twsearch's `Illegal`, which forbids states, and ksolve+'s `Block`, which forbids moves.

use std::collections::BTreeMap;
use std::collections::BTreeSet;

use super::scanner::Word;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::formats::rows::Rows;
use crate::model::{Bond, Conditions, Forbidden, Kind, PlaceId, Puzzle};

#[derive(Default)]
pub struct Bandages<'a> {
    /// Each keyword, with the text that follows it.
    pub statements: Vec<(Word<'a>, Word<'a>)>,
    /// By move, places of fold 1 for which it lists a twist. ksolve+ counts those as touched.
    idle_twists: Vec<(&'a str, PlaceId)>,
}

impl<'a> Bandages<'a> {
    pub fn note_idle_twists(&mut self, name: &'a str, rows: &Rows, puzzle: &Puzzle) {
        let kind = puzzle.kind(rows.kind);
        let twisted = kind
            .places()
            .zip(rows.twists)
            .filter(|(_, twist)| kind.fold == 1 && twist.value != 0);
        self.idle_twists
            .extend(twisted.map(|(place, _)| (name, place)));
    }

    /// If a statement cannot be followed, none is, and the counts are upper bounds.
    pub fn apply(&self, puzzle: &mut Puzzle, diagnostics: &mut Diagnostics) {
        let mut conditions = Conditions::default();
        for &(keyword, text) in &self.statements {
            let (name, outcome) = match keyword.value {
                "Illegal" => (
                    "Illegal",
                    illegal(puzzle, text.value).map(|rule| conditions.forbidden.push(rule)),
                ),
                _ => (
                    "Block",
                    block(puzzle, text.value).map(|bond| conditions.bonds.push(bond)),
                ),
            };
            if let Err(cause) = outcome {
                puzzle.bandaging = Some(name);
                let message = format!(
                    "`{name}` cannot be followed here, so the puzzle is analysed without its \
                     bandaging"
                );
                let help = "the laws still hold, but counts are upper bounds, and no state is \
                    proved reachable";
                return diagnostics.push(
                    Diagnostic::warning("bandaged", message)
                        .at(keyword.span, cause)
                        .help(help),
                );
            }
        }
        conditions.touches_by_power = !conditions.bonds.is_empty();
        for &(name, place) in self
            .idle_twists
            .iter()
            .filter(|_| conditions.touches_by_power)
        {
            if let Some(id) = puzzle.move_named(name) {
                conditions.also_touched.entry(id).or_default().push(place);
            }
        }
        puzzle.conditions = conditions;
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| {
        line.split('#')
            .next()
            .unwrap_or_default()
            .split_whitespace()
    })
}

/// Counted from 1 in the file, and from 0 here.
fn number(word: &str) -> Result<usize, &'static str> {
    word.parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .ok_or("this needs the name of a set, and numbers from 1")
}

fn label(puzzle: &Puzzle, kind: &Kind, piece: PlaceId) -> usize {
    puzzle
        .place(piece)
        .label
        .map_or(piece.index() - kind.first.index(), |label| label as usize)
}

fn pieces_labelled(puzzle: &Puzzle, kind: &Kind, wanted: usize) -> Vec<PlaceId> {
    kind.places()
        .filter(|&piece| label(puzzle, kind, piece) == wanted)
        .collect()
}

/// A set, a place, and the ranks of the labels that may not sit there.
fn illegal(puzzle: &Puzzle, text: &str) -> Result<Forbidden, &'static str> {
    let mut words = words(text);
    let name = words.next();
    let kind = puzzle
        .kinds()
        .iter()
        .find(|kind| Some(&*kind.name) == name)
        .ok_or("there is no such set")?;
    let place = kind
        .places()
        .nth(number(words.next().unwrap_or_default())?)
        .ok_or("the set has no such place")?;
    let labels: BTreeSet<usize> = kind
        .places()
        .map(|piece| label(puzzle, kind, piece))
        .collect();
    let mut pieces = BTreeSet::new();
    for word in words {
        if let Some(&wanted) = labels.iter().nth(number(word)?) {
            pieces.extend(pieces_labelled(puzzle, kind, wanted));
        }
    }
    match pieces.contains(&place) {
        true => Err("it forbids the solved state"),
        false => Ok(Forbidden {
            pieces: pieces.into_iter().collect(),
            places: vec![place],
        }),
    }
}

/// Sets, each followed by labels. A set that is named again starts afresh.
fn block(puzzle: &Puzzle, text: &str) -> Result<Bond, &'static str> {
    let mut labels = BTreeMap::<usize, BTreeSet<usize>>::new();
    let mut current = None;
    for word in words(text) {
        if let Some(kind) = puzzle.kinds().iter().position(|kind| kind.name == word) {
            labels.insert(kind, BTreeSet::new());
            current = Some(kind);
        } else {
            labels
                .entry(current.ok_or("there is no such set")?)
                .or_default()
                .insert(number(word)?);
        }
    }
    let parts = labels.iter().flat_map(|(&kind, own)| {
        own.iter()
            .map(move |&wanted| pieces_labelled(puzzle, &puzzle.kinds()[kind], wanted))
    });
    let parts: Vec<_> = parts.collect();
    if parts.iter().any(Vec::is_empty) {
        Err("a set has no such piece")
    } else {
        Ok(Bond(parts))
    }
}
