//! twsearch, ksolve+ and KPuzzle definitions. Their conventions are tested on states, as counts
//! miss mistakes.

use serde_json::{Value, json};

use crate::notation::assert_same;
use crate::program::{Folder, Run, assert_refused};

pub const TWS: &str = include_str!("../formats/gears.tws");
pub const DEF: &str = include_str!("../formats/gears.def");
pub const JSON: &str = include_str!("../formats/gears.json");

pub fn check(name: &str, text: &str, options: &[&str]) -> Run {
    Folder::new()
        .with(name, text)
        .run(&[&["check", name, "--json"], options].concat())
}

/// One field of every entry of a list in the report.
pub fn column(run: &Run, list: &str, field: &str) -> Value {
    run.json()[list]
        .as_array()
        .expect("a list")
        .iter()
        .map(|entry| entry[field].clone())
        .collect()
}

fn as_puzzle(name: &str, text: &str) -> String {
    Folder::new()
        .with(name, text)
        .run(&["convert", name, "--to", "puzzle"])
        .stdout
}

fn older_layouts() -> [String; 2] {
    let middle = JSON
        .replace("\"orbits\": [", "\"orbits\": {")
        .replace("{ \"orbitName\": \"GEAR\",", "\"GEAR\": {")
        .replace("{ \"orbitName\": \"TOKEN\",", "\"TOKEN\": {")
        .replace("\n  ],", "\n  },")
        .replace("orientationDelta", "orientation")
        .replace("derivedMoves", "experimentalDerivedMoves");
    let oldest = middle
        .replace("numOrientations", "orientations")
        .replace("\"pieces\"", "\"permutation\"");
    [
        middle.replace("defaultPattern", "startStateData"),
        oldest.replace("defaultPattern", "startPieces"),
    ]
}

#[test]
fn every_format_gives_the_same_moves() {
    let [middle, oldest] = older_layouts();
    for text in [TWS, &DEF.replace("# GEAR", "# "), JSON, &middle, &oldest] {
        let puzzle = as_puzzle("no-extension", text);
        for line in [
            "identical { TOKEN_1 TOKEN_2 }",
            "move A = (GEAR_1 GEAR_3.1 GEAR_2)+2",
            "move B = (GEAR_1 GEAR_2)+ (TOKEN_1 TOKEN_3 TOKEN_2)",
            "move C = (GEAR_1 GEAR_3.1) (GEAR_2)+ (TOKEN_1 TOKEN_2 TOKEN_3)",
            "rotation x = (TOKEN_1 TOKEN_2)",
        ] {
            assert!(
                puzzle.lines().any(|own| own == line),
                "{line} is not in\n{puzzle}"
            );
        }
    }
}

#[test]
fn only_twsearch_knows_rotations_by_name() {
    let text = "Set P 3 1\nMove A\nP\n2 1 3\nEnd\nMove x\nP\n2 3 1\nEnd\n";
    assert_eq!(check("p.tws", text, &[]).json()["order"], "2");
    assert_eq!(check("p.def", text, &[]).json()["order"], "6");
    assert_eq!(
        check("p.def", text, &["--from", "tws"]).json()["order"],
        "2"
    );
    assert_eq!(
        check("p.tws", &format!("{text}Ignore\nEnd"), &[]).json()["order"],
        "6"
    );
}

#[test]
fn hidden_twists_travel_with_their_pieces() {
    let tws = "Set P 2 4\nSolved\nP\n1 2\n? 0\nEnd\nMove A\nP\n2 1\n1 0\nEnd\n";
    let json = r#"{"orbits": {"P": {"numPieces": 2, "numOrientations": 4}},
        "defaultPattern": {"P": {"pieces": [0, 1], "orientationMod": [2, 1]}},
        "moves": {"A": {"P": {"permutation": [1, 0], "orientationDelta": [0, 1]}}}}"#;
    assert_eq!(
        check("p", &tws.replace("? 0", "? ?"), &[]).json()["states"],
        "2"
    );
    assert_eq!(check("p", tws, &[]).json()["states"], "8");
    assert_eq!(check("p", json, &[]).json()["states"], "4");
}

#[test]
fn bandaging_is_exact_unless_it_cannot_be_followed() {
    for text in [
        format!("{TWS}Illegal GEAR 1 2\n"),
        format!("{DEF}Block\nGEAR\n1 2\nEnd"),
    ] {
        assert_eq!(check("p", &text, &[]).json()["exact"], true);
    }
    let run = check("p", &format!("{TWS}Illegal GEAR 1 3\n"), &["--alg", "A B"]);
    assert!(run.stderr.contains("forbids the solved state"));
    assert_eq!(
        (&run.json()["exact"], column(&run, "verdicts", "reachable")),
        (&json!(false), json!([null]))
    );
}

