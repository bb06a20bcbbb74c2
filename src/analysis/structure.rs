//! The puzzle reduced to units and measures, with every law that needs no stabiliser chain.

use std::cmp::Reverse;
use std::ops::Range;

use super::law::Law;
use super::measure::{Measure, measures};
use super::orbits::Orbits;
use super::sheet::SlotIndex;
use super::unit::{Unit, UnitId};
use super::{confinement, equations, freedom, merging};
use crate::budget::{Budget, Stopped};
use crate::model::Puzzle;

#[derive(Debug)]
pub struct Structure {
    pub units: Vec<Unit>,
    pub measures: Vec<Measure>,
    /// The measures in the order in which they explain each other.
    pub simplest_first: Vec<usize>,
    pub slot_index: SlotIndex,
    /// For each place of the puzzle, the number of pieces that look like the one that starts there.
    look_alikes: Vec<u32>,
}

impl Structure {
    /// Appends to `laws`. If the budget runs out those are still true, but the error says that some may be missing.
    pub fn new(
        puzzle: &Puzzle,
        orbits: &Orbits,
        laws: &mut Vec<Law>,
        budget: &Budget,
    ) -> (Self, Result<(), Stopped>) {
        laws.extend(confinement::laws(orbits));
        let mut units = Unit::of_orbits(puzzle, orbits);
        let looks: Vec<_> = puzzle.places().iter().map(|place| place.look).collect();
        let reduced = merging::group_stickers(&mut units, laws, budget)
            .and_then(|()| merging::merge_locked(&mut units, orbits, &looks, laws, budget))
            .and_then(|()| freedom::mark_full(&mut units, budget))
            .and_then(|()| freedom::find_blocks(&mut units, laws, budget));

        let mut class_sizes = vec![0; puzzle.places().len()];
        puzzle.places().iter().for_each(|place| class_sizes[place.look.class.index()] += 1);
        let look_alikes: Vec<u32> =
            puzzle.places().iter().map(|place| class_sizes[place.look.class.index()]).collect();

        let measures = measures(&units, orbits);
        let mut simplest_first: Vec<usize> = (0..measures.len()).collect();
        // What can be seen, and what few moves change, makes the most readable right-hand side.
        simplest_first.sort_by_cached_key(|&id| {
            let orbit = &orbits.list[units[measures[id].unit].sheet.dials[0].covers[0].orbit];
            let is_hidden = orbit.places.iter().any(|place| look_alikes[place.index()] > 1);
            (is_hidden, measures[id].values.len(), Reverse(orbit.fold))
        });
        let derived = equations::laws(&measures, &simplest_first, laws, budget);

        let slot_index = SlotIndex::new(puzzle, units.iter().map(|unit| &unit.sheet));
        (Self { units, measures, simplest_first, slot_index, look_alikes }, reduced.and(derived))
    }

    pub fn measures_of(&self, unit: UnitId) -> Range<usize> {
        let end_of = |unit| self.measures.partition_point(|measure| measure.unit < unit);
        end_of(unit)..end_of(unit + 1)
    }

    /// The units that are not full, small ones first.
    pub fn residue(&self) -> Vec<UnitId> {
        let mut residue: Vec<UnitId> = (0..self.units.len()).filter(|&id| !self.units[id].is_full).collect();
        residue.sort_by_key(|&id| self.units[id].size());
        residue
    }

    /// The unit's places, with the pieces that are easiest to tell apart first, as suits a search.
    pub fn rarest_first(&self, unit: UnitId) -> Vec<u32> {
        let sheet = &self.units[unit].sheet;
        let dial = &sheet.dials[0];
        let mut places: Vec<u32> = (0..sheet.size as u32).collect();
        places.sort_by_key(|&place| {
            self.look_alikes[dial.covers[0].slots[(place * dial.fold) as usize].place.index()]
        });
        places
    }
}
