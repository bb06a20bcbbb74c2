//! What the page shows of a state: each law's value, cheats, repairs and doubtful stickers.

use invariant::{Budget, Inspection, Puzzle, State, Verdict};

use crate::dice::Dice;

const PUZZLES: [&str; 7] = [
    "cube3",
    "cube4",
    "picture-cube",
    "pyraminx",
    "skewb",
    "helicopter",
    "turning-tiles",
];

fn scrambled<'a>(puzzle: &'a Puzzle, dice: &mut Dice) -> State<'a> {
    let turns = puzzle.solved().turns().collect::<Vec<_>>();
    let moves: Vec<&str> = (0..25)
        .map(|_| &*turns[dice.below(turns.len())].alg)
        .collect();
    puzzle.after(&moves.join(" ")).unwrap()
}

fn cheated<'a>(puzzle: &'a Puzzle, state: &State<'a>, dice: &mut Dice) -> State<'a> {
    let places: Vec<&str> = puzzle.places().collect();
    let [first, second] = [(); 2].map(|()| places[dice.below(places.len())]);
    let changed = state.swapped(first, second).or(state.twisted(first));
    changed.unwrap_or(state.clone())
}

fn broken(seen: &Inspection) -> Vec<usize> {
    (0..seen.laws.len())
        .filter(|&law| seen.laws[law].holds == Some(false))
        .collect()
}

#[test]
fn no_move_changes_the_value_of_a_law() {
    let (budget, mut dice) = (Budget::default(), Dice::new(1));
    for name in ["cube3", "picture-cube", "megaminx"] {
        let puzzle = Puzzle::built_in(name).unwrap();
        let analysis = puzzle.analyse(&budget);
        let values = |state| -> Vec<_> {
            let laws = analysis.inspect(&state, &budget).laws.into_iter();
            laws.filter(|law| law.holds.is_some())
                .map(|law| law.value)
                .collect()
        };
        for _ in 0..10 {
            let corner = puzzle.places().next().unwrap();
            let start = scrambled(&puzzle, &mut dice).twisted(corner).unwrap();
            let later = start.then(&scrambled(&puzzle, &mut dice)).unwrap();
            assert_eq!(values(start), values(later), "{name}");
        }
    }
}

#[test]
fn the_laws_shown_broken_are_the_verdicts_and_a_repair_mends_its_own() {
    let (budget, mut dice, mut repairs) = (Budget::default(), Dice::new(2), 0);
    for name in PUZZLES {
        let puzzle = Puzzle::built_in(name).unwrap();
        let analysis = puzzle.analyse(&budget);
        for _ in 0..20 {
            let state = cheated(&puzzle, &scrambled(&puzzle, &mut dice), &mut dice);
            let seen = analysis.inspect(&state, &budget);
            assert_eq!(seen.verdict, analysis.judge(&state, &budget));
            let Verdict::Unreachable(faults) = &seen.verdict else {
                assert!(seen.laws.iter().all(|law| law.holds == Some(true)));
                continue;
            };
            let laws: Vec<usize> = faults.iter().map(|fault| fault.law).collect();
            assert_eq!(broken(&seen), laws, "{name}: {state}");
            if let Some(fault) = faults.iter().find(|fault| fault.repair.is_some()) {
                let mended = analysis.inspect(&seen.mended.unwrap(), &budget);
                assert_eq!(broken(&mended), fault.remaining, "{name}: {state}");
                repairs += 1;
            }
        }
    }
    assert!(repairs > 40);
}

#[test]
fn the_working_of_a_sum_lists_the_twists_that_the_state_has() {
    let (cube, budget) = (Puzzle::built_in("cube3").unwrap(), Budget::default());
    let state = cube.state("(URF)+ (ULB)- (DRB)-").unwrap();
    let sum = &cube.analyse(&budget).inspect(&state, &budget).laws[0];
    assert_eq!(
        sum.working.as_deref(),
        Some("1 + 0 + 2 + 0 + 0 + 0 + 0 + 2 = 5")
    );
    assert_eq!(sum.value.as_deref(), Some("2 mod 3"));
}

#[test]
fn a_cheat_that_no_hand_could_make_is_refused() {
    let cube = Puzzle::built_in("cube3").unwrap();
    let ring = Puzzle::built_in("top-spin").unwrap();
    assert_eq!(
        cube.solved().swapped("UF", "URF").unwrap_err().code(),
        "mixed-kinds"
    );
    assert_eq!(
        cube.solved().twisted("top").unwrap_err().code(),
        "unknown-place"
    );
    assert_eq!(ring.solved().twisted("1").unwrap_err().code(), "no-twist");
}

#[test]
fn a_repainted_sticker_is_always_among_the_doubtful() {
    let cube = Puzzle::built_in("cube3").unwrap();
    let solved: Vec<&str> = cube.stickers().map(|sticker| sticker.face).collect();
    let is_sound = |facelets: &str| {
        let typed = cube.proofread(facelets).unwrap();
        typed.iter().all(|each| !each.is_doubtful)
    };
    assert!(is_sound(&solved.concat()));
    for sticker in 0..solved.len() {
        for face in ["U", "R", "F", "D", "L", "B"] {
            let mut painted = solved.clone();
            painted[sticker] = face;
            let typed = cube.proofread(&painted.concat()).unwrap();
            assert_eq!(typed[sticker].is_doubtful, painted != solved);
        }
    }
}

#[test]
fn a_turn_has_an_obstacle_exactly_when_it_cannot_be_played() {
    let mut dice = Dice::new(3);
    for name in ["bicube", "square-one", "fifteen", "wilson"] {
        let puzzle = Puzzle::built_in(name).unwrap();
        let (mut state, mut blocked) = (puzzle.solved(), 0);
        for _ in 0..40 {
            let mut onward = Vec::new();
            for turn in state.turns() {
                let next = state.after(&turn.alg);
                assert_eq!(next.is_err(), turn.obstacle.is_some(), "{name}: {turn:?}");
                blocked += usize::from(next.is_err());
                onward.extend(next);
            }
            state = dice.pick(&onward);
        }
        assert!(blocked > 0 || name == "square-one", "{name}");
    }
}

#[test]
fn an_alg_played_in_two_parts_remembers_its_rotations_unless_turned_back() {
    let cube = Puzzle::built_in("cube3").unwrap();
    let held = cube.after("R x").unwrap();
    assert_eq!(held.after("U").unwrap(), cube.after("R F").unwrap());
    assert_eq!(
        held.turned_back().after("U").unwrap(),
        cube.after("R U").unwrap()
    );
}
