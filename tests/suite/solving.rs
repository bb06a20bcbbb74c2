//! Solutions, replayed on a model of the tests' own.

use std::time::Duration;

use invariant::{Budget, Puzzle, Stopped};

use crate::dice::{Dice, for_all};
use crate::laws::load;
use crate::program::{Folder, run};
use crate::samples::Sample;

#[test]
fn solutions_solve_random_puzzles() {
    for_all(40, |dice| {
        let budget = Budget::default();
        let largest = dice.pick(&[8, 15]);
        let mut sample = Sample::random(dice, largest);
        if dice.below(3) == 2 {
            sample = sample.disguised(dice);
        }
        let (puzzle, state) = (load(&sample), sample.scramble(dice));
        let solution = puzzle
            .analyse(&budget)
            .solve(&[puzzle.state(&sample.cycles(&state)).unwrap()], &budget)
            .remove(0);
        let alg = solution
            .unwrap_or_else(|why| panic!("{why}\n{}", sample.text()))
            .unwrap();
        assert_eq!(
            sample.look_of(&sample.play(&state, &alg)),
            sample.look_of(&sample.identity()),
            "{}",
            sample.text()
        );
    });
}

/// The solution of the state that `scramble` leads to, after checking that the two together do
/// nothing visible.
fn solution(puzzle: &Puzzle, scramble: &str) -> String {
    let budget = Budget::default();
    let analysis = puzzle.analyse(&budget);
    let solve = |alg: &str| {
        analysis
            .solve(&[puzzle.after(alg).unwrap()], &budget)
            .remove(0)
            .unwrap()
            .unwrap()
    };
    let alg = solve(scramble);
    assert_eq!(solve(&format!("{scramble} {alg}")), "");
    alg
}

fn scramble(moves: &[&str], length: usize) -> String {
    let mut dice = Dice::new(length as u64);
    (0..length)
        .map(|_| format!("({}){} ", dice.pick(moves), 1 + dice.below(3)))
        .collect()
}

#[test]
fn a_state_near_solved_gets_a_solution_as_short() {
    let cube = Puzzle::built_in("cube3").unwrap();
    assert_eq!(solution(&cube, "R U F' D2 L B' U").split(' ').count(), 7);
    assert!(
        solution(&cube, &scramble(&["U", "D", "R", "L", "F", "B"], 60))
            .split(' ')
            .count()
            <= 100
    );
}

#[test]
fn solutions_keep_to_the_chosen_generators() {
    let cube = Puzzle::built_in("cube3")
        .unwrap()
        .with_moves("R2, U, [F, L]")
        .unwrap();
    let alg = solution(&cube, &scramble(&["R2", "U", "[F, L]"], 40));
    let rest = alg.replace("F L F' L'", "").replace("L F L' F'", "");
    assert!(
        rest.split_whitespace()
            .all(|turn| turn.starts_with('U') || turn.starts_with("R2")),
        "{alg}"
    );
}

#[test]
fn large_orbits_with_twists_and_look_alikes_are_sorted_by_three_cycles() {
    let ring =
        "pieces bead fold 6 { 1..60 } identical { 1..4 9.3 } unoriented { 7 } mod 2 unoriented { 8 } mod 3
                move turn = (1..60) move swap = (1 2.1)";
    let puzzle = Puzzle::load("ring.puzzle", ring).unwrap();
    assert!(!solution(&puzzle, &scramble(&["turn", "swap", "turn7"], 300)).is_empty());
}

#[test]
fn an_unreachable_state_gets_its_laws_and_status_1() {
    let done = run(&["solve", "cube3.puzzle", "--state", "(UF)+", "--alg", "R U"]);
    assert_eq!(done.status, 1);
    insta::assert_snapshot!(done.stdout);
    let report = run(&[
        "solve",
        "cube3.puzzle",
        "--state",
        "(UF)+",
        "--alg",
        "R U",
        "--json",
    ])
    .json();
    assert_eq!(
        [
            &report["solutions"][0]["moves"],
            &report["solutions"][1]["moves"]
        ],
        [&serde_json::Value::Null, &"U' R'".into()]
    );
}

