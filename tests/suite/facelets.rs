//! `--facelets`.

use serde_json::json;

use crate::import_rows::{TWS, check, column};
use crate::program::{Run, assert_refused, run};

/// The 3x3x3 after R, in Kociemba's order.
const AFTER_R: &str = "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB";

fn typed(puzzle: &str, facelets: &str) -> Run {
    run(&["check", puzzle, "--json", "--facelets", facelets])
}

fn solved(side: usize) -> String {
    "URFDLB"
        .chars()
        .flat_map(|face| std::iter::repeat_n(face, side * side))
        .collect()
}

/// Stickers are numbered from 0.
fn with(facelets: &str, changes: &[(usize, char)]) -> String {
    let mut symbols: Vec<char> = facelets.chars().collect();
    changes
        .iter()
        .for_each(|&(at, symbol)| symbols[at] = symbol);
    symbols.into_iter().collect()
}

fn recoloured(facelets: &str, symbols: &str) -> String {
    facelets
        .chars()
        .map(|face| {
            "URFDLB"
                .find(face)
                .and_then(|at| symbols.chars().nth(at))
                .unwrap_or(face)
        })
        .collect()
}

#[test]
fn any_symbols_are_read_through_the_centres() {
    let spellings =
        ["URFDLB", "wrgyob", "FURBDL", "⬜🟥🟩🟨🟧🟦"].map(|symbols| recoloured(AFTER_R, symbols));
    for facelets in spellings
        .into_iter()
        .chain([AFTER_R.replace(' ', ","), AFTER_R.replacen('U', "u", 3)])
    {
        let run = run(&[
            "solve",
            "cube3.puzzle",
            "--moves",
            "R",
            "--json",
            "--facelets",
            &facelets,
        ]);
        assert_eq!(
            column(&run, "solutions", "moves"),
            json!(["R'"]),
            "{facelets}"
        );
    }
}

#[test]
fn a_twisted_corner_is_unreachable_rather_than_bad() {
    assert_eq!(
        typed(
            "cube3.puzzle",
            &with(&solved(3), &[(8, 'F'), (9, 'U'), (20, 'R')])
        )
        .status,
        1
    );
}

#[test]
fn every_place_with_a_piece_that_cannot_exist_is_named() {
    let faults = with(
        &solved(3),
        &[(9, 'F'), (20, 'R'), (1, 'F'), (25, 'R'), (0, 'D')],
    );
    let parts = [
        "mirror image of a piece is in `URF` and `ULB`",
        "are in `UB`",
        "`DR` is in `DR` and `DF`",
    ];
    assert_refused(&typed("cube3.puzzle", &faults), &parts);
}

#[test]
fn other_slips_are_explained() {
    assert_refused(&typed("cube3.puzzle", &solved(3)[1..]), &["53", "54"]);
    assert_refused(
        &typed("cube3.puzzle", &with(&solved(3), &[(4, 'R')])),
        &["centres of `U` and `R`"],
    );
    assert_refused(
        &typed("cube3.puzzle", &with(&solved(3), &[(1, 'X')])),
        &["`X`", "`UB`"],
    );
    assert_refused(&check("p.tws", TWS, &["--facelets", "UUU"]), &["`face`"]);
}

#[test]
fn without_centres_the_pieces_give_the_colour_scheme() {
    let after_r = "UFUF RRRR FDFD DBDB LLLL UBUB";
    let (named, guessed) = (
        typed("cube2.puzzle", after_r),
        typed("cube2.puzzle", &recoloured(after_r, "314625")),
    );
    assert_eq!(
        (named.status, column(&named, "warnings", "code")),
        (0, json!([]))
    );
    assert_eq!(
        (guessed.status, column(&guessed, "warnings", "code")),
        (0, json!(["colours-guessed"]))
    );
}

#[test]
fn wings_are_told_apart_by_the_way_they_sit() {
    // The stickers of the two wings between U and F.
    let (left, right) = ([(13, 'F'), (33, 'U')], [(14, 'F'), (34, 'U')]);
    assert_eq!(
        typed("cube4.puzzle", &with(&with(&solved(4), &left), &right)).status,
        0
    );
    assert_eq!(typed("cube4.puzzle", &with(&solved(4), &left)).status, 1);
}

#[test]
fn what_stickers_do_not_show_is_not_made_up() {
    // Two corners and two edges swapped, which needs a centre to be turned.
    let t_perm = "UUUUUUUUU BLFRRRRRR FFRFFFFFF DDDDDDDDD LRLLLLLLL RBBBBBBBB";
    let run = typed("picture-cube.puzzle", t_perm);
    assert_eq!(
        (run.status, column(&run, "warnings", "code")),
        (0, json!(["unseen"]))
    );
    let beads = "pieces bead { a b c } move A = (a b c) face U { a b } face D { c }";
    assert_refused(
        &check("p", beads, &["--facelets", "UDU"]),
        &["`a` and `b`", "`identical`"],
    );
}

#[test]
fn printed_facelets_are_read_back_where_every_centre_moves() {
    for name in ["skewb", "skewb diamond", "pentultimate", "FTO"] {
        let file = run(&["new", "--cut", name]).stdout;
        let folder = crate::program::Folder::new().with("cut.puzzle", file);
        let drawn = folder.run(&["random", "cut.puzzle", "--seed", "5", "--json"]);
        let facelets = drawn.json()["random"][0]["facelets"].clone();
        let facelets = facelets.as_str().unwrap();
        let judge = |facelets| folder.run(&["check", "cut.puzzle", "--facelets", facelets]);
        let judged = judge(facelets);
        assert_eq!((judged.status, &*judged.stderr), (0, ""), "{name}");
        // In other symbols the way of holding it is a guess, but every piece still exists.
        let greek = |letter| char::from_u32(u32::from(letter) - 0x41 + 0x3b1).unwrap();
        let other: String = facelets.chars().map(greek).collect();
        let judged = judge(&other);
        assert!(judged.status < 2, "{name}: {}", judged.stderr);
    }
}