#[test]
fn errors_point_at_the_original_line() {
    let cases: [(&str, &str, &str, &[&str]); 13] = [
        (JSON, "{", "// mine\n{", &["p:1:1", "no comments"]),
        (
            TWS,
            "2 3 1\n1 2 4",
            "2 3 3\n1 2 4",
            &["p:16:5", "3 is here twice", "1 is missing"],
        ),
        (
            TWS,
            "2 3 1\n1 2 4",
            "1 2 0\n1 2 4",
            &["p:16:", "counts from 0"],
        ),
        (TWS, "1 2 4", "1 2 5", &["p:17:5", "0 to 4"]),
        (TWS, "1 2 4", "1 2", &["p:17:1", "2 numbers", "3 places"]),
        (TWS, "1 2 4\nEnd", "1 2 4", &["p:14:1", "no `End`"]),
        (TWS, "Move x", "Mvoe x", &["p:28:1", "did you mean `Move`?"]),
        (TWS, "C A B'", "C A C", &["p:33:", "defined by itself"]),
        (TWS, "GEAR 3 5", "GEAR 4000000000 5", &["p:3:", "limit"]),
        (DEF, "Ignore", "Glue", &["`Glue`"]),
        (DEF, "Move A", "BeginMoves\nMove A", &["count from 0"]),
        (
            JSON,
            "\"orientationDelta\": [2",
            "\"orientationdelta\": [2",
            &["p:12:", "`orientationDelta`"],
        ),
        (JSON, "[0, 5, 0]", "[0, 2, 0],", &["p:8:", "not JSON"]),
    ];
    for (text, sound, faulty, parts) in cases {
        assert_refused(&check("p", &text.replacen(sound, faulty, 1), &[]), parts);
    }
}

#[test]
fn nothing_is_dropped_in_silence() {
    let cases = [
        (format!("Author nobody\n{DEF}"), "unknown-keyword"),
        (format!("{DEF}Move D\nTOKEN\n2 1 3"), "missing-end"),
        (format!("{TWS}ReplaceMoves A B"), "skipped-keyword"),
        (format!("{TWS}Move A\nEnd"), "repeated-move"),
        (JSON.replace("\"name\"", "\"bandaging\""), "unknown-key"),
    ];
    for (text, code) in cases {
        assert_eq!(
            column(&check("p", &text, &[]), "warnings", "code"),
            json!([code])
        );
    }
}

#[test]
fn a_suspect_move_is_shown_by_its_row_of_twists() {
    let turn = |name, twists| format!("Move {name}\nP\n2 3 1\n{twists}\nEnd\n");
    let text = format!(
        "Set P 3 3\n{}{}{}",
        turn("A", "1 2 0"),
        turn("B", "1 1 0"),
        turn("C", "0 1 2")
    );
    let run = check("p.tws", &text, &[]);
    assert_eq!(
        (
            column(&run, "warnings", "move"),
            column(&run, "warnings", "line")
        ),
        (json!(["B"]), json!([10]))
    );
}

#[test]
fn places_are_named_by_comments_or_by_moves() {
    assert!(as_puzzle("p", DEF).contains("pieces GEAR fold 5 { Top Middle Bottom }"));
    let cube = Folder::new()
        .run(&["convert", "cube3.puzzle", "--to", "kpuzzle"])
        .stdout;
    let named = as_puzzle("p", &cube);
    assert!(
        named.contains("pieces corner fold 3 { URF UFL ULB UBR DFR DLF DBL DRB }"),
        "{named}"
    );
    assert!(named.contains("move R = (URF BRU DRB FRD)"), "{named}");
}

#[test]
fn a_title_cannot_pass_for_another_format() {
    assert_eq!(
        check("p", &TWS.replace("Name gears", "Name :=(gears"), &[]).status,
        0
    );
}

#[test]
fn rows_of_an_undeclared_orbit_are_skipped_unless_the_name_may_be_a_slip() {
    let check = |moved: &str| {
        let text = format!(
            r#"{{"orbits": [{{"orbitName": "A", "numPieces": 3, "numOrientations": 1}}],
                "defaultPattern": {{"A": {{"pieces": [0, 1, 2]}}, "B": {{"pieces": [0, 1]}}}},
                "moves": {{"R": {{"{moved}": {{"permutation": [1, 2, 0]}}, "B": {{"permutation": [1, 0]}}}}}}}}"#
        );
        Folder::new().pipe(&["check", "-", "--json"], &text)
    };
    let report = check("A").json();
    assert_eq!(report["order"], "3");
    assert_eq!(report["warnings"].as_array().unwrap().len(), 1);
    assert_eq!(report["warnings"][0]["code"], "undeclared-orbit");
    assert!(check("a").stderr.contains("there is no orbit `a`"));
}

