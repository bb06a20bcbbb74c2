//! Counts, laws and verdicts on random puzzles, against enumeration and a plain stabiliser chain.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use invariant::{Analysis, Budget, LawType, Puzzle, Verdict};
use num_bigint::BigUint;
use serde_json::json;

use crate::dice::for_all;
use crate::oracles::{PlainChain, reachable};
use crate::samples::{Kind, Look, Sample};

pub fn load(sample: &Sample) -> Puzzle {
    Puzzle::load("sample.puzzle", sample.text()).unwrap()
}

fn big(number: impl ToString) -> BigUint {
    number.to_string().parse().unwrap()
}

/// Also checks that an unreachable state is given laws that exist.
fn is_reachable(verdict: Verdict, analysis: &Analysis) -> bool {
    match verdict {
        Verdict::Reachable => true,
        Verdict::Unreachable(broken) => {
            assert!(
                !broken.is_empty() && broken.iter().all(|each| each.law < analysis.laws().len())
            );
            false
        }
        undecided => panic!("{undecided:?}"),
    }
}

#[test]
fn orders_and_verdicts_agree_with_a_plain_chain() {
    let types = RefCell::new(HashSet::new());
    for_all(600, |dice| {
        let budget = Budget::default();
        let sample = Sample::varied(dice, 10);
        let (puzzle, chain) = (load(&sample), PlainChain::new(&sample));
        let analysis = puzzle.analyse(&budget);
        assert_eq!(
            big(analysis.order().unwrap()),
            chain.order(),
            "{}",
            sample.text()
        );

        let factors: Vec<BigUint> = analysis.laws().iter().map(|law| big(&law.factor)).collect();
        assert!(
            factors.iter().all(|factor| *factor > BigUint::from(1u32)),
            "{}",
            sample.text()
        );
        assert_eq!(
            factors.into_iter().product::<BigUint>() * chain.order(),
            big(analysis.configurations())
        );
        types
            .borrow_mut()
            .extend(analysis.laws().iter().map(|law| law.law_type));

        for state in (0..12).map(|_| sample.tampered(dice)) {
            let verdict = analysis.judge(&puzzle.state(&sample.cycles(&state)).unwrap(), &budget);
            let wanted = chain.contains(sample.on_slots(&state));
            assert_eq!(
                is_reachable(verdict, &analysis),
                wanted,
                "{}{}",
                sample.text(),
                sample.cycles(&state)
            );
        }
    });
    let types = types.into_inner();
    assert_eq!(types.len(), 8, "the samples should meet every type of law");
    assert!(types.contains(&LawType::Locked));
}

#[test]
fn states_and_verdicts_with_look_alikes_agree_with_enumeration() {
    let checked = Cell::new(0);
    for_all(1200, |dice| {
        let budget = Budget::default();
        let largest = 4 + dice.below(6);
        let sample = Sample::varied(dice, largest).disguised(dice);
        let Some(states) = reachable(&sample, 4000) else {
            return;
        };
        let looks: HashSet<_> = states.iter().map(|state| sample.look_of(state)).collect();
        let puzzle = load(&sample);
        let analysis = puzzle.analyse(&budget);
        assert_eq!(
            analysis.states().unwrap().to_u128(),
            Some(looks.len() as u128),
            "{}",
            sample.text()
        );
        for state in (0..12).map(|_| sample.tampered(dice)) {
            let verdict = analysis.judge(&puzzle.state(&sample.cycles(&state)).unwrap(), &budget);
            let wanted = looks.contains(&sample.look_of(&state));
            assert_eq!(
                is_reachable(verdict, &analysis),
                wanted,
                "{}{}",
                sample.text(),
                sample.cycles(&state)
            );
        }
        checked.set(checked.get() + 1);
    });
    assert!(checked.get() > 300, "too few samples were small enough");
}

