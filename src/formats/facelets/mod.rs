//! Reads a state typed in sticker by sticker, in the order of the puzzle's `face` statements.

mod colours;
mod layout;
mod matching;
mod orbits;
mod symbols;
mod typed;

use self::layout::Layout;
use self::symbols::read_symbols;
pub use self::typed::typed_facelets;
use crate::base::diagnostic::Diagnostics;
use crate::base::source::Source;
use crate::model::{Puzzle, State};

/// `None` comes with an error.
pub fn read_facelets(
    source: &Source,
    puzzle: &Puzzle,
    diagnostics: &mut Diagnostics,
) -> Option<State> {
    let layout = Layout::new(puzzle);
    let symbols = diagnostics.keep(read_symbols(source, &layout))?;
    let colours = colours::read(&layout, &symbols, diagnostics);
    let colours = diagnostics.keep(colours)?;
    matching::state(&layout, &symbols, &colours, diagnostics)
}