#[test]
fn derived_moves_mean_what_the_files_own_tool_plays() {
    let (turn, swap) = (
        "Move A\nP\n2 3 4 1 5 6 7\nEnd\n",
        "Move A2\nP\n1 2 3 4 6 7 5\nEnd\n",
    );
    let tws = |moves: [&str; 2]| {
        format!(
            "Set P 7 1\nSolved\nEnd\n{}MoveSequence B A2\n",
            moves.concat()
        )
    };
    let json = r#"{"orbits": {"P": {"numPieces": 7, "numOrientations": 1}},
        "defaultPattern": {"P": {"pieces": [0, 1, 2, 3, 4, 5, 6]}}, "derivedMoves": {"B": "A2"},
        "moves": {"A2": {"P": {"permutation": [0, 1, 2, 3, 5, 6, 4]}}, "A": {"P": {"permutation": [1, 2, 3, 0, 4, 5, 6]}}}}"#;
    for (text, order, warnings) in [
        (tws([turn, swap]), "2", json!(["shadowed-move"])),
        (tws([swap, turn]), "3", json!([])),
        (json.to_owned(), "2", json!(["shadowed-move"])),
    ] {
        let run = check("p", &text, &["--moves", "B"]);
        assert_eq!(
            (&run.json()["order"], column(&run, "warnings", "code")),
            (&json!(order), warnings)
        );
    }
}

#[test]
fn forbidden_groups_draw_a_warning() {
    let run = check(
        "p.def",
        "Set P 2 1\nMove A\nP\n2 1\nEnd\nForbiddenGroups\nA A\nEnd\n",
        &[],
    );
    assert_eq!(column(&run, "warnings", "code"), json!(["skipped-keyword"]));
}

/// A KPuzzle definition of a built-in puzzle with only these moves, each as `name` or `name=alg`.
fn definition_with(puzzle: &str, moves: &str) -> String {
    let moves = moves.split(", ");
    let moves = moves.map(|each| each.split_once('=').unwrap_or((each, each)));
    let moves: Vec<_> = moves.zip('a'..).collect();
    let define = |((_, alg), letter): &(_, char)| format!("move q{letter} = \"{alg}\"\n");
    let file = format!("from {puzzle}\n") + &moves.iter().map(define).collect::<String>();
    let converted = Folder::new().pipe(&["convert", "-", "--to", "kpuzzle"], &file);
    let mut definition = converted.json();
    let rows = |&((name, _), letter): &((&str, _), char)| {
        let rows = &definition["moves"][format!("q{letter}")];
        (name.to_owned(), rows.clone())
    };
    definition["moves"] = serde_json::Value::Object(moves.iter().map(rows).collect());
    definition.as_object_mut().unwrap().remove("derivedMoves");
    definition.to_string()
}

#[test]
fn the_notation_of_cubing_js_is_supplied_whichever_rotations_it_lists() {
    let layers = "R, 2R, 2L, L, U, 2U, 2D, D, F, 2F, 2B, B";
    let cube = definition_with("cube4", &format!("{layers}, Lv=x', Dv=y', Fv=z"));
    let pairs = [
        ["x U x'", "F"],
        ["y R y'", "B"],
        ["Bv U Bv'", "R"],
        ["3Rw", "R 2R 2L'"],
        ["m", "2R' 2L"],
    ];
    pairs.iter().for_each(|pair| assert_same(&cube, pair));
    let tips = "u, l, r, b, 2u=U u', 2l=L l', 2r=R r', 2b=B b', uv=Uv, lv=Lv, rv=Rv, bv=Bv";
    let faces = "D=Uv' U, BR=Lv' L, BL=Rv' R, F=Bv' B";
    let pyraminx = definition_with("pyraminx", &format!("{tips}, {faces}"));
    assert_same(&pyraminx, &["U R'", "u 2u r' 2r'"]);
    assert_same(&pyraminx, &["y R y'", "B"]);
}

#[test]
fn no_wide_move_is_guessed_where_a_layer_is_missing() {
    let cube = definition_with("cube3", "R, L, U, D, F, B, x");
    let folder = Folder::new().with("faces.json", cube);
    assert_refused(&folder.run(&["alg", "faces.json", "r"]), &["no move `r`"]);
}
