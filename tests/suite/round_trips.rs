//! Random puzzles with awkward names, written in each format and read back, must keep the meaning
//! of every state.

use std::collections::HashSet;

use invariant::{Budget, Puzzle, State, Target};

use crate::dice::{Dice, for_all};
use crate::laws::kpuzzle_definition;
use crate::samples::Sample;

const AWKWARD_NAMES: [&str; 16] = [
    "R",
    "R2",
    "R'",
    "x",
    "Rv",
    "2U",
    "End",
    "Move",
    "a b",
    "#",
    "é`",
    "\"",
    "AB",
    "BA",
    "1",
    "\u{1b}[0m",
];

/// By way of KPuzzle JSON, in which a name can be anything. Its rules make `x` and `Rv` rotations.
fn with_awkward_names(sample: &Sample, dice: &mut Dice) -> Puzzle {
    let mut text = kpuzzle_definition(sample);
    let moves = dice
        .order(AWKWARD_NAMES.len())
        .into_iter()
        .map(|at| AWKWARD_NAMES[at]);
    // A name and its power, as two moves, mean something else to cubing.js.
    let moves = moves.filter(|name| *name != "R").take(3);
    let kinds = dice
        .order(AWKWARD_NAMES.len())
        .into_iter()
        .map(|at| AWKWARD_NAMES[at]);
    let renamed = ["A", "B", "C"]
        .into_iter()
        .zip(moves)
        .chain(["k0", "k1", "k2"].into_iter().zip(kinds));
    for (old, new) in renamed {
        text = text.replace(&format!("\"{old}\""), &serde_json::to_string(new).unwrap());
    }
    Puzzle::load("sample.json", text).unwrap()
}

fn generators(puzzle: &Puzzle) -> Vec<State<'_>> {
    puzzle
        .moves()
        .map(|name| puzzle.generator(name).unwrap())
        .collect()
}

#[test]
fn every_format_keeps_the_group_and_which_states_look_alike() {
    for_all(120, |dice| {
        let sample = Sample::random(dice, 4).disguised(dice);
        let (puzzle, budget) = (with_awkward_names(&sample, dice), Budget::default());
        let counts = |puzzle: &Puzzle| {
            (
                puzzle.analyse(&budget).order(),
                puzzle.analyse(&budget).states(),
            )
        };
        let is_partly_hidden = |kind: &crate::samples::Kind| {
            kind.looks
                .iter()
                .any(|look| 1 < look.visible && look.visible < kind.fold)
        };
        for target in [Target::Puzzle, Target::Tws, Target::Kpuzzle, Target::Gap] {
            let does_nothing = puzzle.analyse(&budget).order().unwrap().to_u128() == Some(1);
            if target == Target::Tws && sample.kinds.iter().any(is_partly_hidden)
                || target == Target::Gap && does_nothing
            {
                continue;
            }
            let text = puzzle.convert(target).unwrap().text;
            let again = Puzzle::load("again", text.as_str())
                .unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(counts(&again), counts(&puzzle), "{text}");
            if target != Target::Gap {
                assert_eq!(
                    again.places().collect::<HashSet<_>>().len(),
                    puzzle.places().len()
                );
                assert_eq!(looks_of_a_walk(&again), looks_of_a_walk(&puzzle), "{text}");
            }
        }
    });
}

/// For each state on a fixed walk, the first one that looks like it.
fn looks_of_a_walk(puzzle: &Puzzle) -> Vec<Option<usize>> {
    let (moves, mut dice) = (generators(puzzle), Dice::new(0));
    let mut walk = vec![puzzle.solved()];
    for step in (0..40).filter(|_| !moves.is_empty()) {
        walk.push(walk[step].then(&dice.pick(&moves)).unwrap());
    }
    walk.iter()
        .map(|state| walk.iter().position(|other| other.looks_like(state)))
        .collect()
}

#[test]
fn a_state_written_as_rows_comes_back_with_the_same_look() {
    for_all(200, |dice| {
        let sample = Sample::random(dice, 5).disguised(dice);
        let puzzle = Puzzle::load("sample.json", kpuzzle_definition(&sample)).unwrap();
        let alg: String = (0..12)
            .map(|_| format!("{} ", dice.pick(&["A", "B", "C"][..sample.moves().len()])))
            .collect();
        let kinds = sample
            .look_of(&sample.play(&sample.identity(), &alg))
            .into_iter()
            .enumerate()
            .map(|(number, seen)| {
                let (pieces, twists): (Vec<_>, Vec<_>) = seen.into_iter().unzip();
                (
                    format!("k{number}"),
                    serde_json::json!({ "pieces": pieces, "orientation": twists }),
                )
            });
        let pattern = serde_json::Value::Object(kinds.collect()).to_string();
        let read = puzzle.scrambles("state.json", pattern.as_str()).unwrap();
        assert!(
            read[0].looks_like(&puzzle.after(&alg).unwrap()),
            "{pattern}"
        );
    });
}
