//! Finds likely slips: a move that alone breaks a sum law that the others keep.

use num_integer::Integer;
use rustc_hash::FxHashSet;

use super::orbits::{Effect, Orbit, Orbits};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::model::{Document, MoveId, Puzzle, Subject, TwistyClaim};
use crate::source::Span;
use crate::words::{grouped, quoted};

pub struct Suspect {
    pub generator: MoveId,
    pub warning: Diagnostic,
}

pub fn suspects(document: &Document, orbits: &Orbits) -> Vec<Suspect> {
    let silenced: FxHashSet<_> = (document.claims.iter())
        .filter_map(|claim| match claim.subject {
            Subject::Twisty(TwistyClaim::Sum { kind, .. }) if claim.negated => Some(kind),
            _ => None,
        })
        .collect();
    let watched =
        orbits.list.iter().filter(|orbit| orbit.effects.len() >= 3 && !silenced.contains(&orbit.kind));
    let found = watched.flat_map(|orbit| {
        lone_breakers(orbit).into_iter().map(move |(effect, modulus)| Suspect {
            generator: effect.generator,
            warning: warning(&document.puzzle, orbit, effect, modulus),
        })
    });
    found.take(limits::ERRORS).collect()
}

/// Each effect without which the sum modulus would be greater, with that modulus.
fn lone_breakers(orbit: &Orbit) -> Vec<(Effect, u32)> {
    let mut later = vec![orbit.fold; orbit.effects.len() + 1];
    for (at, effect) in orbit.effects.iter().enumerate().rev() {
        later[at] = later[at + 1].gcd(&effect.twist);
    }
    let mut earlier = orbit.fold;
    let without = orbit.effects.iter().zip(&later[1..]).map(|(&effect, later)| {
        let modulus = earlier.gcd(later);
        earlier = earlier.gcd(&effect.twist);
        (effect, modulus)
    });
    without.filter(|&(_, modulus)| modulus > orbit.sum_modulus).collect()
}

fn warning(puzzle: &Puzzle, orbit: &Orbit, effect: Effect, modulus: u32) -> Diagnostic {
    let (culprit, kind) = (puzzle.move_at(effect.generator), &puzzle.kind(orbit.kind).name);
    let which = match orbit.places.len() {
        all if all == puzzle.kind(orbit.kind).size => String::new(),
        _ => format!(" in the orbit of {}", quoted(&puzzle.place(orbit.places[0]).name)),
    };
    let message = format!(
        "{} alone changes the orientation sum of the {} pieces{which}; the other {} moves keep it mod {modulus}",
        quoted(&culprit.name),
        quoted(kind),
        grouped(orbit.effects.len() - 1),
    );
    let cycle =
        orbit.ambiguities.iter().find(|each| each.generator == effect.generator && each.twist % modulus != 0);
    let own_site =
        culprit.sites.iter().find(|(place, _)| cycle.is_some_and(|cycle| cycle.places.contains(place)));
    let kind_site = || culprit.sites.iter().find(|&&(place, _)| puzzle.place(place).kind == orbit.kind);
    let span = own_site.or_else(kind_site).map_or(culprit.span, |&(_, span)| span);
    let help = format!(
        "look for a slip in its twists; if the puzzle is really like this, {} in a .puzzle file says so",
        quoted(&format!("expect not sum {kind} mod {modulus}")),
    );
    let warning = Diagnostic::warning("suspect-move", message).help(help);
    // A generator made up on the command line stands nowhere in the file.
    if span == Span::default() {
        return warning;
    }
    let twist = own_site.and(cycle).map_or(effect.twist, |cycle| cycle.twist) % modulus;
    warning.at(span, format!("these twists add up to {twist} mod {modulus}, not 0"))
}
