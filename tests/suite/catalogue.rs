//! The built-in puzzles, `list` and `new`.

use crate::program::{Folder, assert_refused, check, run};

fn names() -> Vec<String> {
    let listing = run(&["list"]).stdout;
    let entries = listing.lines().take_while(|line| !line.is_empty());
    entries
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect()
}

#[test]
fn the_list_names_every_file_in_the_folder() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")).unwrap();
    let mut files: Vec<String> = folder
        .map(|entry| {
            entry
                .unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned()
        })
        .collect();
    let mut listed = names();
    files.sort();
    listed.sort();
    assert_eq!(listed, files);
}

/// The claims hold the known counts, so the status checks those; the snapshots guard the wording.
#[test]
fn every_puzzle_bears_out_its_claims_without_a_warning() {
    for name in names() {
        let checked = check(run(&["new", &name]).stdout, &["--timeout", "0"]);
        assert_eq!(
            (checked.status, &*checked.stderr),
            (0, ""),
            "{name}:\n{}",
            checked.stdout
        );
        insta::assert_snapshot!(name, checked.stdout);
    }
}

#[test]
fn a_file_can_start_from_any_of_them_by_its_bare_name() {
    for name in ["picture-cube", "square-one", "cube3.puzzle"] {
        let derived = check(format!("from {name}"), &["--json"]).json();
        let original = run(&["check", name, "--json"]).json();
        assert_eq!(derived["states"], original["states"], "{name}");
    }
}

#[test]
fn the_small_cube_held_by_one_corner_has_its_well_known_count() {
    assert_eq!(
        run(&["check", "cube2", "--moves", "U,R,F", "--json"]).json()["states"],
        "3674160"
    );
}

#[test]
fn generated_cubes_have_the_count_of_the_closed_form() {
    for size in ["6", "7", "12", "33"] {
        let report = check(run(&["new", "cube", "--size", size]).stdout, &["--json"]).json();
        let claims = report["claims"].as_array().unwrap();
        assert!(
            claims
                .iter()
                .any(|claim| claim["text"].as_str().unwrap().starts_with("states"))
        );
        assert!(claims.iter().all(|claim| claim["holds"] == true), "{size}");
    }
}

#[test]
fn a_generated_cube_reads_wide_turns_and_facelets() {
    let cube = run(&["new", "cube", "--size", "6"]).stdout;
    let solved: String = "URFDLB".chars().flat_map(|face| [face; 36]).collect();
    assert_eq!(
        check(&cube, &["--alg", "3Rw2 Uw' 2F", "--facelets", &solved]).status,
        0
    );
    assert_eq!(check(&cube, &["--state", "(UF2)+"]).status, 1);
}

#[test]
fn a_cube_of_two_hundred_layers_loads() {
    let folder = Folder::new();
    assert_eq!(
        folder
            .run(&["new", "cube", "--size", "200", "-o", "big.puzzle"])
            .status,
        0
    );
    let explained = folder.run(&["explain", "big.puzzle", "--move", "100R"]);
    assert!(
        explained.status == 0 && explained.stdout.contains("wing_99"),
        "{}",
        explained.stderr
    );
}

#[test]
fn bad_requests_are_refused_with_a_hint() {
    let requests: [(&[&str], &str); 6] = [
        (&["cube", "--size", "1"], "two layers"),
        (&["cube", "--size", "410"], "limit of 409"),
        (
            &["cube", "--size", "99999999999999999999999"],
            "limit of 409",
        ),
        (&["cube7"], "--size 7"),
        (&["megamix"], "`megaminx`"),
        (&["skewb", "--size", "4"], "only to `cube`"),
    ];
    for (arguments, hint) in requests {
        assert_refused(&run(&[&["new"], arguments].concat()), &[hint]);
    }
}

#[test]
fn new_never_replaces_a_file() {
    let folder = Folder::new().with("mine.puzzle", "my work");
    assert_eq!(folder.run(&["new", "cube3", "-o", "mine.puzzle"]).status, 2);
    assert_eq!(
        std::fs::read_to_string(folder.path().join("mine.puzzle")).unwrap(),
        "my work"
    );
}
