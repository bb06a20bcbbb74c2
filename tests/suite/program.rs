//! Runs the program as a user would, in a folder of its own.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Folder(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path().join(name), contents).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_invariant"));
        command
            .args(arguments)
            .current_dir(self.path())
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    /// Runs with `input` on standard input.
    pub fn pipe(&self, arguments: &[&str], input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        // The program may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Runs in an empty folder.
pub fn run(arguments: &[&str]) -> Run {
    Folder::new().run(arguments)
}

/// Checks `text` as the file `test.puzzle`.
pub fn check(text: impl AsRef<[u8]>, options: &[&str]) -> Run {
    Folder::new()
        .with("test.puzzle", text)
        .run(&[&["check", "test.puzzle"], options].concat())
}

/// Demands exit status 2, no output, and a message that holds all of `parts`.
#[track_caller]
pub fn assert_refused(run: &Run, parts: &[&str]) {
    assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{}", run.stderr);
    assert!(
        parts.iter().all(|part| run.stderr.contains(part)),
        "{}",
        run.stderr
    );
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("no JSON; standard error:\n{}", self.stderr))
    }
}
