//! Figures on a few points, such as a set or a pairing, and the proof that only the members of a
//! group keep a family of them.

use super::action::mix;
use super::chain::Chain;
use super::perm::Perm;

/// A figure holds its points as bits.
pub const MOST_POINTS: usize = 64;
/// Past this many looks at a figure, a family counts as unproved.
const MOST_WORK: usize = 2_000_000;

/// Disjoint sets of points, in no order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Figure(Vec<u64>);

pub fn bits(points: impl IntoIterator<Item = u32>) -> u64 {
    points.into_iter().fold(0, |set, point| set | 1 << point)
}

pub fn points(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let point = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(point)
    })
}

impl Figure {
    pub fn new(mut cells: Vec<u64>) -> Self {
        cells.sort_unstable_by_key(|cell| cell.trailing_zeros());
        Self(cells)
    }

    pub fn cells(&self) -> Vec<Vec<u32>> {
        self.0.iter().map(|&cell| points(cell).collect()).collect()
    }

    pub fn is_set(&self) -> bool {
        self.0.len() == 1
    }

    pub fn point_count(&self) -> usize {
        self.0.iter().map(|cell| cell.count_ones() as usize).sum()
    }

    pub fn image(&self, perm: &Perm) -> Self {
        let image = |&cell: &u64| bits(points(cell).map(|point| perm[point]));
        Self::new(self.0.iter().map(image).collect())
    }

    /// How `point` lies to the `earlier` ones: in no cell, or with which of them first.
    fn relation(&self, earlier: &[u32], point: u32) -> Option<usize> {
        let cell = self.0.iter().find(|&cell| cell >> point & 1 == 1)?;
        let companion = earlier.iter().position(|&other| cell >> other & 1 == 1);
        Some(companion.unwrap_or(earlier.len()))
    }
}

/// Whether it is proved that no permutation outside the group keeps the family. The group must keep
/// it, and the chain's base must hold every point.
///
/// Some multiple of an outsider fixes the base up to a point and takes that out of its orbit. Each
/// such start is followed for as long as the figures look the same from both sides.
pub fn is_exact(family: &[Figure], chain: &Chain) -> bool {
    let base: Vec<u32> = chain.levels.iter().map(|level| level.orbit[0]).collect();
    let mut search = Search {
        family,
        views: vec![vec![0; family.len()]],
        images: Vec::new(),
        base: &base,
        work: 0,
    };
    for depth in 0..base.len() {
        let next = search.view(&search.views[depth], &base[..depth], base[depth]);
        search.views.push(next);
    }
    for (depth, level) in chain.levels.iter().enumerate().rev() {
        search.images = base[..depth].to_vec();
        let view = search.views[depth].clone();
        let mut outside = base[depth..].iter().filter(|at| !level.orbit.contains(at));
        if outside.any(|&image| search.may_extend(&view, image)) {
            return false;
        }
    }
    true
}

struct Search<'a> {
    family: &'a [Figure],
    base: &'a [u32],
    /// For each length of the base, a hash of how each figure meets that much of it.
    views: Vec<Vec<u64>>,
    /// Of the first base points.
    images: Vec<u32>,
    work: usize,
}

impl Search<'_> {
    fn view(&self, before: &[u64], earlier: &[u32], point: u32) -> Vec<u64> {
        let figures = self.family.iter().zip(before);
        figures
            .map(|(figure, hash)| mix((hash, figure.relation(earlier, point))))
            .collect()
    }

    /// False only if no permutation that keeps the family goes on with this image.
    fn may_extend(&mut self, before: &[u64], image: u32) -> bool {
        self.work += self.family.len();
        let total = |view: &[u64]| view.iter().fold(0u64, |sum, &hash| sum.wrapping_add(hash));
        let view = self.view(before, &self.images, image);
        if total(&view) != total(&self.views[self.images.len() + 1]) {
            return false;
        } else if self.images.len() + 1 == self.base.len() || self.work > MOST_WORK {
            return true;
        }
        self.images.push(image);
        let (base, taken) = (self.base, bits(self.images.iter().copied()));
        let mut free = base.iter().filter(|&&point| taken >> point & 1 == 0);
        let extends = free.any(|&next| self.may_extend(&view, next));
        self.images.pop();
        extends
    }
}
