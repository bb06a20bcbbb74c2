//! Counts single cubes whose labels are forced along straight runs, as dice with equal touching
//! faces are.
//!
//! Preconditions, all tested by [`Dice::new`]: each label has one opposite and at most one label
//! that it may touch; the kind in each cell is known; and once the pair of opposite labels on each
//! axis is chosen (the skeleton), the ways round that a cube allows are an affine set over F2. Each
//! run is then one unknown pair and one unknown sign. Skeletons are listed, and the signs of each
//! are counted by Gaussian elimination, so the cost is at most the number of skeletons times the
//! number of cells.

mod runs;
mod skeletons;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use self::runs::{Alphabet, Runs, Values};
use super::cell_order::CellOrder;
use super::rules::{Placement, Rules};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Arrangement, Cell, Isometry};

/// What a cube demands of the sign of one of its runs, given the signs of the runs before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Free,
    /// The sum of the earlier signs in this bit mask, plus a constant.
    Tied {
        earlier: u8,
        plus: bool,
    },
}

/// One way to give pairs to the runs through a cell.
struct Row {
    /// A byte for each run.
    pairs: u32,
    signs: [Sign; 3],
}

/// A cell, in the order of visiting.
struct Step {
    /// In rising order, without repeats; only the first `len` count.
    runs: [u32; 3],
    len: usize,
    /// How many of them pass through an earlier cell too.
    old: usize,
    table: usize,
}

pub struct Dice<'a> {
    rules: &'a Rules<'a>,
    order: &'a CellOrder,
    runs: Runs,
    steps: Vec<Step>,
    tables: Vec<Vec<Row>>,
    /// The words in a sum of free signs and a constant.
    words: usize,
}

/// All that the table of a cell depends on.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    kind: u32,
    /// A bit for each pose that the rules allow.
    poses: u32,
    /// For each axis, which of the cell's runs lies along it, and the label that it gives the
    /// positive side.
    axes: [(usize, Values); 3],
}

impl<'a> Dice<'a> {
    /// `None` if the rules lack the structure. With `fixed_by`, only arrangements with that
    /// symmetry count.
    pub fn new(
        rules: &'a Rules<'a>,
        order: &'a CellOrder,
        fixed_by: Option<Isometry>,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let are_cubes = rules.kinds.iter().all(|kind| kind.poses[0].size() == 1);
        let is_kind_known = rules.kinds.iter().filter(|kind| kind.loose > 0).count() <= 1;
        let applies = are_cubes && is_kind_known && rules.assembly.different.is_empty();
        let Some(alphabet) = applies.then(|| Alphabet::new(rules)).flatten() else {
            return Ok(None);
        };
        let runs = Runs::new(alphabet, &rules.assembly.region, order, fixed_by, budget)?;
        let mut dice = Self {
            rules,
            order,
            runs,
            steps: Vec::new(),
            tables: Vec::new(),
            words: 0,
        };
        let (mut known, mut runs_seen, mut free_signs) = (FxHashMap::default(), 0, 0);
        for &position in &order.positions {
            budget.check()?;
            let (mut step, situation) = dice.step(position, runs_seen);
            step.table = match known.get(&situation) {
                Some(&table) => table,
                None => {
                    let Some(table) = dice.table(&situation, step.len) else {
                        return Ok(None);
                    };
                    dice.tables.push(table);
                    *known.entry(situation).or_insert(dice.tables.len() - 1)
                }
            };
            let free = |row: &Row| {
                row.signs[step.old..step.len]
                    .iter()
                    .filter(|&&sign| sign == Sign::Free)
                    .count()
            };
            free_signs += dice.tables[step.table].iter().map(free).max().unwrap_or(0);
            runs_seen += (step.len - step.old) as u32;
            dice.steps.push(step);
        }
        dice.words = free_signs / 64 + 1;
        Ok(budget.afford(dice.bytes()).is_ok().then_some(dice))
    }

    /// What one thread holds: a sum for each run, and as many equations at most.
    fn bytes(&self) -> usize {
        self.runs.len() * (16 * self.words + 48)
    }

    fn cell(&self, position: usize) -> Cell {
        self.rules.assembly.region.cells()[position]
    }