#[test]
fn explain_twists_two_pieces_where_the_sum_law_holds_and_one_where_it_does_not() {
    let text = "pieces gear fold 3 { A B C } pieces wheel fold 4 { X Y }
                move roll = (A B C) (X Y) move mesh = (A B.1) move swap = (A B) move spin = (Y)+";
    let done = Folder::new()
        .with("p.puzzle", text)
        .run(&["explain", "p.puzzle"]);
    let puzzle = Puzzle::load("p.puzzle", text).unwrap();
    let lines: Vec<&str> = done.stdout.lines().collect();
    for (promise, undone) in [
        ("just A by +1 and B by -1", "(A)- (B)+"),
        ("just X by +1", "(X)-"),
    ] {
        let at = lines
            .iter()
            .position(|line| line.contains(promise))
            .expect(&done.stdout);
        let both = puzzle
            .state(&format!("\"{}\" {undone}", lines[at + 1]))
            .unwrap();
        assert_eq!(
            puzzle
                .analyse(&Budget::default())
                .solve(&[both], &Budget::default()),
            [Ok(Some(String::new()))]
        );
    }
    assert!(
        done.stdout
            .contains("No sequence twists one piece alone: the sum law forbids it.")
    );
}

/// With no middle slice, a short 3-cycle of edges or of T-centres always disturbs other orbits.
#[test]
fn a_large_odd_cube_is_solved_in_stages() {
    let cube = Puzzle::load("cube.puzzle", run(&["new", "cube", "--size", "11"]).stdout).unwrap();
    let moves = [
        "U", "R", "F", "D", "2L", "2B", "3U", "3R", "4F", "4D", "5L", "5B",
    ];
    assert!(solution(&cube, &scramble(&moves, 200)).split(' ').count() < 4000);
}

#[test]
fn a_spent_budget_starts_no_solution() {
    let cube = Puzzle::built_in("cube3").unwrap();
    let spent = Budget::default().with_timeout(Duration::ZERO);
    let solutions = cube
        .analyse(&Budget::default())
        .solve(&[cube.after("R").unwrap()], &spent);
    assert_eq!(solutions, [Err(Stopped::Time)]);
}

#[test]
fn explain_finds_two_twists_that_do_not_cancel() {
    let text = "pieces k fold 3 { a b } move swap = (a b)+2 move both = (a)+ (b)+";
    let done = Folder::new()
        .with("p.puzzle", text)
        .run(&["explain", "p.puzzle"]);
    assert!(
        done.stdout
            .contains("To twist just a by +1 and b by +1, in 1 move"),
        "{}",
        done.stdout
    );
}

#[test]
fn a_large_torus_is_solved_in_little_memory() {
    let line = |places: Vec<usize>| {
        places
            .iter()
            .map(|at| format!("{} ", at + 1))
            .collect::<String>()
    };
    let mut text = "pieces tile { 1..3600 }".to_owned();
    for at in 0..60 {
        text += &format!(
            "move r{at}_ = ({})",
            line((60 * at..60 * at + 60).collect())
        );
        text += &format!("move c{at}_ = ({})", line((at..3600).step_by(60).collect()));
    }
    let folder = Folder::new().with("p.puzzle", text);
    let solve = |memory| {
        folder.run(&[
            "solve",
            "p.puzzle",
            "--state",
            "(1 2 1900)",
            "--memory",
            memory,
        ])
    };
    assert_eq!(solve("64").status, 0);
    let starved = solve("2");
    assert!(
        starved.status == 3 && starved.stdout.contains("memory limit"),
        "{}",
        starved.stdout
    );
}

#[test]
fn three_cycles_are_inserted_where_they_need_no_set_up() {
    let cube = Puzzle::built_in("cube4").unwrap();
    let alg = solution(
        &cube,
        &scramble(&["U", "R", "F", "D", "L", "B", "2U", "2R", "2F"], 150),
    );
    // 28 three-cycles of 8 moves can place the 56 pieces, so this leaves little room for set-up
    // moves.
    assert!(alg.split(' ').count() < 280, "{alg}");
}
