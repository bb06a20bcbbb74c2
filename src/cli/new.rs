//! `invariant new`.

use std::num::IntErrorKind;
use std::path::PathBuf;

use super::destination::{deliver, would_replace};
use super::ending::Finished;
use crate::{Catalogue, Error, Status};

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
    text.parse()
        .or_else(|error: std::num::ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => Ok(usize::MAX),
            _ => Err("write a whole number, such as 7"),
        })
}

pub fn run(arguments: &Arguments) -> Finished {
    let text = Catalogue::file(&arguments.name, arguments.size)?;
    let output = arguments.output.as_deref();
    // The file is there to be edited, so one that exists may hold somebody's work.
    if let Some(path) = output.filter(|path| would_replace(path)) {
        let error = Error::new(
            &path.display().to_string(),
            "file-exists",
            "the file exists already",
        );
        return Err(error.with_help("remove it, or give -o another name").into());
    }
    deliver(output, &text, &[], Status::Fine)
}
