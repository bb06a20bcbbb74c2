//! Plays algs on a puzzle. A power costs the same as one use, and a bracket is worked out once.

use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::formats::puzzle::syntax::{Alg, Item, Term};
use crate::model::{Board, Motion, MoveId, Puzzle};

/// What one step of a product or a power costs, where a step played on a board costs 1.
const SPARSE_STEP_COST: usize = 16;

/// Counts the work done and the results made for one file against their limits.
#[derive(Default)]
pub struct Player {
    played: usize,
    stored: usize,
}

impl Player {
    /// The motion of a whole definition, which the caller will keep. `span` is blamed for a limit.
    pub fn play_parts(
        &mut self,
        puzzle: &Puzzle,
        parts: Vec<Part>,
        span: Span,
    ) -> Result<Motion, Diagnostic> {
        let mut total = Motion::default();
        for part in parts {
            let motion = match part {
                Part::Motion(motion) => motion,
                Part::Alg(alg) => self.play(puzzle, &alg)?,
            };
            total = if total.is_identity() {
                motion
            } else {
                self.product(&total, &motion, span)?
            };
        }
        self.stored += total.steps().len();
        if self.stored > limits::STORED_STEPS {
            let error = Diagnostic::limit(
                limits::STORED_STEPS,
                "pieces displaced by all the definitions of a file",
            );
            return Err(error.at(span, "too much to store"));
        }
        Ok(total)
    }

    fn play(&mut self, puzzle: &Puzzle, alg: &Alg) -> Result<Motion, Diagnostic> {
        let Some(first) = alg.0.first() else {
            return Ok(Motion::default());
        };
        self.spend(puzzle.places().len(), first.span)?;
        let mut board = Board::solved(puzzle);
        for item in &alg.0 {
            let computed;
            let (motion, power) = match &item.term {
                Term::Turn(name) => {
                    let (id, power) = look_up(puzzle, name, item)?;
                    (&puzzle.move_at(id).motion, power)
                }
                Term::Group(inner) => {
                    computed = self.play(puzzle, inner)?;
                    (&computed, item.power)
                }
                Term::Commutator(a, b) | Term::Conjugate(a, b) => {
                    let (a, b) = (self.play(puzzle, a)?, self.play(puzzle, b)?);
                    let both = self.product(&a, &b, item.span)?;
                    let conjugate = self.product(&both, &a.inverse(), item.span)?;
                    computed = match item.term {
                        Term::Conjugate(..) => conjugate,
                        _ => self.product(&conjugate, &b.inverse(), item.span)?,
                    };
                    (&computed, item.power)
                }
            };
            let repeats = power.unsigned_abs().min(SPARSE_STEP_COST as u64) as usize;
            self.spend(motion.steps().len() * repeats, item.span)?;
            match repeats {
                SPARSE_STEP_COST => board.apply(&motion.pow(power)),
                _ if power < 0 => (0..repeats).for_each(|_| board.undo(motion)),
                _ => (0..repeats).for_each(|_| board.apply(motion)),
            }
        }
        Ok(board.displacement(puzzle))
    }

    fn product(
        &mut self,
        first: &Motion,
        second: &Motion,
        span: Span,
    ) -> Result<Motion, Diagnostic> {
        self.spend(
            (first.steps().len() + second.steps().len()) * SPARSE_STEP_COST,
            span,
        )?;
        Ok(first.then(second))
    }

