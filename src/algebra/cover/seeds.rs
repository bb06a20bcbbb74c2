//! Partial solutions from which a search starts, chosen by symmetry.

use std::collections::BTreeMap;

use super::problem::{Merged, Quota};
use super::search::{Search, Seed};
use super::symmetry::Group;

/// A set of classes of which every solution has exactly one, cut down by symmetry.
struct Split {
    /// The least class of each orbit.
    least: Vec<u32>,
    /// The symmetries that keep the set.
    keeping: Vec<usize>,
    /// The size of the set.
    all: usize,
}

/// A group as it acts on classes.
pub struct Orbits<'a> {
    pub merged: &'a Merged<'a>,
    pub group: &'a dyn Group,
}

impl Orbits<'_> {
    fn image(&self, symmetry: usize, class: u32) -> u32 {
        let choice = self.merged.firsts[class as usize];
        self.merged.class_of[self.group.choice(symmetry, choice) as usize]
    }

    /// `None` if symmetry saves nothing.
    fn split(&self, classes: &[u32], keeping: Vec<usize>) -> Option<Split> {
        let is_least = |&class: &u32| keeping.iter().all(|&each| self.image(each, class) >= class);
        let least: Vec<u32> = classes.iter().copied().filter(is_least).collect();
        (least.len() < classes.len()).then_some(Split {
            least,
            keeping,
            all: classes.len(),
        })
    }

    /// By the piece without a twin that leaves the fewest seeds.
    fn split_by_piece(&self, open: &[u32], symmetries: &[usize]) -> Option<Split> {
        let kind_of = |class: u32| self.merged.choice(class).kind;
        let mut by_kind: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for &class in open {
            if self.merged.problem.copies[kind_of(class) as usize] == Quota::exactly(1) {
                by_kind.entry(kind_of(class)).or_default().push(class);
            }
        }
        let split = |(kind, classes): (u32, Vec<u32>)| {
            let keeps = |&each: &usize| kind_of(self.image(each, classes[0])) == kind;
            self.split(&classes, symmetries.iter().copied().filter(keeps).collect())
        };
        let splits = by_kind.into_iter().filter_map(split);
        splits.min_by_key(|split| split.least.len())
    }

    /// By the cell where symmetry saves the largest share, such as the middle of a cube.
    fn split_by_cell(&self, open: &[u32], symmetries: &[usize]) -> Option<Split> {
        let merged = self.merged;
        let mut holders = vec![Vec::new(); merged.problem.cells];
        for &class in open {
            for &cell in &merged.choice(class).cells {
                holders[cell as usize].push(class);
            }
        }
        let choices = merged.classes().map(|(_, choice)| choice);
        for choice in choices.filter(|choice| Some(choice.kind) == merged.problem.filler) {
            holders[choice.cells[0] as usize].clear();
        }
        let split = |(cell, classes): (u32, &Vec<u32>)| {
            let keeps = |&each: &usize| self.group.cell(each, cell) == cell;
            let keeping: Vec<usize> = symmetries.iter().copied().filter(keeps).collect();
            (keeping.len() > 1).then(|| self.split(classes, keeping))?
        };
        let splits = (0..).zip(&holders).filter_map(split);
        let worthwhile = splits.filter(|split| 3 * split.least.len() <= 2 * split.all);
        worthwhile.min_by_key(|split| (64 * split.least.len() / split.all, split.least.len()))
    }

    /// Makes a choice in one position of each orbit, and goes on while symmetry remains. Each seed
    /// is weighted by the size of its orbit, so the total is exact.
    pub fn seeds(&self, search: &Search) -> Vec<Seed> {
        let mut seeds = Vec::new();
        let mut pending = vec![(Seed::root(), (0..self.group.order()).collect::<Vec<_>>())];
        while let Some((seed, symmetries)) = pending.pop() {
            let split = || {
                let open = search.open_classes(&seed);
                // More pieces forced into the open, far from any corner, would only widen the tree.
                let by_cell = || self.split_by_cell(&open, &symmetries);
                self.split_by_piece(&open, &symmetries)
                    .or_else(|| seed.classes.is_empty().then(by_cell)?)
            };
            let Some(split) = (symmetries.len() > 1).then(split).flatten() else {
                seeds.push(seed);
                continue;
            };
            for class in split.least {
                let fixes = |&each: &usize| self.image(each, class) == class;
                let fixing: Vec<_> = split.keeping.iter().copied().filter(fixes).collect();
                let orbit = (split.keeping.len() / fixing.len()) as u64;
                pending.push((seed.with(class, orbit), fixing));
            }
        }
        seeds
    }

    /// Of seeds that each place all copies of one kind, drops those that a symmetry makes of
    /// others.
    pub fn one_of_each(&self, seeds: Vec<Seed>) -> Vec<Seed> {
        let mut orbits: BTreeMap<_, Seed> = BTreeMap::new();
        for seed in seeds {
            let image = |symmetry: usize| {
                let classes = seed.classes.iter();
                let mut image: Vec<u32> =
                    classes.map(|&class| self.image(symmetry, class)).collect();
                image.sort_unstable();
                image
            };
            orbits
                .entry((0..self.group.order()).map(image).min())
                .and_modify(|first| first.times += 1)
                .or_insert(seed);
        }
        orbits.into_values().collect()
    }
}
