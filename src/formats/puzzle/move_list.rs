//! Writes powers of generators as a flat alg that reads back the same.

use super::syntax::spell_turn;
use crate::model::{MoveId, Puzzle};

/// Powers of single moves, parted by blanks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    pub text: String,
    pub length: usize,
}

impl MoveList {
    pub fn spell(puzzle: &Puzzle, turns: &[(MoveId, i64)]) -> Self {
        let mut alg = Self::default();
        for &(generator, times) in turns {
            match puzzle.made_of.get(&generator) {
                // Repeating keeps the solution visibly within the chosen generators.
                Some(parts) => (0..times.abs()).for_each(|_| match times > 0 {
                    true => parts
                        .iter()
                        .for_each(|&(id, power)| alg.push(puzzle, id, power)),
                    false => parts
                        .iter()
                        .rev()
                        .for_each(|&(id, power)| alg.push(puzzle, id, -power)),
                }),
                None => alg.push(puzzle, generator, times),
            }
        }
        alg
    }

    fn push(&mut self, puzzle: &Puzzle, id: MoveId, power: i64) {
        /// A power that is awkward to spell is repeated instead, up to this many times.
        const MOST_REPEATS: i64 = 12;
        let name = &puzzle.move_at(id).name;
        // A generator named by an alg, such as `R2`, means just what that alg does.
        let is_move = |name: &str| {
            puzzle
                .move_named(name)
                .is_some_and(|id| !puzzle.made_of.contains_key(&id))
        };
        let spell = |power| spell_turn(name, power, is_move);
        let (mut text, mut repeats) = (spell(power), 1);
        if (text.starts_with('(') || name.ends_with(|c: char| c.is_ascii_digit()))
            && power.abs() <= MOST_REPEATS
        {
            (text, repeats) = (spell(power.signum()), power.abs());
        }
        for _ in 0..repeats {
            self.text.extend((self.length > 0).then_some(' '));
            self.text.push_str(&text);
            self.length += 1;
        }
    }
}
