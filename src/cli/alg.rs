//! `invariant alg`.

use std::path::PathBuf;

use super::ending::Finished;
use super::input::Reading;
use super::output;
use crate::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// Moves, such as "R U R' U'"; each alg is played from solved
    #[arg(required = true, value_name = "ALG")]
    algs: Vec<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments) -> Finished {
    let puzzle = arguments.reading.load(&arguments.file)?.puzzle;
    let algs = puzzle.algs(&arguments.algs)?;
    match arguments.json {
        true => output::print_plain(&(algs.json() + "\n"), Status::Fine),
        false => output::print(&algs.text(&output::text_options()), Status::Fine),
    }
}
