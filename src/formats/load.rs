//! From the bytes of a file in any format to a document.

use super::burrtools::{read_burrtools, unpacked};
use super::catalogue;
use super::detect::detect;
use super::format::Format;
use super::gap::read_gap;
use super::kpuzzle::read_kpuzzle;
use super::lists::{is_list, read_list};
use super::puzzle::{Setting, read_puzzle_from};
use super::tws::{Dialect, read_tws};
use crate::base::diagnostic::{Diagnostic, Diagnostics, first_error};
use crate::base::limits;
use crate::base::source::{Source, Spanned};
use crate::base::text::quoted;
use crate::model::Document;
use std::io;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Options {
    /// `None` tells the format from the content.
    pub format: Option<Format>,
    /// Picks one of the groups of a GAP file.
    pub gap_group: Option<String>,
    pub settings: Vec<Setting>,
    /// Opens the file that a `from` statement names. Without it, only built-in puzzles can be
    /// named.
    pub open: Option<Opener>,
}

/// Gives `None` if there is no such file.
pub type Opener = Arc<dyn Fn(&Path) -> io::Result<Option<Vec<u8>>> + Send + Sync>;

/// Files that start from one another.
const MOST_BASES: usize = 16;

/// Refuses what cannot be text.
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Source, Diagnostic> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Diagnostic::limit(limits::FILE_BYTES, "bytes in a file"));
    }
    let source = Source::decode(name, unpacked(bytes)?);
    if source.text().contains('\0') {
        return Err(Diagnostic::error("not-text", "this is not a text file")
            .help("save it as plain text, in UTF-8"));
    }
    Ok(source)
}

/// The result means nothing if `diagnostics` then holds an error.
pub fn read(source: &Source, options: &Options, diagnostics: &mut Diagnostics) -> Document {
    read_within(source, options, 0, diagnostics)
}

fn read_within(
    source: &Source,
    options: &Options,
    depth: usize,
    diagnostics: &mut Diagnostics,
) -> Document {
    let is_list = options.format.is_none() && is_list(source);
    let format = options
        .format
        .unwrap_or_else(|| if is_list { Format::Gap } else { detect(source) });
    let load_base = |name: &Spanned<String>| base(source, name, options, depth + 1);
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
        Format::Puzzle => {
            let spelled = |each: &Setting| (each.name.clone(), each.value.to_string());
            Document {
                settings: options.settings.iter().map(spelled).collect(),
                ..read_puzzle_from(source, &options.settings, &load_base, diagnostics)
            }
        }
        Format::Gap if is_list => read_list(source, options.gap_group.as_deref(), diagnostics),
        Format::Tws => read_tws(source, Dialect::Twsearch, diagnostics),
        Format::Ksolve => read_tws(source, Dialect::Ksolve, diagnostics),
        Format::Kpuzzle => read_kpuzzle(source, diagnostics),
        Format::BurrTools => read_burrtools(source, diagnostics),
        Format::Gap => read_gap(source, options.gap_group.as_deref(), diagnostics),
    }
}

/// The file of that name beside `source`, or else the built-in puzzle.
fn base(
    source: &Source,
    name: &Spanned<String>,
    options: &Options,
    depth: usize,
) -> Result<Document, Diagnostic> {
    let fault = |cause: String| {
        Diagnostic::error(
            "bad-base",
            format!("cannot start from {}: {cause}", quoted(&name.value)),
        )
        .at(name.span, "named here")
    };
    if depth > MOST_BASES {
        return Err(
            Diagnostic::limit(MOST_BASES, "files that start from one another")
                .at(name.span, "does this lead in a circle?"),
        );
    }
    let path = Path::new(source.name()).with_file_name(&name.value);
    let opened = options.open.as_ref().map_or(Ok(None), |open| open(&path));
    let opened = opened
        .map_err(|error| fault(error.kind().to_string()).help("name a file that can be read"))?;
    let bytes = opened.or_else(|| Some(catalogue::find(&name.value)?.text.into()));
    let bytes = bytes.ok_or_else(|| {
        fault("there is no such file or built-in puzzle".to_owned())
            .help("put a file's name in quotes; `invariant list` names the built-in puzzles")
    })?;
    let other = decode(&path.to_string_lossy(), bytes).map_err(|error| fault(error.message))?;
    let options = Options {
        open: options.open.clone(),
        ..Options::default()
    };
    first_error(|diagnostics| read_within(&other, &options, depth, diagnostics)).map_err(|error| {
        match error.span() {
            _ if error.code == "limit" => Diagnostic {
                labels: Vec::new(),
                ..error
            }
            .at(name.span, "in the file named here"),
            Some(span) => fault(format!(
                "on its line {}, {}",
                other.line_number(span),
                error.message
            ))
            .help("check that file by itself"),
            None => fault(error.message),
        }
    })
}
