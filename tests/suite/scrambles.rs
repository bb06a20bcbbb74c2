//! `--scrambles`.

use serde_json::{Value, json};

use crate::import_rows::{DEF, JSON, TWS, column};
use crate::program::{Folder, Run, assert_refused};

/// A ring of three pieces that keep their twists, and a fourth that never moves.
const RING: &str = "pieces P fold 2 { 1..4 } move A = (1 2 3)";

fn judge(definition: &str, states: &str, options: &[&str]) -> Run {
    let folder = Folder::new().with("p", definition).with("s", states);
    folder.run(&[&["check", "p", "--scrambles", "s", "--json"], options].concat())
}

fn verdicts(definition: &str, states: &str, options: &[&str]) -> Value {
    column(&judge(definition, states, options), "verdicts", "reachable")
}

#[test]
fn every_notation_gives_the_same_state() {
    let blocks = include_str!("../formats/gears.scr");
    let pattern = r#"{"GEAR": {"pieces": [0, 1, 2], "orientation": [2, 4, 2]}, "TOKEN": {"pieces": [0, 0, 1]}}"#;
    let files = [
        (blocks, 4),
        (pattern, 1),
        (&format!("[{pattern}, {pattern}]"), 2),
        ("# algs\n1. A\n\n(A2)8 // A16", 2),
    ];
    for definition in [TWS, DEF, JSON] {
        for (states, count) in files {
            let folder = Folder::new().with("p", definition).with("s", states);
            let run = folder.run(&["solve", "p", "--moves", "A", "--scrambles", "s", "--json"]);
            assert_eq!(
                column(&run, "solutions", "moves"),
                json!(vec!["A'"; count]),
                "{states}"
            );
        }
    }
    let names = column(&judge(TWS, blocks, &[]), "verdicts", "state");
    assert_eq!(
        names,
        json!(["rows from 1", "rows_from_0", "played", "line 21"])
    );
}

#[test]
fn a_set_that_is_left_out_has_twists_of_zero() {
    assert_eq!(
        verdicts(
            TWS,
            "Scramble s\nEnd\nScramble t\nGEAR\n3 1 2\n1 0 0\nEnd",
            &["--moves", "A"]
        ),
        json!([false, true])
    );
}

#[test]
fn a_question_mark_frees_its_place() {
    let states = [
        "2 1 3 4\n0 0 0 0",
        "?2 ?1 3 4\n0 0 0 0",
        "2 ? 3 4\n0 0 0 0",
        "1 2 3 4\n0 0 0 1",
        "1 2 3 4\n0 0 0 ?1",
    ];
    let file: String = states
        .iter()
        .map(|rows| format!("Scramble s\nP\n{rows}\nEnd\n"))
        .collect();
    assert_eq!(
        verdicts(RING, &file, &[]),
        json!([false, true, false, false, true])
    );
    let unsure = judge(RING, "Scramble s\nP\n3 ? ? 4\nEnd", &[]);
    assert_eq!(
        column(&unsure, "warnings", "code"),
        json!(["guessed-piece"])
    );
}

#[test]
fn a_hidden_twist_must_follow_its_piece() {
    let ring = format!("{RING} unoriented {{ 1 }}");
    assert_eq!(
        verdicts(&ring, "Scramble s\nP\n3 1 2 4\n0 ? 0 0\nEnd", &[]),
        json!([true])
    );
    assert_refused(
        &judge(&ring, "Scramble s\nP\n3 1 2 4\n? 0 0 0\nEnd", &[]),
        &["s:4:1", "travels with its piece"],
    );
}

#[test]
fn a_move_may_have_any_name() {
    let definition = "Set P 3 1\nMove (a)+\nP\n2 3 1\nEnd\nMove f0\nP\n2 1 3\nEnd";
    assert_eq!(
        verdicts(definition, "(a)+2 (a)+'\nf0\nf02", &["--moves", "(a)+"]),
        json!([true, false, true])
    );
}

#[test]
fn faults_are_named() {
    let cases: [(&str, &[&str]); 7] = [
        (
            "Scramble s\nP\n1 2 2 7\nEnd",
            &["s:3:5", "`P`", "missing 3 and 4", "surplus 2 and 7"],
        ),
        (
            r#"{"P": {"pieces": [0, 1, 2, 2]}}"#,
            &["`P`", "missing 3", "surplus 2"],
        ),
        ("{}", &["leaves out `P`"]),
        (
            "ScrambleState s\nP\n0 1 2 3\n0 0 0 2\nEnd",
            &["s:4:7", "out of range"],
        ),
        ("A\nA Q", &["s:2:3", "`Q`"]),
        ("CPOS 024", &["3 digits", "needs 4"]),
        ("# nothing", &["no states"]),
    ];
    for (states, parts) in cases {
        assert_refused(&judge(RING, states, &[]), parts);
    }
}