    fn placements(&self, cell: Cell) -> (u32, impl Iterator<Item = Placement>) {
        let loose = || {
            self.rules
                .kinds
                .iter()
                .position(|kind| kind.loose > 0)
                .unwrap_or(0) as u32
        };
        let kind = self
            .rules
            .put_at(cell)
            .map_or_else(loose, |put| self.rules.kind_of[&put.solid]);
        (
            kind,
            self.rules
                .poses_at(kind, cell)
                .filter(|&placement| self.rules.allow(placement)),
        )
    }

    fn step(&self, position: usize, runs_seen: u32) -> (Step, Situation) {
        let along = [0, 1, 2].map(|axis| self.runs.along(position, axis));
        let mut distinct = along.map(|(run, _)| run).to_vec();
        distinct.sort_unstable();
        distinct.dedup();
        let runs = [0, 1, 2].map(|at| distinct.get(at).copied().unwrap_or(0));
        let step = Step {
            runs,
            len: distinct.len(),
            old: distinct.partition_point(|&run| run < runs_seen),
            table: 0,
        };
        let (kind, placements) = self.placements(self.cell(position));
        let axes =
            along.map(|(run, values)| (distinct.partition_point(|&other| other < run), values));
        (
            step,
            Situation {
                kind,
                poses: placements.map(|placement| 1 << placement.pose).sum(),
                axes,
            },
        )
    }

    /// `None` if the signs of some row are not an affine set.
    fn table(&self, situation: &Situation, len: usize) -> Option<Vec<Row>> {
        let (alphabet, mut signs_by_pairs) = (&self.runs.alphabet, BTreeMap::<u32, Vec<u8>>::new());
        let poses = self.rules.kinds[situation.kind as usize]
            .poses
            .iter()
            .enumerate();
        for (_, pose) in poses.filter(|(index, _)| situation.poses >> index & 1 == 1) {
            let (letters, mut values) = (alphabet.positive_sides(pose), [None; 3]);
            let agrees = |(&(run, labels), letter): (&(usize, Values), u8)| {
                labels
                    .giving(letter)
                    .is_some_and(|value| *values[run].get_or_insert(value) == value)
            };
            if situation.axes.iter().zip(letters).all(agrees) {
                let split = (0..).zip(
                    values
                        .into_iter()
                        .flatten()
                        .map(|value| alphabet.pair_and_sign(value)),
                );
                let (pairs, signs) = split.fold((0, 0), |(pairs, signs), (at, (pair, sign))| {
                    (
                        pairs | u32::from(pair) << (8 * at),
                        signs | u8::from(sign) << at,
                    )
                });
                signs_by_pairs.entry(pairs).or_default().push(signs);
            }
        }
        signs_by_pairs
            .into_iter()
            .map(|(pairs, allowed)| {
                Some(Row {
                    pairs,
                    signs: as_equations(&allowed, len)?,
                })
            })
            .collect()
    }

    /// The arrangement in which each run has the given pair and sign.
    fn arrangement(&self, value_of: impl Fn(u32) -> (u8, bool)) -> Arrangement {
        let alphabet = &self.runs.alphabet;
        let placement = |&position: &usize| {
            let letters = [0, 1, 2].map(|axis| {
                let (run, values) = self.runs.along(position, axis);
                values.given(alphabet.letter(value_of(run)))
            });
            let (_, mut placements) = self.placements(self.cell(position));
            placements
                .find(|&placement| alphabet.positive_sides(self.rules.pose(placement)) == letters)
        };
        self.rules
            .arrangement(self.order.positions.iter().filter_map(placement))
    }
}

/// Describes a set of vectors of `len` bits by equations, if it is affine.
fn as_equations(allowed: &[u8], len: usize) -> Option<[Sign; 3]> {
    let (mut signs, mut free) = ([Sign::Free; 3], 0);
    for (at, sign) in signs.iter_mut().enumerate().take(len) {
        let parity = |vector: u8, earlier: u8| (vector & (earlier | 1 << at)).count_ones() % 2 == 1;
        let is_law = |&earlier: &u8| {
            allowed
                .iter()
                .all(|&vector| parity(vector, earlier) == parity(allowed[0], earlier))
        };
        match (0..1 << at).find(is_law) {
            Some(earlier) => {
                *sign = Sign::Tied {
                    earlier,
                    plus: parity(allowed[0], earlier),
                }
            }
            None => free += 1,
        }
    }
    (allowed.len() == 1 << free).then_some(signs)
}
