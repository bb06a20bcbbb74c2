//! The equations for the weights of one pattern.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::algebra::cover::Equations;
use crate::algebra::linear::{Sparse, scaled, sparse};
use crate::assembly::rules::Rules;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::Cell;

/// Equations times unknowns, in the largest system that is solved.
const LARGEST_SYSTEM: usize = 20_000_000;

/// The positions in the region that a placement covers.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Footprint {
    pub cells: Vec<u32>,
    pub kind: u32,
}

/// A way of sorting cells into classes that share a weight.
#[derive(Clone, Copy)]
pub enum Pattern {
    /// Stripes or diagonals: a sum of coordinates, modulo a period.
    Stripes([i32; 3], i32),
    /// A chessboard of 2x2x2 blocks.
    Blocks,
    /// Anything that repeats with this period along each axis.
    Periodic(i32),
    Free,
}

impl Pattern {
    fn class(self, Cell(at): Cell) -> [i32; 3] {
        match self {
            Self::Stripes(slope, period) => [
                (0..3)
                    .map(|i| slope[i] * at[i])
                    .sum::<i32>()
                    .rem_euclid(period),
                0,
                0,
            ],
            Self::Blocks => [
                at.iter()
                    .map(|coordinate| coordinate.div_euclid(2))
                    .sum::<i32>()
                    .rem_euclid(2),
                0,
                0,
            ],
            Self::Periodic(period) => at.map(|coordinate| coordinate.rem_euclid(period)),
            Self::Free => at,
        }
    }
}

/// The equations of one pattern, over the integers. The unknowns are the weights of the classes,
/// and then minus the weights of the kinds.
pub struct System {
    pub class_of: Vec<u32>,
    pub classes: usize,
    rows: Vec<Sparse>,
    /// The sum of the rows of any packing.
    whole: Vec<u32>,
}

impl System {
    /// `None` if it is too large.
    pub fn new<'a>(
        rules: &Rules,
        footprints: impl IntoIterator<Item = &'a Footprint>,
        pattern: Pattern,
    ) -> Option<Self> {
        // The optional cells are a class of their own.
        let optional: FxHashSet<Cell> = rules.optional_cells().collect();
        let mut numbers = FxHashMap::default();
        let number = |&cell: &Cell| {
            let class = (!optional.contains(&cell)).then(|| pattern.class(cell));
            let next = numbers.len() as u32;
            *numbers.entry(class).or_insert(next)
        };
        let class_of: Vec<u32> = rules.assembly.region.cells().iter().map(number).collect();
        let classes = numbers.len();
        let mut whole = vec![0; classes];
        class_of
            .iter()
            .for_each(|&class| whole[class as usize] += 1);
        whole.extend(rules.kinds.iter().map(|kind| kind.copies.least as u32));
        // Whatever may be there or not must weigh nothing.
        let kinds = (classes as u32..).zip(&rules.kinds);
        let open = kinds.filter(|(_, kind)| kind.copies.exact().is_none());
        let weightless = open
            .map(|(unknown, _)| unknown)
            .chain(numbers.get(&None).copied());
        let mut rows: Vec<Sparse> = weightless.map(|unknown| vec![(unknown, 1)]).collect();
        let (mut seen, mut unknowns) = (FxHashSet::default(), Vec::new());
        for Footprint { cells, kind } in footprints {
            unknowns.clear();
            unknowns.extend(
                cells
                    .iter()
                    .map(|&at| class_of[at as usize])
                    .chain([classes as u32 + kind]),
            );
            unknowns.sort_unstable();
            if !seen.contains(&unknowns) {
                seen.insert(unknowns.clone());
                rows.push(
                    unknowns
                        .chunk_by(|a, b| a == b)
                        .map(|run| (run[0], run.len() as u32))
                        .collect(),
                );
                (rows.len() * whole.len() <= LARGEST_SYSTEM).then_some(())?;
            }
        }
        Some(Self {
            class_of,
            classes,
            rows,
            whole,
        })
    }

    /// The equations mod `modulus`, if the whole is no sum of placements.
    pub fn obstruction(&self, modulus: u32, budget: &Budget) -> Result<Option<Equations>, Stop> {
        let rows = self.rows.iter().map(|row| scaled(row, 1, modulus));
        let equations = Equations::new(rows, self.whole.len(), modulus, budget)?;
        Ok((!equations.imply(sparse(self.whole.iter().copied(), modulus))).then_some(equations))
    }
}
