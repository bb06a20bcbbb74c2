//! Writes twsearch definitions, with the `Solved` and `Move` blocks that every version reads.

use std::collections::BTreeSet;

use super::dialect::KEYWORDS;
use crate::base::text::{is_command, printable, quoted};
use crate::formats::rows::{NO_LABEL, labels, labels_by_look};
use crate::formats::writing::names::{
    fitted, passes_for_a_power, synonyms, warn_of_lost_aliases, with_role, without_amounts,
};
use crate::formats::writing::{Losses, move_rows, row, touched_kinds};
use crate::model::{Document, Kind, Puzzle, Role};

/// twsearch keeps numbers in bytes.
const MOST_PIECES: usize = 255;
const MOST_TWISTS: u32 = 127;

pub fn write_tws(document: &Document, losses: &mut Losses) -> String {
    let puzzle = &document.puzzle;
    let sets = fitted(
        puzzle.kinds().iter().map(|kind| (kind.name.as_str(), ())),
        |name, ()| set_name(name),
        losses,
    );
    let mut text = document
        .title
        .as_ref()
        .map_or_else(String::new, |title| format!("Name {}\n\n", word(title)));
    for (kind, name) in puzzle.kinds().iter().zip(&sets) {
        text += &format!("Set {name} {} {}\n", kind.size, kind.fold);
        let places = (1..).zip(kind.places().map(|id| &puzzle.place(id).name));
        if places
            .clone()
            .any(|(number, name)| *name != number.to_string())
        {
            text.extend(places.map(|(number, name)| format!("# {number} {}\n", printable(name))));
        }
    }
    text += "\nSolved\n";
    text.extend(
        puzzle
            .kinds()
            .iter()
            .zip(&sets)
            .map(|(kind, name)| format!("{name}\n{}", solved_rows(puzzle, kind))),
    );
    text += "End\n";
    text += &moves(puzzle, &sets, losses);
    text += &illegal(puzzle, &sets);

    let named = |wanted: &dyn Fn(&Kind) -> bool| -> Vec<String> {
        puzzle
            .kinds()
            .iter()
            .filter(|kind| wanted(kind))
            .map(|kind| quoted(&kind.name))
            .collect()
    };
    losses.warn(
        named(&|kind| kind.size > MOST_PIECES || kind.fold > MOST_TWISTS),
        |kinds| {
            format!(
                "will refuse {kinds}: its limit is {MOST_PIECES} pieces and a modulus of \
            {MOST_TWISTS}"
            )
        },
    );
    let is_partly_hidden = |kind: &Kind| {
        kind.places()
            .any(|id| (2..kind.fold).contains(&puzzle.place(id).look.visible))
    };
    losses.warn(named(&is_partly_hidden), |kinds| {
        format!(
            "hides all of a twist or none, so the twists of {kinds} show in full and there are \
             more states"
        )
    });
    text
}

fn word(name: &str) -> String {
    let word = name.replace(
        |c: char| c.is_whitespace() || is_command(c) || matches!(c, '#' | ','),
        "_",
    );
    if word.is_empty() {
        "_".to_owned()
    } else {
        word
    }
}

fn set_name(name: &str) -> String {
    let is_plain = name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name != "End"
        && !KEYWORDS.contains(&name);
    word(&if is_plain {
        name.to_owned()
    } else {
        format!("_{name}")
    })
}

fn solved_rows(puzzle: &Puzzle, kind: &Kind) -> String {
    let (own, by_look) = (labels(puzzle, kind), labels_by_look(puzzle, kind));
    // KPuzzle lets pieces that look different share a label.
    let distinct = |labels: &[u32]| labels.iter().collect::<rustc_hash::FxHashSet<_>>().len();
    let fits = own
        .iter()
        .all(|&label| label < MOST_PIECES as u32 - 1 || label == NO_LABEL)
        && distinct(&own) == distinct(&by_look);
    let spell = |label: u32| {
        label
            .checked_add(1)
            .map_or("?".to_owned(), |label| label.to_string())
    };
    let mut text = row(if fits { own } else { by_look }.into_iter().map(spell), " ") + "\n";
    let twists = kind.places().map(|id| match puzzle.place(id).look {
        look if look.visible == 1 && kind.fold > 1 => "?".to_owned(),
        look => look.offset.to_string(),
    });
    if twists.clone().any(|twist| twist != "0") {
        text += &(row(twists, " ") + "\n");
    }
    text
}

fn moves(puzzle: &Puzzle, sets: &[String], losses: &mut Losses) -> String {
    let own = puzzle
        .moves()
        .iter()
        .map(|each| (each.name.as_str(), each.role));
    let fit = |name: &str, role| {
        let name = if passes_for_a_power(puzzle, name) {
            without_amounts(name)
        } else {
            name.to_owned()
        };
        with_role(&word(&name), role)
    };
    let names = fitted(own, fit, losses);
    let (mut text, mut aliases, mut lost) = (String::new(), String::new(), Vec::new());
    for ((each, name), synonym) in puzzle.moves().iter().zip(&names).zip(synonyms(puzzle)) {
        match synonym {
            Some((id, is_inverse)) => {
                aliases += &format!(
                    "MoveAlias {name} {}{}\n",
                    names[id.index()],
                    if is_inverse { "'" } else { "" }
                );
            }
            None if each.role == Role::Alias => lost.push(each),
            None => {
                text += &format!("\nMove {name}\n");
                for (id, steps) in touched_kinds(puzzle, &each.motion) {
                    let (sources, twists) =
                        move_rows(puzzle.kind(id), steps, |step| step.from.index());
                    text += &format!(
                        "{}\n{}\n",
                        sets[id.index()],
                        row(sources.iter().map(|source| source + 1), " ")
                    );
                    if steps.iter().any(|step| step.twist != 0) {
                        text += &(row(twists, " ") + "\n");
                    }
                }
                text += "End\n";
            }
        }
    }
    warn_of_lost_aliases(lost, losses);
    if aliases.is_empty() {
        text
    } else {
        text + "\n" + &aliases
    }
}

/// `Illegal` names a label by its rank.
fn illegal(puzzle: &Puzzle, sets: &[String]) -> String {
    let mut text = String::new();
    for rule in &puzzle.conditions.forbidden {
        for &place in &rule.places {
            let kind = puzzle.kind_of(place);
            let all = labels(puzzle, kind);
            let distinct: BTreeSet<_> = all.iter().collect();
            let own = rule.pieces.iter().filter(|&&piece| kind.has(piece));
            let ranks: BTreeSet<usize> = own
                .map(|piece| {
                    distinct
                        .iter()
                        .filter(|&&label| *label <= all[piece.index() - kind.first.index()])
                        .count()
                })
                .collect();
            if !ranks.is_empty() {
                let (set, number) = (
                    &sets[puzzle.place(place).kind.index()],
                    place.index() - kind.first.index() + 1,
                );
                text += &format!("Illegal {set} {number} {}\n", row(ranks, " "));
            }
        }
    }
    text
}
