//! Move sequences that prove a state reachable. Each is replayed before it is given out.

mod cycler;
mod near;
mod plan;
mod setups;
mod sorter;
mod table;
mod twists;
mod word;

use self::near::Near;
use self::plan::Plan;
pub use self::twists::{FewTwists, Witness, few_twists};
use self::word::{Alphabet, Word};
use super::goal::Goal;
use super::{Analysis, Verdict, dont_care};
use crate::budget::{Budget, Stopped};
use crate::limits;
use crate::model::{Board, MoveId, Puzzle, State};
use crate::syntax::spell_turn;

const TOO_LONG: Stopped = Stopped::Beyond("the solution is past the limit of 20,000,000 moves");

/// Powers of single moves, parted by blanks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alg {
    pub text: String,
    pub length: usize,
}

/// Keeps its tables from one state to the next.
pub struct Solver<'a> {
    alphabet: Option<Alphabet<'a>>,
    method: Method<'a>,
}

/// The tables for one goal, each built when it is first needed.
struct Method<'a> {
    analysis: &'a Analysis<'a>,
    goal: &'a Goal,
    near: Option<Near<'a>>,
    plan: Option<Result<Plan<'a>, Stopped>>,
}

impl<'a> Solver<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        Self { alphabet: None, method: Method::new(analysis, &analysis.goal) }
    }

    /// `state` must have been judged reachable.
    pub fn solve(&mut self, state: &State, budget: &Budget) -> Result<Alg, Stopped> {
        budget.check()?;
        let (analysis, puzzle) = (self.method.analysis, self.method.analysis.puzzle);
        let board = Board::showing(puzzle, state);
        let is_solved = |board: &Board| board.looks_solved(puzzle, &state.dont_care);
        let alphabet = match &self.alphabet {
            Some(alphabet) => alphabet,
            None => self.alphabet.insert(Alphabet::new(puzzle, budget)?),
        };
        let word = if is_solved(&board) {
            Word::default()
        } else if state.dont_care.is_empty() {
            self.method.solve(alphabet, &board, &board, is_solved, budget)?
        } else {
            let stopped = |verdict| if let Verdict::Undecided(why) = verdict { why } else { plan::LOST };
            let settled = dont_care::settle(analysis, &board, &state.dont_care, budget).map_err(stopped)?;
            Method::new(analysis, &settled.goal).solve(alphabet, &settled.board, &board, is_solved, budget)?
        };
        Ok(Alg::spell(puzzle, &word))
    }
}

impl<'a> Method<'a> {
    fn new(analysis: &'a Analysis<'a>, goal: &'a Goal) -> Self {
        Self { analysis, goal, near: None, plan: None }
    }

    /// Solves `board`, and replays the moves on `original`, for which it stands.
    fn solve(
        &mut self,
        alphabet: &Alphabet,
        board: &Board,
        original: &Board,
        is_solved: impl Fn(&Board) -> bool,
        budget: &Budget,
    ) -> Result<Word, Stopped> {
        let works = |word: &Word| {
            let mut replayed = original.clone();
            alphabet.play(word, &mut replayed, budget).map(|()| is_solved(&replayed))
        };
        let near = match &self.near {
            Some(near) => near,
            None => self.near.insert(Near::new(self.analysis.puzzle, &self.goal.looks, alphabet, budget)?),
        };
        if let Some(word) = near.solve(board, alphabet, budget)?.map(|word| alphabet.shortened(&word))
            && works(&word)?
        {
            return Ok(word);
        }
        let plan = self.plan.get_or_insert_with(|| Plan::new(self.analysis, self.goal, alphabet, budget));
        let word = alphabet.shortened(&plan.as_mut().map_err(|why| *why)?.solve(board, alphabet, budget)?);
        if word.len() > limits::SOLUTION_MOVES {
            return Err(TOO_LONG);
        }
        works(&word)?.then_some(word).ok_or(plan::LOST)
    }
}

impl Alg {
    fn spell(puzzle: &Puzzle, word: &Word) -> Self {
        let mut alg = Self::default();
        for turn in word.turns() {
            match puzzle.made_of.get(&turn.generator) {
                // Repeating keeps the solution visibly within the chosen generators.
                Some(parts) => (0..turn.power.abs()).for_each(|_| match turn.power > 0 {
                    true => parts.iter().for_each(|&(id, power)| alg.push(puzzle, id, power)),
                    false => parts.iter().rev().for_each(|&(id, power)| alg.push(puzzle, id, -power)),
                }),
                None => alg.push(puzzle, turn.generator, turn.power),
            }
        }
        alg
    }

    fn push(&mut self, puzzle: &Puzzle, id: MoveId, power: i64) {
        /// A power that is awkward to spell is repeated instead, up to this many times.
        const MOST_REPEATS: i64 = 12;
        let name = &puzzle.move_at(id).name;
        // A generator named by an alg, such as `R2`, means just what that alg does.
        let is_move =
            |name: &str| puzzle.move_named(name).is_some_and(|id| !puzzle.made_of.contains_key(&id));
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
