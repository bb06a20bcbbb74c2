//! Opens puzzle files, and the options that say how to read them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Instant;

use super::Failure;
use super::output::{refuse, reject, show, tell};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::interop::Format;
use crate::lower::{choose_generators, read_setting};
use crate::model::Document;
use crate::source::Source;
use crate::words::{closest, printable, quoted};
use crate::{catalogue, limits, load};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// The format of the file [default: told from its content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    /// Give a `let` name another value
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Use only these generators, such as R,U2; the file's claims are skipped
    #[arg(long, value_name = "LIST")]
    moves: Option<String>,
    /// Which of the groups of a GAP file to read
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

pub struct Loaded {
    /// When the file had come in, and reading it began.
    pub started: Instant,
    pub source: Source,
    pub document: Document,
    /// They have been shown.
    pub warnings: Vec<Diagnostic>,
}

impl Reading {
    pub fn load(&self, path: &Path) -> Result<Loaded, Failure> {
        let mut settings = Vec::new();
        for text in &self.set {
            let option = Source::new("--set", text);
            settings.push(read_setting(option.text()).map_err(|error| reject(&option, error))?);
        }
        let options = load::Options { format: self.from, gap_group: self.group.clone(), settings };
        let source = open_puzzle(path)?;
        let started = Instant::now();
        let mut warnings = Vec::new();
        let mut document =
            reporting(&source, &mut warnings, |diagnostics| load::read(&source, &options, diagnostics))?;
        if let Some(list) = &self.moves {
            let option = Source::new("--moves", list);
            choose_generators(&mut document.puzzle, &option).map_err(|error| reject(&option, error))?;
            document.claims.clear();
        }
        Ok(Loaded { started, source, document, warnings })
    }
}

/// Runs a reader, and shows its errors or else its warnings. The warnings are added to `warnings`.
pub fn reporting<T>(
    source: &Source,
    warnings: &mut Vec<Diagnostic>,
    read: impl FnOnce(&mut Diagnostics) -> T,
) -> Result<T, Failure> {
    let mut diagnostics = Diagnostics::default();
    let result = read(&mut diagnostics);
    if diagnostics.has_errors() {
        show(source, &diagnostics.errors);
        return Err(Failure::BadInput);
    }
    show(source, &diagnostics.warnings);
    warnings.extend(diagnostics.warnings);
    Ok(result)
}

/// A bare name that is not on disk may be that of a built-in puzzle.
fn open_puzzle(path: &Path) -> Result<Source, Failure> {
    let is_absent = || fs::symlink_metadata(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
    match path.to_str().and_then(catalogue::find).filter(|_| is_absent()) {
        Some(entry) => {
            let name = format!("{}.puzzle", entry.name);
            tell(&format!(
                "note: there is no file {} here, so this is the built-in one\n",
                printable(&path.to_string_lossy())
            ));
            Ok(Source::new(name, entry.text))
        }
        None => open(path),
    }
}

/// `-` is standard input.
pub fn open(path: &Path) -> Result<Source, Failure> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "<stdin>".to_owned() } else { path.display().to_string() };
    let mut bytes = Vec::new();
    let most = limits::FILE_BYTES as u64 + 1;
    let read = match is_stdin {
        true => io::stdin().take(most).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| {
            bytes.reserve(file.metadata()?.len().min(most) as usize);
            file.take(most).read_to_end(&mut bytes)
        }),
    };
    read.map_err(|error| unreadable(path, &error))
        .and_then(|_| load::decode(&name, bytes))
        .map_err(|error| refuse(&name, error))
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    if error.kind() != io::ErrorKind::NotFound {
        return Diagnostic::error("io", format!("cannot read the file: {}", error.kind()))
            .help("name a file that can be read");
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let help = match closest(&stem, catalogue::ENTRIES.iter().map(|entry| entry.name)) {
        Some(name) => {
            format!("for the built-in puzzle, write {} with no folder", quoted(&format!("{name}.puzzle")))
        }
        None => "check the name; `invariant list` names the built-in puzzles".to_owned(),
    };
    Diagnostic::error("io", "there is no such file").help(help)
}
