//! Other tools' formats, to and from the model. `docs/formats.md` describes their conventions.

mod comments;
mod detect;
mod facelets;
mod gap;
mod json;
mod kpuzzle;
mod lettering;
mod naming;
mod necklace;
mod patterns;
mod rows;
mod scanner;
mod scrambles;
mod shadows;
mod states;
mod turns;
mod tws;
mod write;

pub use self::detect::detect;
pub use self::facelets::{read_facelets, typed_facelets};
pub use self::scrambles::read_scrambles;
use self::tws::Dialect;
pub use self::write::{Target, write};
use crate::diagnostic::Diagnostics;
use crate::lower::read_puzzle;
use crate::model::Document;
use crate::source::Source;

/// A language for defining puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// This program's own language
    Puzzle,
    /// twsearch
    #[value(alias = "twsearch")]
    Tws,
    /// ksolve+
    #[value(alias = "def")]
    Ksolve,
    /// KPuzzle JSON, from cubing.js
    #[value(alias = "json")]
    Kpuzzle,
    /// GAP permutations
    Gap,
}

/// The result means nothing if `diagnostics` then holds an error. `gap_group` picks one of a GAP file's groups.
pub fn read(
    source: &Source,
    format: Format,
    gap_group: Option<&str>,
    diagnostics: &mut Diagnostics,
) -> Document {
    match format {
        Format::Puzzle => read_puzzle(source, &[], diagnostics),
        Format::Tws => tws::read(source, Dialect::Twsearch, diagnostics),
        Format::Ksolve => tws::read(source, Dialect::Ksolve, diagnostics),
        Format::Kpuzzle => kpuzzle::read(source, diagnostics),
        Format::Gap => gap::read(source, gap_group, diagnostics),
    }
}