    fn spend(&mut self, steps: usize, span: Span) -> Result<(), Diagnostic> {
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

/// Appends every move that `alg` names. Unknown names are left for playing to report.
pub fn moves_used(puzzle: &Puzzle, alg: &Alg, used: &mut Vec<MoveId>) {
    for item in &alg.0 {
        match &item.term {
            Term::Turn(name) => used.extend(find(puzzle, name, item.power).map(|(id, _)| id)),
            Term::Group(inner) => moves_used(puzzle, inner, used),
            Term::Commutator(a, b) | Term::Conjugate(a, b) => {
                moves_used(puzzle, a, used);
                moves_used(puzzle, b, used);
            }
        }
    }
}

/// The alg as powers of single moves, unless a name is unknown or that takes more than `most` of
/// them.
pub fn flatten(puzzle: &Puzzle, alg: &Alg, most: usize) -> Option<Vec<(MoveId, i64)>> {
    let inverse = |turns: &[(MoveId, i64)]| {
        turns
            .iter()
            .rev()
            .map(|&(id, power)| (id, -power))
            .collect::<Vec<_>>()
    };
    let mut flat = Vec::new();
    for item in &alg.0 {
        let once = match &item.term {
            Term::Turn(name) => {
                flat.push(find(puzzle, name, item.power)?);
                continue;
            }
            Term::Group(inner) => flatten(puzzle, inner, most)?,
            Term::Commutator(a, b) | Term::Conjugate(a, b) => {
                let (a, b) = (flatten(puzzle, a, most)?, flatten(puzzle, b, most)?);
                let last = if matches!(item.term, Term::Commutator(..)) {
                    inverse(&b)
                } else {
                    Vec::new()
                };
                [&a[..], &b, &inverse(&a), &last].concat()
            }
        };
        let length = once
            .len()
            .checked_mul(usize::try_from(item.power.unsigned_abs()).ok()?)?;
        if length > most.saturating_sub(flat.len()) {
            return None;
        }
        flat.extend(
            if item.power < 0 { inverse(&once) } else { once }
                .into_iter()
                .cycle()
                .take(length),
        );
    }
    Some(flat)
}

fn look_up(puzzle: &Puzzle, name: &str, item: &Item) -> Result<(MoveId, i64), Diagnostic> {
    find(puzzle, name, item.power).ok_or_else(|| {
        let base = name.trim_end_matches(|c: char| c.is_ascii_digit());
        if puzzle.move_named(base).is_some() {
            return Diagnostic::limit(i64::MAX, "for a power").at(item.span, "too large");
        }
        let known = puzzle.moves().iter().map(|each| each.name.as_str());
        let error = Diagnostic::unknown(
            "unknown-move",
            "move",
            Spanned {
                value: name,
                span: item.span,
            },
            known,
        );
        let is_move = |letter: char| puzzle.move_named(letter.encode_utf8(&mut [0; 4])).is_some();
        if base.chars().count() > 1 && base.chars().all(|c| c.is_ascii_digit() || is_move(c)) {
            return error.help("put a space between moves");
        }
        error
    })
}

/// The move and power that a turn means. A name may itself end in digits or a prime, so the longest
/// declared name wins; failing all else, `y` is the inverse of a move declared as `y'`.
fn find(puzzle: &Puzzle, name: &str, power: i64) -> Option<(MoveId, i64)> {
    let primed = |name: &str| puzzle.move_named(&format!("{name}'"));
    if let Some(id) = (power == -1).then(|| primed(name)).flatten() {
        return Some((id, 1));
    }
    let longest_count = name
        .bytes()
        .rev()
        .take(19)
        .take_while(u8::is_ascii_digit)
        .count();
    let mut splits = (0..=longest_count).filter_map(|digits| {
        let (base, count) = name.split_at(name.len() - digits);
        let count = if digits == 0 {
            1
        } else {
            count.parse::<i64>().ok()?
        };
        Some((base, count.checked_mul(power)?))
    });
    let direct = splits
        .clone()
        .find_map(|(base, power)| Some((puzzle.move_named(base)?, power)));
    direct.or_else(|| splits.find_map(|(base, power)| Some((primed(base)?, -power))))
}

/// One stretch of a move or a state. Parts apply from left to right.
#[derive(Clone, Debug)]
pub enum Part<'a> {
    Motion(Motion),
    Alg(Alg<'a>),
}
