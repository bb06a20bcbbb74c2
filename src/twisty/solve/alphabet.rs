//! The turns of one puzzle, and what they do.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::word::{Turn, Word};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, Motion, MoveId, Puzzle};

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
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Result<Self, Stop> {
        let mut alphabet = Self {
            puzzle,
            turns: Vec::new(),
            motions: FxHashMap::default(),
            ignored: Vec::new(),
        };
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
        let mut rest = Self {
            puzzle: self.puzzle,
            turns: self.turns.clone(),
            motions: FxHashMap::default(),
            ignored,
        };
        rest.motions = self
            .motions
            .iter()
            .map(|(&turn, motion)| (turn, rest.heeded(motion)))
            .collect();
        rest
    }

    fn heeded(&self, motion: &Motion) -> Motion {
        let steps = motion
            .steps()
            .iter()
            .filter(|step| self.ignored.get(step.from.index()) != Some(&true));
        Motion::new(steps.copied().collect())
    }

    /// The turns of one generator, its first power first; none if it does nothing.
    pub fn powers_of(&self, generator: MoveId) -> &[Turn] {
        let start = self
            .turns
            .partition_point(|turn| turn.generator < generator);
        let end = self
            .turns
            .partition_point(|turn| turn.generator <= generator);
        &self.turns[start..end]
    }

    pub fn motion(&self, turn: Turn) -> Cow<'_, Motion> {
        let computed = || {
            Cow::Owned(
                self.heeded(&self.puzzle.move_at(turn.generator).motion)
                    .pow(turn.power),
            )
        };
        self.motions.get(&turn).map_or_else(computed, Cow::Borrowed)
    }

    /// The motion of a short word.
    pub fn product(&self, word: &Word) -> Motion {
        word.turns().iter().fold(Motion::default(), |total, &turn| {
            total.then(&self.motion(turn))
        })
    }

    /// Suits a word of any length.
    pub fn play(&self, word: &Word, board: &mut Board, budget: &Budget) -> Result<(), Stop> {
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
            let (own, other) = (
                &self.puzzle.move_at(a).motion,
                &self.puzzle.move_at(b).motion,
            );
            *known.entry((a, b)).or_insert_with(|| {
                own.steps()
                    .iter()
                    .all(|step| other.position(step.from).is_none())
            })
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
