//! Lists skeletons depth first, and solves the equations for the signs on the way.
//!
//! The sign of each run is kept as a sum of free signs, so most equations cost three exclusive-ors.
//! Those that tie free signs together go into an echelon basis, which backtracking simply
//! truncates.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;

use super::{Dice, Row, Sign};
use crate::algebra::cover::share;
use crate::assembly::findings::Skeletons;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::Arrangement;

/// The listing is cut into at least this many tasks, whatever the number of threads.
const TASKS: usize = 64;
/// Cells visited between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1 << 16;

/// How far a walk has come.
#[derive(Clone, Copy, Default)]
struct Mark {
    cells: usize,
    free_signs: usize,
    rank: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reached {
    /// A whole skeleton whose equations can be solved.
    Skeleton,
    Inconsistent,
    /// A cell with this many rows to choose from, perhaps none.
    Fork(usize),
}

struct Walk<'a> {
    dice: &'a Dice<'a>,
    mark: Mark,
    pairs: Vec<u8>,
    /// For each run, its sign as a sum: bit 0 is the constant, and the others are the free signs.
    sums: Vec<u64>,
    /// Sums that must be 0. None holds the pivot of an earlier one.
    basis: Vec<u64>,
    pivots: Vec<usize>,
    scratch: Vec<u64>,
    cells_visited: u64,
    inconsistent: u64,
}

fn bit(words: &[u64], at: usize) -> bool {
    words[at / 64] >> (at % 64) & 1 == 1
}

impl<'a> Walk<'a> {
    /// Takes the given row at each of the first forks.
    fn along(dice: &'a Dice<'a>, forks: &[usize]) -> (Self, Reached) {
        let mut walk = Self {
            dice,
            mark: Mark::default(),
            pairs: vec![0; dice.runs.len()],
            sums: vec![0; dice.runs.len() * dice.words],
            basis: Vec::new(),
            pivots: Vec::new(),
            scratch: vec![0; dice.words],
            cells_visited: 0,
            inconsistent: 0,
        };
        let first = walk.advance();
        let reached = forks.iter().fold(first, |_, &row| walk.take(row));
        (walk, reached)
    }

    /// The rows of the next cell that agree with the pairs chosen so far.
    fn rows(&self) -> impl Iterator<Item = &'a Row> + use<'a> {
        let step = &self.dice.steps[self.mark.cells];
        let [a, b, c] = step.runs.map(|run| self.pairs[run as usize]);
        let (chosen, mask) = (u32::from_le_bytes([a, b, c, 0]), (1 << (8 * step.old)) - 1);
        self.dice.tables[step.table]
            .iter()
            .filter(move |row| (row.pairs ^ chosen) & mask == 0)
    }

    /// Goes on while there is no choice.
    fn advance(&mut self) -> Reached {
        while let Some(step) = self.dice.steps.get(self.mark.cells) {
            let mut rows = self.rows();
            let Some(row) = rows.next() else {
                return Reached::Fork(0);
            };
            let others = if step.old == step.len {
                0
            } else {
                rows.count()
            };
            if others > 0 {
                return Reached::Fork(others + 1);
            } else if !self.apply(row) {
                return Reached::Inconsistent;
            }
        }
        Reached::Skeleton
    }

    fn take(&mut self, row: usize) -> Reached {
        if self.rows().nth(row).is_some_and(|row| self.apply(row)) {
            self.advance()
        } else {
            Reached::Inconsistent
        }
    }

    /// False if the equations now have no solution.
    #[inline(always)]
    fn apply(&mut self, row: &Row) -> bool {
        let (step, words) = (&self.dice.steps[self.mark.cells], self.dice.words);
        self.mark.cells += 1;
        self.cells_visited += 1;
        for (at, &sign) in row.signs.iter().enumerate().take(step.len) {
            let (run, is_old) = (step.runs[at] as usize, at < step.old);
            if let Sign::Tied { earlier, plus } = sign {
                let (terms, mut any) = (earlier | u8::from(is_old) << at, 0);
                for (word, sum) in self.scratch.iter_mut().enumerate() {
                    let term = |i: usize| {
                        self.sums[step.runs[i] as usize * words + word] * u64::from(terms >> i & 1)
                    };
                    *sum = term(0) ^ term(1) ^ term(2) ^ u64::from(plus && word == 0);
                    any |= *sum;
                }
                if is_old && any != 0 && !self.require_zero() {
                    return false;
                }
            } else if !is_old {
                self.mark.free_signs += 1;
                self.scratch.fill(0);
                self.scratch[self.mark.free_signs / 64] = 1 << (self.mark.free_signs % 64);
            }
            if !is_old {
                self.pairs[run] = row.pairs.to_le_bytes()[at];
                self.sums[run * words..][..words].copy_from_slice(&self.scratch);
            }
        }
        true
    }