#[test]
fn places_that_do_not_matter_agree_with_enumeration() {
    for_all(1500, |dice| {
        let budget = Budget::default();
        let plain = Sample::random(dice, 5);
        let Some(group) = reachable(&plain, 2000) else {
            return;
        };
        let sample = plain.disguised(dice);
        let (state, solved) = (sample.tampered(dice), sample.look_of(&sample.identity()));
        // Where some twists are wholly hidden, a `?` among the twists may stand only for those.
        let free_places = |kind: &Kind| {
            let frees_twists = kind.looks.iter().all(|look| look.visible > 1);
            kind.looks
                .iter()
                .map(|_| [dice.below(2) == 0, frees_twists && dice.below(3) == 0])
                .collect()
        };
        let free: Vec<Vec<[bool; 2]>> = sample.kinds.iter().map(free_places).collect();
        let is_solved = |state: &_| {
            sample
                .look_of(state)
                .iter()
                .enumerate()
                .all(|(kind, places)| {
                    places.iter().zip(&solved[kind]).zip(&free[kind]).all(
                        |((seen, wanted), free)| {
                            let visible = sample.kinds[kind]
                                .looks
                                .iter()
                                .find(|look| look.class == seen.0)
                                .unwrap()
                                .visible;
                            (free[0] || seen.0 == wanted.0)
                                && (free[1] || seen.1 == wanted.1 % visible)
                        },
                    )
                })
        };
        let wanted = group
            .iter()
            .any(|element| is_solved(&sample.product(&state, element)));

        let puzzle = Puzzle::load("sample.json", kpuzzle_definition(&sample)).unwrap();
        let mut scramble = "Scramble s\n".to_owned();
        for (number, (seen, free)) in sample.look_of(&state).iter().zip(&free).enumerate() {
            let mark =
                |free: bool, value: usize| format!("{}{value} ", if free { "?" } else { "" });
            let labels: String = seen
                .iter()
                .zip(free)
                .map(|(seen, free)| mark(free[0], seen.0 + 1))
                .collect();
            let twists: String = seen
                .iter()
                .zip(free)
                .map(|(seen, free)| mark(free[1], seen.1))
                .collect();
            scramble += &format!("k{number}\n{labels}\n{twists}\n");
        }
        let states = puzzle
            .scrambles("s.txt", scramble.clone() + "End\n")
            .unwrap();
        let solution = puzzle
            .analyse(&budget)
            .solve(&states, &budget)
            .remove(0)
            .unwrap();
        assert_eq!(
            solution.is_some(),
            wanted,
            "{}\n{scramble}",
            kpuzzle_definition(&sample)
        );
        assert!(solution.is_none_or(|alg| is_solved(&sample.play(&state, &alg))));
    });
}

/// Of the formats with labels, only this one holds every sort of hidden twist.
pub fn kpuzzle_definition(sample: &Sample) -> String {
    let mut file = json!({ "orbits": {}, "defaultPattern": {}, "moves": {} });
    for (number, kind) in sample.kinds.iter().enumerate() {
        let name = format!("k{number}");
        let column = |value: fn(&Look) -> usize| kind.looks.iter().map(value).collect::<Vec<_>>();
        file["orbits"][&name] =
            json!({ "numPieces": kind.looks.len(), "numOrientations": kind.fold });
        file["defaultPattern"][&name] = json!({
            "pieces": column(|look| look.class),
            "orientation": column(|look| look.offset),
            "orientationMod": column(|look| look.visible),
        });
        for (letter, rows) in ('A'..).zip(&kind.moves) {
            let sources: Vec<usize> = (0..rows.len())
                .map(|to| rows.iter().position(|row| row.0 == to).unwrap())
                .collect();
            let twists: Vec<usize> = sources.iter().map(|&from| rows[from].1).collect();
            file["moves"][letter.to_string()][&name] =
                json!({ "permutation": sources, "orientationDelta": twists });
        }
    }
    file.to_string()
}

