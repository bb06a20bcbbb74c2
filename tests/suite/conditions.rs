//! Bonds, gaps and forbidden places, against a plain enumeration of whole states.

use std::collections::{BTreeSet, HashSet};

use invariant::{Budget, Puzzle, Verdict};

use crate::dice::{Dice, for_all};
use crate::program::{Folder, assert_refused, check, run};

/// For each piece, its place and twist. A move is what it does to the solved puzzle.
type Board = Vec<(usize, usize)>;

#[derive(Default)]
struct Plain {
    size: usize,
    fold: usize,
    moves: Vec<Board>,
    bonds: Vec<Vec<usize>>,
    tracks: Vec<(usize, usize)>,
    gaps: Vec<usize>,
    /// A piece and a place.
    forbidden: Vec<(usize, usize)>,
    alike: Vec<usize>,
}

impl Plain {
    fn solved(&self) -> Board {
        (0..self.size).map(|place| (place, 0)).collect()
    }

    fn after(&self, board: &Board, turn: &Board) -> Board {
        let moved =
            |&(place, twist): &(usize, usize)| (turn[place].0, (twist + turn[place].1) % self.fold);
        board.iter().map(moved).collect()
    }

    fn successors(&self, board: &Board) -> Vec<Board> {
        let mut found = Vec::new();
        for turn in &self.moves {
            let touches = |piece: &usize| turn[board[*piece].0] != (board[*piece].0, 0);
            if self
                .bonds
                .iter()
                .all(|bond| bond.iter().all(touches) || !bond.iter().any(touches))
            {
                let powers = std::iter::successors(Some(self.after(board, turn)), |last| {
                    Some(self.after(last, turn))
                });
                found.extend(powers.take_while(|next| next != board));
            }
        }
        for &(a, b) in &self.tracks {
            if self.gaps.iter().any(|&gap| [a, b].contains(&board[gap].0)) {
                let mut swap = self.solved();
                swap.swap(a, b);
                found.push(self.after(board, &swap));
            }
        }
        found.retain(|next| {
            self.forbidden
                .iter()
                .all(|&(piece, place)| next[piece].0 != place)
        });
        found
    }

    fn reachable(&self) -> Vec<Board> {
        let (mut all, mut seen, mut next) =
            (vec![self.solved()], HashSet::from([self.solved()]), 0);
        while next < all.len() {
            let found = self.successors(&all[next]);
            all.extend(found.into_iter().filter(|board| seen.insert(board.clone())));
            next += 1;
        }
        all
    }

    fn look(&self, board: &Board) -> BTreeSet<(usize, (usize, usize))> {
        let class = |piece| {
            let set = [&self.gaps, &self.alike]
                .into_iter()
                .find(|set| set.contains(&piece));
            set.map_or(piece, |set| set[0])
        };
        (0..self.size)
            .map(|piece| (class(piece), board[piece]))
            .collect()
    }

    fn random_board(&self, dice: &mut Dice, touched: usize) -> Board {
        let (places, images) = (dice.order(self.size), dice.order(touched));
        let mut board = self.solved();
        for (from, to) in images.into_iter().enumerate() {
            board[places[from]] = (places[to], dice.below(self.fold));
        }
        board
    }

    fn cycles(&self, board: &Board) -> String {
        let (mut text, mut done) = (String::new(), vec![false; self.size]);
        for first in 0..self.size {
            let (mut place, mut slot, mut names) = (first, 0, Vec::new());
            while !std::mem::replace(&mut done[place], true) {
                names.push(if slot == 0 {
                    format!("p{place}")
                } else {
                    format!("p{place}.{slot}")
                });
                (place, slot) = (board[place].0, (slot + board[place].1) % self.fold);
            }
            if names.len() > 1 || slot > 0 {
                text += &format!("({}){} ", names.join(" "), "+".repeat(slot));
            }
        }
        if text.is_empty() {
            "()".to_owned()
        } else {
            text
        }
    }

