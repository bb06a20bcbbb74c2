//! One state of a puzzle.

use std::fmt;

use super::diagnostic::Input;
use super::error::Error;
use super::puzzle::Puzzle;
use crate::formats::puzzle::{CycleSpeller, Played, read_alg};
use crate::formats::{read_typed_state, spell_facelets};
use crate::model::{Board, Motion, NamedState, Stickers};

/// A way of putting one [`Puzzle`] together. It displays as cycles that [`Puzzle::state`] reads
/// back.
///
/// Two are equal if they have the very same pieces in the same places; see also
/// [`Self::looks_like`].
///
/// ```
/// let cube = invariant::Puzzle::built_in("cube3").unwrap();
/// let (r, u) = (cube.after("R")?, cube.after("U")?);
/// assert_eq!(r.then(&u.inverse()), Some(cube.after("R U'")?));
/// assert_eq!(u.at("UF").unwrap().piece, "UR");
/// assert_eq!(cube.state(&r.to_string())?, r);
/// # Ok::<(), invariant::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct State<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) named: NamedState,
}

/// What is at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occupant<'a> {
    /// The place where the piece belongs.
    pub piece: &'a str,
    /// Its clockwise twist, in steps below the fold.
    pub twist: u32,
}

impl Puzzle {
    /// The state with every piece at home.
    pub fn solved(&self) -> State<'_> {
        self.named(NamedState::new("solved", Motion::default()))
    }

    /// The states that the file names.
    pub fn states(&self) -> impl ExactSizeIterator<Item = State<'_>> {
        self.document
            .states
            .iter()
            .map(|named| self.named(named.clone()))
    }

    /// One of the file's states by name; cycles and quoted algs as in a `state` statement; the
    /// piece at each place in turn; or, for a file of permutations, one of those or cycles of its
    /// points.
    pub fn state(&self, name_or_cycles: &str) -> Result<State<'_>, Error> {
        let input = Input::argument("state", name_or_cycles);
        let state = read_typed_state(&self.document, input.text());
        Ok(self.named(state.map_err(|error| Error::of(&input, error))?))
    }

    /// The state to which an alg leads from solved. If it turns the puzzle in the hand, that is
    /// turned back to judge the state. A move that is blocked is an error.
    pub fn after(&self, alg: &str) -> Result<State<'_>, Error> {
        let input = Input::argument("alg", alg);
        let played = read_alg(&self.document.puzzle, input.text(), input.whole());
        Ok(self.named(
            played
                .map_err(|error| Error::of(&input, error))?
                .into_state(input.text()),
        ))
    }

    /// The state to which one move leads. Unlike an alg, this takes the name as it is, whatever
    /// signs it holds.
    pub fn generator(&self, name: &str) -> Option<State<'_>> {
        let puzzle = &self.document.puzzle;
        let motion = puzzle.move_at(puzzle.move_named(name)?).motion.clone();
        Some(self.named(NamedState::new(name, motion)))
    }

    pub(super) fn named(&self, named: NamedState) -> State<'_> {
        State {
            puzzle: self,
            named,
        }
    }
}

impl<'a> State<'a> {
    /// Its name in its file, or the text that it was read from.
    pub fn name(&self) -> &str {
        &self.named.name
    }

    /// What this state becomes under the change that leads from solved to `next`. `None` if that is
    /// a state of another puzzle.
    pub fn then(&self, next: &Self) -> Option<Self> {
        let name = format!("{} {}", self.name(), next.name());
        let product = || {
            let hold = [self, next]
                .into_iter()
                .filter_map(|each| each.named.hold.clone())
                .reduce(|first, second| first.then(&second));
            Played {
                motion: self.named.as_held().then(&next.named.as_held()),
                hold,
            }
            .into_state(name)
        };
        next.belongs_to(self.puzzle)
            .then(|| self.puzzle.named(product()))
    }

    /// The state to which the moves that solve this one lead from solved.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let played = Played {
            motion: self.named.as_held().inverse(),
            hold: self.named.hold.as_ref().map(Motion::inverse),
        };
        self.puzzle
            .named(played.into_state(format!("({})'", self.name())))
    }

    /// One symbol for each sticker, as [`Puzzle::facelets`] reads them: the face's name, or A, B, C
    /// and so on if those are longer. `None` if the puzzle has no faces.
    pub fn facelets(&self) -> Option<String> {
        let puzzle = &self.puzzle.document.puzzle;
        spell_facelets(
            puzzle,
            &Stickers::new(puzzle),
            &Board::showing(puzzle, &self.named.state),
        )
    }

    /// `None` if the puzzle has no such place.
    pub fn at(&self, place: &str) -> Option<Occupant<'a>> {
        let puzzle = &self.puzzle.document.puzzle;
        let place = puzzle
            .place_ids()
            .find(|&id| puzzle.place(id).name == place)?;
        let arrival = self.motion().steps().iter().find(|step| step.to == place);
        let (piece, twist) = arrival.map_or((place, 0), |step| (step.from, step.twist));
        Some(Occupant {
            piece: &puzzle.place(piece).name,
            twist,
        })
    }

    /// Whether the two differ only by look-alike pieces and twists that cannot be seen.
    pub fn looks_like(&self, other: &Self) -> bool {
        let puzzle = &self.puzzle.document.puzzle;
        other.belongs_to(self.puzzle) && {
            let mut board = Board::showing(puzzle, &self.named.state);
            board.undo(other.motion());
            board.looks_solved(puzzle, &[])
        }
    }

    pub(super) fn belongs_to(&self, puzzle: &Puzzle) -> bool {
        std::ptr::eq(self.puzzle, puzzle)
    }

    fn motion(&self) -> &Motion {
        &self.named.state.displacement
    }
}

impl PartialEq for State<'_> {
    fn eq(&self, other: &Self) -> bool {
        other.belongs_to(self.puzzle) && self.named.state == other.named.state
    }
}

impl Eq for State<'_> {}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&CycleSpeller::new(&self.puzzle.document.puzzle).spell(self.motion()))
    }
}
