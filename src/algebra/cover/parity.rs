//! Partial solutions from which a search starts, chosen by parity.

use rustc_hash::FxHashMap;

use super::laws::Equations;
use super::problem::Merged;
use super::search::Seed;
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// Sets of placements that parity may examine.
const MOST_TRIED: f64 = 3e7;
/// Seeds that parity may hand to the search.
const MOST_SEEDS: usize = 100_000;
/// The factor by which parity must thin the placements of a kind to be worth using.
const WORTHWHILE: f64 = 50.0;

/// Every way to place all copies of one kind that the colourings mod 2 of the other kinds allow, if
/// for some kind those are few. This is the argument that places the three rods of Conway's cube.
pub fn seeds(merged: &Merged, budget: &Budget) -> Result<Option<Vec<Seed>>, Stop> {
    let mut best: Option<(f64, Vec<Seed>)> = None;
    let problem = merged.problem;
    if problem.copies.len() == 1 || !problem.has_many_copies() {
        return Ok(None);
    }
    for (kind, quota) in (0..).zip(&problem.copies) {
        let Some(copies @ 1..=8) = quota.exact().filter(|_| Some(kind) != problem.filler) else {
            continue;
        };
        let own = || {
            merged
                .classes()
                .filter(move |(_, choice)| choice.kind == kind)
        };
        let sets = |size: u32| {
            (0..size)
                .map(|i| (own().count() as f64 - f64::from(i)) / f64::from(i + 1))
                .product::<f64>()
        };
        if own().any(|(_, choice)| choice.amount > 1) || sets(copies - 1) > MOST_TRIED {
            continue;
        }
        let (parities, target) = parities(merged, kind, budget)?;
        let mut sets_with = Parities {
            merged,
            all: &parities,
            having: FxHashMap::default(),
            seeds: Vec::new(),
        };
        parities
            .iter()
            .for_each(|&(class, parity)| sets_with.having.entry(parity).or_default().push(class));
        if sets_with.extend(&mut Vec::new(), 0, copies, target) {
            let thinning = sets(copies) / (sets_with.seeds.len() as f64).max(1e-9);
            if thinning >= best.as_ref().map_or(WORTHWHILE, |best| best.0) {
                best = Some((thinning, sets_with.seeds));
            }
        }
    }
    Ok(best.map(|(_, seeds)| seeds))
}

/// What each class of `kind` weighs under up to 128 colourings, and what all its copies must weigh
/// together.
fn parities(merged: &Merged, kind: u32, budget: &Budget) -> Result<(Vec<(u32, u128)>, u128), Stop> {
    let (cells, copies) = (merged.problem.cells, &merged.problem.copies);
    // A kind whose number of copies is open must weigh nothing.
    let exact = |kind: usize| copies[kind].exact();
    let rows = merged
        .classes()
        .filter(|(_, choice)| choice.kind != kind)
        .map(|(_, choice)| {
            let own = (choice.amount % 2 == 1 && exact(choice.kind as usize).is_some())
                .then_some(cells as u32 + choice.kind);
            choice
                .cells
                .iter()
                .copied()
                .chain(own)
                .map(|unknown| (unknown, 1))
                .collect()
        });
    let mut weights = vec![0u128; cells + copies.len()];
    let colourings = Equations::new(rows, weights.len(), 2, budget)?.solutions(budget)?;
    for (bit, colouring) in colourings.into_iter().take(128).enumerate() {
        weights
            .iter_mut()
            .zip(colouring)
            .for_each(|(weight, value)| *weight |= u128::from(value) << bit);
    }
    let odd_kinds = (0..copies.len())
        .filter(|&other| other != kind as usize && exact(other).unwrap_or(0) % 2 == 1);
    let target = (0..cells)
        .chain(odd_kinds.map(|other| cells + other))
        .fold(0, |sum, at| sum ^ weights[at]);
    let own = merged.classes().filter(|(_, choice)| choice.kind == kind);
    let weigh = |cells: &[u32]| {
        cells
            .iter()
            .fold(0, |sum, &cell| sum ^ weights[cell as usize])
    };
    Ok((
        own.map(|(class, choice)| (class, weigh(&choice.cells)))
            .collect(),
        target,
    ))
}

struct Parities<'a> {
    merged: &'a Merged<'a>,
    all: &'a [(u32, u128)],
    having: FxHashMap<u128, Vec<u32>>,
    seeds: Vec<Seed>,
}

impl Parities<'_> {
    /// Adds `wanted` more classes, from position `from` on, that weigh `target`. False if the seeds
    /// are too many.
    fn extend(&mut self, chosen: &mut Vec<u32>, from: usize, wanted: u32, target: u128) -> bool {
        if wanted == 1 {
            let later = self
                .having
                .get(&target)
                .into_iter()
                .flatten()
                .filter(|&class| Some(class) > chosen.last());
            for &last in later {
                let classes = [&chosen[..], &[last]].concat();
                let mut cells: Vec<_> = classes
                    .iter()
                    .flat_map(|&class| &self.merged.choice(class).cells)
                    .collect();
                cells.sort_unstable();
                if cells.windows(2).all(|pair| pair[0] != pair[1]) {
                    self.seeds.push(Seed {
                        classes,
                        ..Seed::root()
                    });
                }
            }
            return self.seeds.len() <= MOST_SEEDS;
        }
        (from..self.all.len()).all(|at| {
            chosen.push(self.all[at].0);
            let are_few = self.extend(chosen, at + 1, wanted - 1, target ^ self.all[at].1);
            chosen.pop();
            are_few
        })
    }
}
