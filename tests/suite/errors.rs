//! Every kind of error in a `.puzzle` file, as the user sees it.

use crate::program::{check, run};

const HEAD: &str = "pieces corner fold 3 { URF UFL ULB UBR }\npieces edge fold 2 { UR UF UL UB }\n";

/// What the program says of `HEAD` followed by each body, which must be refused.
fn refusals(bodies: &[&str]) -> String {
    let refusal = |body: &&str| {
        let done = check(format!("{HEAD}{body}\n"), &[]);
        assert_eq!((done.status, done.stdout.as_str()), (2, ""), "{body}");
        done.stderr
    };
    bodies.iter().map(refusal).collect()
}

#[test]
fn syntax() {
    insta::assert_snapshot!(refusals(&[
        "move U = (UR UF UL\nmove V = (UL UB)",
        "move U (UR UF)",
        "mvoe U = (UR UF)",
        "// a comment",
        "move U = (UR UF)\nexpect sum edge mdo 2",
        "puzzle \"No end",
        "move U = (UR UF)\nstate s = \"U [U, U\"",
        "pieces tile {",
        "format 2",
    ]));
}

#[test]
fn names() {
    insta::assert_snapshot!(refusals(&[
        "move U = (URF UFL ULB UBX)",
        "move U = (URF ULF)",
        "move U = (URF UFL.3)",
        "pieces odd fold 3 { ABC BCA }\nmove U = (CAB)+",
        "move U = (UR UF)\nstate s = \"U Q\"",
        "move U = (UR UF)\nmove UU = ()\nstate s = \"UUU\"",
        "expect sum corners mod 3",
        "expect reachable s",
        "expect order = n",
        "move U = (UR UF)\nmove U = (UL UB)",
        "pieces more { UR }",
        "puzzle \"One\"\npuzzle \"Two\"",
    ]));
}

#[test]
fn meaning() {
    insta::assert_snapshot!(refusals(&[
        "move U = (UR UF) (UL RU)",
        "move U = (URF UF)",
        "move U = \"V\"\nmove V = \"U\"",
        "pieces tile fold 0 { A }",
        "pieces tile { }",
        "pieces tile { A.1 }",
        "pieces tile fold 4 { A[north south] }",
        "pieces tile { a1..b5 }",
        "unoriented { URF } mod 2",
        "expect order = 7 / 2",
        "face U { URF UR URF }",
        "face U square at (0, 0) { URF UR }",
        "face U colour \"#12\" { URF }",
    ]));
}

#[test]
fn limits() {
    let nested = |open: &str, core: &str, close: &str| {
        format!("{}{core}{}", open.repeat(101), close.repeat(101))
    };
    insta::assert_snapshot!(refusals(&[
        "pieces token { 1..4000000000 }",
        "pieces dial fold 10001 { A }",
        "pieces dial fold 10000 { 1..2000 }",
        "expect order = 9^9^9^9",
        "move U = (UR UF)\nstate s = \"U99999999999999999999\"",
        &format!("move U = (UR UF)\nstate s = \"{}\"", nested("(", "U", ")")),
        &format!("let x = {}", nested("(", "1", ")")),
    ]));
}

#[test]
fn whole_files_and_options() {
    let runs = [
        check("", &[]),
        check(b"\x7fELF\0\0\0\x01\x02\0\0", &[]),
        run(&["check", "puzzles/cube3.puzzle"]),
        check(HEAD, &["--set", "x=1"]),
        check(HEAD, &["--state", "twisted"]),
        check(HEAD, &["--moves", "R"]),
    ];
    assert!(runs.iter().all(|done| done.status == 2));
    insta::assert_snapshot!(runs.map(|done| done.stderr).concat());
}

#[test]
fn one_run_reports_several_errors() {
    let stderr = refusals(&["move U = (UR UX)\nmove V = (URF UR)\nstate s = \"W\""]);
    assert_eq!(stderr.matches("error[").count(), 3);
    assert_eq!(
        refusals(&["move U = (UR\nmove V UF\nstate = ()"])
            .matches("error[syntax]")
            .count(),
        3
    );
}

#[test]
fn a_flood_of_errors_stays_short() {
    for flood in ["move U = (nowhere)\n", "move = \n", "} "] {
        assert!(refusals(&[&flood.repeat(100_000)]).chars().count() < 4000);
    }
    assert!(refusals(&[&format!("let x = {}1", "(".repeat(1_000_000))]).contains("limit of 100"));
}

#[test]
fn algs_are_never_written_out() {
    let commutators = (0..60).fold("U".to_owned(), |inner, _| format!("[{inner}, V]"));
    let doubling: String = (1..200)
        .map(|at| format!("move d{at}x = \"d{0}x d{0}x\"\n", at - 1))
        .collect();
    let text = format!(
        "{HEAD}move U = (UR UF UL) move V = (UL UB) move d0x = \"U\" {doubling}
         state a = \"(U V)999999999\" state b = \"{commutators}\" expect reachable a expect reachable b"
    );
    assert_eq!(check(text, &[]).status, 0);
}

#[test]
fn a_lone_slip_is_pointed_at_unless_a_claim_owns_it() {
    let slip =
        format!("{HEAD}move A = (URF UFL)\nmove B = (UFL ULB)\nmove C = (UR UF) (ULB UBR)+\n");
    let done = check(&slip, &["--json"]);
    insta::assert_snapshot!(done.stderr);
    let warning = &done.json()["warnings"][0];
    assert_eq!(
        (done.status, &warning["move"], &warning["line"]),
        (0, &"C".into(), &5.into())
    );
    assert_eq!(check(slip + "expect not sum corner mod 3", &[]).stderr, "");
}
