//! Which laws of the solved shape can be stated for every shape.

use rustc_hash::FxHashMap;

use crate::model::{MoveId, PlaceId, Puzzle};
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::{Statement, Term, Value};
use crate::twisty::orbits::{Orbit, Orbits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// No move changes it, possible or not.
    EveryShape,
    /// The permutation of so many places has the parity of the gap's distance from home.
    WithGap(usize),
    SolvedShape,
}

/// `None` for a puzzle without shapes.
pub fn extent(analysis: &Analysis, law: &Statement) -> Option<Extent> {
    let free = &analysis.shapes.as_ref()?.free_orbits;
    let Statement::Equation { terms, modulus } = law else {
        return Some(Extent::SolvedShape);
    };
    let Some(wholes) = terms
        .iter()
        .map(|term| whole_orbit(analysis, free, term))
        .collect::<Option<Vec<_>>>()
    else {
        return Some(Extent::SolvedShape);
    };
    let mut totals = FxHashMap::<MoveId, u64>::default();
    for (term, orbit) in terms.iter().zip(&wholes) {
        for effect in &orbit.effects {
            let value = if term.value == Value::Parity {
                effect.is_odd.into()
            } else {
                effect.twist
            };
            *totals.entry(effect.generator).or_default() +=
                u64::from(term.coefficient) * u64::from(value);
        }
    }
    Some(match (&terms[..], &wholes[..]) {
        _ if totals
            .values()
            .all(|total| total.is_multiple_of((*modulus).into())) =>
        {
            Extent::EveryShape
        }
        // Each slide is one swap and one step of the gap, and the law says that every way home is
        // even.
        (
            [
                Term {
                    value: Value::Parity,
                    ..
                },
            ],
            [orbit],
        ) if has_one_sliding_gap(analysis.puzzle, orbit) => Extent::WithGap(orbit.places.len()),
        _ => Extent::SolvedShape,
    })
}

/// The orbit of the moves in which the term's pieces are all that a loop disturbs.
fn whole_orbit<'a>(analysis: &Analysis, free: &'a Orbits, term: &Term) -> Option<&'a Orbit> {
    let own = &analysis.orbits.list[term.pieces.orbit];
    let whole = &free.list[free.orbit_of(own.places[0])];
    let is_idle = |&place: &PlaceId| {
        let id = analysis.orbits.orbit_of(place);
        id == term.pieces.orbit || analysis.orbits.list[id].effects.is_empty()
    };
    let is_plain = !term.pieces.are_groups
        && (term.value == Value::Parity || term.value == Value::Sum && own.stride() == 1);
    (is_plain && whole.places.iter().all(is_idle)).then_some(whole)
}

fn has_one_sliding_gap(puzzle: &Puzzle, orbit: &Orbit) -> bool {
    let conditions = &puzzle.conditions;
    let only_slides = orbit
        .effects
        .iter()
        .all(|effect| conditions.slides.contains_key(&effect.generator));
    let gaps = orbit
        .places
        .iter()
        .filter(|&&place| conditions.is_gap(place));
    only_slides
        && gaps.count() == 1
        && conditions.forbidden.is_empty()
        && conditions.bonds.is_empty()
}
