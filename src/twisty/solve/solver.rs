//! Solves one state after another.

use super::alphabet::Alphabet;
use super::plan::LOST;
use super::tables::Tables;
use super::word::{Turns, Word};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, State};
use crate::twisty::analysis::Analysis;
use crate::twisty::judge::{Verdict, settle};

/// Keeps its tables from one state to the next.
pub struct Solver<'a> {
    alphabet: Option<Alphabet<'a>>,
    tables: Tables<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        Self {
            alphabet: None,
            tables: Tables::new(analysis, &analysis.goal),
        }
    }

    /// `state` must have been judged reachable.
    pub fn solve(&mut self, state: &State, budget: &Budget) -> Result<Turns, Stop> {
        budget.check()?;
        let (analysis, puzzle) = (self.tables.analysis, self.tables.analysis.puzzle);
        let board = Board::showing(puzzle, state);
        let is_solved = |board: &Board| board.looks_solved(puzzle, &state.dont_care);
        let alphabet = match &self.alphabet {
            Some(alphabet) => alphabet,
            None => self.alphabet.insert(Alphabet::new(puzzle, budget)?),
        };
        let word = if is_solved(&board) {
            Word::default()
        } else if state.dont_care.is_empty() {
            self.tables
                .solve(alphabet, &board, &board, is_solved, budget)?
        } else {
            let stopped = |verdict| {
                if let Verdict::Undecided(why) = verdict {
                    why
                } else {
                    LOST
                }
            };
            let settled = settle(analysis, &board, &state.dont_care, budget).map_err(stopped)?;
            Tables::new(analysis, &settled.goal).solve(
                alphabet,
                &settled.board,
                &board,
                is_solved,
                budget,
            )?
        };
        Ok(word.powers())
    }
}
