//! Times the program's own stages: `cargo bench --bench stages`.

mod hypercube;
mod support;

use std::fmt::Write;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use invariant::{Budget, Puzzle, Verdict};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use support::{large_puzzles, output};

const SCRAMBLES: usize = 100_000;

criterion_group! {
    name = stages;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    targets = analysing, judging, solving
}
criterion_main!(stages);

fn analysing(criterion: &mut Criterion) {
    let budget = Budget::unlimited_time();
    let small = ["cube3", "skewb", "megaminx", "cube5"]
        .map(|name| (format!("{name}.puzzle"), output(&["new", name], "")));
    let hypercubes = [3, 4].map(|size| (format!("hypercube{size}.g"), hypercube::stickers(size)));
    for (name, text) in small.into_iter().chain(hypercubes).chain(large_puzzles()) {
        let load = || Puzzle::load(&name, text.as_str()).expect("it loads");
        let puzzle = load();
        let mut group = criterion.benchmark_group(&name);
        group.bench_function("load", |timer| timer.iter_with_large_drop(load));
        group.bench_function("analyse", |timer| {
            timer.iter_with_large_drop(|| puzzle.analyse(&budget))
        });
    }
}

fn judging(criterion: &mut Criterion) {
    let budget = Budget::unlimited_time();
    let cube = Puzzle::built_in("cube3").expect("it is built in");
    let analysis = cube.analyse(&budget);
    let mut random = Pcg32::new(1, 1);
    for (name, text) in [
        ("rows", reassemblies(&mut random)),
        ("algs", algs(&mut random)),
    ] {
        let read = || cube.scrambles(name, text.as_str()).expect("they load");
        let states = read();
        let judge = || {
            states
                .iter()
                .filter(|state| analysis.judge(state, &budget) == Verdict::Reachable)
                .count()
        };
        let mut group = criterion.benchmark_group(format!("100,000 scrambles as {name}"));
        group.bench_function("read", |timer| timer.iter_with_large_drop(read));
        group.bench_function("judge", |timer| timer.iter(judge));
    }
}

fn solving(criterion: &mut Criterion) {
    let budget = Budget::unlimited_time();
    let mut random = Pcg32::new(2, 1);
    for size in [2, 3, 4, 7, 20] {
        let text = output(&["new", "cube", "--size", &size.to_string()], "");
        let puzzle = Puzzle::load("cube.puzzle", text).expect("it loads");
        let states: Vec<_> = (0..10)
            .map(|_| {
                puzzle
                    .after(&scramble(&mut random, size, 40 * size))
                    .expect("it plays")
            })
            .collect();
        let solve = || puzzle.analyse(&budget).solve(&states, &budget);
        let algs = solve()
            .into_iter()
            .map(|alg| alg.ok().flatten().expect("it is solved"));
        let mean = algs.map(|alg| alg.split(' ').count()).sum::<usize>() / states.len();
        println!("{size}x{size}x{size}: {mean} moves on average");
        criterion.bench_function(&format!("solving ten of cube{size}"), |timer| {
            timer.iter(solve)
        });
    }
}

fn below(random: &mut Pcg32, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// Random turns of the faces and inner slices of a cube.
fn scramble(random: &mut Pcg32, size: usize, length: usize) -> String {
    let turns = (0..length).map(|_| {
        let layer = Some(1 + below(random, size / 2))
            .filter(|&layer| layer > 1)
            .map_or(String::new(), |layer| layer.to_string());
        format!(
            "{layer}{}{} ",
            ["U", "D", "R", "L", "F", "B"][below(random, 6)],
            ["", "2", "'"][below(random, 3)]
        )
    });
    turns.collect()
}

fn algs(random: &mut Pcg32) -> String {
    (0..SCRAMBLES)
        .map(|_| scramble(random, 3, 20) + "\n")
        .collect()
}

/// A twsearch scramble file of cubes put together at random, of which one in twelve can be solved.
fn reassemblies(random: &mut Pcg32) -> String {
    let mut text = String::new();
    for number in 0..SCRAMBLES {
        let _ = writeln!(text, "Scramble s{number}");
        for (kind, size, fold) in [("corner", 8, 3), ("edge", 12, 2)] {
            let mut labels: Vec<usize> = (1..=size).collect();
            (1..size)
                .rev()
                .for_each(|last| labels.swap(last, below(random, last + 1)));
            let row = |values: Vec<usize>| {
                values
                    .iter()
                    .map(usize::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let _ = writeln!(
                text,
                "{kind}\n{}\n{}",
                row(labels),
                row((0..size).map(|_| below(random, fold)).collect())
            );
        }
        text.push_str("End\n");
    }
    text
}
