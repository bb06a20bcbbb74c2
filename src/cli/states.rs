//! The options that name states to judge.

use std::path::{Path, PathBuf};

use super::Failure;
use super::input::{Loaded, open, reporting};
use super::output::{refuse, reject};
use crate::diagnostic::Diagnostic;
use crate::interop::{read_facelets, read_scrambles};
use crate::lower::{read_alg, read_state};
use crate::model::NamedState;
use crate::source::{Source, Span};

#[derive(clap::Args)]
#[command(next_help_heading = "States, instead of the file's own")]
pub struct States {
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

impl States {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.scrambles.iter().map(PathBuf::as_path)
    }

    /// `None` if no option names a state. Warnings about them are added to those of `loaded`.
    pub fn read(&self, loaded: &mut Loaded) -> Result<Option<Vec<NamedState>>, Failure> {
        let Loaded { source, document, warnings, .. } = loaded;
        if self.state.is_empty()
            && self.alg.is_empty()
            && self.scrambles.is_empty()
            && self.facelets.is_empty()
        {
            return Ok(None);
        } else if document.puzzle.places().is_empty() {
            let error = Diagnostic::error("no-places", "only a puzzle with `pieces` has states");
            return Err(refuse(source.name(), error.help("leave out the options that name states")));
        }
        let (mut states, mut elsewhere) = (Vec::new(), Vec::new());
        for option in self.state.iter().map(|text| Source::new("--state", text)) {
            let state = read_state(document, option.text()).map_err(|error| reject(&option, error))?;
            states.push(NamedState::new(option.text(), state));
        }
        for option in self.alg.iter().map(|text| Source::new("--alg", text)) {
            let motion = read_alg(&document.puzzle, option.text(), Span::new(0, option.text().len()));
            states.push(NamedState::new(option.text(), motion.map_err(|error| reject(&option, error))?));
        }
        for path in self.files() {
            let file = open(path)?;
            states.extend(reporting(&file, &mut elsewhere, |diagnostics| {
                read_scrambles(&file, &document.puzzle, diagnostics)
            })?);
        }
        for option in self.facelets.iter().map(|text| Source::new("--facelets", text)) {
            super::echo::facelets(&option, &document.puzzle);
            let state = reporting(&option, &mut elsewhere, |diagnostics| {
                read_facelets(&option, &document.puzzle, diagnostics)
            })?;
            states.extend(
                state.map(|state| {
                    NamedState::new(option.text().split_whitespace().collect::<String>(), state)
                }),
            );
        }
        // Their spans are not those of the puzzle's file.
        warnings.extend(elsewhere.into_iter().map(|warning| Diagnostic { labels: Vec::new(), ..warning }));
        Ok(Some(states))
    }
}
