//! Backtracking that always branches on the cell or piece with the fewest choices left.
//!
//! The tree is that of Knuth's Algorithm X (TAOCP 7.2.2.1). Instead of dancing links, each node
//! filters its parent's list of choices, which are bit masks, so a node costs a few instructions
//! for each choice that was still open. Precondition: at most 1,024 cells and kinds.

mod bits;
mod list;
mod seed;
mod tags;
mod walk;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;

pub use self::seed::Seed;
use self::tags::Tags;
use self::walk::{Table, Tree};
use super::parallel::share;
use super::problem::Merged;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::base::stop::Stop;

/// The search is cut into at least this many tasks, whatever the number of threads.
const TASKS: usize = 400;
/// Links are checked one by one if masks would have to be wider than this to hold them.
const TAGGED_BITS: usize = 512;
/// Random paths in an estimate of the size of the tree.
const PROBES: usize = 48;

pub struct Search<'a> {
    merged: &'a Merged<'a>,
    tree: Box<dyn Tree + 'a>,
    /// A bound on the lists of one thread.
    bytes: usize,
}

impl<'a> Search<'a> {
    pub fn new(merged: &'a Merged<'a>, budget: &Budget) -> Result<Self, Stop> {
        let problem = merged.problem;
        let tags = Tags::new(problem, TAGGED_BITS);
        let bits = tags
            .as_ref()
            .map_or(problem.cells + problem.copies.len(), Tags::end);
        let words = bits.div_ceil(64);
        let words = if words == 3 {
            words
        } else {
            words.next_power_of_two()
        };
        let depth = problem
            .copies
            .iter()
            .map(|&copies| copies as usize)
            .sum::<usize>()
            .min(problem.cells);
        let bytes = (depth + 2).saturating_mul(merged.weights.len() * (words + 1) * 8);
        budget.afford(bytes)?;
        let tree: Box<dyn Tree> = match words {
            1 => Box::new(Table::<1>::new(merged, tags.as_ref())),
            2 => Box::new(Table::<2>::new(merged, tags.as_ref())),
            3 => Box::new(Table::<3>::new(merged, tags.as_ref())),
            4 => Box::new(Table::<4>::new(merged, tags.as_ref())),
            8 => Box::new(Table::<8>::new(merged, tags.as_ref())),
            16 => Box::new(Table::<16>::new(merged, tags.as_ref())),
            _ => {
                return Err(Stop::Limit(
                    "this search has a limit of 1,024 cells and solids",
                ));
            }
        };
        Ok(Self {
            merged,
            tree,
            bytes,
        })
    }

    /// The classes that can still be added to `start`.
    pub fn open_classes(&self, start: &[u32]) -> Vec<u32> {
        self.tree.open_classes(start)
    }

    /// Shows `visitor` each solution that extends `start`, taking one from `steps` for each node.
    pub fn walk(
        &self,
        start: &[u32],
        steps: &mut u64,
        budget: &Budget,
        visitor: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stop> {
        self.tree.walk(start, steps, budget, visitor)
    }

    pub fn find(
        &self,
        seeds: &[Seed],
        mut steps: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<u32>>, Stop> {
        let mut found = None;
        for seed in seeds {
            budget.progress("looking for an arrangement", None)?;
            let mut keep = |solution: &[u32]| {
                found = Some(solution.to_vec());
                ControlFlow::Break(())
            };
            if self
                .walk(&seed.classes, &mut steps, budget, &mut keep)?
                .is_break()
            {
                break;
            }
        }
        Ok(found)
    }

    /// The number of nodes, by Knuth's estimate from random paths ("Estimating the efficiency of
    /// backtrack programs", 1975).
    pub fn estimate(&self, seeds: &[Seed], budget: &Budget) -> Result<u64, Stop> {
        let (mut random, mut nodes) = (Random::new(0), 0.0);
        for _ in 0..if seeds.is_empty() { 0 } else { PROBES } {
            let (mut path, mut breadth) = (random.pick(seeds).classes.clone(), seeds.len() as f64);
            while let Some(branches) = self
                .tree
                .branches(&path)
                .filter(|branches| !branches.is_empty())
            {
                budget.check()?;
                breadth *= branches.len() as f64;
                nodes += breadth;
                path.push(*random.pick(&branches));
            }
        }
        Ok((nodes / PROBES as f64) as u64)
    }

    pub fn count(&self, seeds: Vec<Seed>, budget: &Budget) -> Result<BigUint, Stop> {
        let (tasks, done) = (self.split(seeds, budget)?, AtomicUsize::new(0));
        let threads = budget.threads().min(budget.memory() / self.bytes.max(1));
        let counts = share(tasks.len(), threads, |task| {
            budget.progress(
                "searching for arrangements",
                Some(done.load(Relaxed) as f64 / tasks.len() as f64),
            )?;
            let (mut small, mut large) = (0u128, BigUint::ZERO);
            let mut add = |solution: &[u32]| {
                let weights = solution
                    .iter()
                    .map(|&class| u64::from(self.merged.weights[class as usize]));
                match weights.clone().try_fold(1, u64::checked_mul) {
                    Some(product) => small += u128::from(product),
                    None => large += weights.product::<BigUint>(),
                }
                ControlFlow::Continue(())
            };
            let _ = self.walk(&tasks[task].classes, &mut { u64::MAX }, budget, &mut add)?;
            done.fetch_add(1, Relaxed);
            Ok((large + small) * tasks[task].times)
        })?;
        Ok(counts.into_iter().sum())
    }

    fn split(&self, mut seeds: Vec<Seed>, budget: &Budget) -> Result<Vec<Seed>, Stop> {
        for _ in 0..16 {
            if seeds.len() >= TASKS {
                break;
            }
            budget.check()?;
            let children = |seed: Seed| match self.tree.branches(&seed.classes) {
                Some(branches) => branches
                    .into_iter()
                    .map(|class| seed.with(class, 1))
                    .collect(),
                None => vec![seed],
            };
            seeds = seeds.into_iter().flat_map(children).collect();
        }
        Ok(seeds)
    }
}
