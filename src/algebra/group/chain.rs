//! Stabiliser chains with a prescribed base, always proved complete.
//!
//! Source: Sims's method, as in Seress, *Permutation Group Algorithms*, chapter 4. Random elements
//! fill the chain. It is then complete if its order meets a known upper bound; otherwise every
//! Schreier generator is sifted. Each level keeps a Schreier tree, so memory is about `8 × degree ×
//! levels` words. Where there is room, the ways through the trees are also multiplied out.

use std::borrow::Cow;
use std::sync::Arc;

use super::perm::Perm;
use super::sampler::Sampler;
use crate::algebra::count::Count;
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// Random generators given to each level at the start. Few generators make few Schreier generators.
const SEEDS: usize = 3;
/// On more points than this, a few small generators take long to mix, and make a deep tree.
const MANY_POINTS: usize = 500;
/// Random elements that must sift in a row before the proof starts.
const PATIENCE: usize = 12;
/// Bytes of ways multiplied out, unless a proof needs more.
const SHORTCUT_BYTES: usize = 16 << 20;
const ABSENT: u32 = u32::MAX;

#[derive(Debug)]
pub struct Chain {
    degree: usize,
    pub(super) levels: Vec<Level>,
}

/// The orbit of one base point under the elements that fix the base points before it.
#[derive(Debug)]
pub(super) struct Level {
    /// The base point comes first.
    pub orbit: Vec<u32>,
    /// They generate a group that holds the generators of every later level.
    generators: Vec<Invertible>,
    /// For each point of the orbit but the first, the step that takes it nearer to the base point.
    steps: Vec<Step>,
    /// The whole way to the base point, for the first so many of those points.
    shortcuts: Vec<Perm>,
    /// Each point's index in `steps`. Empty while the orbit is one point.
    index: Vec<u32>,
}

/// A permutation and its inverse.
type Invertible = Arc<[Perm; 2]>;

#[derive(Clone, Copy, Debug)]
struct Step {
    generator: u32,
    is_inverse: bool,
}

impl Level {
    fn new(base: u32) -> Self {
        let (generators, steps, shortcuts, index) = Default::default();
        Self {
            orbit: vec![base],
            generators,
            steps,
            shortcuts,
            index,
        }
    }

    pub fn generators(&self) -> impl Iterator<Item = &Perm> {
        self.generators.iter().map(|pair| &pair[0])
    }

    /// An element that takes `point` nearer to the base point. `None` for that itself, and outside
    /// the orbit.
    fn nearer(&self, point: u32) -> Option<&Perm> {
        let at = *self.index.get(point as usize)? as usize;
        let step = self.steps.get(at)?;
        let single = || &self.generators[step.generator as usize][usize::from(step.is_inverse)];
        Some(self.shortcuts.get(at).unwrap_or_else(single))
    }

    /// `None` for the base point itself, and for points outside the orbit.
    pub fn way_home(&self, point: u32) -> Option<Cow<'_, Perm>> {
        let mut way = Cow::Borrowed(self.nearer(point)?);
        while let Some(next) = self.nearer(way[point]) {
            way.to_mut().append(next);
        }
        Some(way)
    }

    /// Makes `element` fix the base point, if the orbit allows.
    pub fn strip(&self, element: &mut Perm) -> bool {
        let base = self.orbit[0];
        while let Some(next) = self.nearer(element[base]) {
            element.append(next);
        }
        element[base] == base
    }

    /// Takes in more generators and closes the orbit, breadth first, which keeps the tree shallow.
    fn extend(&mut self, new: &[Invertible]) {
        let (old_generators, old_points) = (self.generators.len(), self.orbit.len());
        self.generators.extend_from_slice(new);
        let mut next = 0;
        while let Some(&point) = self.orbit.get(next) {
            let untried = if next < old_points { old_generators } else { 0 };
            for generator in untried..self.generators.len() {
                for is_inverse in [true, false] {
                    let away = &self.generators[generator][usize::from(!is_inverse)];
                    let image = away[point];
                    if image != self.orbit[0] && self.nearer(image).is_none() {
                        self.index.resize(away.degree(), ABSENT);
                        self.index[image as usize] = self.steps.len() as u32;
                        self.steps.push(Step {
                            generator: generator as u32,
                            is_inverse,
                        });
                        self.orbit.push(image);
                    }
                }
            }
            next += 1;
        }
    }
}

