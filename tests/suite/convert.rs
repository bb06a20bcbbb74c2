//! `invariant convert`. Random round trips are tested beside the writers.

use crate::import_rows::{TWS, check};
use crate::program::{Folder, Run, assert_refused, run};

fn convert(text: &str, target: &str) -> Run {
    Folder::new()
        .with("p", text)
        .run(&["convert", "p", "--to", target])
}

#[test]
fn counts_survive_every_format() {
    for name in [
        "cube4.puzzle",
        "picture-cube.puzzle",
        "fto.puzzle",
        "top-spin.puzzle",
    ] {
        let original = run(&["check", name, "--json"]).json();
        for target in ["puzzle", "tws", "kpuzzle", "gap"] {
            let again = check(
                "again",
                &run(&["convert", name, "--to", target]).stdout,
                &[],
            )
            .json();
            assert_eq!(
                [&again["order"], &again["states"]],
                [&original["order"], &original["states"]],
                "{name} {target}"
            );
        }
    }
}

#[test]
fn a_tidy_puzzle_file_is_written_as_it_stands() {
    let text = "puzzle \"All \\\"sorts\\\"\"

pieces corner fold 3 { URF UFL }
pieces tile fold 4 { a[n e s w] b }
pieces `odd one` { 1..6 }

identical { a b.1 }
unoriented { a b } mod 2

move R = (URF FLU)- (a b.3)+2 (1 2 3)
rotation y = (4 5)
alias L = \"R'\"

face U colour white square at (0.5, 1) turn 45 { URF * a.e 6 }

state s = (URF)+

expect not sum corner mod 3
expect unreachable s
";
    let run = convert(text, "puzzle");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (text, ""));
}

#[test]
fn labels_and_rows_are_kept_for_twsearch() {
    let text = convert(TWS, "tws").stdout;
    for part in [
        "Solved\nGEAR\n3 1 2\n1 0 0\nTOKEN\n1 1 2\nEnd",
        "Move A\nGEAR\n2 3 1\n1 2 4\nEnd",
        "MoveAlias back A'",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn what_is_lost_draws_a_warning() {
    let base = "pieces p fold 4 { a b c } move A = (a b)+";
    let cases = [
        (
            format!("{base} unoriented {{ a }} mod 2"),
            "tws",
            "all of a twist or none",
        ),
        (format!("{base} move x = (b c)"), "tws", "`x` as `x_`"),
        (format!("{base} pieces q {{ 1..256 }}"), "tws", "255 pieces"),
        (format!("{base} state s = (a b)"), "kpuzzle", "named states"),
        (
            format!("{base} alias B = (a c)"),
            "kpuzzle",
            "`B` for algs only",
        ),
        (base.to_owned(), "gap", "nothing of `c`"),
        (TWS.to_owned(), "puzzle", "`GEAR` afresh"),
        (format!("{TWS}Illegal GEAR 1 2"), "gap", "unbandaged"),
    ];
    for (text, target, part) in cases {
        let run = convert(&text, target);
        assert!(
            run.status == 0 && run.stderr.contains(part),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn assemblies_and_the_input_file_are_refused() {
    assert_refused(
        &run(&["convert", "soma.puzzle", "--to", "tws"]),
        &["no `pieces`"],
    );
    assert_refused(
        &Folder::new()
            .with("p", TWS)
            .run(&["convert", "p", "--to", "gap", "-o", "p"]),
        &["input file"],
    );
}

#[test]
fn slots_are_found_by_name_among_many() {
    let slots: Vec<String> = (0..40).map(|slot| format!("s{slot}")).collect();
    let text = format!(
        "pieces p fold 40 {{ 1..3[{}] }} move A = (1 3.s39) (2.s5)+",
        slots.join(" ")
    );
    assert!(
        convert(&text, "puzzle")
            .stdout
            .contains("move A = (1 3.s39) (2)+")
    );
}

#[test]
fn names_that_the_target_would_misread_are_changed() {
    let text = "pieces p { a b c d e f } move m = (c d e f) move m2 = (a f) move f1 = (a b c) \
        move g2 = (a b) move `é+` = (b c)";
    let convert = |target| {
        crate::program::Folder::new()
            .with("p.puzzle", text)
            .run(&["convert", "p.puzzle", "--to", target])
            .stdout
    };
    let tws = convert("tws");
    assert_eq!(
        tws.lines()
            .filter_map(|line| line.strip_prefix("Move "))
            .collect::<Vec<_>>(),
        ["m", "m_two", "f1", "g2", "é+"]
    );
    let json: serde_json::Value = serde_json::from_str(&convert("kpuzzle")).unwrap();
    let mut names: Vec<_> = json["moves"].as_object().unwrap().keys().collect();
    names.sort();
    assert_eq!(names, ["__", "f_one", "g2", "m", "m_two"]);
}
