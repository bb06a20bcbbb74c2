//! Times `invariant check`, as a whole process, beside Knuth's dancing links from the
//! `exact-covers` crate.
//!
//! That crate's dancing cells are not implemented as of 0.3.0. Run with `cargo bench --bench
//! packing`. The baseline gets the usual restriction of one piece to one position of each symmetric
//! set; `invariant` also counts up to rotation and up to reflection.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::{Duration, Instant};

use exact_covers::{DlSolver, Solver};

type Point = [i32; 3];

/// Rows are parted by `/`. X comes first, as it is the piece that is restricted.
const PENTOMINOES: [&str; 12] = [
    ".x./xxx/.x.",
    ".xx/xx./.x.",
    "xxxxx",
    "xxxx/x...",
    "xx../.xxx",
    "xxx/xx.",
    "xxx/.x./.x.",
    "x.x/xxx",
    "x../x../xxx",
    "x../xx./.xx",
    "xxxx/.x..",
    "xx./.x./.xx",
];
const RUNS: usize = 3;

fn main() {
    println!(
        "| Puzzle | Dancing links | One thread | Ratio | All threads | Ratio \
         |\n|---|--:|--:|--:|--:|--:|"
    );
    let flat = least(|| dancing_links([10, 6, 1]));
    let solid = least(|| dancing_links([5, 4, 3]));
    row("Pentominoes 6x10", flat, "pentominoes");
    row("Pentominoes 3x4x5", solid, "pentominoes-3x4x5");
}

fn row(title: &str, baseline: Duration, puzzle: &str) {
    let file = format!("{}/puzzles/{puzzle}.puzzle", env!("CARGO_MANIFEST_DIR"));
    print!("| {title} | {:.3} s |", baseline.as_secs_f64());
    for threads in [&["--threads", "1"][..], &[]] {
        let time = least(|| {
            let output = Command::new(env!("CARGO_BIN_EXE_invariant"))
                .args(["check", &file])
                .args(threads)
                .output();
            assert!(
                output.is_ok_and(|output| output.status.success()),
                "the claims of {file} must hold"
            );
        });
        print!(
            " {:.3} s | {:.1} |",
            time.as_secs_f64(),
            baseline.div_duration_f64(time)
        );
    }
    println!();
}

fn least(mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..RUNS).map(time).min().unwrap_or_default()
}

/// A pentomino is flat, so each of its mirror images is also one of its rotations.
fn placements(drawing: &str, lengths: Point) -> BTreeSet<BTreeSet<Point>> {
    let rows = (0..).zip(drawing.split('/'));
    let cells: Vec<Point> = rows
        .flat_map(|(y, row)| {
            (0..)
                .zip(row.chars())
                .filter(|&(_, c)| c == 'x')
                .map(move |(x, _)| [x, y, 0])
        })
        .collect();
    let mut all = BTreeSet::new();
    for axes in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        for corner in points(lengths) {
            let moved: BTreeSet<Point> = cells
                .iter()
                .map(|cell| [0, 1, 2].map(|i| corner[i] + cell[axes[i]]))
                .collect();
            if moved
                .iter()
                .all(|cell| (0..3).all(|i| cell[i] < lengths[i]))
            {
                all.extend(mirror_images(&moved, lengths));
            }
        }
    }
    all
}

fn points([x, y, z]: Point) -> impl Iterator<Item = Point> {
    (0..x * y * z).map(move |at| [at / (y * z), at / z % y, at % z])
}

fn mirror_images(cells: &BTreeSet<Point>, lengths: Point) -> impl Iterator<Item = BTreeSet<Point>> {
    (0..8).map(move |flips| {
        let flip = |cell: &Point| {
            [0, 1, 2].map(|i| {
                if flips >> i & 1 == 1 {
                    lengths[i] - 1 - cell[i]
                } else {
                    cell[i]
                }
            })
        };
        cells.iter().map(flip).collect()
    })
}

fn dancing_links(lengths: Point) {
    let piece_item = |piece: i32| [-1, piece, 0];
    let items: Vec<Point> = points(lengths).chain((0..12).map(piece_item)).collect();
    let mut solver: DlSolver<Point, ()> = DlSolver::new(&items, &[]);
    for (piece, drawing) in (0..).zip(PENTOMINOES) {
        for cells in placements(drawing, lengths) {
            if piece > 0 || mirror_images(&cells, lengths).all(|image| image >= cells) {
                solver.add_option(
                    cells
                        .into_iter()
                        .chain([piece_item(piece)])
                        .collect::<Vec<_>>(),
                    [],
                );
            }
        }
    }
    let mut solutions = 0;
    solver.solve(|_| {
        solutions += 1;
        ControlFlow::Continue(())
    });
    // In the solid box X can lie on a mirror plane, so some solutions are still found again.
    assert!(if lengths[2] == 1 {
        solutions == 2339
    } else {
        (3940..4 * 3940).contains(&solutions)
    });
}
