//! Times whole runs of `invariant check` on cut puzzles, beside the time in which Twizzle's
//! PuzzleGeometry only cuts them: `cargo bench --bench cuts -- [FOLDER]`. The peer is used if
//! `node` can import npm's `cubing` from the folder.

mod timing;

use std::process::{Command, Stdio};
use std::time::Duration;

use invariant::Cuts;
use timing::{fastest, millis};

const PUZZLES: [&str; 2] = ["gigaminx", "yottaminx"];

/// Prints the seconds that the first cut takes, and the least of 50 more once Node has compiled the
/// code. Starting Node and importing are left out.
const PEER: &str = "
    import { getPuzzleGeometryByName } from 'cubing/puzzle-geometry';
    const time = () => {
        const start = performance.now();
        getPuzzleGeometryByName(process.argv[1]);
        return (performance.now() - start) / 1000;
    };
    console.log(time(), Math.min(...Array.from({ length: 50 }, time)));";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let peer_folder = std::env::args().skip(1).find(|a| !a.starts_with("--"));
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("cut.puzzle");
    println!(
        "{:<12}{:>18}{:>28}{:>22}",
        "puzzle", "invariant check", "PuzzleGeometry, first cut", "warm"
    );
    for name in PUZZLES {
        std::fs::write(&file, Cuts::file(name)?.text)?;
        let mut check = Command::new(env!("CARGO_BIN_EXE_invariant"));
        check.arg("check").arg(&file).stdout(Stdio::null());
        let (ours, status) = fastest(|| check.status());
        assert!(status?.success(), "cannot check the {name}");
        let against =
            |time: Duration| format!("{}, {:.1}x", millis(time), time.div_duration_f64(ours));
        let runs = (0..3).filter_map(|_| peer(name, peer_folder.as_deref().unwrap_or(".")));
        let least = runs.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])]);
        let [first, warm] = least.map_or(["-"; 2].map(String::from), |times| times.map(against));
        println!("{name:<12}{:>18}{first:>28}{warm:>22}", millis(ours));
    }
    Ok(())
}

fn peer(name: &str, folder: &str) -> Option<[Duration; 2]> {
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", PEER, name]);
    let printed = String::from_utf8(node.current_dir(folder).output().ok()?.stdout).ok()?;
    let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let (first, warm) = printed.trim().split_once(' ')?;
    Some([seconds(first)?, seconds(warm)?])
}
