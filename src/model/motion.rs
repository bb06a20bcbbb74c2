//! What a move does. The conventions of the whole crate are set here.
//!
//! A motion says where pieces **go**, and products read from **left to right**. A step with twist
//! `t` sends the face in slot `j` of one place to slot `j + t` of another, adding `t` to the
//! orientation.

use num_bigint::BigUint;
use num_integer::Integer;

use super::ids::PlaceId;

/// The journey of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub from: PlaceId,
    pub to: PlaceId,
    /// Clockwise steps, below `fold`.
    pub twist: u32,
    pub fold: u32,
}

/// A permutation of places with twists. It lists only the pieces that it disturbs, so that a slice
/// of a huge cube is small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Motion {
    /// Sorted by `from`.
    steps: Vec<Step>,
}

/// One cycle of a motion: each step starts where the one before it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle(pub Vec<Step>);

impl Cycle {
    pub fn fold(&self) -> u32 {
        self.0[0].fold
    }

    /// The twist that a piece gains by going once round.
    pub fn net_twist(&self) -> u32 {
        self.0
            .iter()
            .fold(0, |sum, step| (sum + step.twist) % step.fold)
    }

    /// Whether one lap brings each piece home twisted.
    pub fn is_ambiguous(&self) -> bool {
        self.net_twist() != 0
    }

    /// The steps after which a piece is home and untwisted.
    pub fn order(&self) -> u64 {
        self.0.len() as u64 * u64::from(self.fold() / self.fold().gcd(&self.net_twist()))
    }

    pub fn places(&self) -> impl Iterator<Item = PlaceId> + Clone {
        self.0.iter().map(|step| step.from)
    }
}

impl Motion {
    /// The steps must leave each place at most once and enter just the places that they leave.
    pub fn new(mut steps: Vec<Step>) -> Self {
        steps.retain(|step| step.from != step.to || step.twist != 0);
        steps.sort_unstable_by_key(|step| step.from);
        Self { steps }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn is_identity(&self) -> bool {
        self.steps.is_empty()
    }

    /// The index in [`Self::steps`] of the step that leaves `place`.
    pub fn position(&self, place: PlaceId) -> Option<usize> {
        self.steps
            .binary_search_by_key(&place, |step| step.from)
            .ok()
    }

    /// Where the piece in `place` goes, and the twist that it gains.
    pub fn image(&self, place: PlaceId) -> (PlaceId, u32) {
        self.position(place)
            .map_or((place, 0), |at| (self.steps[at].to, self.steps[at].twist))
    }

    pub fn inverse(&self) -> Self {
        Self::new(self.steps.iter().map(|step| step.reversed()).collect())
    }

    /// `self` first, and `next` after it.
    pub fn then(&self, next: &Self) -> Self {
        let both = self.steps.iter().map(|step| {
            let (to, twist) = next.image(step.to);
            Step {
                to,
                twist: (step.twist + twist) % step.fold,
                ..*step
            }
        });
        let only_next = next
            .steps
            .iter()
            .filter(|step| self.position(step.from).is_none());
        Self::new(both.chain(only_next.copied()).collect())
    }

    /// Costs the same for any exponent.
    pub fn pow(&self, exponent: i64) -> Self {
        let mut steps = Vec::with_capacity(self.steps.len());
        for cycle in self.cycles() {
            let (length, fold) = (cycle.0.len(), i64::from(cycle.fold()));
            let (laps, rest) = (
                exponent.div_euclid(length as i64),
                exponent.rem_euclid(length as i64) as usize,
            );
            // The twists of `rest` steps in a row, kept up to date as the start moves round the
            // cycle.
            let mut twist = laps.rem_euclid(fold) * i64::from(cycle.net_twist());
            twist += cycle.0[..rest]
                .iter()
                .map(|step| i64::from(step.twist))
                .sum::<i64>();
            for (at, step) in cycle.0.iter().enumerate() {
                let end = cycle.0[(at + rest) % length];
                steps.push(Step {
                    to: end.from,
                    twist: (twist % fold) as u32,
                    ..*step
                });
                twist += i64::from(end.twist) - i64::from(step.twist);
            }
        }
        Self::new(steps)
    }

    /// How often it must be repeated to bring every piece home untwisted.
    pub fn order(&self) -> BigUint {
        let mut laps: Vec<u64> = self.cycles().iter().map(Cycle::order).collect();
        laps.sort_unstable();
        laps.dedup();
        laps.into_iter()
            .fold(1u32.into(), |order: BigUint, lap| order.lcm(&lap.into()))
    }

    /// The cycles that do something, each from its lowest place, in the order of those places.
    pub fn cycles(&self) -> Vec<Cycle> {
        let mut seen = vec![false; self.steps.len()];
        let mut cycles = Vec::new();
        for start in 0..self.steps.len() {
            let (mut cycle, mut next) = (Vec::new(), Some(start));
            while let Some(at) = next.filter(|&at| !seen[at]) {
                seen[at] = true;
                cycle.push(self.steps[at]);
                next = self.position(self.steps[at].to);
            }
            if !cycle.is_empty() {
                cycles.push(Cycle(cycle));
            }
        }
        cycles
    }
}

impl Step {
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            twist: (self.fold - self.twist) % self.fold,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn motion(steps: &[(u32, u32, u32)]) -> Motion {
        let step = |&(from, to, twist)| Step {
            from: PlaceId(from),
            to: PlaceId(to),
            twist,
            fold: 4,
        };
        Motion::new(steps.iter().map(step).collect())
    }

    #[test]
    fn products_read_from_left_to_right() {
        let (first, second) = (
            motion(&[(0, 1, 1), (1, 0, 0)]),
            motion(&[(1, 2, 2), (2, 1, 0)]),
        );
        assert_eq!(first.then(&second).image(PlaceId(0)), (PlaceId(2), 3));
        assert_eq!(second.then(&first).image(PlaceId(0)), (PlaceId(1), 1));
    }

    #[test]
    fn powers_agree_with_repetition() {
        let base = motion(&[
            (0, 2, 1),
            (2, 5, 3),
            (5, 0, 3),
            (1, 1, 2),
            (3, 4, 1),
            (4, 3, 0),
        ]);
        let mut repeated = Motion::default();
        for exponent in 0..30 {
            assert_eq!(base.pow(exponent), repeated);
            assert_eq!(base.pow(-exponent), repeated.inverse());
            repeated = repeated.then(&base);
        }
    }
}
