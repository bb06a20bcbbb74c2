//! What the `.puzzle` language means, however it is typed or saved.

use invariant::{Budget, Puzzle};

use crate::program::{check, run};

/// Whether two ways of writing a state look the same.
fn are_alike(definitions: &str, first: &str, inverse_of_second: &str) -> bool {
    let puzzle = Puzzle::load("test.puzzle", definitions).unwrap();
    let state = puzzle
        .state(&format!("{first} \"\" {inverse_of_second}"))
        .unwrap();
    puzzle
        .analyse(&Budget::default())
        .solve(&[state], &Budget::default())
        == [Ok(Some(String::new()))]
}

#[test]
fn slots_have_numbers_names_and_rotated_names() {
    let kinds = "pieces corner fold 3 { UBR URF } pieces tile fold 4 { a[n e s w] b[n e s w] }";
    for spelling in ["BRU", "UBR.1", "UBR.B", "RUB.2"] {
        assert!(
            are_alike(kinds, &format!("(URF {spelling})"), "(URF UBR.1)"),
            "{spelling}"
        );
    }
    assert!(!are_alike(kinds, "(URF RUB)", "(URF UBR.1)"));
    assert!(are_alike(kinds, "(a.e b.w)", "(a b.2)"));
    // The suffix twists the piece that goes from the last place back to the first.
    assert!(are_alike(kinds, "(a b)+", "(a)- \"\" (a b)"));
}

#[test]
fn algs_follow_cubing_notation() {
    let moves =
        "pieces p { 1..6 } move R = (1 2 3 4) move U = (3 4 5 6) move f2 = (1 6) move `2-3Rw` = (1 2 3)
                 move `odd name` = (4 5 6) alias r = \"R\"";
    let cases = [
        ("[R, U]", "U R U' R'"),
        ("[R: U]2'", "R U2 R'"),
        ("(R U)2 . // a comment", "U' R' U' R'"),
        ("f2 f23 R0", ""),
        ("2-3Rw2 `odd name`' r", "R' `odd name` 2-3Rw"),
    ];
    for (alg, inverse) in cases {
        assert!(
            are_alike(moves, &format!("\"{alg}\""), &format!("\"{inverse}\"")),
            "{alg}"
        );
    }
    assert!(!are_alike(moves, "\"R U\"", "\"R' U'\""));
}

#[test]
fn keywords_are_not_reserved_and_ranges_follow_let() {
    let text =
        "let n = 5 pieces pieces { move state 1..n } move move = (n..1) move let = (move state)
                expect order = 2 * n";
    assert_eq!(check(text, &[]).status, 0);
    assert_eq!(
        check(text, &["--set", "n=7", "--json"]).json()["order"],
        "14"
    );
}

#[test]
fn lists_of_look_alikes_that_share_a_piece_merge() {
    let text = "pieces p fold 2 { 1..4 } move a = (1..4) move b = (1 2) move c = (1)+
                identical { 1 2 } identical { 2 3 } unoriented { 3 } expect states = 4 * 2";
    assert_eq!(check(text, &[]).status, 0);
}

#[test]
fn files_as_people_save_them_give_the_same_report() {
    let clean = "puzzle \"Café\"\n# Two rings.\npieces tile fold 2 { A B C D 1..3 }\nmove R = (A B C)-\n\
                 move U = (C D)\nstate s = \"R U R'\"\nexpect reachable s\nexpect not order = \
                 1,000\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let variants: [Vec<u8>; 9] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        clean.replace(' ', "\u{a0}").into(),
        clean
            .replace("\"R U R'\"", "“R U R’”")
            .replace('-', "–")
            .replace("..", "…")
            .into(),
        clean
            .replace("pieces", "Pieces")
            .replace("move", "MOVE")
            .replace("A B C", "A, B, C,")
            .into(),
        clean.trim_end().replace("\nmove", " move").into(),
        clean.chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let wanted = check(clean, &[]);
    assert_eq!(wanted.status, 0);
    variants
        .into_iter()
        .for_each(|variant| assert_eq!(check(variant, &[]).stdout, wanted.stdout));
}

#[test]
fn a_users_text_never_commands_the_terminal() {
    let text =
        "puzzle \"\u{1b}[2J\" pieces `\u{1b}[31m` fold 2 { `\u{9b}1m` B } move `\u{7}` = (`\u{9b}1m` B)+
                state `\u{202e}` = (B)+ expect unambiguous `\u{1b}[31m`";
    for (text, options) in [
        (text, &["--verbose"][..]),
        (&format!("{text} expect reachable x"), &[]),
    ] {
        let done = check(text, options);
        let shown = done.stdout + &done.stderr;
        assert!(shown.contains("[31m"), "{shown}");
        assert!(
            !shown.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
            "{shown}"
        );
    }
}

#[test]
fn proposition_1_is_shown_for_a_move() {
    insta::assert_snapshot!(run(&["explain", "cube3.puzzle", "--move", "R"]).stdout);
}

#[test]
fn a_file_of_format_1_keeps_its_meaning() {
    let done = check(include_str!("../formats/format-1.puzzle"), &[]);
    assert_eq!((done.status, &*done.stderr), (0, ""), "{}", done.stdout);
}

#[test]
fn the_hint_for_a_broken_statement_shows_one_of_its_own_kind() {
    let keywords = "format puzzle from let pieces move notation layers subset state face cut \
                    expect solid assembly bond gap track grid forbid";
    for keyword in keywords.split(' ') {
        let hint = format!("write it like `{keyword} ");
        crate::program::assert_refused(&check(format!("{keyword} ="), &[]), &[&hint]);
    }
}
