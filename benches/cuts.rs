//! Times whole runs of `invariant check` on cut puzzles, beside the time in which Twizzle's
//! PuzzleGeometry only cuts them: `cargo bench --bench cuts -- [FOLDER]`. The peer is used if
//! `node` can import npm's `cubing` from the folder.

mod timing;

use std::process::{Command, Stdio};
use std::time::Duration;

use invariant::Cuts;
use timing::{fastest, millis};

const PUZZLES: [&str; 4] = ["megaminx", "gigaminx", "yottaminx", "20x20x20"];

/// Prints the least of many warm runs, in seconds. Starting Node and importing are left out.
const PEER: &str = "
    import { getPuzzleGeometryByName } from 'cubing/puzzle-geometry';
    let best = Infinity;
    for (const end = performance.now() + 3000; performance.now() < end; ) {
        const start = performance.now();
        getPuzzleGeometryByName(process.argv[1]);
        best = Math.min(best, performance.now() - start);
    }
    console.log(best / 1000);";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let peer_folder = std::env::args().skip(1).find(|a| !a.starts_with("--"));
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("cut.puzzle");
    println!(
        "{:<12}{:>18}{:>24}",
        "puzzle", "invariant check", "PuzzleGeometry"
    );
    for name in PUZZLES {
        std::fs::write(&file, Cuts::file(name)?.text)?;
        let mut check = Command::new(env!("CARGO_BIN_EXE_invariant"));
        check.arg("check").arg(&file).stdout(Stdio::null());
        let (ours, status) = fastest(|| check.status());
        assert!(status?.success(), "cannot check the {name}");
        let peer = peer(name, peer_folder.as_deref().unwrap_or("."));
        let peer = peer.map_or("-".to_owned(), |time| {
            format!("{}, {:.1}x", millis(time), time.div_duration_f64(ours))
        });
        println!("{name:<12}{:>18}{peer:>24}", millis(ours));
    }
    Ok(())
}

fn peer(name: &str, folder: &str) -> Option<Duration> {
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", PEER, name]);
    let printed = String::from_utf8(node.current_dir(folder).output().ok()?.stdout).ok()?;
    Duration::try_from_secs_f64(printed.trim().parse().ok()?).ok()
}
