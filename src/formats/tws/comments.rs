//! Finds the names that a definition's comments give to its places. Two habits are common:
//!
//! ```text
//! # Corners: UBL UBR UFR UFL        Set EDGES 2 2
//!                                   # 1 UF
//!                                   # 2 UR
//! ```

use rustc_hash::{FxHashMap, FxHashSet};

use crate::formats::naming::joined;
use crate::model::{KindId, Puzzle};

const LONGEST_NAME: usize = 24;

/// The names of all the places of each kind for which the comments above the first move give a full
/// list.
pub fn commented_names(text: &str, puzzle: &Puzzle) -> FxHashMap<KindId, Vec<String>> {
    let header = || {
        text.lines()
            .map(str::trim)
            .take_while(|line| !is_move(line))
    };
    let mut found = FxHashMap::default();
    if !header().any(|line| line.starts_with('#')) {
        return found;
    }
    let kinds: FxHashMap<String, KindId> = puzzle
        .kinds()
        .iter()
        .map(|kind| kind.name.to_lowercase())
        .zip((0..).map(KindId))
        .collect();
    let kind_named = |word: &str| kinds.get(&word.to_lowercase()).copied();
    let (mut current, mut names) = (None, Vec::new());
    for line in header() {
        let Some(comment) = line.strip_prefix('#') else {
            let mut words = line.split_whitespace();
            current = words
                .next()
                .filter(|word| *word == "Set")
                .and(words.next())
                .and_then(kind_named);
            names.clear();
            continue;
        };
        let mut words: Vec<&str> = comment
            .split([' ', '\t', ',', ';', ':', '=', '#'])
            .filter(|word| !word.is_empty())
            .collect();
        if let Some(kind) = words.first().and_then(|word| kind_named(word)) {
            current = Some(kind);
            names.clear();
            words.remove(0);
        }
        let Some(kind) = current else { continue };
        add_names(&words, &mut names, puzzle);
        if names.len() == puzzle.kind(kind).size {
            if names.iter().collect::<FxHashSet<_>>().len() == names.len() {
                found.entry(kind).or_insert(std::mem::take(&mut names));
            }
            current = None;
        }
    }
    found
}

fn is_move(line: &str) -> bool {
    matches!(
        line.split_whitespace().next(),
        Some("Move" | "MoveTransformation")
    )
}

/// Adds the names on one line, or starts afresh if the line is prose.
fn add_names(words: &[&str], names: &mut Vec<String>, puzzle: &Puzzle) {
    let is_plain = |word: &str| {
        word.len() <= LONGEST_NAME && word.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let number = |word: &str| word.trim_end_matches(['.', ')']).parse::<usize>().ok();
    match words {
        // A ruler above the names.
        _ if words.iter().all(|word| number(word).is_some()) => {}
        // A list of the moves that touch the place says nothing that the moves do not.
        [_, _, _, ..] if number(words[0]).is_some() && puzzle.move_named(words[1]).is_some() => {
            names.clear()
        }
        [first, name @ ..] if number(first) == Some(names.len() + 1) && name.len() <= 4 => {
            match name.iter().all(|word| is_plain(word)) {
                true => names.push(joined(name.iter().copied())),
                false => names.clear(),
            }
        }
        _ if words
            .iter()
            .all(|word| is_plain(word) && word.contains(char::is_uppercase)) =>
        {
            names.extend(words.iter().map(|word| (*word).to_owned()));
        }
        _ => names.clear(),
    }
}
