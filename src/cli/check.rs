//! `invariant check`.

use std::path::{Path, PathBuf};

use super::ending::{Failure, Finished};
use super::input::{Loaded, Reading};
use super::limits::Limits;
use super::output;
use super::output::show;
use super::states::StateOptions;
use crate::{Status, TextOptions};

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
    states: StateOptions,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let mut worst = Status::Fine;
    let (mut is_first, mut was_refused) = (true, false);
    for path in &arguments.files {
        match check_file(arguments, path, is_first) {
            Ok(status) => (worst, is_first) = (worst.max(status), false),
            Err(Failure::BadInput) => was_refused = true,
            Err(Failure::ClosedPipe(status)) => {
                worst = worst.max(status);
                break;
            }
        }
    }
    if was_refused {
        Err(Failure::BadInput)
    } else {
        Ok(worst)
    }
}

fn check_file(arguments: &Arguments, path: &Path, is_first: bool) -> Finished {
    let is_one_of_several = arguments.files.len() > 1;
    let Loaded { started, puzzle } = arguments.reading.load(path)?;
    let asked = arguments.states.read(&puzzle)?;
    let report = arguments.limits.within(started, |budget| match &asked {
        Some(states) => states.check(budget),
        None => puzzle.check(budget),
    });
    show(&report.suspects());
    let finished = if arguments.json {
        output::print_json(&report)
    } else {
        let text = report.text(&TextOptions {
            verbose: arguments.verbose,
            names_file: is_one_of_several,
            ..output::text_options()
        });
        output::print(
            &if is_first { text } else { format!("\n{text}") },
            report.status(),
        )
    };
    // The process is about to end, and freeing a large puzzle piece by piece would add a tenth to
    // its time.
    if !is_one_of_several {
        std::mem::forget(report);
        std::mem::forget(asked);
        std::mem::forget(puzzle);
    }
    finished
}