#[test]
fn a_visible_flip_is_not_hidden_by_the_place_that_it_lies_in() {
    let definition = "Set S 2 2\nSolved\nS\n1 2\n0 ?\nEnd\nMove m\nS\n2 1\n0 0\nEnd";
    let (puzzle, budget) = (
        Puzzle::load("p.def", definition).unwrap(),
        Budget::default(),
    );
    let states = puzzle
        .scrambles("s.txt", "Scramble s\nS\n?1 ?2\n1 ?\nEnd")
        .unwrap();
    assert!(matches!(
        puzzle.analyse(&budget).judge(&states[0], &budget),
        Verdict::Unreachable(_)
    ));
}

#[test]
fn random_sequences_keep_every_law() {
    for_all(150, |dice| {
        let budget = Budget::default();
        let sample = Sample::varied(dice, 16).disguised(dice);
        let puzzle = load(&sample);
        let analysis = puzzle.analyse(&budget);
        for state in (0..4).map(|_| sample.scramble(dice)) {
            let verdict = analysis.judge(&puzzle.state(&sample.cycles(&state)).unwrap(), &budget);
            assert_eq!(verdict, Verdict::Reachable, "{}", sample.text());
        }
    });
}

#[test]
fn published_orders_come_out() {
    // The Mathieu groups, with their orders from the ATLAS of Finite Groups.
    let m11 = "move a = (1..11) move b = (3 7 11 8) (4 10 5 6)";
    let m12 = format!("{m11} move c = (1 12) (2 11) (3 6) (4 8) (5 9) (7 10)");
    let m24 = "move a = (1..23) move b = (3 17 10 7 9) (4 13 14 19 5) (8 18 11 12 23) (15 20 22 21 16)
        move c = (1 24) (2 23) (3 12) (4 16) (5 18) (6 10) (7 20) (8 14) (9 21) (11 17) (13 22) (15 19)";
    for (points, moves, order) in [(11, m11, 7920), (12, &m12, 95_040), (24, m24, 244_823_040)] {
        let puzzle = Puzzle::load(
            "m.puzzle",
            format!("pieces point {{ 1..{points} }} {moves}"),
        )
        .unwrap();
        assert_eq!(
            puzzle
                .analyse(&Budget::default())
                .order()
                .unwrap()
                .to_u128(),
            Some(order)
        );
    }
    // Singmaster's two-face and square groups, and Kociemba's subgroup.
    for (moves, order) in [
        ("R,U", 73_483_200),
        ("U2 D2 R2 L2 F2 B2", 663_552),
        ("U,D,R2,L2,F2,B2", 19_508_428_800),
    ] {
        let cube = Puzzle::built_in("cube3")
            .unwrap()
            .with_moves(moves)
            .unwrap();
        assert_eq!(
            cube.analyse(&Budget::default()).order().unwrap().to_u128(),
            Some(order)
        );
    }
}

/// The memory allowed is too little for a table of places times moves, or for a chain written out
/// in full.
#[test]
fn large_easy_puzzles_take_little_memory() {
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let each = |n: u32, text: fn(u32) -> String| (1..=n).map(text).collect::<String>();
    let row = each(2998, |at| {
        format!("move m{at}_ = ({at} {} {})", at + 1, at + 2)
    });
    let pairs = each(1999, |at| {
        format!("move m{at}_ = (a{at} a{0}) (b{at} b{0})", at + 1)
    });
    let together = each(200, |at| format!("({at})+"));
    let cases = [
        (
            format!("pieces bead {{ 1..3000 }} {row}"),
            factorial(3000) / 2u32,
        ),
        (
            format!("pieces bead {{ a1..a2000 b1..b2000 }} {pairs} move x = (a1 b1)"),
            factorial(2000) << 2000,
        ),
        (
            "pieces bead { 1..600 } move r = (1..600) move f = (1 3)".to_owned(),
            factorial(300).pow(2) * 2u32,
        ),
        (
            format!(
                "pieces dial fold 12 {{ 1..200 }} move r = (1..200) move s = (1 2) move t = \
                 {together}"
            ),
            factorial(200) * 12u32,
        ),
    ];
    for (text, order) in cases {
        let found = Puzzle::load("p.puzzle", text)
            .unwrap()
            .analyse(&Budget::default().with_memory(24 << 20))
            .order();
        assert_eq!(big(found.unwrap()), order);
    }
}
