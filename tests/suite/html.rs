//! `invariant report`.

use std::fs;

use crate::pictures::{MARKUP, unstyled};
use crate::program::{Folder, run};

fn page_of(text: &str, options: &[&str]) -> String {
    let reported = Folder::new()
        .with("test.puzzle", text)
        .run(&[&["report", "test.puzzle"], options].concat());
    assert_ne!(reported.status, 2, "{}", reported.stderr);
    reported.stdout
}

fn assert_holds(page: &str, parts: &[&str]) {
    parts
        .iter()
        .for_each(|part| assert!(page.contains(part), "the page lacks {part}"));
}

/// The pictures are tested singly, so here each is one line.
fn outline(page: &str) -> String {
    let plain = unstyled(page);
    let parts = plain
        .split("<svg ")
        .map(|part| part.split_once("</svg>").map_or(part, |(_, after)| after));
    parts.collect::<Vec<_>>().join("<svg …/>")
}

#[test]
fn the_page_of_the_cube_leads_from_the_reassemblies_to_the_states() {
    let page = run(&["report", "cube3"]).stdout;
    let counts = [
        "519,024,039,293,878,272,000",
        "173,008,013,097,959,424,000",
        "86,504,006,548,979,712,000",
        "43,252,003,274,489,856,000",
    ];
    let shown: Vec<&str> = page
        .split("<p class=\"left\">")
        .skip(1)
        .map(|rest| rest.split('<').next().unwrap())
        .collect();
    assert_eq!(shown, counts);
    assert_holds(
        &page,
        &[
            "1 in 12",
            "6 ≡ 0 mod 3: kept",
            "✗ unreachable",
            "✓ reachable",
            "class=\"culprit\"",
        ],
    );
}

#[test]
fn a_page_needs_nothing_outside_it_and_its_links_lead_somewhere() {
    for name in [
        "picture-cube",
        "helicopter",
        "top-spin",
        "twice-dice",
        "mutilated-chessboard",
    ] {
        let page = run(&["report", name]).stdout;
        assert!(page.starts_with("<!DOCTYPE html>"), "{name}");
        assert!(
            ["<script", "src=", "url(", "@import", "<link"]
                .iter()
                .all(|outside| !page.contains(outside))
        );
        for link in page
            .split("href=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap())
        {
            assert_holds(
                &page,
                &[&format!("id=\"{}\"", link.strip_prefix('#').unwrap())],
            );
        }
    }
}

#[test]
fn names_stay_text() {
    let page = page_of(
        &MARKUP.replace("<b>", "<kbd>").replace("title", "\u{1b}[2J"),
        &[],
    );
    for markup in [
        "<script", "<kbd", "<i>", "<u>", "<em", "<img", "<hr", "<form", "\u{1b}",
    ] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert_eq!(
        page.matches("<svg ").count(),
        page.matches("</svg>").count()
    );
    assert_holds(&page, &["alert(1)"]);
}

#[test]
fn a_large_puzzle_is_summarised() {
    let page = page_of(&run(&["new", "cube", "--size", "33"]).stdout, &[]);
    assert_holds(&page, &["240 × 24", "Not shown: 84 more moves."]);
    assert!(page.len() < 600_000, "{}", page.len());
}

#[test]
fn among_many_states_an_unreachable_one_is_still_shown() {
    let states: String = (0..100)
        .map(|number| format!("state s{number} = ()\n"))
        .collect();
    let page = page_of(
        &format!("pieces p {{ a b c }} move m = (a b c) {states} state odd = (a b)"),
        &[],
    );
    assert_holds(
        &page,
        &[
            "<code>odd</code>",
            "77 more states",
            "100 reachable, 1 unreachable",
        ],
    );
}

#[test]
fn what_is_undecided_is_not_called_proved() {
    let reported = run(&["report", "bedlam", "--timeout", "0.000001"]);
    assert_eq!(reported.status, 3);
    assert_holds(
        &reported.stdout,
        &["The count is undecided", "Undecided: the time limit"],
    );
}

#[test]
fn a_failed_claim_still_gets_its_page() {
    let folder = Folder::new().with(
        "a.puzzle",
        "pieces p { a b } move m = (a b) expect order = 3",
    );
    assert_eq!(
        folder.run(&["report", "a.puzzle", "-o", "a.html"]).status,
        1
    );
    assert_holds(
        &fs::read_to_string(folder.path().join("a.html")).unwrap(),
        &["Wanted 3, found 2."],
    );
}

#[test]
fn no_input_is_overwritten_and_bad_input_leaves_the_output_alone() {
    let files = [
        ("a.puzzle", "pieces p { a b } move m = (a b)"),
        ("algs.txt", "m"),
        ("old", "old"),
        ("bad.puzzle", "move"),
    ];
    let folder = files.iter().fold(Folder::new(), |folder, (name, text)| {
        folder.with(name, text)
    });
    for command in ["report", "draw"] {
        assert_eq!(
            folder
                .run(&[command, "a.puzzle", "-o", "./a.puzzle"])
                .status,
            2
        );
        assert_eq!(
            folder
                .run(&[
                    command,
                    "a.puzzle",
                    "--scrambles",
                    "algs.txt",
                    "-o",
                    "algs.txt"
                ])
                .status,
            2
        );
        assert_eq!(folder.run(&[command, "bad.puzzle", "-o", "old"]).status, 2);
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
}

#[test]
fn snapshots() {
    insta::assert_snapshot!(
        "twisty",
        outline(&run(&["report", "cube3", "--moves", "R", "--alg", "U"]).stdout)
    );
    insta::assert_snapshot!(
        "colouring",
        outline(&run(&["report", "mutilated-chessboard"]).stdout)
    );
    insta::assert_snapshot!(
        "arrangement",
        outline(&run(&["report", "instant-insanity"]).stdout)
    );
}

#[test]
fn a_very_long_ring_is_cut_short() {
    assert_holds(
        &page_of(
            "pieces bead { 1..300000 } move a = (1..300000) move b = (1 2)",
            &[],
        ),
        &["299,990 more"],
    );
}
