//! `invariant convert`.

use std::path::PathBuf;

use super::Finished;
use super::destination::deliver;
use super::input::{Reading, reporting};
use crate::check::Status;
use crate::interop::{Target, write};

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments) -> Finished {
    let mut loaded = arguments.reading.load(&arguments.file)?;
    let text = reporting(&loaded.source, &mut loaded.warnings, |diagnostics| {
        let written = write(&loaded.document, arguments.to, diagnostics);
        diagnostics.keep(written).unwrap_or_default()
    })?;
    deliver(arguments.output.as_deref(), &text, &[&arguments.file], Status::Fine)
}
