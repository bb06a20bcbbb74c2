//! Sequences of powers of the generators.

use std::borrow::Cow;

use num_integer::Integer;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, Stopped};
use crate::model::{Board, Motion, MoveId, Puzzle};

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

/// No two neighbours are powers of one generator.
#[derive(Clone, Debug, Default)]
pub struct Word(Vec<Turn>);

impl Turn {
    pub fn of(puzzle: &Puzzle, generator: MoveId) -> Self {
        const HIGHEST: i64 = 1 << 40;
        let cycles = puzzle.move_at(generator).motion.cycles();
        let mut laps = cycles.iter().map(|cycle| {
            cycle.0.len() as i64 * i64::from(cycle.fold() / cycle.fold().gcd(&cycle.net_twist()))
        });
        let order = laps.try_fold(1i64, |order, lap| {
            (order / order.gcd(&lap)).checked_mul(lap).filter(|&order| order < HIGHEST)
        });
        Self { generator, power: 1, order: order.unwrap_or(0) }
    }

    /// The same generator to the given power, written with the exponent nearest to 0.
    pub fn raised(self, power: i64) -> Self {
        let power = if self.order == 0 { power } else { power.rem_euclid(self.order) };
        Self {
            power: if self.order > 0 && 2 * power > self.order { power - self.order } else { power },
            ..self
        }
    }

    pub fn inverse(self) -> Self {
        self.raised(-self.power)
    }

    /// The powers that searches try, smallest first.
    pub fn powers(self) -> impl Iterator<Item = Self> {
        let distinct = if self.order == 0 { 2 * MOST_POWERS } else { (self.order - 1).min(2 * MOST_POWERS) };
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
        while let Some(&turn) =
            rest.first().filter(|turn| self.0.last().is_some_and(|last| last.generator == turn.generator))
        {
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

/// The turns that searches try, and the motion of any turn that is played.
pub struct Alphabet<'a> {
    puzzle: &'a Puzzle,
    /// By generator, rising.
    pub turns: Vec<Turn>,
    motions: FxHashMap<Turn, Motion>,
    /// By place, whether the motions leave it out. Empty if none is.
    ignored: Vec<bool>,
}

impl<'a> Alphabet<'a> {
    /// The motions of large moves are kept only while they fit a share of the memory.
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Result<Self, Stopped> {
        let mut alphabet =
            Self { puzzle, turns: Vec::new(), motions: FxHashMap::default(), ignored: Vec::new() };
        let mut bytes = 0;
        for (id, each) in puzzle.generators() {
            for turn in Turn::of(puzzle, id).powers() {
                budget.check()?;
                alphabet.turns.push(turn);
                bytes += size_of_val(each.motion.steps());
                if bytes <= budget.memory() / 8 {
                    alphabet.motions.insert(turn, each.motion.pow(turn.power));
                }
            }
        }
        Ok(alphabet)
    }

    /// The same turns, as if the marked places, which must be whole orbits, stood still.
    pub fn ignoring(&self, ignored: Vec<bool>) -> Self {
        let mut rest =
            Self { puzzle: self.puzzle, turns: self.turns.clone(), motions: FxHashMap::default(), ignored };
        rest.motions = self.motions.iter().map(|(&turn, motion)| (turn, rest.heeded(motion))).collect();
        rest
    }

    fn heeded(&self, motion: &Motion) -> Motion {
        let steps = motion.steps().iter().filter(|step| self.ignored.get(step.from.index()) != Some(&true));
        Motion::new(steps.copied().collect())
    }

    /// The turns of one generator, its first power first; none if it does nothing.
    pub fn powers_of(&self, generator: u32) -> &[Turn] {
        let end_of = |generator| self.turns.partition_point(|turn| turn.generator.0 < generator);
        &self.turns[end_of(generator)..end_of(generator + 1)]
    }

    pub fn motion(&self, turn: Turn) -> Cow<'_, Motion> {
        let computed =
            || Cow::Owned(self.heeded(&self.puzzle.move_at(turn.generator).motion).pow(turn.power));
        self.motions.get(&turn).map_or_else(computed, Cow::Borrowed)
    }

    /// The motion of a short word.
    pub fn product(&self, word: &Word) -> Motion {
        word.turns().iter().fold(Motion::default(), |total, &turn| total.then(&self.motion(turn)))
    }

    /// Suits a word of any length.
    pub fn play(&self, word: &Word, board: &mut Board, budget: &Budget) -> Result<(), Stopped> {
        const MOST_STEPS_KEPT: usize = 4 << 20;
        let (mut others, mut kept) = (FxHashMap::default(), 0);
        for (at, &turn) in word.turns().iter().enumerate() {
            if at.is_multiple_of(16) {
                budget.check()?;
            }
            if let Some(motion) = self.motions.get(&turn).or_else(|| others.get(&turn)) {
                board.apply(motion);
                continue;
            }
            let motion = self.motion(turn).into_owned();
            board.apply(&motion);
            kept += motion.steps().len();
            others.extend((kept < MOST_STEPS_KEPT).then_some((turn, motion)));
        }
        Ok(())
    }

    /// Merges powers of a generator across moves that touch none of its pieces, as in `R L R'`.
    pub fn shortened(&self, word: &Word) -> Word {
        const REACH: usize = 8;
        let mut known = FxHashMap::default();
        let mut are_apart = |a: MoveId, b: MoveId| {
            let (own, other) = (&self.puzzle.move_at(a).motion, &self.puzzle.move_at(b).motion);
            *known
                .entry((a, b))
                .or_insert_with(|| own.steps().iter().all(|step| other.position(step.from).is_none()))
        };
        let mut turns: Vec<Turn> = Vec::with_capacity(word.len());
        for &turn in word.turns() {
            let mut recent = (turns.len().saturating_sub(REACH)..turns.len()).rev();
            match recent.find(|&at| !are_apart(turn.generator, turns[at].generator)) {
                Some(at) if turns[at].generator == turn.generator => {
                    turns[at] = turn.raised(turn.power + turns[at].power);
                    if turns[at].power == 0 {
                        turns.remove(at);
                    }
                }
                _ => turns.push(turn),
            }
        }
        turns.into_iter().collect()
    }
}
