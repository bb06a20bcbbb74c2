//! `invariant solve`.

use std::path::PathBuf;

use super::ending::Finished;
use super::input::{Loaded, Reading};
use super::limits::Limits;
use super::output;
use super::output::show;
use super::states::StateOptions;

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    states: StateOptions,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let Loaded { started, puzzle } = arguments.reading.load(&arguments.file)?;
    let asked = arguments.states.read(&puzzle)?;
    let report = arguments.limits.within(started, |budget| match &asked {
        Some(states) => Ok(states.solve(budget)),
        None => puzzle.solve(budget),
    })?;
    show(&report.suspects());
    match arguments.json {
        true => output::print_json(&report),
        false => output::print(&report.text(&output::text_options()), report.status()),
    }
}
