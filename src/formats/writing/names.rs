//! Fits names to what a format allows, and finds the moves that are other moves under a second
//! name.

use rustc_hash::{FxHashMap, FxHashSet};

use super::losses::Losses;
use crate::base::text::quoted;
use crate::formats::naming::letters;
use crate::formats::rows::role_by_name;
use crate::formats::rows::shadows::as_powers;
use crate::model::{Motion, Move, MoveId, Puzzle, Role};

/// The names that `fit` makes, told apart where two would be the same. Changes draw a warning.
pub fn fitted<'a, T: Copy>(
    items: impl Iterator<Item = (&'a str, T)> + Clone,
    fit: impl Fn(&str, T) -> String,
    losses: &mut Losses,
) -> Vec<String> {
    let mut names: Vec<String> = items
        .clone()
        .map(|(name, extra)| fit(name, extra))
        .collect();
    let changed: Vec<_> = items
        .enumerate()
        .filter(|(at, (own, _))| names[*at] != *own)
        .collect();
    if changed.is_empty() {
        return names;
    }
    let fits: Vec<String> = changed
        .iter()
        .map(|(at, _)| std::mem::take(&mut names[*at]))
        .collect();
    let mut taken: FxHashSet<String> = names.iter().cloned().collect();
    for (&(at, (_, extra)), fitting) in changed.iter().zip(fits) {
        let mut tries = (at..).map(|number| fit(&format!("{fitting}_{}", letters(number)), extra));
        names[at] = match taken.contains(&fitting) {
            true => tries.find(|name| !taken.contains(name)).unwrap_or(fitting),
            false => fitting,
        };
        taken.insert(names[at].clone());
    }
    let pairs = changed
        .iter()
        .map(|(at, (own, _))| format!("{} as {}", quoted(own), quoted(&names[*at])));
    losses.warn(pairs, |pairs| {
        format!("needs other names, and gets {pairs}")
    });
    names
}

/// A name from which twsearch's rule gives the move's role.
pub fn with_role(name: &str, role: Role) -> String {
    match (role, role_by_name(name)) {
        (Role::Generator, Role::Rotation) => format!("{}_", name.replace('\'', "p")),
        (Role::Rotation, Role::Generator) => {
            name.to_ascii_uppercase()
                .replace(|c: char| !c.is_ascii_uppercase(), "_")
                + "_v"
        }
        _ => name.to_owned(),
    }
}

/// Whether a name could be taken for a power of another move that it does not equal.
pub fn passes_for_a_power(puzzle: &Puzzle, name: &str) -> bool {
    let own = puzzle.move_named(name).map(|id| &puzzle.move_at(id).motion);
    as_powers(name).any(|(base, power)| {
        puzzle
            .move_named(base)
            .is_some_and(|id| Some(&puzzle.move_at(id).motion.pow(power)) != own)
    })
}

/// The name with its digits and primes in words, so that none of it can be read as an amount.
pub fn without_amounts(name: &str) -> String {
    const DIGITS: [&str; 10] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let spell = |c: char| match c.to_digit(10) {
        Some(digit) => format!("_{}", DIGITS[digit as usize]),
        None if c == '\'' => "_prime".to_owned(),
        None => c.to_string(),
    };
    name.chars().map(spell).collect()
}

/// For each alias, the generator or rotation that it equals, and whether it is that move's inverse.
pub fn synonyms(puzzle: &Puzzle) -> Vec<Option<(MoveId, bool)>> {
    let is_alias = |each: &Move| each.role == Role::Alias;
    let mut known = FxHashMap::<&Motion, MoveId>::default();
    if puzzle.moves().iter().any(is_alias) {
        for (id, each) in (0..)
            .map(MoveId)
            .zip(puzzle.moves())
            .filter(|(_, each)| !is_alias(each))
        {
            known.entry(&each.motion).or_insert(id);
        }
    }
    let synonym = |each: &Move| {
        let same = known
            .get(&Some(each).filter(|each| is_alias(each))?.motion)
            .map(|&id| (id, false));
        same.or_else(|| known.get(&each.motion.inverse()).map(|&id| (id, true)))
    };
    puzzle.moves().iter().map(synonym).collect()
}

pub fn warn_of_lost_aliases<'a>(lost: impl IntoIterator<Item = &'a Move>, losses: &mut Losses) {
    let names = lost.into_iter().map(|each| quoted(&each.name));
    losses.warn(names, |names| {
        format!("has no way to define {names} for algs only, and leaves them out")
    });
}
