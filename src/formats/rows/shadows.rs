//! Moves whose names the file's own tool reads as powers of other moves, as it does `A2` beside
//! `A`.
//!
//! Such a move stays a generator under its name. But in what that tool would play, derived moves
//! and scrambles, the name means the power.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::text::quoted;
use crate::formats::puzzle::{Alg, Item, MoveDefinition, Part, Term, define_moves};
use crate::model::{MoveId, Puzzle};

/// How a tool tells a move's name from a power.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lookup {
    /// twsearch and ksolve+ name the powers of each move as they go, and take the first name that
    /// fits.
    FirstDefined,
    /// cubing.js takes off the amount before it looks.
    PowerFirst,
}

/// The ways to read `name` as a shorter name and a power, the shortest name first.
pub fn as_powers(name: &str) -> impl Iterator<Item = (&str, i64)> {
    let (stem, sign) = name.strip_suffix('\'').map_or((name, 1), |stem| (stem, -1));
    let digits = stem
        .bytes()
        .rev()
        .take(18)
        .take_while(u8::is_ascii_digit)
        .count();
    (0..=digits).rev().filter_map(move |length| {
        let (base, count) = stem.split_at(stem.len() - length);
        let count = if length == 0 { 1 } else { count.parse().ok()? };
        (base.len() < name.len()).then_some((base, sign * count))
    })
}

/// Defines a foreign file's moves, with the derived ones played as its own tool plays them.
pub fn define(
    puzzle: &mut Puzzle,
    mut definitions: Vec<MoveDefinition>,
    lookup: Lookup,
    diagnostics: &mut Diagnostics,
) {
    let names: FxHashSet<&str> = definitions.iter().map(|each| each.name.as_str()).collect();
    if names
        .iter()
        .any(|name| as_powers(name).any(|(base, _)| names.contains(base)))
    {
        // Whether a name is hidden depends on what the moves do, so they are first defined as they
        // stand.
        let mut trial = puzzle.clone();
        define_moves(&mut trial, definitions.clone(), &mut Diagnostics::default());
        let is_derived = |id: MoveId| {
            definitions[id.index()]
                .parts
                .iter()
                .any(|part| matches!(part, Part::Alg(_)))
        };
        puzzle.shadowed = shadowed(&trial, lookup, is_derived, diagnostics);
        for part in definitions.iter_mut().flat_map(|each| &mut each.parts) {
            if let Part::Alg(alg) = part {
                play_as_powers(alg, &puzzle.shadowed);
            }
        }
    }
    define_moves(puzzle, definitions, diagnostics);
}

fn shadowed(
    puzzle: &Puzzle,
    lookup: Lookup,
    is_derived: impl Fn(MoveId) -> bool,
    diagnostics: &mut Diagnostics,
) -> FxHashMap<String, (String, i64)> {
    let mut found = FxHashMap::default();
    for (id, own) in (0..).map(MoveId).zip(puzzle.moves()) {
        let hiding = as_powers(&own.name).find_map(|(name, power)| {
            let base = puzzle.move_named(name)?;
            let hides = match lookup {
                Lookup::PowerFirst => !name.ends_with(|c: char| c.is_ascii_digit()),
                Lookup::FirstDefined => {
                    let order = puzzle.move_at(base).motion.order();
                    let is_named =
                        order >= (2 * power.unsigned_abs() + u64::from(power < 0)).into();
                    is_named
                        && own.name == power_name(name, power)
                        && (is_derived(base), base) < (is_derived(id), id)
                }
            };
            hides.then_some((puzzle.move_at(base), power))
        });
        if let Some((base, power)) =
            hiding.filter(|(base, power)| base.motion.pow(*power) != own.motion)
        {
            let message = format!(
                "this file's own tool reads {} as a power of {}",
                quoted(&own.name),
                quoted(&base.name)
            );
            let help = "derived moves and `ScrambleAlg` blocks get the power; other algs and \
                solutions mean this move";
            diagnostics.push(
                Diagnostic::warning("shadowed-move", message)
                    .at(own.span, "another move")
                    .help(help),
            );
            found.insert(own.name.clone(), (base.name.clone(), power));
        }
    }
    found
}

fn power_name(base: &str, power: i64) -> String {
    let count = if power.abs() > 1 {
        power.abs().to_string()
    } else {
        String::new()
    };
    format!("{base}{count}{}", if power < 0 { "'" } else { "" })
}

/// Makes each turn that names a shadowed move mean the power instead.
pub fn play_as_powers(alg: &mut Alg, shadowed: &FxHashMap<String, (String, i64)>) {
    for item in alg.0.iter_mut().filter(|_| !shadowed.is_empty()) {
        match &mut item.term {
            Term::Turn(name) => {
                let primed = shadowed
                    .get(&format!("{name}'"))
                    .filter(|_| item.power == -1)
                    .map(|found| (found, 1));
                if let Some(((base, power), times)) =
                    primed.or_else(|| Some((shadowed.get(&**name)?, item.power)))
                {
                    let once = Item {
                        term: Term::Turn(Cow::Owned(base.clone())),
                        power: 1,
                        span: item.span,
                    };
                    (item.term, item.power) =
                        (Term::Group(Alg(vec![once])), power.saturating_mul(times));
                }
            }
            Term::Group(inner) => play_as_powers(inner, shadowed),
            Term::Commutator(first, second) | Term::Conjugate(first, second) => {
                play_as_powers(first, shadowed);
                play_as_powers(second, shadowed);
            }
        }
    }
}
