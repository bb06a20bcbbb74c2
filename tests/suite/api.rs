//! What the library gives beyond laws and verdicts.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use invariant::{
    Budget, Catalogue, Diagnostic, Format, LoadOptions, Packing, Puzzle, States, Status, Stopped,
};

use crate::program::run;

#[test]
fn orbits_name_their_ambiguous_places() {
    let puzzle = Puzzle::load(
        "p.puzzle",
        "pieces gear fold 3 { a b c } move roll = (a b)+ move swap = (a b)",
    )
    .unwrap();
    let orbits = puzzle.analyse(&Budget::default()).orbits();
    assert_eq!(
        (
            &orbits[0].places[..],
            orbits[0].sum_modulus,
            &orbits[1].places[..]
        ),
        (&["a", "b"][..], 1, &["c"][..])
    );
    let [only] = &orbits[0].ambiguities[..] else {
        panic!("only `roll` twists")
    };
    assert_eq!((only.generator, only.m_orbit.twist), ("roll", 1));
    assert_eq!(puzzle.m_orbits("roll").unwrap()[0], only.m_orbit);
}

#[test]
fn claims_and_warnings_have_spans() {
    let text = "pieces é fold 2 { a b }\nmove p = (a b) move q = (a b.1) move r = (a)+\n  expect \
        order = 9\n";
    let puzzle = Puzzle::load("p.puzzle", text).unwrap();
    let report = puzzle.check(&Budget::default());
    let claim = &report.claims()[0];
    assert_eq!(
        (
            claim.span.line,
            claim.span.column,
            claim.holds,
            &*claim.found
        ),
        (3, 3, Some(false), "8")
    );
    let suspect = &report.suspects()[0];
    let span = suspect.span().unwrap();
    assert_eq!(
        (suspect.code(), span.line, span.column, span.end_column),
        ("suspect-move", 2, 42, 46)
    );
    assert_eq!(report.status(), Status::Failed);
}

#[test]
fn a_report_renders_as_the_program_prints_it() {
    let cube = Puzzle::load("cube3.puzzle", Catalogue::find("cube3").unwrap().text).unwrap();
    let mut states = States::new(&cube).unwrap();
    states.add(cube.state("(UF)+").unwrap()).unwrap();
    let report = states.check(&Budget::default());
    let printed =
        |command: &[&str]| run(&[command, &["cube3", "--state", "(UF)+"]].concat()).stdout;
    assert_eq!(report.text(&Default::default()), printed(&["check"]));
    assert_eq!(report.json() + "\n", printed(&["check", "--json"]));
    assert_eq!(report.html(), printed(&["report"]));
    assert_eq!(report.svg(), printed(&["draw"]));
}

#[test]
fn states_can_be_the_same_to_look_at_and_still_differ() {
    let puzzle = Puzzle::load(
        "p.puzzle",
        "pieces bead { 1..3 } identical { 1 2 } move turn = (1..3)",
    )
    .unwrap();
    let (turned, swapped_first) = (
        puzzle.after("turn").unwrap(),
        puzzle.state("(1 2) \"turn\"").unwrap(),
    );
    assert!(turned != swapped_first && turned.looks_like(&swapped_first));
    assert!(!turned.looks_like(&puzzle.solved()));
    assert_eq!(
        (turned.to_string(), turned.at("1").unwrap().piece),
        ("(1 2 3)".to_owned(), "3")
    );
    assert_eq!(turned.then(&puzzle.clone().solved()), None);
}

#[test]
fn errors_name_flags_only_for_the_terminal() {
    let load =
        |options: LoadOptions, text: &str| Puzzle::load_with("p", text, &options).unwrap_err();
    let errors = [
        load(
            LoadOptions::default().group("g").format(Format::Puzzle),
            "pieces a { b }",
        ),
        load(LoadOptions::default().set("n=1").unwrap(), "pieces a { b }"),
        load(
            LoadOptions::default(),
            "g := Group((1,2)); h := Group((2,3));",
        ),
        Puzzle::built_in("cube3").unwrap().state("R U").unwrap_err(),
        Catalogue::file("cube", Some(1)).unwrap_err(),
    ];
    let names_a_flag = |text: &str| text.replace("-->", "").contains("--");
    for error in errors {
        assert!(!names_a_flag(&error.to_string()), "{error}");
        assert!(
            names_a_flag(&Diagnostic::for_terminal(error.diagnostics())),
            "{error}"
        );
    }
    assert!(!names_a_flag(&Stopped::Time.to_string()));
}

#[test]
fn a_budget_can_be_cancelled_and_can_keep_the_callers_time() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let skewb = Puzzle::built_in("skewb").unwrap();
    let cancelled = Budget::default().with_cancel_flag(Arc::new(true.into()));
    assert_eq!(skewb.analyse(&cancelled).order(), Err(Stopped::Cancelled));
    let timed = Budget::unlimited_time()
        .with_clock(|| Duration::from_secs(SECONDS.load(Relaxed)))
        .with_timeout(Duration::from_secs(5));
    assert!(skewb.analyse(&timed).order().is_ok());
    SECONDS.store(5, Relaxed);
    assert_eq!(skewb.analyse(&timed).order(), Err(Stopped::Time));
}

#[test]
fn a_packing_fills_its_region() {
    let soma = Puzzle::built_in("soma").unwrap();
    let Packing::Found(pieces) = soma.packings(&Budget::default()).remove(0).1 else {
        panic!("the cube can be built")
    };
    let cells: std::collections::HashSet<_> =
        pieces.iter().flat_map(|piece| &piece.cells).collect();
    assert_eq!((pieces.len(), cells.len()), (7, 27));
    let board = Puzzle::built_in("mutilated-chessboard").unwrap();
    assert_eq!(board.packings(&Budget::default())[0].1, Packing::Impossible);
}
