//! Orders, states and verdicts against GAP. `cargo test -- --ignored` runs this where `gap` is on
//! the PATH.

use std::io::Write;
use std::process::{Command, Stdio};

use invariant::{Budget, Verdict};

use crate::dice::Dice;
use crate::laws::load;
use crate::samples::{Element, Sample};

fn perm(sample: &Sample, element: &Element) -> String {
    format!(
        "PermList({:?})",
        sample
            .on_slots(element)
            .iter()
            .map(|slot| slot + 1)
            .collect::<Vec<_>>()
    )
}

/// The sets of slots whose faces look alike.
fn colours(sample: &Sample) -> Vec<Vec<usize>> {
    let faces = sample.kinds.iter().enumerate().flat_map(|(number, kind)| {
        let colour = move |look: &crate::samples::Look, slot| {
            (
                number,
                look.class,
                (slot + look.visible - look.offset) % look.visible,
            )
        };
        kind.looks
            .iter()
            .flat_map(move |look| (0..kind.fold).map(move |slot| colour(look, slot)))
    });
    let mut sets = std::collections::BTreeMap::<_, Vec<usize>>::new();
    faces
        .zip(1..)
        .for_each(|(colour, slot)| sets.entry(colour).or_default().push(slot));
    sets.into_values().collect()
}

#[test]
#[ignore = "needs GAP"]
fn random_puzzles_agree_with_gap() {
    let mut command = Command::new("gap");
    let mut gap = command
        .args(["-q", "-A"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("GAP is installed");
    let (mut script, mut ours) = (
        "SetPrintFormattingStatus(\"*stdout*\", false);\n".to_owned(),
        Vec::new(),
    );
    for seed in 0..60 {
        let (dice, budget) = (&mut Dice::new(seed), Budget::default());
        let plain = Sample::random(dice, 12);
        let (state, disguised) = (plain.tampered(dice), plain.clone().disguised(dice));
        let moves: Vec<String> = plain
            .moves()
            .iter()
            .map(|each| perm(&plain, each))
            .collect();
        script += &format!(
            "g := Group({});; s := g;; for c in {:?} do s := Stabilizer(s, c, OnSets); od;\n\
             Print(Size(g), \" \", Index(g, s), \" \", {} in g, \"\\n\");\n",
            moves.join(","),
            colours(&disguised),
            perm(&plain, &state),
        );
        let (puzzle, look_alike) = (load(&plain), load(&disguised));
        let analysis = puzzle.analyse(&budget);
        let verdict = analysis.judge(&puzzle.state(&plain.cycles(&state)).unwrap(), &budget);
        let states = look_alike.analyse(&budget).states().unwrap();
        ours.push((
            format!(
                "{} {states} {}",
                analysis.order().unwrap(),
                verdict == Verdict::Reachable
            ),
            disguised.text(),
        ));
    }
    let mut input = gap.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || input.write_all(script.as_bytes()));
    let theirs = String::from_utf8(gap.wait_with_output().unwrap().stdout).unwrap();
    feeder.join().unwrap().unwrap();
    let theirs: Vec<&str> = theirs
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert_eq!(theirs.len(), ours.len());
    ours.iter()
        .zip(theirs)
        .for_each(|((ours, puzzle), theirs)| assert_eq!(ours, theirs, "{puzzle}"));
}