    fn text(&self) -> String {
        let list = |places: &[usize]| {
            format!(
                "{{ {} }}",
                places
                    .iter()
                    .map(|place| format!("p{place}"))
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        };
        let mut lines = vec![format!(
            "pieces piece fold {} {{ p0..p{} }}",
            self.fold,
            self.size - 1
        )];
        lines.extend(
            self.moves
                .iter()
                .zip('a'..)
                .map(|(turn, name)| format!("move {name} = {}", self.cycles(turn))),
        );
        lines.extend(self.bonds.iter().map(|bond| format!("bond {}", list(bond))));
        lines.extend(
            self.tracks
                .iter()
                .map(|&(a, b)| format!("track {}", list(&[a, b]))),
        );
        lines.extend(
            self.forbidden
                .iter()
                .map(|&(piece, place)| format!("forbid {} at {}", list(&[piece]), list(&[place]))),
        );
        lines.extend((!self.gaps.is_empty()).then(|| format!("gap {}", list(&self.gaps))));
        lines.extend((self.alike.len() > 1).then(|| format!("identical {}", list(&self.alike))));
        lines.join("\n")
    }

    fn compare(&self, dice: &mut Dice) {
        let (text, budget, boards) = (self.text(), Budget::default(), self.reachable());
        let looks: HashSet<_> = boards.iter().map(|board| self.look(board)).collect();
        let puzzle = Puzzle::load("test.puzzle", text.as_str()).unwrap();
        let analysis = puzzle.analyse(&budget);
        assert_eq!(
            analysis.states().unwrap().to_u128(),
            Some(looks.len() as u128),
            "{text}"
        );
        for round in 0..8 {
            let board = if round < 2 {
                dice.pick(&boards)
            } else {
                self.random_board(dice, self.size.min(round))
            };
            let (cycles, is_reachable) = (self.cycles(&board), looks.contains(&self.look(&board)));
            let state = puzzle.state(&cycles).unwrap();
            let verdict = analysis.judge(&state, &budget);
            assert!(
                !matches!(verdict, Verdict::Undecided(_)),
                "{text}\n{cycles}"
            );
            assert_eq!(
                verdict == Verdict::Reachable,
                is_reachable,
                "{text}\n{cycles}"
            );
            if round == 0 {
                assert!(
                    matches!(analysis.solve(&[state], &budget)[..], [Ok(Some(_))]),
                    "{text}\n{cycles}"
                );
            }
        }
        for state in analysis.random(1, None, &budget).unwrap().unwrap().take(3) {
            assert_eq!(
                analysis.judge(&state.unwrap(), &budget),
                Verdict::Reachable,
                "{text}"
            );
        }
    }
}

#[test]
fn sliding_on_random_graphs_agrees_with_enumeration() {
    for_all(120, |dice| {
        let size = 4 + dice.below(4);
        let pairs = (0..size + dice.below(3)).map(|_| dice.order(size));
        let tracks: BTreeSet<_> = pairs
            .map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])))
            .collect();
        let gaps = 1 + dice.below(4) / 3;
        let plain = Plain {
            size,
            fold: 1,
            tracks: tracks.into_iter().collect(),
            gaps: (0..gaps).collect(),
            alike: (gaps..gaps + dice.below(3)).collect(),
            ..Plain::default()
        };
        plain.compare(dice);
    });
}

#[test]
fn random_bandagings_agree_with_enumeration() {
    for_all(200, |dice| {
        let fold = 1 + dice.below(2);
        let size = 7 - fold;
        let mut plain = Plain {
            size: size - dice.below(2),
            fold,
            ..Plain::default()
        };
        for _ in 0..2 + dice.below(2) {
            let touched = 2 + dice.below(plain.size - 1);
            let turn = plain.random_board(dice, touched);
            plain.moves.push(turn);
        }
        match dice.below(4) {
            0 => plain.bonds = vec![vec![0, 1], vec![2, 3]],
            1 => (plain.bonds, plain.alike) = (vec![vec![0, 1]], vec![2, 3]),
            2 => plain.forbidden = vec![(0, 1), (0, 2)],
            _ => (plain.bonds, plain.forbidden) = (vec![vec![0, 1]], vec![(1, 3)]),
        }
        plain.compare(dice);
    });
}

#[test]
fn a_blocked_move_is_pointed_at_with_its_cause() {
    assert_refused(
        &run(&["alg", "bicube", "U L"]),
        &["blocked-move", ":1:3", "bond"],
    );
    assert_refused(&run(&["alg", "fifteen", "1>2"]), &["blocked-move", "gap"]);
    assert_refused(
        &run(&["alg", "square-one", "(2,0) /"]),
        &["blocked-move", "forbidden"],
    );
}

