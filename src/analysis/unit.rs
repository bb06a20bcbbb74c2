//! Units: the idealised orbits that the engine works on.

use super::orbits::Orbits;
use super::sheet::Sheet;
use crate::count::Count;
use crate::group::blocks::Blocks;
use crate::group::{Action, Generator, Twisted};
use crate::model::Puzzle;

/// An index into the units of a structure.
pub type UnitId = usize;

#[derive(Debug)]
pub struct Unit {
    pub sheet: Sheet,
    /// Each generator that disturbs the unit, by rising move number.
    pub moves: Vec<(u32, Generator)>,
    /// Whether the unit is proved to reach every even permutation of its places.
    pub has_all_even: bool,
    /// Whether every element of even parity and zero sums is proved reachable without disturbing other units.
    pub is_full: bool,
    pub tower: Vec<Blocks>,
}

impl Unit {
    pub fn new(sheet: Sheet, moves: Vec<(u32, Generator)>) -> Self {
        Self { sheet, moves, has_all_even: false, is_full: false, tower: Vec::new() }
    }

    /// One unit for each orbit.
    pub fn of_orbits(puzzle: &Puzzle, orbits: &Orbits) -> Vec<Self> {
        let empty =
            |id| Self::new(Sheet::of_orbit(orbits, id), Vec::with_capacity(orbits.list[id].effects.len()));
        let mut units: Vec<Self> = (0..orbits.list.len()).map(empty).collect();
        for (number, each) in puzzle.generators() {
            for step in each.motion.steps() {
                let id = orbits.orbit_of(step.from);
                let moves = &mut units[id].moves;
                if moves.last().is_none_or(|(last, _)| *last != number.0) {
                    moves.push((number.0, Generator::default()));
                }
                let last = moves.len() - 1;
                let generator = &mut moves[last].1;
                generator.steps.push((orbits.position(step.from), orbits.position(step.to)));
                generator.twists.push(match step.fold {
                    1 => 0,
                    _ => orbits.natural_twist(step) / orbits.list[id].stride(),
                });
            }
        }
        units
    }

    pub fn size(&self) -> usize {
        self.sheet.size
    }

    pub fn action(&self) -> Action<'_> {
        Action::new(self.size(), self.moves.iter().map(|(number, element)| (*number, element)))
    }

    /// `None` if the move leaves the unit alone.
    pub fn generator(&self, number: u32) -> Option<&Generator> {
        self.moves.binary_search_by_key(&number, |&(own, _)| own).ok().map(|at| &self.moves[at].1)
    }

    /// What a move does, written out for every place. `None` if it leaves the unit alone.
    pub fn element(&self, number: u32) -> Option<Twisted> {
        Some(self.generator(number)?.in_full(self.size(), &self.sheet.folds()))
    }

    /// Whether parity and sums say everything about an element.
    pub fn is_abelian(&self) -> bool {
        self.size() == 1 || (self.size() == 2 && !self.has_twists())
    }

    pub fn has_twists(&self) -> bool {
        self.sheet.dials.iter().any(|dial| dial.fold > 1)
    }

    pub fn slot_count(&self) -> usize {
        self.sheet.dials.iter().map(|dial| self.size() * dial.fold as usize).sum()
    }

    pub fn twist_patterns(&self) -> Count {
        self.sheet.dials.iter().map(|dial| Count::of(dial.fold as usize).pow(self.size())).product()
    }

    /// The ways to rebuild the unit.
    pub fn configurations(&self) -> Count {
        Count::factorial(self.size()) * &self.twist_patterns()
    }

    /// The fraction of permutations that keep one level of the tower, of those that keep the levels below.
    pub fn block_factor(&self, level: usize) -> Count {
        let members = level.checked_sub(1).map_or(self.size(), |below| self.tower[below].count());
        let blocks = self.tower[level].count();
        Count::factorial(members)
            / &Count::factorial(members / blocks).pow(blocks)
            / &Count::factorial(blocks)
    }
}

/// The numbers of the moves that disturb any of the units, rising.
pub fn moves_touching<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<u32> {
    let mut numbers: Vec<u32> =
        units.into_iter().flat_map(|unit| &unit.moves).map(|&(number, _)| number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
