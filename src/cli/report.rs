//! `invariant report`.

use std::path::{Path, PathBuf};

use super::Finished;
use super::check::warn_of_suspects;
use super::destination::deliver;
use super::input::Reading;
use super::limits::Limits;
use super::states::States;
use crate::check::Outcome;
use crate::report::html;

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// Write the page to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    states: States,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let mut loaded = arguments.reading.load(&arguments.file)?;
    let asked = arguments.states.read(&mut loaded)?;
    let outcome = arguments
        .limits
        .within(loaded.started, |budget| Outcome::new(&loaded.document, asked.as_deref(), budget));
    warn_of_suspects(&loaded.source, &outcome);
    // A page is passed on to others, who have no use for its author's folders.
    let name = Path::new(loaded.source.name()).file_name().unwrap_or_default().to_string_lossy();
    let page = html::page(&name, &loaded.warnings, &outcome);
    let inputs: Vec<&Path> = arguments.states.files().chain([&*arguments.file]).collect();
    deliver(arguments.output.as_deref(), &page, &inputs, outcome.status)
}
