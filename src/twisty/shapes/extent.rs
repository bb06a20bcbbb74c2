//! Which laws of the solved shape can be stated for every shape.

use rustc_hash::FxHashMap;

use super::listing::Shapes;
use crate::model::{MoveId, Puzzle};
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::{Statement, Term, Value};
use crate::twisty::orbits::{Effect, Orbit, OrbitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// No possible move breaks it.
    EveryShape,
    /// The same, if its terms are read off the orbits of the moves, which the loops split up.
    WholeOrbits,
    /// The permutation of so many places has the parity of the gap's distance from home.
    WithGap(usize),
    SolvedShape,
}

/// `None` for a puzzle that has no other shape than the solved one.
pub fn extent(analysis: &Analysis, law: &Statement) -> Option<Extent> {
    let shapes = analysis.shapes.as_deref()?;
    if shapes.table.len() == 1 {
        return None;
    }
    let both = Both { analysis, shapes };
    let is_whole = |&id: &OrbitId| both.is_whole(id);
    let turns_alike = |&id: &OrbitId| both.own(id).orientations == both.whole(id).orientations;
    let extends = match law {
        Statement::StayPut(ids) | Statement::Apart(ids) => ids.iter().all(is_whole),
        Statement::Orientation(ids) => ids.iter().all(|id| is_whole(id) && turns_alike(id)),
        Statement::Equation { terms, modulus } => return Some(both.equation(terms, *modulus)),
        _ => false,
    };
    Some(match extends {
        true => Extent::EveryShape,
        false => Extent::SolvedShape,
    })
}

/// The orbits of the loops, beside those of the moves in which they lie.
struct Both<'a> {
    analysis: &'a Analysis<'a>,
    shapes: &'a Shapes,
}

/// The parity or the sum of an orbit of the moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reading {
    whole: OrbitId,
    is_parity: bool,
}

impl Reading {
    fn change(self, effect: &Effect) -> u32 {
        match self.is_parity {
            true => effect.is_odd.into(),
            false => effect.twist,
        }
    }
}

impl Both<'_> {
    fn own(&self, id: OrbitId) -> &Orbit {
        &self.analysis.orbits.list[id]
    }

    fn whole_id(&self, id: OrbitId) -> OrbitId {
        self.shapes.free_orbits.orbit_of(self.own(id).places[0])
    }

    fn whole(&self, id: OrbitId) -> &Orbit {
        &self.shapes.free_orbits.list[self.whole_id(id)]
    }

    fn is_whole(&self, id: OrbitId) -> bool {
        self.own(id).places.len() == self.whole(id).places.len()
    }

    fn equation(&self, terms: &[Term], modulus: u32) -> Extent {
        let Some(weights) = self.weights(terms) else {
            return Extent::SolvedShape;
        };
        let mut totals = FxHashMap::<MoveId, u64>::default();
        for (reading, &weight) in &weights {
            for effect in &self.shapes.free_orbits.list[reading.whole].effects {
                *totals.entry(effect.generator).or_default() +=
                    u64::from(weight) * u64::from(reading.change(effect));
            }
        }
        for id in &self.shapes.never_possible {
            totals.remove(id);
        }
        let is_kept = |total: &u64| total.is_multiple_of(modulus.into());
        if totals.values().all(is_kept) {
            return match terms.iter().all(|term| self.is_whole(term.pieces.orbit)) {
                true => Extent::EveryShape,
                false => Extent::WholeOrbits,
            };
        }
        // Each slide is one swap and one step of the gap, and the law says that every way home is
        // even.
        let whole = self.whole(terms[0].pieces.orbit);
        let is_one_parity = weights.len() == 1 && terms[0].value == Value::Parity;
        match is_one_parity && has_one_sliding_gap(self.analysis.puzzle, whole) {
            true => Extent::WithGap(whole.places.len()),
            false => Extent::SolvedShape,
        }
    }

    /// The same equation on the orbits of the moves. There is one if the parts of each such orbit
    /// have one weight, but for those that add nothing in any loop.
    fn weights(&self, terms: &[Term]) -> Option<FxHashMap<Reading, u32>> {
        let mut weights = FxHashMap::default();
        for term in terms {
            let (id, is_parity) = (term.pieces.orbit, term.value == Value::Parity);
            let is_sum = term.value == Value::Sum && self.own(id).stride() == 1;
            let whole = self.whole_id(id);
            let weight = weights.entry(Reading { whole, is_parity });
            let is_alike = *weight.or_insert(term.coefficient) == term.coefficient;
            if term.pieces.are_groups || !(is_parity || is_sum) || !is_alike {
                return None;
            }
        }
        let is_covered = |&reading: &Reading| {
            let places = &self.shapes.free_orbits.list[reading.whole].places;
            places.iter().all(|&place| {
                let id = self.analysis.orbits.orbit_of(place);
                let names_it = |term: &Term| {
                    term.pieces.orbit == id && (term.value == Value::Parity) == reading.is_parity
                };
                let adds_nothing = |effect| reading.change(effect) == 0;
                terms.iter().any(names_it) || self.own(id).effects.iter().all(adds_nothing)
            })
        };
        weights.keys().all(is_covered).then_some(weights)
    }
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
