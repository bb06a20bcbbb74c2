//! `invariant new`.

use std::borrow::Cow;
use std::num::IntErrorKind;
use std::path::PathBuf;

use super::Finished;
use super::destination::{deliver, would_replace};
use super::output::refuse;
use crate::catalogue::{self, ENTRIES};
use crate::check::Status;
use crate::diagnostic::Diagnostic;
use crate::words::{closest, quoted};

const CUBE: &str = "cube";

#[derive(clap::Args)]
pub struct Arguments {
    /// A name from `invariant list`, or `cube`
    name: String,
    /// The layers of `cube` [default: 3]
    #[arg(long, value_name = "N", value_parser = layers)]
    size: Option<usize>,
    /// Write to this file, which must not exist yet, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// A number too large to read is still to be told that it is past the limit.
fn layers(text: &str) -> Result<usize, &'static str> {
    text.parse().or_else(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err("write a whole number, such as 7"),
    })
}

pub fn run(arguments: &Arguments) -> Finished {
    let text = text(arguments).map_err(|error| refuse("invariant new", error))?;
    let output = arguments.output.as_deref();
    // The file is there to be edited, so one that exists may hold somebody's work.
    if let Some(path) = output.filter(|path| would_replace(path)) {
        let error = Diagnostic::error("file-exists", "the file exists already");
        return Err(refuse(&path.display().to_string(), error.help("remove it, or give -o another name")));
    }
    deliver(output, &text, &[], Status::Fine)
}

fn text(Arguments { name, size, .. }: &Arguments) -> Result<Cow<'static, str>, Diagnostic> {
    if name == CUBE {
        let size = size.unwrap_or(3);
        // The small cubes have files of their own, with better names and some states.
        return match catalogue::find(&format!("{CUBE}{size}")) {
            Some(entry) => Ok(entry.text.into()),
            None => catalogue::cube(size).map(Cow::from),
        };
    }
    let entry = catalogue::find(name).ok_or_else(|| unknown(name))?;
    match size {
        None => Ok(entry.text.into()),
        Some(size) => Err(Diagnostic::error("misplaced-option", "--size applies only to `cube`")
            .help(format!("leave it out, or write `invariant new cube --size {size}`"))),
    }
}

fn unknown(name: &str) -> Diagnostic {
    let stem = name.strip_suffix(".puzzle").unwrap_or(name);
    let size = stem.strip_prefix(CUBE).and_then(|digits| digits.parse::<usize>().ok());
    let help = match (size, closest(stem, ENTRIES.iter().map(|entry| entry.name))) {
        (Some(size), _) => format!("write `invariant new cube --size {size}`"),
        (None, Some(likely)) => format!("did you mean {}?", quoted(likely)),
        (None, None) => "`invariant list` names them all".to_owned(),
    };
    Diagnostic::error("unknown-puzzle", format!("there is no built-in puzzle {}", quoted(name))).help(help)
}