impl Chain {
    /// Only the identity may fix all of `base`. The order of the group must not exceed `bound`.
    pub fn new(
        degree: usize,
        generators: &[Perm],
        base: &[u32],
        bound: Option<&Count>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let chain = Self {
            degree,
            levels: base.iter().copied().map(Level::new).collect(),
        };
        let mut generators: Vec<&Perm> = generators
            .iter()
            .filter(|perm| !perm.is_identity())
            .collect();
        generators.sort_unstable();
        generators.dedup();
        if generators.is_empty() {
            return Ok(chain);
        }
        let mut builder = Builder {
            chain,
            checked: vec![Vec::new(); base.len()],
            stored: 0,
            budget,
        };
        builder.seed(&generators)?;
        builder.add_shortcuts(SHORTCUT_BYTES.min(budget.memory() / 4))?;
        if !builder.fill(&generators, bound)? {
            builder.add_shortcuts(budget.memory() / 4)?;
            builder.prove()?;
        }
        Ok(builder.chain)
    }

    pub fn degree(&self) -> usize {
        self.degree
    }

    pub fn order(&self) -> Count {
        self.orbit_lengths().map(Count::of).product()
    }

    /// For each base point, the number of places it can reach while those before it stay.
    pub fn orbit_lengths(&self) -> impl Iterator<Item = usize> {
        self.levels.iter().map(|level| level.orbit.len())
    }

    /// How many points can be taken anywhere at once. The base must hold every point.
    pub(super) fn transitivity(&self) -> usize {
        let lengths = self.orbit_lengths().zip((1..=self.degree).rev());
        lengths.take_while(|(length, free)| length == free).count()
    }

    /// The base points that can move while those before them stay. Their images force all others.
    pub fn forcing_points(&self) -> impl Iterator<Item = u32> {
        self.moving_levels().map(|level| level.orbit[0])
    }

    /// None, if the group is trivial.
    pub(super) fn generators(&self) -> impl Iterator<Item = &Perm> {
        self.levels.iter().take(1).flat_map(Level::generators)
    }

    pub(super) fn moving_levels(&self) -> impl DoubleEndedIterator<Item = &Level> {
        self.levels.iter().filter(|level| level.orbit.len() > 1)
    }

    pub fn contains(&self, element: &Perm) -> bool {
        let mut element = element.clone();
        self.sift(&mut element, 0).is_none() && element.is_identity()
    }

    /// The level at which `element` gets stuck, if any.
    pub(super) fn sift(&self, element: &mut Perm, from: usize) -> Option<usize> {
        (from..self.levels.len()).find(|&level| !self.levels[level].strip(element))
    }
}

struct Builder<'a> {
    chain: Chain,
    /// By level and generator, the number of orbit points whose Schreier generator is known to
    /// sift.
    checked: Vec<Vec<usize>>,
    /// Permutations held, to be weighed against the memory limit.
    stored: usize,
    budget: &'a Budget,
}

