//! `invariant design`.

use std::path::PathBuf;

use super::destination::deliver;
use super::ending::Finished;
use super::input::{Loaded, Reading};
use super::limits::Limits;
use super::output;
use crate::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .puzzle file with blank solids, and assemblies that say what they `show`
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Ask for exactly one arrangement of each assembly
    #[arg(long)]
    unique: bool,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let Loaded { started, puzzle } = arguments.reading.load(&arguments.file)?;
    let file = arguments
        .limits
        .within(started, |budget| puzzle.design(arguments.unique, budget))?;
    match file {
        Ok(Some(text)) => deliver(
            arguments.output.as_deref(),
            &text,
            &[&arguments.file],
            Status::Fine,
        ),
        Ok(None) => {
            let ways = if arguments.unique {
                " in exactly one way"
            } else {
                ""
            };
            output::tell(&format!(
                "No design exists: no marking with this file's labels builds each assembly{ways}.\n"
            ));
            Ok(Status::Failed)
        }
        Err(stopped) => {
            output::tell(&format!(
                "Undecided whether a design exists: {}.\n",
                output::because(stopped)
            ));
            Ok(Status::Undecided)
        }
    }
}
