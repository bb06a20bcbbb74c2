//! Lists of states, from files and from stickers.

use super::diagnostic::{Diagnostic, Input};
use super::error::{Error, collecting, decode};
use super::puzzle::Puzzle;
use super::state::State;
use crate::base::diagnostic;
use crate::base::source::Source;
use crate::base::stop::Stop;
use crate::formats::{
    Order, is_facelets, read_facelets, read_scrambles, read_typed_state, typed_facelets,
};
use crate::model::{Document, Guard, Motion, NamedState, aimed_at};
use crate::picture::terminal;

/// States of one puzzle to ask about, with the warnings from reading them.
#[derive(Clone, Debug)]
pub struct States<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) list: Vec<NamedState>,
    warnings: Vec<Diagnostic>,
    order: Option<Order>,
    /// The target, and the puzzle with that as its solved state.
    aim: Option<Box<(Motion, Document)>>,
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
            order: None,
            aim: None,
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
        self.push(state.named);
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
            read_scrambles(&input.source, puzzle, self.order.as_ref(), diagnostics)
        })?;
        self.list.reserve(states.len());
        for state in states {
            self.push(state);
        }
        self.warnings.extend(warnings);
        Ok(())
    }

    /// Adds a state, as [`Puzzle::facelets`] reads it.
    pub fn add_facelets(&mut self, stickers: &str) -> Result<(), Error> {
        let state = self.read_facelets(&Input::argument("facelets", stickers))?;
        self.push(state);
        Ok(())
    }

    fn read_facelets(&mut self, input: &Input) -> Result<NamedState, Error> {
        let puzzle = &self.puzzle.document.puzzle;
        let (state, warnings) = collecting(input, |diagnostics| {
            read_facelets(input.spanned(), puzzle, self.order.as_ref(), diagnostics)
        })?;
        self.warnings.extend(warnings);
        Ok(NamedState::new(
            input.text().split_whitespace().collect::<String>(),
            state.unwrap_or_default(),
        ))
    }

    /// Says in which order later stickers are typed: that of these faces, such as `ULFRBD`, or
    /// `net` for row by row across the unfolded puzzle.
    pub fn set_layout(&mut self, layout: &str) -> Result<(), Error> {
        let input = Input::argument("layout", layout);
        let order = Order::named(&self.puzzle.document.puzzle, input.text());
        self.order = Some(order.map_err(|error| Error::of(&input, error))?);
        Ok(())
    }

    /// Makes the goal a state other than the solved one, given as [`Puzzle::state`] or
    /// [`Puzzle::facelets`] reads it. Reports then name each piece by its place in the target, and
    /// test no claims.
    pub fn set_target(&mut self, target: &str) -> Result<(), Error> {
        let (input, document) = (Input::argument("target", target), &self.puzzle.document);
        let target = match read_typed_state(document, input.text()) {
            Err(_) if is_facelets(&document.puzzle, input.text()) => self.read_facelets(&input)?,
            read => read.map_err(|error| Error::of(&input, error))?,
        };
        let puzzle = aimed_at(&document.puzzle, &target.state.displacement);
        let guard = Guard::new(&puzzle);
        if target.is_torn
            || puzzle
                .place_ids()
                .any(|piece| guard.forbidden_at(piece).contains(&piece))
        {
            let error = diagnostic::Diagnostic::error(
                "bad-target",
                "the puzzle can never be in this state",
            )
            .at(
                input.whole(),
                "a piece is torn apart, or where it is forbidden",
            );
            return Err(Error::of(
                &input,
                error.help("give a state that the puzzle can be put in"),
            ));
        }
        let states = self.unaimed();
        self.aim = Some(Box::new((
            target.state.displacement,
            Document {
                title: document.title.clone(),
                puzzle,
                ..Document::default()
            },
        )));
        for state in states {
            self.push(state);
        }
        Ok(())
    }

    /// The typed stickers as a net in a terminal's colours, even if no pieces fit them. `None` if
    /// their number is wrong, or the puzzle has no such net.
    pub fn facelets_for_terminal(&self, stickers: &str) -> Option<String> {
        let puzzle = &self.puzzle.document.puzzle;
        terminal::net(
            &puzzle.faces,
            &typed_facelets(
                Source::new("", stickers).text(),
                puzzle,
                self.order.as_ref(),
            )?,
        )
    }

    /// The document in whose terms the list is.
    pub(super) fn document(&self) -> &Document {
        self.aim
            .as_ref()
            .map_or(&self.puzzle.document, |aim| &aim.1)
    }

    fn push(&mut self, mut named: NamedState) {
        if let Some(aim) = &self.aim {
            named.state.displacement = aim.0.inverse().then(&named.state.displacement);
        }
        self.list.push(named);
    }

    /// Empties the list.
    fn unaimed(&mut self) -> Vec<NamedState> {
        let mut list = std::mem::take(&mut self.list);
        if let Some(aim) = &self.aim {
            for named in &mut list {
                named.state.displacement = aim.0.then(&named.state.displacement);
            }
        }
        list
    }

    /// What was doubtful in the states added so far.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The states, in the order in which they were added.
    pub fn into_vec(mut self) -> Vec<State<'a>> {
        self.unaimed()
            .into_iter()
            .map(|named| self.puzzle.named(named))
            .collect()
    }
}

impl Puzzle {
    /// The states of a twsearch or ksolve+ scramble file, a KPuzzle pattern, Kociemba's cubie
    /// arrays, or a list of algs, facelets or `state` statements.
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
}
