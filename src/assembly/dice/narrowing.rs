//! The pairs that are still open to each run, kept consistent with every cube.

use super::network::Network;
use super::table::{Pairs, packed, unpacked};
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::base::stop::Stop;

/// Cells visited between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1 << 16;

pub struct Narrowing<'a> {
    network: &'a Network,
    budget: &'a Budget,
    pub open: Vec<Pairs>,
    /// Each change, as the run and what was open before.
    trail: Vec<(u32, Pairs)>,
    /// For each axis and pair, the runs along that axis that are left with that pair alone.
    settled: [[usize; 16]; 3],
    /// Whether to give up as soon as all the runs along some axis have one pair.
    pub avoids_kept_axes: bool,
    /// Runs whose cubes must be looked at again: those with one pair left, and the others.
    waiting: [Vec<u32>; 2],
    random: Random,
    steps_left: u64,
    since_clock: u64,
}

impl<'a> Narrowing<'a> {
    /// `None` if some run has no pair from the start.
    pub fn new(network: &'a Network, steps: u64, budget: &'a Budget) -> Result<Option<Self>, Stop> {
        let mut narrowing = Self {
            network,
            budget,
            open: vec![Pairs::MAX; network.runs()],
            trail: Vec::new(),
            settled: [[0; 16]; 3],
            avoids_kept_axes: false,
            waiting: Default::default(),
            random: Random::new(0),
            steps_left: steps,
            since_clock: 0,
        };
        let is_viable = (0..network.cubes.len()).all(|cube| narrowing.revise(cube));
        Ok((is_viable && narrowing.propagate()?).then_some(narrowing))
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        let left = self.steps_left.checked_sub(steps as u64);
        self.steps_left = left.ok_or(Stop::OutOfSteps)?;
        self.since_clock += steps as u64;
        if self.since_clock > CLOCK_INTERVAL {
            self.since_clock = 0;
            self.budget
                .progress("listing families of skeletons", None)?;
        }
        Ok(())
    }

    #[inline]
    pub fn open_at(&self, cube: usize) -> u64 {
        packed(
            self.network.cubes[cube]
                .runs
                .map(|run| self.open[run as usize]),
        )
    }

    /// A moment to which [`Self::undo`] can go back.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        while self.trail.len() > mark
            && let Some((run, before)) = self.trail.pop()
        {
            self.set(run, before);
        }
    }

    fn set(&mut self, run: u32, pairs: Pairs) {
        let before = std::mem::replace(&mut self.open[run as usize], pairs);
        for axis in self.network.axes_of(run) {
            if before.is_power_of_two() {
                self.settled[axis][before.ilog2() as usize] -= 1;
            }
            if pairs.is_power_of_two() {
                self.settled[axis][pairs.ilog2() as usize] += 1;
            }
        }
    }

    fn keeps_an_axis(&self) -> bool {
        (0..3).any(|axis| self.settled[axis].contains(&self.network.along[axis].len()))
    }

    /// False if the run is left with no pair.
    fn narrow(&mut self, run: u32, pairs: Pairs) -> bool {
        let before = self.open[run as usize];
        let after = before & pairs;
        if after != before && after != 0 {
            self.trail.push((run, before));
            self.set(run, after);
            self.waiting[usize::from(!after.is_power_of_two())].push(run);
        }
        after != 0
    }

    #[inline]
    fn revise(&mut self, cube: usize) -> bool {
        let (open, own) = (self.open_at(cube), &self.network.cubes[cube]);
        let supported = self.network.tables[own.table as usize].supported(open);
        let mut runs = own.runs.into_iter().zip(unpacked(supported));
        supported == open || runs.all(|(run, pairs)| self.narrow(run, pairs))
    }

    /// Runs are taken in random order. A few from all over a box settle an axis, where taking them
    /// layer by layer would visit most of its cells first.
    fn next_waiting(&mut self) -> Option<u32> {
        let queue = self.waiting.iter_mut().find(|queue| !queue.is_empty())?;
        Some(queue.swap_remove(self.random.below(queue.len())))
    }

    fn propagate(&mut self) -> Result<bool, Stop> {
        loop {
            if self.avoids_kept_axes && self.keeps_an_axis() {
                return Ok(false);
            }
            let Some(run) = self.next_waiting() else {
                return Ok(true);
            };
            let cubes = self.network.cubes_of(run);
            self.spend(cubes.len())?;
            if !cubes.iter().all(|&cube| self.revise(cube as usize)) {
                return Ok(false);
            }
        }
    }

    /// Leaves some runs no pairs but these, and draws the consequences. False if that leads
    /// nowhere.
    pub fn restrict(&mut self, runs: &[u32], pairs: Pairs) -> Result<bool, Stop> {
        for queue in &mut self.waiting {
            queue.clear();
        }
        self.spend(runs.len())?;
        Ok(runs.iter().all(|&run| self.narrow(run, pairs)) && self.propagate()?)
    }

    /// A run that could still complete an axis on which all runs have one pair.
    pub fn run_of_keepable_axis(&self) -> Option<u32> {
        self.network.along.iter().find_map(|runs| {
            let open = |run: &u32| self.open[*run as usize];
            let shared = runs.iter().map(open).fold(Pairs::MAX, |a, b| a & b);
            let mut undecided = runs.iter().filter(|run| !open(run).is_power_of_two());
            undecided.next().copied().filter(|_| shared != 0)
        })
    }
}
