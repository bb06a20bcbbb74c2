//! Looks for a colouring that proves a packing impossible.
//!
//! The unknowns are a weight for each class of cells and for each kind of piece, and each placement
//! gives an equation mod m. Regular patterns have few classes and are tried first; last, in a
//! region that is small enough, each cell is a class of its own, which finds a colouring whenever
//! one of the moduli has any.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::findings::{Colouring, Obstacle};
use super::rules::Rules;
use crate::algebra::cover::Equations;
use crate::algebra::integers::prime_powers;
use crate::algebra::linear::{Sparse, scaled, sparse};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Assemblies, Assembly, Cell};

/// The common moduli all divide this, so one test rules them all out.
const COMMON_MULTIPLE: u32 = 32 * 27 * 25 * 7 * 11 * 13 * 17;
/// Equations times unknowns, in the largest system that is solved.
const LARGEST_SYSTEM: usize = 20_000_000;
const LONGEST_PERIOD: i32 = 64;

/// The colouring that gives every cell weight 1, if the solids and the region differ in size.
pub fn by_volume(model: &Assemblies, assembly: &Assembly) -> Option<Colouring> {
    let difference = model.volume().abs_diff(assembly.region.size() as u64);
    let modulus = (difference > 0).then(|| least_non_divisor(difference))?;
    let size = |solid: usize| model.solids[solid].body.size() as u32;
    Some(Colouring {
        plainly: Some(Obstacle::Volume),
        ..weighed(model, assembly, modulus, |_| 1, size)
    })
}

fn least_non_divisor(number: u64) -> u32 {
    (2..u32::MAX)
        .find(|&modulus| !number.is_multiple_of(modulus.into()))
        .unwrap_or(u32::MAX)
}

/// `cell_weight` takes a position in the region.
fn weighed(
    model: &Assemblies,
    assembly: &Assembly,
    modulus: u32,
    cell_weight: impl Fn(usize) -> u32,
    solid_weight: impl Fn(usize) -> u32,
) -> Colouring {
    let cells = assembly.region.cells().iter().enumerate();
    let weights: Vec<_> = cells
        .map(|(position, &cell)| (cell, cell_weight(position) % modulus))
        .collect();
    let used = (0..model.solids.len()).filter(|&solid| model.solids[solid].copies > 0);
    let solids: Vec<_> = used
        .map(|solid| (solid, solid_weight(solid) % modulus))
        .collect();
    let region_weight: u64 = weights.iter().map(|&(_, weight)| u64::from(weight)).sum();
    let solids_weight: u64 = solids
        .iter()
        .map(|&(solid, each)| model.solids[solid].copies as u64 * u64::from(each))
        .sum();
    let [region_weight, solids_weight] =
        [region_weight, solids_weight].map(|sum| (sum % u64::from(modulus)) as u32);
    Colouring {
        modulus,
        weights,
        solids,
        region_weight,
        solids_weight,
        uses_rules: false,
        plainly: None,
    }
}

/// Prefers a colouring that holds for every placement in the region to one that leans on `put` or
/// `show`.
pub fn find(rules: &Rules, budget: &Budget) -> Result<Option<Colouring>, Stop> {
    let region = &rules.assembly.region;
    let (mut all, mut allowed, mut bytes) = (BTreeSet::new(), BTreeSet::new(), 0);
    rules.for_each_placement(budget, |placement| {
        let cells = rules
            .cells(placement)
            .filter_map(|cell| region.position(cell))
            .map(|at| at as u32);
        let footprint = Footprint {
            cells: cells.collect(),
            kind: placement.kind,
        };
        if rules.allow(placement) {
            allowed.insert(footprint.clone());
        }
        let size = 160 + 8 * footprint.cells.len();
        bytes += if all.insert(footprint) { size } else { 0 };
        budget.afford(bytes)
    })?;
    let mut found = Finder {
        rules,
        footprints: &all,
        budget,
    }
    .find()?;
    if found.is_none() && allowed.len() < all.len() {
        let ruled = Finder {
            rules,
            footprints: &allowed,
            budget,
        }
        .find()?;
        found = ruled.map(|colouring| Colouring {
            uses_rules: true,
            ..colouring
        });
    }
    Ok(found)
}

/// The positions in the region that a placement covers.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Footprint {
    cells: Vec<u32>,
    kind: u32,
}

/// A way of sorting cells into classes that share a weight.
#[derive(Clone, Copy)]
enum Pattern {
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

struct Finder<'a> {
    rules: &'a Rules<'a>,
    footprints: &'a BTreeSet<Footprint>,
    budget: &'a Budget,
}

