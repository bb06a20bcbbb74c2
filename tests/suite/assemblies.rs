//! Assemblies through the program: counts from the literature, reports, errors and limits.

use insta::assert_snapshot;

use crate::program::{Folder, assert_refused, check, run};

const DIE: &str = "{ (0,0,0)[+x=1 -x=6 +y=2 -y=5 +z=3 -z=4] }";

fn assert_claims_hold(text: &str) {
    let outcome = check(text, &[]);
    assert!(
        outcome.status == 0 && outcome.stdout.contains('✓'),
        "{}{}",
        outcome.stdout,
        outcome.stderr
    );
}

#[test]
fn solve_draws_layers_and_outer_faces() {
    for name in ["soma", "instant-insanity"] {
        assert_snapshot!(format!("solve-{name}"), run(&["solve", name]).stdout);
    }
    let report = run(&["solve", "tricubes", "--json"]).json();
    assert_eq!(
        report["arrangements"][0]["pieces"]
            .as_array()
            .unwrap()
            .len(),
        9
    );
    let report = run(&["solve", "mutilated-chessboard", "--json"]).json();
    assert_eq!(report["arrangements"][0]["proof"]["type"], "colouring");
}

#[test]
fn the_formula_for_dice_holds_in_thick_thin_and_long_boxes() {
    for [x, y, z] in [
        [1, 1, 1],
        [2, 3, 4],
        [1, 7, 6],
        [5, 5, 5],
        [1, 1, 200],
        [2, 2, 90],
        [15, 16, 17],
    ] {
        let [x, y, z] = [format!("x={x}"), format!("y={y}"), format!("z={z}")];
        assert_eq!(
            run(&["check", "die-box", "--set", &x, "--set", &y, "--set", &z]).status,
            0
        );
    }
}

#[test]
fn counts_agree_with_the_literature() {
    assert_claims_hold(
        "solid d copies 32 box(2,1,1) assembly a { fill box(8,8,1) } expect arrangements a = \
         12988816",
    );
    assert_claims_hold(
        "solid d copies 32 box(2,1,1) assembly a { fill box(4,4,4) } expect arrangements a = \
         5051532105",
    );
    // A strip has a Fibonacci number of tilings; this one needs two words.
    assert_claims_hold(
        "solid d copies 100 box(2,1,1) assembly a { fill box(2,100,1) }
         expect arrangements a = 573147844013817084101",
    );
    assert_claims_hold(
        "solid block copies 6 box(1,2,2) solid cube copies 3 box(1,1,1) assembly a { fill box(3,3,3) }
         expect arrangements a up to rotation = 1",
    );
}

#[test]
fn solids_that_look_alike_are_interchangeable_whatever_their_names() {
    assert_claims_hold(
        "solid a copies 2 { (0,0,0) (1,0,0) } solid b { (5,5,5) (5,5,6) } assembly r { fill box(3,2,1) }
         assembly fixed { fill box(3,2,1) put b { (0,0,0) (0,1,0) } }
         expect arrangements r = 3 expect arrangements fixed = 2",
    );
}

#[test]
fn flat_pieces_are_never_turned_over() {
    let board = "assembly flat { fill box(4,2,1) turns flat } assembly free { fill box(4,2,1) }";
    assert_claims_hold(&format!(
        "solid l copies 2 {{ layer \"x..\" \"xxx\" }} {board} expect arrangements flat = 1 expect \
         arrangements free = 2"
    ));
}

#[test]
fn a_drawing_is_the_same_solid_as_its_list_of_cells() {
    assert_claims_hold(
        "solid s { layer \"#.\" \"##\"  layer \"..\" \".#\"  (0,1,0)[+z=red] }
         assembly a {
           fill { (0,0,0) (1,0,0) (0,1,0) (1,0,1) }
           put s { (0,0,0) (1,0,0) (0,1,0)[+z=red] (1,0,1) }
         }
         expect arrangements a = 1",
    );
}

#[test]
fn a_die_claim_fails_for_the_wrong_hand_label_or_pattern() {
    let file = run(&["new", "twice-dice"]).stdout;
    for claim in [
        "die red right-handed",
        "die red left in green",
        "die green left",
    ] {
        assert_eq!(
            check(format!("{file} expect {claim}"), &[]).status,
            1,
            "{claim}"
        );
    }
    let moved_spot = check(file.replace("(1,1,0)[-z=red]", "(1,2,0)[-z=red]"), &[]);
    assert!(moved_spot.stdout.contains("no standard die"));
}

#[test]
fn a_search_that_runs_out_is_undecided_and_never_zero() {
    let outcome = run(&["check", "bedlam", "--timeout", "0.000001", "--json"]);
    assert_eq!(
        (
            outcome.status,
            outcome.json()["assemblies"][0]["arrangements"].is_null()
        ),
        (3, true)
    );
    let outcome = check(
        "solid d copies 800 box(2,1,1) assembly a { fill box(40,40,1) } expect not arrangements a \
         = 0",
        &["--memory", "4"],
    );
    assert_eq!(outcome.status, 0);
    assert!(outcome.stdout.contains("can be built") && outcome.stdout.contains("memory limit"));
}

#[test]
fn output_does_not_depend_on_the_number_of_threads() {
    for name in ["soma", "conway", "die-box"] {
        let report = |threads| run(&["check", name, "--verbose", "--threads", threads]).stdout;
        assert_eq!(report("1"), report("5"));
    }
}

