//! Standard output and standard error.

use std::io::{self, BufWriter, ErrorKind, Write};

use super::{Failure, Finished};
use crate::check::Status;
use crate::diagnostic::Diagnostic;
use crate::report::diagnostics::render;
use crate::source::Source;

/// Prints a report, in colour only on a terminal, and passes `status` on.
pub fn print(text: &str, status: Status) -> Finished {
    if anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never {
        // Stripping into a buffer saves a system call for every line.
        return to_stdout(status, |out| {
            anstream::adapter::strip_str(text).try_for_each(|piece| out.write_all(piece.as_bytes()))
        });
    }
    let mut out = anstream::stdout().lock();
    settle(out.write_all(text.as_bytes()).and_then(|()| out.flush()), status)
}

/// Prints text that holds no colour codes, byte for byte.
pub fn print_plain(text: &str, status: Status) -> Finished {
    to_stdout(status, |out| out.write_all(text.as_bytes()))
}

/// Prints one line of JSON.
pub fn print_json(value: &impl serde::Serialize, status: Status) -> Finished {
    to_stdout(status, |out| {
        serde_json::to_writer(&mut *out, value)?;
        out.write_all(b"\n")
    })
}

fn to_stdout(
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
            Err(refuse("standard output", Diagnostic::error("io", format!("cannot write: {error}"))))
        }
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn tell(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn show(source: &Source, diagnostics: &[Diagnostic]) {
    tell(&render(source, diagnostics));
}

/// Shows an error in `source`.
pub fn reject(source: &Source, error: Diagnostic) -> Failure {
    show(source, &[error]);
    Failure::BadInput
}

/// Shows an error about a file or an option as a whole.
pub fn refuse(name: &str, error: Diagnostic) -> Failure {
    reject(&Source::new(name, ""), error)
}
