//! Plays algs on a puzzle. A power costs the same as one use, and a bracket is worked out once.

use super::turn_names::{Meaning, bracketed_wide, declared, resolve, without_length};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::Span;
use crate::base::text::quoted;
use crate::formats::puzzle::syntax::{Alg, Item, Term};
use crate::model::{Board, Motion, NamedState, Puzzle};

/// What one step of a product or a power costs, where a step played on a board costs 1.
const SPARSE_STEP_COST: usize = 16;

/// What an alg does.
#[derive(Clone, Debug, Default)]
pub struct Played {
    /// As the puzzle is held.
    pub motion: Motion,
    /// How it leaves the puzzle turned in the hand. `None` if it has no rotation in it.
    pub hold: Option<Motion>,
}

impl Played {
    /// The state with the puzzle turned back.
    pub fn into_state(self, name: impl Into<String>) -> NamedState {
        let displacement = match &self.hold {
            Some(hold) => self.motion.then(&hold.inverse()),
            None => self.motion,
        };
        NamedState {
            hold: self.hold,
            ..NamedState::new(name, displacement)
        }
    }

    fn inverse(&self) -> Self {
        Self {
            motion: self.motion.inverse(),
            hold: self.hold.as_ref().map(Motion::inverse),
        }
    }
}

/// Counts the work done and the results made for one file against their limits.
#[derive(Default)]
pub struct Player {
    played: usize,
    stored: usize,
}

/// An alg under way.
struct Progress {
    pieces: Board,
    /// Laid out at the first rotation.
    hold: Option<Board>,
}

impl Player {
    /// What a whole definition does, which the caller will keep. `span` is blamed for a limit.
    pub fn play_parts(
        &mut self,
        puzzle: &Puzzle,
        parts: Vec<Part>,
        span: Span,
    ) -> Result<Played, Diagnostic> {
        let mut total = Played::default();
        for part in parts {
            let played = match part {
                Part::Motion(motion) => Played { motion, hold: None },
                Part::Alg(alg) => self.play(puzzle, without_length(puzzle, &alg))?,
            };
            let is_first = total.motion.is_identity() && total.hold.is_none();
            total = if is_first {
                played
            } else {
                self.product(&total, &played, span)?
            };
        }
        self.store(&total, span)?;
        Ok(total)
    }

    pub(super) fn store(&mut self, played: &Played, span: Span) -> Result<(), Diagnostic> {
        self.stored +=
            played.motion.steps().len() + played.hold.as_ref().map_or(0, |hold| hold.steps().len());
        if self.stored > limits::STORED_STEPS {
            let error = Diagnostic::limit(
                limits::STORED_STEPS,
                "pieces displaced by all the definitions of a file",
            );
            return Err(error.at(span, "too much to store"));
        }
        Ok(())
    }

    fn play(&mut self, puzzle: &Puzzle, items: &[Item]) -> Result<Played, Diagnostic> {
        let Some(first) = items.first() else {
            return Ok(Played::default());
        };
        self.spend(puzzle.places().len(), first.span)?;
        let mut progress = Progress {
            pieces: Board::solved(puzzle),
            hold: None,
        };
        for item in items {
            let mut advance = |player: &mut Self, motion: &Motion, hold: Option<&Motion>, power| {
                if let Some(hold) = hold {
                    let board = progress.hold.get_or_insert_with(|| Board::solved(puzzle));
                    player.repeat(board, hold, power, item.span)?;
                }
                player.repeat(&mut progress.pieces, motion, power, item.span)
            };
            let Term::Turn(name) = &item.term else {
                let Played { motion, hold } = self.bracket(puzzle, item)?;
                advance(self, &motion, hold.as_ref(), item.power)?;
                continue;
            };
            // Nearly every turn is a declared move, which needs no list.
            let plain =
                declared(puzzle, name, item.power).map(|(id, power)| (Meaning::Move(id), power));
            let others = if plain.is_none() {
                resolve(puzzle, name, item)?
            } else {
                Vec::new()
            };
            for (meaning, power) in plain.into_iter().chain(others) {
                match meaning {
                    Meaning::Move(id) => advance(
                        self,
                        &puzzle.move_at(id).motion,
                        puzzle.hold_after(id),
                        power,
                    )?,
                    Meaning::State(motion) => advance(self, motion, None, power)?,
                    Meaning::Slide(way) => {
                        let message = format!(
                            "which piece {} slides depends on the state",
                            quoted(way.name)
                        );
                        return Err(Diagnostic::error("bad-move", message)
                            .at(item.span, "not one move")
                            .help("name the two places, like `15>16`"));
                    }
                }
            }
        }
        Ok(Played {
            motion: progress.pieces.displacement(puzzle),
            hold: progress.hold.map(|hold| hold.displacement(puzzle)),
        })
    }

    /// Without its power.
    fn bracket(&mut self, puzzle: &Puzzle, item: &Item) -> Result<Played, Diagnostic> {
        let (a, b) = match &item.term {
            Term::Turn(_) => return Ok(Played::default()),
            Term::Group(inner) => {
                return self.play(
                    puzzle,
                    &bracketed_wide(puzzle, inner).as_ref().unwrap_or(inner).0,
                );
            }
            Term::Commutator(a, b) | Term::Conjugate(a, b) => {
                (self.play(puzzle, &a.0)?, self.play(puzzle, &b.0)?)
            }
        };
        let both = self.product(&a, &b, item.span)?;
        let conjugate = self.product(&both, &a.inverse(), item.span)?;
        match item.term {
            Term::Conjugate(..) => Ok(conjugate),
            _ => self.product(&conjugate, &b.inverse(), item.span),
        }
    }

    pub(super) fn repeat(
        &mut self,
        board: &mut Board,
        motion: &Motion,
        power: i64,
        span: Span,
    ) -> Result<(), Diagnostic> {
        let repeats = power.unsigned_abs().min(SPARSE_STEP_COST as u64) as usize;
        self.spend(motion.steps().len() * repeats, span)?;
        match repeats {
            SPARSE_STEP_COST => board.apply(&motion.pow(power)),
            _ if power < 0 => (0..repeats).for_each(|_| board.undo(motion)),
            _ => (0..repeats).for_each(|_| board.apply(motion)),
        }
        Ok(())
    }

    fn product(
        &mut self,
        first: &Played,
        second: &Played,
        span: Span,
    ) -> Result<Played, Diagnostic> {
        self.spend(
            (first.motion.steps().len() + second.motion.steps().len()) * SPARSE_STEP_COST,
            span,
        )?;
        let hold = match (&first.hold, &second.hold) {
            (Some(first), Some(second)) => Some(first.then(second)),
            (first, second) => first.as_ref().or(second.as_ref()).cloned(),
        };
        Ok(Played {
            motion: first.motion.then(&second.motion),
            hold,
        })
    }

    pub(super) fn spend(&mut self, steps: usize, span: Span) -> Result<(), Diagnostic> {
        self.played += steps;
        if self.played > limits::ALG_STEPS {
            return Err(Diagnostic::limit(
                limits::ALG_STEPS,
                "steps in playing the algs of a file",
            )
            .at(span, "too long"));
        }
        Ok(())
    }
}

/// One stretch of a move or a state. Parts apply from left to right.
#[derive(Clone, Debug)]
pub enum Part<'a> {
    Motion(Motion),
    Alg(Alg<'a>),
}