#[test]
fn mistakes_are_explained() {
    let bent = "solid bent copies 2 { (0,0,0) (1,0,0) (0,1,0) }\n";
    let within = |clause: &str| format!("{bent}assembly a {{ fill box(3,2,1) {clause} }}");
    let files = [
        "solid s { (0,0,0) (1,0,0) (0,0,0) }".to_owned(),
        "solid s { (0,0,0)[+x=red] (1,0,0) }".to_owned(),
        "solid s { (0,0,0)[+x] }".to_owned(),
        "solid s { layer \"x0\" }".to_owned(),
        "solid s { (0,0) }".to_owned(),
        "assembly a { }".to_owned(),
        within("show { (0,0,0)[+x=red] }"),
        within("minus { (3,0,0) }"),
        within("put bent { (2,0,0) (3,0,0) (2,1,0) }"),
        within("put bent { (0,0,0) (1,0,0) (2,0,0) }"),
        within("put bent { (0,0,0) (1,0,0) (0,1,0) } put bent { (1,0,0) (2,0,0) (2,1,0) }"),
        within("put bant { (0,0,0) }"),
        within("different { (0,0,0)[+z=red] }"),
        within("touching equal touching { a:b }"),
        within("use { bent copies 3..1 }"),
        within("use { bent bent }"),
        within("use { } put bent { (0,0,0) (1,0,0) (0,1,0) }"),
        within("optional box(2,2,1) at (2,0,0)"),
        within("empty 1"),
        within("colour red box(2,1,1) colour blue { (1,0,0) }"),
        format!(
            "solid die {DIE}\nassembly a {{ fill box(1,1,1) put die {{ (0,0,0)[+x=1 +y=2 +z=4] \
             }} }}"
        ),
    ];
    let messages = files.map(|file| {
        let outcome = check(file, &[]);
        assert_eq!(outcome.status, 2);
        outcome.stderr
    });
    assert_snapshot!(messages.join("\n"));
}

#[test]
fn huge_inputs_are_refused_at_once() {
    for file in [
        "solid s { (0,0,0) } assembly a { fill box(10^6, 10^6, 10^6) }",
        "solid s { (0,0,0) } assembly a { fill box(10^18, 1, 1) }",
        "solid s copies 10^18 { (0,0,0) }",
        "solid s box(100, 100, 100)",
        "solid s { (2^31, 0, 0) }",
    ] {
        assert_refused(&check(file, &[]), &["limit"]);
    }
}

/// The designed file, after checking that its own claims hold.
fn designed(brief: &str, options: &[&str]) -> String {
    let outcome = Folder::new().pipe(&[&["design", "-"], options].concat(), brief);
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    assert_claims_hold(&outcome.stdout);
    assert!(!outcome.stdout.contains("= 0\n"));
    outcome.stdout
}

#[test]
fn design_solves_the_tricube_exercise() {
    let file = designed(&run(&["new", "twice-dice-blank"]).stdout, &["--unique"]);
    for claim in [
        "arrangements red = 1",
        "arrangements green = 1",
        "die red left-handed in red",
        "die green right-handed in green",
    ] {
        assert!(file.contains(&format!("expect {claim}\n")), "{claim}");
    }
}

#[test]
fn design_keeps_every_kind_of_rule() {
    let file = designed(
        "solid `odd name` copies 2 box(2,1,1)
         assembly a { fill box(2,2,1) touching { red:blue } show partly { (0,0,0)[+z=red] } turns flat }
         assembly b {
           fill { (1,0,0) (2,0,0) (3,0,0) (4,0,0) }
           different { (1,0,0)[-z] (2,0,0)[-z] (3,0,0)[-z] }
           put `odd name` { (1,0,0)[-x=blue] (2,0,0) }
         }",
        &[],
    );
    assert_snapshot!(file);
}

#[test]
fn design_says_when_there_is_none() {
    let status = |brief: &str, options: &[&str]| {
        Folder::new()
            .pipe(&[&["design", "-"], options].concat(), brief)
            .status
    };
    let cube = |shows: &[&str]| {
        let assemblies = shows
            .iter()
            .enumerate()
            .map(|(n, show)| format!("assembly a{n} {{ fill box(1,1,1) show {show} }}"));
        format!("solid c box(1,1,1) {}", assemblies.collect::<String>())
    };
    assert_eq!(
        status(
            &cube(&["{ (0,0,0)[+x=red] }", "{ (0,0,0)[+x=red +y=red] }"]),
            &[]
        ),
        1
    );
    // A cube with unlike faces can lie in several ways when nothing is asked of it.
    let free = cube(&["partly { (0,0,0)[+x=red -x=blank] }", "partly { }"]);
    assert_eq!([status(&free, &[]), status(&free, &["--unique"])], [0, 1]);
    let unique = |brief: &str| {
        Folder::new()
            .pipe(&["design", "-", "--unique"], brief)
            .stderr
    };
    assert!(unique(&free).contains("there are others"));
    assert!(unique(&cube(&["{ (0,0,0)[+x=red] }", "{ }"])).contains("at all"));
    assert!(
        unique("solid c copies any box(1,1,1) assembly a { fill box(1,1,1) }").contains("a range")
    );
    assert_eq!(
        status(
            &format!("solid die {DIE} assembly a {{ fill box(1,1,1) }}"),
            &[]
        ),
        2
    );
}