impl Finder<'_> {
    fn find(&self) -> Result<Option<Colouring>, Stop> {
        if let Some(colouring) = self.plain_obstacle() {
            return Ok(Some(colouring));
        }
        let mut best: Option<Colouring> = None;
        for pattern in self.patterns() {
            let below = best.as_ref().map_or(u32::MAX, |best| best.modulus);
            if below == 2 || best.is_some() && matches!(pattern, Pattern::Free) {
                break;
            }
            self.budget.progress("looking for a colouring", None)?;
            best = self.try_pattern(pattern, below)?.or(best);
        }
        Ok(best)
    }

    fn colouring(
        &self,
        modulus: u32,
        cell: impl Fn(usize) -> u32,
        kind: impl Fn(usize) -> u32,
    ) -> Colouring {
        let solid = |solid| kind(self.rules.kind_of[&solid] as usize);
        weighed(self.rules.model, self.rules.assembly, modulus, cell, solid)
    }

    fn plain_obstacle(&self) -> Option<Colouring> {
        let (kinds, cells) = (&self.rules.kinds, self.rules.assembly.region.cells());
        let (mut fits, mut covered) = (vec![false; kinds.len()], vec![false; cells.len()]);
        for footprint in self.footprints {
            fits[footprint.kind as usize] = true;
            footprint
                .cells
                .iter()
                .for_each(|&at| covered[at as usize] = true);
        }
        if let Some(misfit) = fits.iter().position(|fits| !fits) {
            let modulus = least_non_divisor(kinds[misfit].copies.into());
            let plainly = Some(Obstacle::FitsNowhere(kinds[misfit].solids[0]));
            return Some(Colouring {
                plainly,
                ..self.colouring(modulus, |_| 0, |kind| (kind == misfit).into())
            });
        }
        let bare = covered.iter().position(|covered| !covered)?;
        let plainly = Some(Obstacle::Uncovered(cells[bare]));
        Some(Colouring {
            plainly,
            ..self.colouring(2, |at| (at == bare).into(), |_| 0)
        })
    }

    /// The simplest first. A piece's length is a likely period.
    fn patterns(&self) -> Vec<Pattern> {
        let lengths = self.rules.kinds.iter().flat_map(|kind| {
            let (low, high) = Cell::bounds(kind.poses[0].cells());
            (high - low).0.map(|span| span + 1)
        });
        let periods: BTreeSet<i32> = (2..=5)
            .chain(lengths.filter(|length| (2..=LONGEST_PERIOD).contains(length)))
            .collect();
        let slopes = [[1, 1, 1], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, -1, 1]];
        let stripes = periods
            .iter()
            .flat_map(|&period| slopes.map(|slope| Pattern::Stripes(slope, period)));
        let mut patterns: Vec<Pattern> = stripes.collect();
        patterns.insert(slopes.len(), Pattern::Blocks);
        patterns.extend(
            periods
                .iter()
                .take(6)
                .map(|&period| Pattern::Periodic(period))
                .chain([Pattern::Free]),
        );
        patterns
    }

    /// The colouring of this pattern with the least modulus, if that is below `below`.
    fn try_pattern(&self, pattern: Pattern, below: u32) -> Result<Option<Colouring>, Stop> {
        let Some(system) = System::new(self, pattern) else {
            return Ok(None);
        };
        let sizes = self
            .rules
            .kinds
            .iter()
            .flat_map(|kind| prime_powers(kind.poses[0].size() as u32));
        let rare = sizes
            .map(|(_, power)| power)
            .filter(|&power| !COMMON_MULTIPLE.is_multiple_of(power));
        let mut moduli: BTreeSet<u32> = rare.take(4).collect();
        if system.obstruction(COMMON_MULTIPLE, self.budget)?.is_some() {
            moduli.extend(
                (2..=32)
                    .filter(|&m| COMMON_MULTIPLE.is_multiple_of(m) && prime_powers(m).len() == 1),
            );
        }
        for &modulus in moduli.range(..below) {
            let Some(equations) = system.obstruction(modulus, self.budget)? else {
                continue;
            };
            let negated = |value: u32| (modulus - value) % modulus;
            let colourings = equations.solutions(self.budget)?.into_iter().map(|values| {
                let cell = |position: usize| values[system.class_of[position] as usize];
                self.colouring(modulus, cell, |kind| negated(values[system.classes + kind]))
            });
            let proofs =
                colourings.filter(|colouring| colouring.region_weight != colouring.solids_weight);
            return Ok(proofs.min_by_key(|proof| {
                proof
                    .weights
                    .iter()
                    .map(|&(_, w)| u64::from(w))
                    .sum::<u64>()
            }));
        }
        Ok(None)
    }
}

/// The equations of one pattern, over the integers. The unknowns are the weights of the classes,
/// and then minus the weights of the kinds.
struct System {
    class_of: Vec<u32>,
    classes: usize,
    rows: Vec<Sparse>,
    /// The sum of the rows of any packing.
    whole: Vec<u32>,
}

impl System {
    /// `None` if it is too large.
    fn new(finder: &Finder, pattern: Pattern) -> Option<Self> {
        let mut numbers = FxHashMap::default();
        let number = |&cell: &Cell| {
            let next = numbers.len() as u32;
            *numbers.entry(pattern.class(cell)).or_insert(next)
        };
        let class_of: Vec<u32> = finder
            .rules
            .assembly
            .region
            .cells()
            .iter()
            .map(number)
            .collect();
        let classes = numbers.len();
        let mut whole = vec![0; classes];
        class_of
            .iter()
            .for_each(|&class| whole[class as usize] += 1);
        whole.extend(finder.rules.kinds.iter().map(|kind| kind.copies));
        let (mut rows, mut seen, mut unknowns) = (Vec::new(), FxHashSet::default(), Vec::new());
        for Footprint { cells, kind } in finder.footprints {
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
    fn obstruction(&self, modulus: u32, budget: &Budget) -> Result<Option<Equations>, Stop> {
        let rows = self.rows.iter().map(|row| scaled(row, 1, modulus));
        let equations = Equations::new(rows, self.whole.len(), modulus, budget)?;
        Ok((!equations.imply(sparse(self.whole.iter().copied(), modulus))).then_some(equations))
    }
}
