//! Standard output and standard error.

use std::io::{self, BufWriter, ErrorKind, Write};

use anstream::{AutoStream, ColorChoice};

use super::ending::{Failure, Finished};
use crate::{Diagnostic, Error, Report, Status, Stopped, TextOptions};

/// Whether standard output shows colour.
pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

pub fn text_options() -> TextOptions {
    TextOptions {
        colour: has_colour(),
        ..TextOptions::default()
    }
}

/// Prints text that has colour codes if [`has_colour`], and passes `status` on.
pub fn print(text: &str, status: Status) -> Finished {
    if !has_colour() {
        return print_plain(text, status);
    }
    let mut out = anstream::stdout().lock();
    settle(
        out.write_all(text.as_bytes()).and_then(|()| out.flush()),
        status,
    )
}

/// Prints text that holds no colour codes, byte for byte.
pub fn print_plain(text: &str, status: Status) -> Finished {
    to_stdout(status, |out| out.write_all(text.as_bytes()))
}

/// Prints one line of JSON.
pub fn print_json(report: &Report) -> Finished {
    to_stdout(report.status(), |out| {
        report.write_json(&mut *out)?;
        out.write_all(b"\n")
    })
}

/// Prints as `write` goes, and passes its status on. If the reader leaves first, it had what it
/// wanted.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<Status>) -> Finished {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    match write(&mut out) {
        Ok(status) => settle(out.flush(), status),
        Err(error) => settle(Err(error), Status::Fine),
    }
}

pub fn to_stdout(
    status: Status,
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> Finished {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    settle(write(&mut out).and_then(|()| out.flush()), status)
}

fn settle(written: io::Result<()>, status: Status) -> Finished {
    match written {
        Ok(()) => Ok(status),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::ClosedPipe(status)),
        Err(error) => {
            Err(Error::new("standard output", "io", format!("cannot write: {error}")).into())
        }
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn tell(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn show(diagnostics: &[Diagnostic]) {
    tell(&Diagnostic::for_terminal(diagnostics));
}

/// Showing an error is what makes it a failure, so `?` does that.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        show(error.diagnostics());
        Self::BadInput
    }
}

/// The reason, with the flag that would help.
pub fn because(stopped: Stopped) -> String {
    match stopped {
        Stopped::Time => format!("{stopped} (see --timeout)"),
        Stopped::Memory => format!("{stopped} (see --memory)"),
        _ => stopped.to_string(),
    }
}

pub fn undecided(what: &str, stopped: Stopped) -> Finished {
    tell(&format!("{what}: {}.\n", because(stopped)));
    Ok(Status::Undecided)
}
