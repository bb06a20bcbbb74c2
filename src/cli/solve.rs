//! `invariant solve`.

use std::num::NonZeroU64;
use std::path::PathBuf;

use super::ending::Finished;
use super::input::{Loaded, Reading};
use super::limits::Limits;
use super::output;
use super::output::show;
use super::states::StateOptions;
use crate::{Budget, Error, ListOptions, Puzzle, UpTo};

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Build only this assembly
    #[arg(long, value_name = "NAME")]
    assembly: Option<String>,
    /// List every arrangement of each assembly, as they are found
    #[arg(long)]
    all: bool,
    /// List the first N arrangements of each assembly
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    /// List one arrangement of each class under these symmetries
    #[arg(long, value_name = "SYMMETRY")]
    up_to: Option<Symmetry>,
    #[command(flatten)]
    states: StateOptions,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Symmetry {
    /// The rotations of the region
    Rotation,
    /// Its rotations and reflections
    Reflection,
}

pub fn run(arguments: &Arguments) -> Finished {
    let loaded = arguments.reading.load(&arguments.file)?;
    let Loaded { started, puzzle } = loaded.narrowed(arguments.assembly.as_deref())?;
    let asked = arguments.states.read(&puzzle)?;
    let lists = arguments.all || arguments.limit.is_some() || arguments.up_to.is_some();
    if asked.is_some() && (lists || arguments.assembly.is_some()) {
        let message = "--assembly, --all, --limit and --up-to apply to assemblies, not to states";
        let error = Error::new(puzzle.file_name(), "misplaced-option", message);
        return Err(error.with_help("leave them out").into());
    } else if lists {
        return arguments
            .limits
            .within(started, |budget| list(arguments, &puzzle, budget));
    }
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

fn list(arguments: &Arguments, puzzle: &Puzzle, budget: &Budget) -> Finished {
    let listing = puzzle.listing(ListOptions {
        limit: arguments.limit.map(NonZeroU64::get),
        up_to: arguments.up_to.map(|symmetry| match symmetry {
            Symmetry::Rotation => UpTo::Rotation,
            Symmetry::Reflection => UpTo::Reflection,
        }),
    })?;
    // A progress bar would be drawn over the arrangements as they come.
    let budget = budget.clone().with_progress(|_, _| {});
    output::stream(|out| {
        if !arguments.json {
            return listing.write_text(&output::text_options(), &budget, out);
        }
        let status = listing.write_json(&budget, &mut *out)?;
        out.write_all(b"\n").map(|()| status)
    })
}
