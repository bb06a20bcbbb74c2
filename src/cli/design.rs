//! `invariant design`.

use std::path::PathBuf;

use super::destination::deliver;
use super::input::Reading;
use super::limits::Limits;
use super::{Finished, output};
use crate::assembly::{analyse, design};
use crate::check::Status;
use crate::diagnostic::Diagnostic;
use crate::model::assembly::Assemblies;
use crate::report::assembly::puzzle_file;
use crate::words::quoted;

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
    let loaded = arguments.reading.load(&arguments.file)?;
    let (blank, title) = (&loaded.document.assemblies, loaded.document.title.as_deref());
    check_brief(blank).map_err(|error| output::refuse(loaded.source.name(), error))?;
    let file = arguments.limits.within(loaded.started, |budget| {
        let write = |marked: Assemblies| puzzle_file(title, &marked, &analyse(&marked, &[], budget));
        design(blank, arguments.unique, budget).map(|found| found.map(write))
    });
    match file {
        Ok(Some(text)) => deliver(arguments.output.as_deref(), &text, &[&arguments.file], Status::Fine),
        Ok(None) => {
            let ways = if arguments.unique { " in exactly one way" } else { "" };
            output::tell(&format!(
                "No design exists: no marking with this file's labels builds each assembly{ways}.\n"
            ));
            Ok(Status::Failed)
        }
        Err(stopped) => {
            output::tell(&format!("Undecided whether a design exists: {stopped}.\n"));
            Ok(Status::Undecided)
        }
    }
}

fn check_brief(blank: &Assemblies) -> Result<(), Diagnostic> {
    if blank.assemblies.is_empty() {
        let error = Diagnostic::error("nothing-to-design", "this file has no `assembly` to design for");
        Err(error.help("`invariant new twice-dice-blank` prints a file to start from"))
    } else if let Some(solid) = blank.solids.iter().find(|solid| !solid.body.is_blank()) {
        let error = Diagnostic::error(
            "marked-solid",
            format!("the solid {} already has labels", quoted(&solid.name)),
        );
        Err(error.help("a design starts from blank solids; ask for labels with `show` or `put`"))
    } else {
        Ok(())
    }
}
