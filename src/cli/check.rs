//! `invariant check`.

use std::path::{Path, PathBuf};

use super::input::Reading;
use super::limits::Limits;
use super::states::States;
use super::{Failure, Finished, output};
use crate::check::{Outcome, Status};
use crate::report::json::{Reasons, Report};
use crate::report::text;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    /// Puzzle files in any format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// List every M-orbit, and fold nothing into families
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    states: States,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let (mut worst, mut is_first) = (Status::Fine, true);
    for path in &arguments.files {
        worst = worst.max(match check_file(arguments, path, is_first) {
            Ok(status) => {
                is_first = false;
                status
            }
            Err(Failure::BadInput) => Status::BadInput,
            Err(Failure::ClosedPipe(status)) => return Err(Failure::ClosedPipe(worst.max(status))),
        });
    }
    Ok(worst)
}

fn check_file(arguments: &Arguments, path: &Path, is_first: bool) -> Finished {
    let is_one_of_several = arguments.files.len() > 1;
    let mut loaded = arguments.reading.load(path)?;
    let asked = arguments.states.read(&mut loaded)?;
    let outcome = arguments
        .limits
        .within(loaded.started, |budget| Outcome::new(&loaded.document, asked.as_deref(), budget));
    warn_of_suspects(&loaded.source, &outcome);
    let finished = if arguments.json {
        let reasons = Reasons::new(&outcome);
        output::print_json(&Report::new(&loaded.source, &loaded.warnings, &outcome, &reasons), outcome.status)
    } else {
        let heading = text::Heading { file_name: loaded.source.name(), is_one_of_several };
        let report = text::report(heading, &outcome, arguments.verbose);
        output::print(&if is_first { report } else { format!("\n{report}") }, outcome.status)
    };
    // The process is about to end, and freeing a large puzzle piece by piece would add a tenth to its time.
    if !is_one_of_several {
        std::mem::forget(outcome);
        std::mem::forget(loaded);
    }
    finished
}

pub fn warn_of_suspects(source: &Source, outcome: &Outcome) {
    output::show(source, &outcome.suspects.iter().map(|suspect| suspect.warning.clone()).collect::<Vec<_>>());
}
