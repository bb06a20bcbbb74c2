//! Every reader is fed seeded mutations of sound input. It may refuse them, but only with errors
//! that can be shown, and whatever it accepts must be a valid puzzle that every writer can write.

use invariant::{Catalogue, Diagnostic, Error, Puzzle, State, Target};

use crate::dice::Dice;

const ROUNDS: usize = 400;
const GEARS: &str = include_str!("../formats/gears.tws");
const ASSEMBLY: &str = "let n = 2 solid die copies n { (0,0,0)[+x=1 -x=6] }
    assembly row { fill box(n, 1, 1) touching equal } expect arrangements row = 4!";

/// Words that lie at the edges of what the readers take.
const SPLINTERS: [&str; 22] = [
    "0",
    "-1",
    "?",
    "4294967296",
    "99999999999999999999",
    "\n",
    " ",
    "End",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "#",
    ";",
    ",",
    "'",
    "é",
    "\u{1b}",
    "\\",
];

fn mutated(text: &str, random: &mut Dice) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len() + 1);
        let end = bytes.len().min(start + random.below(4).pow(3));
        let elsewhere = &text.as_bytes()[random.below(text.len())..];
        let patch = match random.below(5) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(2),
            2 => elsewhere[..elsewhere.len().min(end - start)].to_vec(),
            3 => vec![random.below(256) as u8],
            _ => random.pick(&SPLINTERS).as_bytes().to_vec(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}

/// Calls `reader` on mutations of `sound`, of which it must accept some and refuse some.
fn survive(sound: &str, reader: impl Fn(Vec<u8>) -> Result<(), Error>) {
    let mut dice = Dice::new(sound.len() as u64);
    let errors: Vec<Error> = (0..ROUNDS)
        .filter_map(|_| reader(mutated(sound, &mut dice)).err())
        .collect();
    for error in &errors {
        assert_can_be_shown(error.diagnostics());
        assert!(error.to_string().starts_with("error["), "{error}");
    }
    assert!(
        (1..ROUNDS).contains(&errors.len()),
        "{} refused of {sound}",
        errors.len()
    );
}

fn assert_can_be_shown(list: &[Diagnostic]) {
    for span in list.iter().filter_map(Diagnostic::span) {
        assert!((span.line, span.column) <= (span.end_line, span.end_column));
    }
    assert_eq!(Diagnostic::for_terminal(list).is_empty(), list.is_empty());
}

/// Only a true permutation, within kinds, is written as cycles that read back and undo it.
fn assert_valid(puzzle: &Puzzle, state: &State) {
    let again = puzzle.state(&state.to_string()).unwrap();
    assert_eq!(again.to_string(), state.to_string());
    assert_eq!(
        again.then(&again.inverse()),
        Some(puzzle.solved()),
        "{state}"
    );
}

fn cube() -> &'static str {
    Catalogue::find("cube3").unwrap().text
}

#[test]
fn definitions_survive_mutation() {
    let def = include_str!("../formats/gears.def");
    let json = include_str!("../formats/gears.json");
    let gap = include_str!("../formats/pairs.g");
    for sound in [cube(), ASSEMBLY, GEARS, def, json, gap] {
        survive(sound, |bytes| {
            let puzzle = Puzzle::load("mutant", bytes)?;
            assert_can_be_shown(puzzle.diagnostics());
            if puzzle.places().len() > 0 {
                for target in [Target::Tws, Target::Kpuzzle, Target::Gap] {
                    assert_can_be_shown(&puzzle.convert(target).unwrap().warnings);
                }
                // Its reader refuses any move that is no permutation within kinds.
                Puzzle::load("again.puzzle", puzzle.convert(Target::Puzzle).unwrap().text).unwrap();
            }
            Ok(())
        });
    }
}

#[test]
fn files_of_states_survive_mutation() {
    let puzzle = Puzzle::load("gears.tws", GEARS).unwrap();
    let pattern = r#"[{"GEAR": {"pieces": [0, 1, 2], "orientation": [2, 4, 2]}, "TOKEN": {"pieces": [1, 0, 0]}}]"#;
    let wildcards = "Scramble s\nGEAR\n? ?1 ?\n0 ?2 ?\nEnd";
    for sound in [
        include_str!("../formats/gears.scr"),
        pattern,
        wildcards,
        "1. A B2'\n[A, x]3 back",
    ] {
        survive(sound, |bytes| {
            for state in puzzle.scrambles("mutant", bytes)? {
                assert_valid(&puzzle, &state);
            }
            Ok(())
        });
    }
}

#[test]
fn typed_states_survive_mutation() {
    type Reader = for<'a> fn(&'a Puzzle, &str) -> Result<State<'a>, Error>;
    let cube = Puzzle::load("cube3.puzzle", cube()).unwrap();
    let readers: [(&str, Reader); 3] = [
        (
            "UUUUUUUUU RRRRRRRRR FFFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB",
            Puzzle::facelets,
        ),
        ("[R, U]2 (F D')999999999 [B: L2'] // end", Puzzle::after),
        ("(URF)+ (UF BU) \"R U\" (DFR.1 DLF)-2", Puzzle::state),
    ];
    for (sound, read) in readers {
        survive(sound, |bytes| {
            read(&cube, &String::from_utf8_lossy(&bytes)).map(|state| assert_valid(&cube, &state))
        });
    }
}
