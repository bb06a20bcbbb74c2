//! Partial solutions from which a search starts, chosen by symmetry or by parity.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::laws::Equations;
use super::problem::Merged;
use super::search::{Search, Seed};
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// Sets of placements that parity may examine.
const MOST_TRIED: f64 = 3e7;
/// Seeds that parity may hand to the search.
const MOST_SEEDS: usize = 100_000;
/// The factor by which parity must thin the placements of a kind to be worth using.
const WORTHWHILE: f64 = 50.0;

/// Places a piece that has no twin in one position of each orbit, and goes on while symmetry
/// remains. Each seed is weighted by the size of its orbit, so the total is exact.
pub fn by_symmetry(merged: &Merged, search: &Search, group: &[Vec<u32>]) -> Vec<Seed> {
    let (mut seeds, mut pending) = (
        Vec::new(),
        vec![(Seed::root(), group.iter().collect::<Vec<_>>())],
    );
    while let Some((seed, group)) = pending.pop() {
        let mut by_kind: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for class in if group.len() > 1 {
            search.open_classes(&seed.classes)
        } else {
            Vec::new()
        } {
            by_kind
                .entry(merged.choice(class).kind)
                .or_default()
                .push(class);
        }
        let split = |(kind, classes): (u32, Vec<u32>)| {
            let keeps_kind = |map: &&Vec<u32>| merged.choice(map[classes[0] as usize]).kind == kind;
            let keeping: Vec<&Vec<u32>> = group.iter().copied().filter(keeps_kind).collect();
            let is_least = |&class: &u32| keeping.iter().all(|map| map[class as usize] >= class);
            let least: Vec<u32> = classes.iter().copied().filter(is_least).collect();
            (merged.problem.copies[kind as usize] == 1 && least.len() < classes.len())
                .then_some((least, keeping))
        };
        let Some((least, keeping)) = by_kind
            .into_iter()
            .filter_map(split)
            .min_by_key(|(least, _)| least.len())
        else {
            seeds.push(seed);
            continue;
        };
        for class in least {
            let fixing: Vec<_> = keeping
                .iter()
                .copied()
                .filter(|map| map[class as usize] == class)
                .collect();
            pending.push((
                seed.with(class, (keeping.len() / fixing.len()) as u64),
                fixing,
            ));
        }
    }
    seeds
}

/// Of seeds that each place all copies of one kind, drops those that a symmetry makes of others.
pub fn one_of_each_orbit(seeds: Vec<Seed>, group: &[Vec<u32>]) -> Vec<Seed> {
    let mut orbits: BTreeMap<Vec<u32>, Seed> = BTreeMap::new();
    for seed in seeds {
        let image = |map: &Vec<u32>| {
            let mut image: Vec<u32> = seed
                .classes
                .iter()
                .map(|&class| map[class as usize])
                .collect();
            image.sort_unstable();
            image
        };
        let least = group
            .iter()
            .map(image)
            .min()
            .unwrap_or_else(|| seed.classes.clone());
        orbits
            .entry(least)
            .and_modify(|first| first.times += 1)
            .or_insert(seed);
    }
    orbits.into_values().collect()
}

/// Every way to place all copies of one kind that the colourings mod 2 of the other kinds allow, if
/// for some kind those are few. This is the argument that places the three rods of Conway's cube.
pub fn by_parity(merged: &Merged, budget: &Budget) -> Result<Option<Vec<Seed>>, Stop> {
    let mut best: Option<(f64, Vec<Seed>)> = None;
    for (kind, &copies) in (0..)
        .zip(&merged.problem.copies)
        .filter(|_| merged.problem.copies.len() > 1)
    {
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
        if copies > 8 || own().any(|(_, choice)| choice.amount > 1) || sets(copies - 1) > MOST_TRIED
        {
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
    let rows = merged
        .classes()
        .filter(|(_, choice)| choice.kind != kind)
        .map(|(_, choice)| {
            let own = (choice.amount % 2 == 1).then_some(cells as u32 + choice.kind);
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
    let odd_kinds =
        (0..copies.len()).filter(|&other| other != kind as usize && copies[other] % 2 == 1);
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
                    self.seeds.push(Seed { classes, times: 1 });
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
