//! The options that name states to judge.

use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use super::ending::Failure;
use super::input::open;
use super::output::{show, tell};
use crate::{Puzzle, States};

#[derive(clap::Args)]
#[command(next_help_heading = "States, instead of the file's own")]
pub struct StateOptions {
    /// One of the file's states, or cycles such as "(URF)+ (UF UB)"
    #[arg(long, value_name = "NAME_OR_CYCLES")]
    state: Vec<String>,
    /// The state that these moves lead to, such as "R U R' U'"
    #[arg(long)]
    alg: Vec<String>,
    /// A twsearch or ksolve+ scramble file, a KPuzzle pattern, or algs one to a line
    #[arg(long, value_name = "FILE")]
    scrambles: Vec<PathBuf>,
    /// The colour of every sticker, in any symbols
    #[arg(long, value_name = "STRING")]
    facelets: Vec<String>,
}

impl StateOptions {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.scrambles.iter().map(PathBuf::as_path)
    }

    /// `None` if no option names a state. Warnings about them are shown.
    pub fn read<'a>(&self, puzzle: &'a Puzzle) -> Result<Option<States<'a>>, Failure> {
        if self.state.is_empty()
            && self.alg.is_empty()
            && self.scrambles.is_empty()
            && self.facelets.is_empty()
        {
            return Ok(None);
        }
        let mut states = States::new(puzzle)?;
        for text in &self.state {
            states.add(puzzle.state(text)?)?;
        }
        for text in &self.alg {
            states.add(puzzle.after(text)?)?;
        }
        for path in self.files() {
            let (name, bytes) = open(path)?;
            states.add_scrambles(&name, bytes)?;
        }
        for text in &self.facelets {
            echo(puzzle, text);
            states.add_facelets(text)?;
        }
        show(states.warnings());
        Ok(Some(states))
    }
}

/// Shows typed facelets as a net, before any error about the pieces, if standard error shows
/// colour.
fn echo(puzzle: &Puzzle, facelets: &str) {
    if AutoStream::choice(&std::io::stderr()) != ColorChoice::Never
        && let Some(net) = puzzle.facelets_for_terminal(facelets)
    {
        tell(&format!("{net}\n"));
    }
}
