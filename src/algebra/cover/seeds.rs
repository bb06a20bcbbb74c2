//! Partial solutions from which a search starts, chosen by symmetry. Here a symmetry permutes
//! classes, not choices.

use std::collections::BTreeMap;

use super::problem::{Merged, Quota};
use super::search::{Search, Seed};
use super::symmetry::Symmetry;

/// A set of classes of which every solution has exactly one, cut down by symmetry.
struct Split<'a> {
    /// The least class of each orbit.
    least: Vec<u32>,
    /// The symmetries that keep the set.
    keeping: Vec<&'a Symmetry>,
    /// The size of the set.
    all: usize,
}

impl<'a> Split<'a> {
    /// `None` if symmetry saves nothing.
    fn new(classes: &[u32], keeping: Vec<&'a Symmetry>) -> Option<Self> {
        let is_least = |&class: &u32| {
            let mut images = keeping.iter().map(|map| map.choices[class as usize]);
            images.all(|image| image >= class)
        };
        let least: Vec<u32> = classes.iter().copied().filter(is_least).collect();
        (least.len() < classes.len()).then_some(Self {
            least,
            keeping,
            all: classes.len(),
        })
    }

    /// By the piece without a twin that leaves the fewest seeds.
    fn by_piece(merged: &Merged, open: &[u32], group: &[&'a Symmetry]) -> Option<Self> {
        let mut by_kind: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for &class in open {
            let kind = merged.choice(class).kind;
            if merged.problem.copies[kind as usize] == Quota::exactly(1) {
                by_kind.entry(kind).or_default().push(class);
            }
        }
        let split = |(kind, classes): (u32, Vec<u32>)| {
            let keeps =
                |map: &&Symmetry| merged.choice(map.choices[classes[0] as usize]).kind == kind;
            Self::new(&classes, group.iter().copied().filter(keeps).collect())
        };
        let splits = by_kind.into_iter().filter_map(split);
        splits.min_by_key(|split| split.least.len())
    }

    /// By the cell where symmetry saves the largest share, such as the middle of a cube.
    fn by_cell(merged: &Merged, open: &[u32], group: &[&'a Symmetry]) -> Option<Self> {
        let mut holders = vec![Vec::new(); merged.problem.cells];
        for &class in open {
            for &cell in &merged.choice(class).cells {
                holders[cell as usize].push(class);
            }
        }
        let fillers = merged.classes().map(|(_, choice)| choice);
        for choice in fillers.filter(|choice| Some(choice.kind) == merged.problem.filler) {
            holders[choice.cells[0] as usize].clear();
        }
        let split = |(cell, classes): (u32, &Vec<u32>)| {
            let keeps = |map: &&Symmetry| map.cells[cell as usize] == cell;
            Self::new(classes, group.iter().copied().filter(keeps).collect())
        };
        let splits = (0..).zip(&holders).filter_map(split);
        let worthwhile = splits.filter(|split| 3 * split.least.len() <= 2 * split.all);
        worthwhile.min_by_key(|split| (64 * split.least.len() / split.all, split.least.len()))
    }
}

/// Makes a choice in one position of each orbit, and goes on while symmetry remains. Each seed is
/// weighted by the size of its orbit, so the total is exact.
pub fn by_symmetry(merged: &Merged, search: &Search, group: &[Symmetry]) -> Vec<Seed> {
    let mut seeds = Vec::new();
    let mut pending = vec![(Seed::root(), group.iter().collect::<Vec<_>>())];
    while let Some((seed, group)) = pending.pop() {
        let split = || {
            let open = search.open_classes(&seed);
            // Pieces that are forced into the open, far from any corner, only widen the tree.
            let by_cell = || Split::by_cell(merged, &open, &group);
            Split::by_piece(merged, &open, &group)
                .or_else(|| seed.classes.is_empty().then(by_cell).flatten())
        };
        let Some(Split { least, keeping, .. }) = (group.len() > 1).then(split).flatten() else {
            seeds.push(seed);
            continue;
        };
        for class in least {
            let fixes = |map: &&Symmetry| map.choices[class as usize] == class;
            let fixing: Vec<_> = keeping.iter().copied().filter(fixes).collect();
            let orbit = (keeping.len() / fixing.len()) as u64;
            pending.push((seed.with(class, orbit), fixing));
        }
    }
    seeds
}

/// Of seeds that each place all copies of one kind, drops those that a symmetry makes of others.
pub fn one_of_each_orbit(seeds: Vec<Seed>, group: &[Symmetry]) -> Vec<Seed> {
    let mut orbits: BTreeMap<Vec<u32>, Seed> = BTreeMap::new();
    for seed in seeds {
        let image = |map: &Symmetry| {
            let mut image: Vec<u32> = seed
                .classes
                .iter()
                .map(|&class| map.choices[class as usize])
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
