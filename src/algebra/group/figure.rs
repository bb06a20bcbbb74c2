//! Figures on a few points, such as a set or a pairing, and the proof that only the members of a
//! group keep a family of them.

use rustc_hash::FxHashSet;

use super::action::mix;
use super::chain::Chain;
use super::perm::Perm;

/// A figure holds its points as bits.
pub const MOST_POINTS: usize = 64;
/// Past this many points of figures looked at, a family counts as unproved.
const MOST_WORK: usize = 1_000_000;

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
}

/// Whether it is proved that no permutation outside the group keeps the family. The group must keep
/// it, and the chain's base must hold every point.
///
/// Some multiple of an outsider fixes the base up to a point and takes that out of its orbit. Each
/// such start is ruled out by colour refinement, as graphs are told apart (McKay, 1981).
pub fn is_exact(family: &[Figure], chain: &Chain) -> bool {
    let mut search = Search { family, work: 0 };
    let mut colours = vec![1; chain.degree()];
    for level in &chain.levels {
        let base = level.orbit[0];
        let next = search.singled_out(&colours, base);
        for image in alike(&colours, colours[base as usize]) {
            if !level.orbit.contains(&image) && search.may_match(&next, &colours, image) {
                return false;
            }
        }
        colours = next;
        if class_count(&colours) == colours.len() {
            break;
        }
    }
    true
}

/// A colour is a hash of how a point lies, through the figures, to the points singled out so far.
struct Search<'a> {
    family: &'a [Figure],
    work: usize,
}

impl Search<'_> {
    /// Gives a point a colour of its own, and tells the others apart as far as that allows.
    fn singled_out(&mut self, colours: &[u64], point: u32) -> Vec<u64> {
        let mut colours = colours.to_vec();
        colours[point as usize] = mix((colours[point as usize], true));
        loop {
            let refined = self.refined(&colours);
            if class_count(&refined) <= class_count(&colours) {
                return refined;
            }
            colours = refined;
        }
    }

    fn refined(&mut self, colours: &[u64]) -> Vec<u64> {
        let mut sums: Vec<u64> = colours.iter().map(mix).collect();
        let of_cell = |cell: u64| mix(total(points(cell).map(|at| colours[at as usize])));
        for Figure(cells) in self.family {
            let of_figure = total(cells.iter().map(|&cell| of_cell(cell)));
            for &cell in cells {
                let hash = mix((of_figure, of_cell(cell)));
                for point in points(cell) {
                    sums[point as usize] = sums[point as usize].wrapping_add(hash);
                    self.work += 1;
                }
            }
        }
        sums.into_iter().map(mix).collect()
    }

    /// False only if no permutation that keeps the family takes the colours `own` to those that
    /// `theirs` become once `image` is singled out.
    fn may_match(&mut self, own: &[u64], theirs: &[u64], image: u32) -> bool {
        let theirs = self.singled_out(theirs, image);
        if total(own.iter().copied()) != total(theirs.iter().copied()) {
            return false;
        }
        let size = |&point: &u32| alike(own, own[point as usize]).count();
        let shared = (0..own.len() as u32).filter(|point| size(point) > 1);
        let Some(point) = shared.min_by_key(size).filter(|_| self.work < MOST_WORK) else {
            return true;
        };
        let next = self.singled_out(own, point);
        alike(&theirs, own[point as usize]).any(|image| self.may_match(&next, &theirs, image))
    }
}

fn alike(colours: &[u64], colour: u64) -> impl Iterator<Item = u32> {
    (0..colours.len() as u32).filter(move |&point| colours[point as usize] == colour)
}

fn total(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

fn class_count(colours: &[u64]) -> usize {
    colours.iter().collect::<FxHashSet<_>>().len()
}
