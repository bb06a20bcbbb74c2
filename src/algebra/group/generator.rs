//! Generators that list only the points that they disturb, so that many small moves on a large
//! orbit stay small.

use super::perm::Perm;
use super::wreath::Twisted;
use crate::base::random::Random;

/// Up to this many generators are written out in full for a random search.
const FEW: usize = 24;
/// More are multiplied together into twice this many elements.
const HANDS: usize = 8;

/// A permutation, perhaps with twists. A listed point may stay where it is, if it is twisted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Generator {
    /// Each listed point and its image, in rising order of the points.
    pub steps: Vec<(u32, u32)>,
    /// Twisting by twisting, the twist of each step.
    pub twists: Vec<u32>,
}

impl Generator {
    pub fn untwisted(mut steps: Vec<(u32, u32)>) -> Self {
        steps.retain(|(from, to)| from != to);
        steps.sort_unstable();
        Self {
            steps,
            twists: Vec::new(),
        }
    }

    pub fn of_perm(perm: &Perm) -> Self {
        Self::untwisted((0..).zip(perm.images().iter().copied()).collect())
    }

    /// The steps that lead somewhere else.
    pub fn journeys(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        self.steps.iter().copied().filter(|(from, to)| from != to)
    }

    fn position(&self, point: u32) -> Option<usize> {
        self.steps
            .binary_search_by_key(&point, |&(from, _)| from)
            .ok()
    }

    pub fn image(&self, point: u32) -> u32 {
        self.position(point).map_or(point, |at| self.steps[at].1)
    }

    pub fn twist(&self, twisting: usize, point: u32) -> u32 {
        self.position(point)
            .map_or(0, |at| self.twists_in(twisting)[at])
    }

    pub fn twists_in(&self, twisting: usize) -> &[u32] {
        &self.twists[twisting * self.steps.len()..][..self.steps.len()]
    }

    /// Without its twists.
    pub fn inverse(&self) -> Self {
        Self::untwisted(self.steps.iter().map(|&(from, to)| (to, from)).collect())
    }

    /// `self` first, and `next` after it, without their twists.
    pub fn then(&self, next: &Self) -> Self {
        let both = self
            .steps
            .iter()
            .map(|&(from, via)| (from, next.image(via)));
        let only_next = next
            .journeys()
            .filter(|&(from, _)| self.position(from).is_none());
        Self::untwisted(both.chain(only_next).collect())
    }

    /// The permutation of the listed points, renumbered from 0.
    pub fn on_own_points(&self) -> Perm {
        self.steps
            .iter()
            .map(|&(_, to)| self.position(to).unwrap_or(0) as u32)
            .collect()
    }

    /// Without its twists.
    pub fn pow(&self, exponent: i64) -> Self {
        let own = self.on_own_points().pow(exponent);
        let point = |at: u32| self.steps[at as usize].0;
        Self::untwisted(
            (0..)
                .zip(own.images())
                .map(|(from, &to)| (point(from), point(to)))
                .collect(),
        )
    }

    /// Where each slot of one twisting goes. Slot `j` of place `p` is point `p * fold + j`.
    pub fn on_slots(&self, twisting: usize, fold: u32) -> Self {
        let steps =
            self.steps
                .iter()
                .zip(self.twists_in(twisting))
                .flat_map(|(&(from, to), &twist)| {
                    (0..fold)
                        .map(move |slot| (from * fold + slot, to * fold + (slot + twist) % fold))
                });
        Self::untwisted(steps.collect())
    }

    pub fn perm(&self, degree: usize) -> Perm {
        self.in_full(degree, &[]).perm
    }

    /// With the twists of as many twistings as there are `folds`.
    pub fn in_full(&self, degree: usize, folds: &[u32]) -> Twisted {
        let mut element = Twisted::identity(degree, folds.len());
        for (at, &(from, to)) in self.steps.iter().enumerate() {
            element.perm.set(from, to);
            for twisting in 0..folds.len() {
                element.twists[twisting * degree + from as usize] = self.twists_in(twisting)[at];
            }
        }
        element
    }

    /// Makes `element` into `self` followed by it, in time that follows the size of `self`.
    fn put_before(&self, element: &mut Twisted, folds: &[u32]) {
        let degree = element.perm.degree();
        for (twisting, fold) in folds.iter().enumerate() {
            let twists = &mut element.twists[twisting * degree..];
            let later: Vec<u32> = self
                .steps
                .iter()
                .map(|&(_, via)| twists[via as usize])
                .collect();
            for ((&(from, _), own), later) in
                self.steps.iter().zip(self.twists_in(twisting)).zip(later)
            {
                twists[from as usize] = (own + later) % fold;
            }
        }
        let images: Vec<u32> = self
            .steps
            .iter()
            .map(|&(_, via)| element.perm[via])
            .collect();
        for (&(from, _), image) in self.steps.iter().zip(images) {
            element.perm.set(from, image);
        }
    }
}

/// A few elements of the group, written out in full, from which a random search can start.
///
/// Many generators are dealt out and multiplied together. The products almost always generate the
/// whole group, but nothing may rely on that.
pub fn starting_elements(generators: &[&Generator], degree: usize, folds: &[u32]) -> Vec<Twisted> {
    if generators.len() <= FEW {
        return generators
            .iter()
            .map(|generator| generator.in_full(degree, folds))
            .collect();
    }
    let mut random = Random::new(degree as u64);
    let mut deck = generators.to_vec();
    let mut elements = vec![Twisted::identity(degree, folds.len()); 2 * HANDS];
    let (dealt, drawn) = elements.split_at_mut(HANDS);
    random.shuffle(&mut deck);
    for (at, generator) in deck.iter().enumerate() {
        generator.put_before(&mut dealt[at % HANDS], folds);
    }
    for element in drawn {
        random.shuffle(&mut deck);
        for generator in deck.iter().filter(|_| random.below(2) == 0) {
            generator.put_before(element, folds);
        }
    }
    elements
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sparse_arithmetic_agrees_with_that_on_whole_permutations() {
        let mut random = Random::new(2);
        for _ in 0..100 {
            let mut draw = || {
                let mut points: Vec<u32> = (0..9).filter(|_| random.below(3) > 0).collect();
                let sources = points.clone();
                random.shuffle(&mut points);
                let twists = points.iter().map(|_| random.below(4) as u32).collect();
                Generator {
                    steps: sources.into_iter().zip(points).collect(),
                    twists,
                }
            };
            let (first, second) = (draw(), draw());
            assert_eq!(
                first.then(&second).perm(9),
                first.perm(9).then(&second.perm(9))
            );
            assert_eq!(first.pow(-5).perm(9), first.inverse().perm(9).pow(5));
            let mut product = second.in_full(9, &[4]);
            first.put_before(&mut product, &[4]);
            assert_eq!(
                product,
                first.in_full(9, &[4]).then(&second.in_full(9, &[4]), &[4])
            );
        }
    }
}
