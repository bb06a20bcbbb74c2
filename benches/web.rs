//! The size of the page's engine, and its speed in Chromium beside the native library's.

mod timing;

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use invariant::{Budget, Catalogue, Puzzle};
use timing::{fastest, millis};

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web");

fn main() {
    let built = Command::new(format!("{WEB}/build")).status();
    assert!(built.expect("the script starts").success());
    let text = Catalogue::file("cube", Some(7)).expect("it is built in");
    let (native, _) = fastest(|| {
        let cube = Puzzle::load("cube7.puzzle", text.as_str()).expect("the file is sound");
        cube.check(&Budget::default()).json()
    });
    let (bytes, browser) = in_browser(&text);
    println!("| Engine, gzipped | 7x7x7 in Chromium | Native library | Ratio |\n|--:|--:|--:|--:|");
    println!(
        "| {} kB | {} | {} | {:.1} |",
        bytes / 1000,
        millis(browser),
        millis(native),
        browser.div_duration_f64(native)
    );
}

/// The gzipped bytes of the engine, and the time that it takes to check `text`.
fn in_browser(text: &str) -> (u64, Duration) {
    let mut child = Command::new("npm")
        .args(["--prefix", WEB, "run", "--silent", "measure"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("npm starts");
    let written = child
        .stdin
        .take()
        .expect("it is piped")
        .write_all(text.as_bytes());
    let output = child.wait_with_output().expect("the script ends");
    assert!(
        written.is_ok() && output.status.success(),
        "the script failed"
    );
    let printed = String::from_utf8_lossy(&output.stdout);
    let (bytes, millis) = printed.trim().split_once(' ').expect("two numbers");
    let seconds = millis.parse::<f64>().expect("a time") / 1e3;
    (
        bytes.parse().expect("a size"),
        Duration::from_secs_f64(seconds),
    )
}
