//! From the bytes of a file in any format to a document.

use super::detect::detect;
use super::format::Format;
use super::gap::read_gap;
use super::kpuzzle::read_kpuzzle;
use super::puzzle::{Setting, read_puzzle};
use super::tws::{Dialect, read_tws};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::Source;
use crate::model::Document;

#[derive(Clone, Default)]
pub struct Options {
    /// `None` tells the format from the content.
    pub format: Option<Format>,
    /// Picks one of the groups of a GAP file.
    pub gap_group: Option<String>,
    pub settings: Vec<Setting>,
}

/// Refuses what cannot be text.
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Source, Diagnostic> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Diagnostic::limit(limits::FILE_BYTES, "bytes in a file"));
    }
    let source = Source::decode(name, bytes);
    if source.text().contains('\0') {
        return Err(Diagnostic::error("not-text", "this is not a text file")
            .help("save it as plain text, in UTF-8"));
    }
    Ok(source)
}

/// The result means nothing if `diagnostics` then holds an error.
pub fn read(source: &Source, options: &Options, diagnostics: &mut Diagnostics) -> Document {
    let format = options.format.unwrap_or_else(|| detect(source));
    let misplaced = |option: &str, flag: &str, format: &str| {
        Diagnostic::error(
            "misplaced-option",
            format!("{option} applies only to {format} files"),
        )
        .flag_message(format!("{flag} applies only to {format} files"))
        .help("leave it out")
    };
    if format != Format::Puzzle && !options.settings.is_empty() {
        diagnostics.push(misplaced("a setting", "--set", ".puzzle"));
    }
    if format != Format::Gap && options.gap_group.is_some() {
        diagnostics.push(misplaced("the choice of a group", "--group", "GAP"));
    }
    match format {
        Format::Puzzle => read_puzzle(source, &options.settings, diagnostics),
        Format::Tws => read_tws(source, Dialect::Twsearch, diagnostics),
        Format::Ksolve => read_tws(source, Dialect::Ksolve, diagnostics),
        Format::Kpuzzle => read_kpuzzle(source, diagnostics),
        Format::Gap => read_gap(source, options.gap_group.as_deref(), diagnostics),
    }
}