impl Builder<'_> {
    fn seed(&mut self, generators: &[&Perm]) -> Result<(), Stop> {
        self.store(2 * generators.len())?;
        let mut current: Vec<Invertible> = generators
            .iter()
            .map(|&perm| with_inverse(perm.clone()))
            .collect();
        if self.chain.degree > MANY_POINTS {
            self.store(2 * SEEDS)?;
            current.extend(self.well_mixed(generators)?.into_iter().map(with_inverse));
        }
        let depth = self.chain.levels.len();
        for at in 0..depth {
            self.budget.progress(
                "building a stabiliser chain",
                Some(at as f64 / depth as f64),
            )?;
            self.chain.levels[at].extend(&current);
            if self.chain.levels[at].orbit.len() > 1 {
                current = self.stabilisers(at);
                self.store(2 * current.len() + 1)?;
            }
        }
        Ok(())
    }

    /// A few random elements of a level's group that fix its base point.
    fn stabilisers(&self, at: usize) -> Vec<Invertible> {
        let level = &self.chain.levels[at];
        let mut sampler = Sampler::new(level.generators(), at as u64, Perm::then);
        let mut drawn: Vec<Perm> = (0..SEEDS).map(|_| sampler.draw().clone()).collect();
        drawn.retain_mut(|element| level.strip(element) && !element.is_identity());
        drawn.into_iter().map(with_inverse).collect()
    }

    /// Unlucky seeds leave all later levels too small. Once `mended` is, this mends those for as
    /// long as they grow, which costs far less than sifting an element for each.
    fn reseed_after(&mut self, mended: usize) -> Result<(), Stop> {
        for at in mended + 1..self.chain.levels.len() {
            self.budget.check()?;
            let seeds = self.stabilisers(at - 1);
            let level = &mut self.chain.levels[at];
            let leaves_orbit = |seed: &Invertible| {
                let is_outside = |point| point != level.orbit[0] && level.nearer(point).is_none();
                level.orbit.iter().any(|&point| is_outside(seed[0][point]))
            };
            if !seeds.iter().any(leaves_orbit) {
                break;
            }
            level.extend(&seeds);
            self.store(2 * seeds.len())?;
        }
        Ok(())
    }

    fn well_mixed(&self, generators: &[&Perm]) -> Result<Vec<Perm>, Stop> {
        let mut sampler = Sampler::new(generators.iter().copied(), 1, Perm::then);
        let mut drawn = Vec::new();
        for _ in 0..SEEDS {
            for _ in 0..10 * self.chain.degree.ilog2() {
                self.budget.check()?;
                sampler.draw();
            }
            drawn.push(sampler.draw().clone());
        }
        Ok(drawn)
    }

    fn bytes(&self) -> usize {
        self.stored * self.chain.degree * size_of::<u32>()
    }

    fn store(&mut self, perms: usize) -> Result<(), Stop> {
        self.stored += perms;
        self.budget.afford(self.bytes())
    }

    /// Multiplies out ways home until the chain takes `bytes`. The last levels are sifted through
    /// most, so go first.
    fn add_shortcuts(&mut self, bytes: usize) -> Result<(), Stop> {
        for at in (0..self.chain.levels.len()).rev() {
            self.budget.check()?;
            while self.bytes() < bytes {
                let level = &mut self.chain.levels[at];
                let point = level.orbit.get(level.shortcuts.len() + 1);
                let Some(way) = point.and_then(|&point| level.way_home(point)) else {
                    break;
                };
                let way = way.into_owned();
                level.shortcuts.push(way);
                self.stored += 1;
            }
        }
        Ok(())
    }

    /// Returns whether the bound was met.
    fn fill(&mut self, generators: &[&Perm], bound: Option<&Count>) -> Result<bool, Stop> {
        let mut sampler = Sampler::new(generators.iter().copied(), 0, Perm::then);
        let mut originals = generators.iter();
        let mut sifted_in_a_row = 0;
        while sifted_in_a_row < PATIENCE + originals.len() {
            if sifted_in_a_row == 0 && bound.is_some_and(|bound| self.chain.order() == *bound) {
                return Ok(true);
            }
            self.budget.progress("building a stabiliser chain", None)?;
            let element = originals
                .next()
                .map_or_else(|| sampler.draw().clone(), |&original| original.clone());
            sifted_in_a_row += 1;
            if let Some(mended) = self.absorb(element, 0)? {
                sifted_in_a_row = 0;
                self.reseed_after(mended)?;
            }
        }
        Ok(false)
    }

    /// Schreier's lemma, from the last level to the first.
    fn prove(&mut self) -> Result<(), Stop> {
        let mut unproved = self.chain.levels.len();
        while let Some(level) = unproved.checked_sub(1) {
            unproved = self
                .first_failure(level)?
                .map_or(level, |changed| changed + 1);
        }
        Ok(())
    }

    /// Sifts the level's unchecked Schreier generators until one changes a later level, and returns
    /// that level.
    fn first_failure(&mut self, level: usize) -> Result<Option<usize>, Stop> {
        let done = 1.0 - level as f64 / self.chain.levels.len() as f64;
        self.checked[level].resize(self.chain.levels[level].generators.len(), 0);
        for index in 0..self.checked[level].len() {
            while let Some(&point) = self.chain.levels[level]
                .orbit
                .get(self.checked[level][index])
            {
                self.budget
                    .progress("proving the stabiliser chain complete", Some(done))?;
                self.checked[level][index] += 1;
                let generator = &self.chain.levels[level].generators[index][0];
                let home = self.chain.levels[level].way_home(point);
                let element =
                    home.map_or_else(|| generator.clone(), |home| home.undone_then(generator));
                if let Some(changed) = self.absorb(element, level)? {
                    return Ok(Some(changed));
                }
            }
        }
        Ok(None)
    }

    /// Sifts an element of the group of level `from`, and keeps what is left. Returns the last
    /// level changed.
    fn absorb(&mut self, mut element: Perm, from: usize) -> Result<Option<usize>, Stop> {
        let Some(stuck) = self.chain.sift(&mut element, from) else {
            return Ok(None);
        };
        self.store(2)?;
        let generator = [with_inverse(element)];
        for level in &mut self.chain.levels[from + 1..=stuck] {
            level.extend(&generator);
        }
        Ok(Some(stuck))
    }
}

fn with_inverse(perm: Perm) -> Invertible {
    let inverse = perm.inverse();
    Arc::new([perm, inverse])
}
