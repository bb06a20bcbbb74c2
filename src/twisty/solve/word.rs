//! Sequences of powers of the generators.

use num_integer::Integer;

use crate::base::stop::Stop;
use crate::model::{MoveId, Puzzle};

/// A move of higher order offers a search only this many powers each way.
const MOST_POWERS: i64 = 12;

/// A power of one generator. It counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub generator: MoveId,
    pub power: i64,
    /// Of the generator; 0 if that is too large to matter.
    order: i64,
}

/// Generators, each with its power.
pub type Turns = Vec<(MoveId, i64)>;

/// No two neighbours are powers of one generator.
#[derive(Clone, Debug, Default)]
pub struct Word(Vec<Turn>);

impl Turn {
    pub fn of(puzzle: &Puzzle, generator: MoveId) -> Self {
        const HIGHEST: i64 = 1 << 40;
        let cycles = puzzle.move_at(generator).motion.cycles();
        let mut laps = cycles.iter().map(|cycle| cycle.order() as i64);
        let order = laps.try_fold(1i64, |order, lap| {
            (order / order.gcd(&lap))
                .checked_mul(lap)
                .filter(|&order| order < HIGHEST)
        });
        Self {
            generator,
            power: 1,
            order: order.unwrap_or(0),
        }
    }

    /// The same generator to the given power, written with the exponent nearest to 0.
    pub fn raised(self, power: i64) -> Self {
        let power = if self.order == 0 {
            power
        } else {
            power.rem_euclid(self.order)
        };
        Self {
            power: if self.order > 0 && 2 * power > self.order {
                power - self.order
            } else {
                power
            },
            ..self
        }
    }

    pub fn inverse(self) -> Self {
        self.raised(-self.power)
    }

    /// The powers that searches try, smallest first.
    pub fn powers(self) -> impl Iterator<Item = Self> {
        let distinct = if self.order == 0 {
            2 * MOST_POWERS
        } else {
            (self.order - 1).min(2 * MOST_POWERS)
        };
        (0..distinct).map(move |at| self.raised((at / 2 + 1) * if at % 2 == 0 { 1 } else { -1 }))
    }
}

impl FromIterator<Turn> for Word {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        let mut word = Self::default();
        turns.into_iter().for_each(|turn| word.push(turn));
        word
    }
}

impl Word {
    pub fn turns(&self) -> &[Turn] {
        &self.0
    }

    pub fn powers(&self) -> Turns {
        self.0
            .iter()
            .map(|turn| (turn.generator, turn.power))
            .collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, mut turn: Turn) {
        if let Some(last) = self.0.pop_if(|last| last.generator == turn.generator) {
            turn = turn.raised(turn.power + last.power);
        }
        if turn.power != 0 {
            self.0.push(turn);
        }
    }

    pub fn append(&mut self, next: &Self) {
        // Only where the two meet can anything cancel.
        let mut rest = &next.0[..];
        while let Some(&turn) = rest.first().filter(|turn| {
            self.0
                .last()
                .is_some_and(|last| last.generator == turn.generator)
        }) {
            self.push(turn);
            rest = &rest[1..];
        }
        self.0.extend_from_slice(rest);
    }

    /// Keeps the first `at` turns, and returns the rest.
    pub fn split_off(&mut self, at: usize) -> Self {
        Self(self.0.split_off(at))
    }

    #[must_use]
    pub fn then(mut self, next: &Self) -> Self {
        self.append(next);
        self
    }

    pub fn inverse(&self) -> Self {
        Self(self.0.iter().rev().map(|turn| turn.inverse()).collect())
    }

    /// Does to the pieces where `setup` takes them what `self` does to them where they are.
    pub fn carried_by(&self, setup: &Self) -> Self {
        setup.inverse().then(self).then(setup)
    }
}

pub const TOO_LONG: Stop = Stop::Limit("the solution is past the limit of 20,000,000 moves");
