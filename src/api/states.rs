//! Lists of states, from files and from stickers.

use super::diagnostic::{Diagnostic, Input};
use super::error::{Error, collecting, decode};
use super::puzzle::Puzzle;
use super::state::State;
use crate::base::diagnostic;
use crate::base::source::Source;
use crate::base::stop::Stop;
use crate::formats::{read_facelets, read_scrambles, typed_facelets};
use crate::model::NamedState;
use crate::picture::terminal;

/// States of one puzzle to ask about, with the warnings from reading them.
#[derive(Clone, Debug)]
pub struct States<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) list: Vec<NamedState>,
    warnings: Vec<Diagnostic>,
}

impl<'a> States<'a> {
    /// An empty list. It is an error if the puzzle has no places, and so no states.
    pub fn new(puzzle: &'a Puzzle) -> Result<Self, Error> {
        if puzzle.places().len() == 0 {
            let error = diagnostic::Diagnostic::error(
                "no-places",
                "only a puzzle with `pieces` has states",
            );
            return Err(puzzle.refusal(
                error
                    .help("ask about its assemblies")
                    .flag_help("leave out the options that name states"),
            ));
        }
        Ok(Self::empty(puzzle))
    }

    fn empty(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            list: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Adds a state. It is an error if that belongs to another puzzle.
    pub fn add(&mut self, state: State) -> Result<(), Error> {
        if !state.belongs_to(self.puzzle) {
            return Err(Error::new(
                state.name(),
                "foreign-state",
                Stop::ForeignState.reason(),
            ));
        }
        self.list.push(state.named);
        Ok(())
    }

    /// Adds the states of a file, as [`Puzzle::scrambles`] reads them.
    pub fn add_scrambles(
        &mut self,
        file_name: &str,
        contents: impl Into<Vec<u8>>,
    ) -> Result<(), Error> {
        let input = decode(file_name, contents.into())?;
        let puzzle = &self.puzzle.document.puzzle;
        let (states, warnings) = collecting(&input, |diagnostics| {
            read_scrambles(&input.source, puzzle, diagnostics)
        })?;
        self.list.extend(states);
        self.warnings.extend(warnings);
        Ok(())
    }

    /// Adds a state, as [`Puzzle::facelets`] reads it.
    pub fn add_facelets(&mut self, stickers: &str) -> Result<(), Error> {
        let input = Input::argument("facelets", stickers);
        let puzzle = &self.puzzle.document.puzzle;
        let (state, warnings) = collecting(&input, |diagnostics| {
            read_facelets(&input.source, puzzle, diagnostics)
        })?;
        let name: String = input.text().split_whitespace().collect();
        self.list
            .extend(state.map(|state| NamedState::new(name, state)));
        self.warnings.extend(warnings);
        Ok(())
    }

    /// What was doubtful in the states added so far.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The states, in the order in which they were added.
    pub fn into_vec(self) -> Vec<State<'a>> {
        self.list
            .into_iter()
            .map(|named| self.puzzle.named(named))
            .collect()
    }
}

impl Puzzle {
    /// The states of a twsearch or ksolve+ scramble file, a KPuzzle pattern, or a list of algs.
    pub fn scrambles(
        &self,
        file_name: &str,
        contents: impl Into<Vec<u8>>,
    ) -> Result<Vec<State<'_>>, Error> {
        let mut states = States::empty(self);
        states.add_scrambles(file_name, contents)?;
        Ok(states.into_vec())
    }

    /// The state with these stickers: one symbol for each, in the order of the file's `face`
    /// statements.
    pub fn facelets(&self, stickers: &str) -> Result<State<'_>, Error> {
        let mut states = States::empty(self);
        states.add_facelets(stickers)?;
        Ok(states.into_vec().remove(0))
    }

    /// The stickers as a net in a terminal's colours, even if no pieces fit them. `None` if their
    /// number is wrong, or the puzzle has no such net.
    pub fn facelets_for_terminal(&self, stickers: &str) -> Option<String> {
        let puzzle = &self.document.puzzle;
        let typed = typed_facelets(&Source::new("facelets", stickers), puzzle)?;
        terminal::net(&puzzle.faces, &typed)
    }
}
