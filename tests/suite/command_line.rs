//! Options, exit statuses and streams.

use std::io::Read;

use crate::program::{Folder, check, run};

const RING: &str = "pieces bead { 1..5 } move a = (1..5) move b = (1 2 3) state odd = (1 2)\n";
/// Two hundred blocks of three: not full, and too large for a chain in one mebibyte.
const HARD: &str =
    "pieces bead fold 2 { 1..600 } move a = (1 2) move b = (1 2.1 3) move c = \"d3\" alias d = (1..600)
                    state s = \"a c\" state flipped = (1)+ expect unreachable flipped";

#[test]
fn exit_statuses_tell_findings_from_failures() {
    assert_eq!(
        check(RING, &[]).status,
        0,
        "the file's own unreachable state is only a finding"
    );
    assert_eq!(check(RING, &["--state", "odd"]).status, 1);
    assert_eq!(check(RING, &["--alg", "a b'"]).status, 0);
    assert_eq!(check(format!("{RING}expect order = 120"), &[]).status, 1);
    assert_eq!(
        check(format!("{RING}expect order = 120"), &["--moves", "a"]).status,
        0
    );
    assert_eq!(check(RING, &["--nonsense"]).status, 2);
}

#[test]
fn a_spent_budget_leaves_things_undecided_and_keeps_the_proved_laws() {
    for limit in [["--memory", "1"], ["--timeout", "0.000001"]] {
        let done = check(
            format!("{HARD} expect reachable s"),
            &[&limit[..], &["--json"]].concat(),
        );
        let report = done.json();
        assert_eq!(done.status, 3);
        assert!(
            report["order"].is_null()
                && report["states"].is_null()
                && report["undecided"].is_string()
        );
        assert!(
            report["laws"]
                .as_array()
                .unwrap()
                .iter()
                .any(|law| law["type"] == "sum")
        );
        assert!(report["verdicts"][0]["reachable"].is_null());
        assert_eq!(report["claims"][0]["holds"], true);
    }
}

#[test]
fn several_files_give_a_line_each_and_the_worst_status() {
    let folder = Folder::new()
        .with("good.puzzle", RING)
        .with("bad.puzzle", "pieces");
    let done = folder.pipe(&["check", "--json", "bad.puzzle", "good.puzzle", "-"], RING);
    let reports = done
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(
        reports
            .map(|report| report["file"].to_string())
            .collect::<Vec<_>>(),
        ["\"good.puzzle\"", "\"<stdin>\""]
    );
    assert_eq!(done.status, 2);
}

#[test]
fn only_a_bare_name_that_is_not_on_disk_falls_back_to_the_catalogue() {
    let built_in = run(&["check", "cube3.puzzle"]);
    assert!(built_in.status == 0 && built_in.stderr.contains("built-in"));
    assert_eq!(run(&["check", "./cube3.puzzle"]).status, 2);
    let own = Folder::new()
        .with("cube3.puzzle", RING)
        .run(&["check", "cube3.puzzle", "--json"]);
    assert_eq!(
        (&own.json()["order"], own.stderr.as_str()),
        (&"60".into(), "")
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new().with("big.puzzle", "pieces bead { 1..50000 } move a = (1..50000)");
    let mut child = folder
        .command(&["check", "big.puzzle", "--verbose"])
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn colour_appears_only_when_it_is_wanted() {
    let folder = Folder::new().with("ring.puzzle", RING);
    assert!(
        !folder
            .run(&["check", "ring.puzzle"])
            .stdout
            .contains('\u{1b}')
    );
    let forced = folder
        .command(&["check", "ring.puzzle"])
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .output();
    assert!(forced.unwrap().stdout.contains(&0x1b));
}

#[test]
fn completions_and_man_pages_name_the_options() {
    assert!(run(&["completions", "bash"]).stdout.contains("--scrambles"));
    assert!(run(&["man"]).stdout.contains(".TH invariant"));
    assert!(run(&["man", "check"]).stdout.contains("scrambles"));
}

#[test]
fn the_published_schema_is_current_and_names_every_key() {
    let schema = run(&["schema"]);
    assert_eq!(
        schema.stdout,
        include_str!("../../docs/schema.json"),
        "run `invariant schema > docs/schema.json`"
    );
    let (schema, report) = (
        schema.json(),
        run(&["solve", "cube3.puzzle", "--alg", "R", "--json"]).json(),
    );
    assert!(
        report
            .as_object()
            .unwrap()
            .keys()
            .all(|key| schema["properties"][key].is_object())
    );
    assert!(
        schema["required"]
            .as_array()
            .unwrap()
            .iter()
            .all(|key| report.get(key.as_str().unwrap()).is_some())
    );
}

#[test]
fn a_moves_rows_pasted_as_a_scramble_are_recognised() {
    let rows = "P\n3 1 2 4\n1 1 0 0\nEnd\n";
    let folder = Folder::new().with("p.tws", format!("Set P 4 2\nSolved\nEnd\nMove A\n{rows}"));
    let done = folder
        .with("s.scr", format!("Scramble pasted\n{rows}"))
        .run(&["check", "p.tws", "--scrambles", "s.scr"]);
    assert!(
        done.status == 1 && done.stdout.contains("pasted as a scramble"),
        "{}",
        done.stdout
    );
}

#[cfg(unix)]
#[test]
fn writing_to_a_stream_or_through_a_link_loses_nothing() {
    let folder = Folder::new().with("log", "earlier\n");
    let shell = |script: &str| {
        let mut command = std::process::Command::new("sh");
        command
            .args(["-c", script, env!("CARGO_BIN_EXE_invariant")])
            .current_dir(folder.path());
        command.output().unwrap().status.code()
    };
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let soma = run(&["new", "soma"]).stdout;
    shell(r#""$0" new soma -o /dev/stdout >> log; "$0" new soma -o /dev/fd/5 5>> log"#);
    assert_eq!(read("log"), format!("earlier\n{soma}{soma}"));

    shell(r#"ln -s target link; "$0" new soma -o link"#);
    assert!(folder.path().join("link").is_symlink() && read("target") == soma);

    assert_eq!(
        shell(r#"ulimit -f 1; "$0" report cube3 -o target"#),
        Some(2)
    );
    assert_eq!(
        (read("target"), folder.path().read_dir().unwrap().count()),
        (soma, 3)
    );
}
