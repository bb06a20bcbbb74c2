//! Inputs made by the program itself.

use std::io::Write;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_invariant");

/// What the program prints, given `input`.
pub fn output(arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(PROGRAM);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().expect("the program starts");
    child
        .stdin
        .take()
        .expect("it is piped")
        .write_all(input.as_bytes())
        .expect("the program reads");
    let output = child.wait_with_output().expect("the program ends");
    assert!(output.status.success(), "invariant {arguments:?} failed");
    String::from_utf8(output.stdout).expect("the program prints text")
}

/// Large puzzles of several shapes, as file names and contents.
pub fn large_puzzles() -> Vec<(String, String)> {
    let mut files = Vec::new();
    for size in ["33", "100"] {
        let cube = output(&["new", "cube", "--size", size], "");
        files.push((
            format!("cube{size}.tws"),
            output(&["convert", "-", "--to", "tws"], &cube),
        ));
        files.push((
            format!("cube{size}-stickers.g"),
            output(&["convert", "-", "--to", "gap"], &cube),
        ));
        files.push((format!("cube{size}.puzzle"), cube));
    }
    // Rings that all turn together, and so are locked to the first.
    for (rings, size) in [(1, 1000), (1, 9000), (9, 1000)] {
        let each = |part: &dyn Fn(usize) -> String| (0..rings).map(part).collect::<String>();
        let kinds = each(&|at| format!("pieces ring{at} {{ r{at}_1..{size} }}\n"));
        let (turn, swap) = (
            each(&|at| format!("(r{at}_1..{size})")),
            each(&|at| format!("(r{at}_1..2)")),
        );
        files.push((
            format!("rings-{rings}x{size}.puzzle"),
            format!("{kinds}move turn = {turn}\nmove swap = {swap}\n"),
        ));
    }
    files
}
