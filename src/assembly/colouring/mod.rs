//! Looks for a colouring that proves a packing impossible.
//!
//! The unknowns are a weight for each class of cells and for each kind of piece, and each placement
//! gives an equation mod m. Regular patterns have few classes and are tried first; last, in a
//! region that is small enough, each cell is a class of its own, which finds a colouring whenever
//! one of the moduli has any.

mod system;

use std::collections::BTreeSet;

use self::system::{Footprint, Pattern, System};
use super::findings::{Colouring, Obstacle, Proof};
use super::rules::Rules;
use crate::algebra::integers::prime_powers;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Assemblies, Assembly, Cell, Copies};

/// The common moduli all divide this, so one test rules them all out.
const COMMON_MULTIPLE: u32 = 32 * 27 * 25 * 7 * 11 * 13 * 17;
const LONGEST_PERIOD: i32 = 64;

/// A proof, if the solids are too small or too large for the region. Where nothing is left open it
/// has the colouring that gives every cell weight 1.
pub fn by_volume(model: &Assemblies, assembly: &Assembly) -> Option<Proof> {
    let (volume, size) = (
        model.volume(&model.stock(assembly)),
        assembly.region.size() as u64,
    );
    let to_fill = Copies {
        least: size - assembly.optional.len() as u64,
        most: size,
    };
    volume.shared_with(to_fill).is_none().then_some(())?;
    let colouring = volume
        .exact()
        .filter(|_| assembly.optional.is_empty())
        .map(|volume| {
            let modulus = least_non_divisor(volume.abs_diff(size));
            let size = |solid: usize| model.solids[solid].body.size() as u32;
            weighed(model, assembly, modulus, |_| 1, size)
        });
    Some(Proof {
        obstacle: Some(Obstacle::Volume),
        colouring,
        uses_rules: false,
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
    let stock = model.stock(assembly);
    let solids: Vec<_> = stock
        .iter()
        .map(|&(solid, _)| (solid, solid_weight(solid) % modulus))
        .collect();
    let region_weight: u64 = weights.iter().map(|&(_, weight)| u64::from(weight)).sum();
    let solids_weight: u64 = solids
        .iter()
        .zip(&stock)
        .map(|(&(_, each), (_, copies))| copies.least * u64::from(each))
        .sum();
    let [region_weight, solids_weight] =
        [region_weight, solids_weight].map(|sum| (sum % u64::from(modulus)) as u32);
    Colouring {
        modulus,
        weights,
        solids,
        region_weight,
        solids_weight,
    }
}

/// Prefers a colouring that holds for every placement in the region to one that leans on `put` or
/// `show`.
pub fn find(rules: &Rules, budget: &Budget) -> Result<Option<Proof>, Stop> {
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
        found = ruled.map(|proof| Proof {
            uses_rules: true,
            ..proof
        });
    }
    Ok(found)
}

struct Finder<'a> {
    rules: &'a Rules<'a>,
    footprints: &'a BTreeSet<Footprint>,
    budget: &'a Budget,
}

impl Finder<'_> {
    fn find(&self) -> Result<Option<Proof>, Stop> {
        if let Some(proof) = self.plain_obstacle() {
            return Ok(Some(proof));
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
        Ok(best.map(|colouring| Proof {
            colouring: Some(colouring),
            ..Proof::default()
        }))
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

    fn plain_obstacle(&self) -> Option<Proof> {
        let (kinds, cells) = (&self.rules.kinds, self.rules.assembly.region.cells());
        let (mut fits, mut covered) = (vec![false; kinds.len()], vec![false; cells.len()]);
        for footprint in self.footprints {
            fits[footprint.kind as usize] = true;
            footprint
                .cells
                .iter()
                .for_each(|&at| covered[at as usize] = true);
        }
        for cell in self.rules.optional_cells() {
            let at = self.rules.assembly.region.position(cell)?;
            covered[at] = true;
        }
        let proof = |obstacle, colouring| Proof {
            obstacle: Some(obstacle),
            colouring,
            uses_rules: false,
        };
        if let Some(misfit) = (0..kinds.len()).find(|&at| !fits[at] && kinds[at].copies.least > 0) {
            let colouring = kinds[misfit].copies.exact().map(|copies| {
                self.colouring(
                    least_non_divisor(copies),
                    |_| 0,
                    |kind| (kind == misfit).into(),
                )
            });
            let (solid, _) = *kinds[misfit]
                .solids
                .iter()
                .max_by_key(|(_, own)| own.least > 0)?;
            return Some(proof(Obstacle::FitsNowhere(solid), colouring));
        }
        let bare = covered.iter().position(|covered| !covered)?;
        let colouring = self.colouring(2, |at| (at == bare).into(), |_| 0);
        Some(proof(Obstacle::Uncovered(cells[bare]), Some(colouring)))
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
        let Some(system) = System::new(self.rules, self.footprints, pattern) else {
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