#[test]
fn near_states_get_shortest_legal_solutions() {
    let solve = |puzzle, option, state| {
        run(&["solve", puzzle, option, state, "--json"]).json()["solutions"][0]["moves"].clone()
    };
    assert_eq!(
        solve(
            "fifteen",
            "--state",
            "1 2 3 4 5 6 7 8 9 10 _ 12 13 14 11 15"
        ),
        "U L"
    );
    assert_eq!(
        solve("square-one", "--alg", "(1,0) / (3,0) /"),
        "/ (-3,0) / (-1,0)"
    );
}

#[test]
fn a_shape_that_cannot_be_reached_breaks_no_law() {
    let siding = "pieces tile { 1..4 } gap { 1 } track { 1 2 } track { 3 4 }";
    let judged = check(siding, &["--state", "(1 3)", "--json"]).json();
    assert_eq!(judged["verdicts"][0]["reachable"], false);
    assert_eq!(judged["verdicts"][0]["broken"], serde_json::json!([]));
}

#[test]
fn a_law_is_stated_for_every_shape_only_where_it_holds_there() {
    let laws = |text: &str| -> Vec<String> {
        let report = check(text, &["--json"]).json();
        let laws = report["laws"].as_array().unwrap().iter();
        laws.map(|law| law["text"].as_str().unwrap().to_owned())
            .collect()
    };
    let ending = |laws: &[String], about: &str, end: &str| {
        let law = laws.iter().find(|law| law.contains(about)).expect(about);
        assert!(law.ends_with(end), "{law}");
    };
    let fussy = laws("from picture-cube forbid { URF } at { DBL }");
    ending(&fussy, "at URF never", "never leaves its place.");
    ending(&fussy, "centre pieces never", "in every shape.");
    ending(&fussy, "are flipped", "in every shape.");
    // In another shape the piece from URF may be twisted, and then the others' sum is not 0.
    ending(&fussy, "multiple of 3", "if each orbit is counted whole.");
    let fused = laws("from fused");
    assert!(fused.iter().all(|law| !law.contains("shape")), "{fused:?}");
}

#[test]
fn a_reason_is_true_wherever_the_gap_is() {
    // Two swaps are even, and the gap is one step from home.
    let judged = run(&["check", "fifteen", "--state", "(1 2) (15 16)", "--json"]).json();
    let found = &judged["verdicts"][0]["reasons"][0]["found"];
    assert_eq!(found, "one even and the other odd");
}

#[test]
fn layers_turn_at_once_and_an_alias_move_by_move_wherever_they_were_defined() {
    let is_possible = |file: &str, alg: &str| {
        let folder = crate::program::Folder::new()
            .with(
                "base.puzzle",
                "from cube3 alias hidden = \"R U R' R U' R' D\"",
            )
            .with("glued.puzzle", file);
        let played = folder.run(&["alg", "glued.puzzle", alg]);
        assert!(played.status == 0 || played.stderr.contains("blocked-move"));
        played.status == 0
    };
    let glued = "from base.puzzle bond { URF UF }";
    assert!(is_possible(glued, "r U") && is_possible(glued, "D"));
    assert!(!is_possible(glued, "R") && !is_possible(glued, "M"));
    // Its effect is that of D, but its first move is blocked.
    assert!(!is_possible(glued, "hidden"));
    assert!(is_possible("from fused", "l") && !is_possible("from fused", "r"));
    for cube in ["from cube4", "cut cube { face 0, 1/2 }"] {
        let glued = format!("{cube} bond {{ URF UFr }}");
        assert!(is_possible(&glued, "Rw 3Rw'") && !is_possible(&glued, "R 2R"));
    }
}

#[test]
fn twists_are_not_explained_by_moves_that_may_be_blocked() {
    assert_refused(&run(&["explain", "bicube"]), &["not always possible"]);
}

#[test]
fn the_graph_of_shapes_has_a_node_for_each() {
    let dot = run(&["draw", "eight", "shapes"]).stdout;
    assert_eq!(
        dot.matches(" -- ").count() + dot.matches(" -> ").count(),
        12,
        "{dot}"
    );
}

#[test]
fn a_net_shows_a_staple_for_each_face_that_a_bond_spans() {
    let bodies = |file: &str| {
        Folder::new()
            .pipe(&["draw", "-", "net"], file)
            .stdout
            .matches("class=\"body\"")
            .count()
    };
    assert_eq!(
        bodies("from cube3 bond { URF UR }"),
        bodies("from cube3") + 2
    );
}