    /// Adds the equation that the scratch sum is 0. False if it contradicts the basis.
    fn require_zero(&mut self) -> bool {
        self.pivots.truncate(self.mark.rank);
        self.basis.truncate(self.mark.rank * self.dice.words);
        for (row, &pivot) in self.basis.chunks_exact(self.dice.words).zip(&self.pivots) {
            if bit(&self.scratch, pivot) {
                self.scratch
                    .iter_mut()
                    .zip(row)
                    .for_each(|(word, other)| *word ^= other);
            }
        }
        let Some(word) = self.scratch.iter().rposition(|&word| word != 0) else {
            return true;
        };
        let pivot = 64 * word + self.scratch[word].ilog2() as usize;
        self.pivots.push(pivot);
        self.basis.extend_from_slice(&self.scratch);
        self.mark.rank += 1;
        pivot != 0
    }

    /// Shows `visitor` each solvable skeleton from here on, visiting at most `steps` cells.
    fn explore(
        &mut self,
        mut reached: Reached,
        steps: u64,
        budget: &Budget,
        mut visitor: impl FnMut(&Self) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (mut forks, mut next_look) = (Vec::new(), 0);
        loop {
            match reached {
                Reached::Skeleton if visitor(self).is_break() => return Ok(()),
                Reached::Skeleton => {}
                Reached::Inconsistent => self.inconsistent += 1,
                Reached::Fork(rows) => forks.extend((0..rows).rev().map(|row| (self.mark, row))),
            }
            let Some((mark, row)) = forks.pop() else {
                return Ok(());
            };
            if self.cells_visited >= next_look {
                next_look += CLOCK_INTERVAL;
                budget.check()?;
                steps
                    .checked_sub(self.cells_visited)
                    .ok_or(Stop::OutOfSteps)?;
            }
            self.mark = mark;
            reached = self.take(row);
        }
    }

    /// Back-substitutes, leaving 0 in every sign that stays free.
    fn arrangement(&self) -> Arrangement {
        let words = self.dice.words;
        let odd = |a: &[u64], b: &[u64]| {
            a.iter()
                .zip(b)
                .fold(0, |sum, (a, b)| sum ^ a & b)
                .count_ones()
                % 2
                == 1
        };
        let mut signs = vec![0; words];
        signs[0] = 1;
        for (row, &pivot) in self
            .basis
            .chunks_exact(words)
            .zip(&self.pivots)
            .take(self.mark.rank)
            .rev()
        {
            signs[pivot / 64] |= u64::from(odd(row, &signs)) << (pivot % 64);
        }
        self.dice.arrangement(|run| {
            (
                self.pairs[run as usize],
                odd(&self.sums[run as usize * words..], &signs),
            )
        })
    }
}

impl Dice<'_> {
    pub fn find(&self, steps: u64, budget: &Budget) -> Result<Option<Arrangement>, Stop> {
        let ((mut walk, reached), mut found) = (Walk::along(self, &[]), None);
        walk.explore(reached, steps, budget, |walk| {
            found = Some(walk.arrangement());
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// With a limit on the cells visited the listing is one task; without, it is shared among
    /// threads.
    pub fn count(&self, steps: Option<u64>, budget: &Budget) -> Result<Skeletons, Stop> {
        let (tasks, done) = (
            self.split(if steps.is_some() { 1 } else { TASKS }, budget)?,
            AtomicUsize::new(0),
        );
        let parts = share(
            tasks.len(),
            budget.threads().min(budget.memory() / self.bytes()),
            |task| {
                budget.progress(
                    "listing skeletons",
                    Some(done.load(Relaxed) as f64 / tasks.len() as f64),
                )?;
                let ((mut walk, reached), mut solvable) =
                    (Walk::along(self, &tasks[task]), BTreeMap::new());
                walk.explore(reached, steps.unwrap_or(u64::MAX), budget, |walk| {
                    *solvable
                        .entry((walk.mark.free_signs - walk.mark.rank) as u32)
                        .or_insert(0) += 1;
                    ControlFlow::Continue(())
                })?;
                done.fetch_add(1, Relaxed);
                Ok((solvable, walk.inconsistent))
            },
        )?;
        let mut solvable = BTreeMap::new();
        for (&dimension, count) in parts.iter().flat_map(|(part, _)| part) {
            *solvable.entry(dimension).or_insert(0) += count;
        }
        let inconsistent = parts.iter().map(|(_, inconsistent)| inconsistent).sum();
        Ok(Skeletons {
            solvable: solvable.into_iter().collect(),
            inconsistent,
        })
    }

    /// Paths through the first forks, which between them lead to every skeleton.
    fn split(&self, wanted: usize, budget: &Budget) -> Result<Vec<Vec<usize>>, Stop> {
        let (mut ended, mut open) = (Vec::new(), VecDeque::from([Vec::new()]));
        while ended.len() + open.len() < wanted {
            budget.check()?;
            let Some(path) = open.pop_front() else { break };
            match Walk::along(self, &path).1 {
                Reached::Fork(rows @ 1..) => {
                    open.extend((0..rows).map(|row| [&path[..], &[row]].concat()))
                }
                _ => ended.push(path),
            }
        }
        ended.extend(open);
        Ok(ended)
    }
}

impl Skeletons {
    pub fn arrangements(&self) -> BigUint {
        self.solvable
            .iter()
            .map(|&(dimension, count)| BigUint::from(count) << dimension)
            .sum()
    }
}
