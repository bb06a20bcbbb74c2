//! The names that cubing.js works out for its own puzzles, and does not list in their definitions.

use rustc_hash::FxHashSet;

use crate::model::{Axis, MoveId, Puzzle, Spelling};

pub fn supply_notation(puzzle: &mut Puzzle) {
    let has = |name: &str| puzzle.move_named(name).is_some();
    let mut spellings: Vec<(&str, &[(&str, i64)])> = vec![("y", &[("Uv", 1)])];
    let mut axes = Vec::new();
    let is_cube = "UDRLFB".chars().all(|side| has(&side.to_string()))
        && !["BL", "BR", "DL", "FR"].into_iter().any(has);
    if is_cube {
        spellings.extend([("x", &[("Rv", 1)][..]), ("z", &[("Fv", 1)])]);
        let sides = [
            ("R", "L", ("M", -1)),
            ("U", "D", ("E", -1)),
            ("F", "B", ("S", 1)),
        ];
        axes.extend(sides.map(|(near, far, middle)| axis(puzzle, near, far, middle)));
    } else if ["BL", "BR", "DL", "FR", "U", "L"].into_iter().all(has) {
        // A megaminx's scrambles turn all but one face.
        spellings.extend([
            ("R_PLUSPLUS_", &[("L", 2), ("Lv", -2)][..]),
            ("D_PLUSPLUS_", &[("U", 2), ("Uv", -2)]),
        ]);
    }
    let mut spelled: Vec<(String, Spelling)> = spellings
        .into_iter()
        .map(|(name, turns)| {
            (
                name.to_owned(),
                turns
                    .iter()
                    .map(|&(name, power)| (name.to_owned(), power))
                    .collect(),
            )
        })
        .collect();
    for (axis, (name, sign)) in axes.iter().zip([("M", -1), ("E", -1), ("S", 1)]) {
        let count = axis.layers.len();
        let middle = axis.layers.get(count / 2).filter(|_| count % 2 == 1);
        spelled.extend(
            middle.map(|(layer, power)| (name.to_owned(), vec![(layer.clone(), sign * power)])),
        );
    }
    puzzle.notation.spellings.extend(spelled);
    puzzle.notation.axes = axes;
}

/// From the moves `R`, `2R`, … and `L`, `2L`, …, of which the innermost may be one layer under two
/// names.
fn axis(puzzle: &Puzzle, near: &str, far: &str, (middle, sign): (&str, i64)) -> Axis {
    let layers_of = |side: &str| -> Vec<MoveId> {
        let name = |depth| {
            if depth == 1 {
                side.to_owned()
            } else {
                format!("{depth}{side}")
            }
        };
        (1..)
            .map_while(|depth| puzzle.move_named(&name(depth)))
            .collect()
    };
    let own = layers_of(near).into_iter().map(|id| (id, 1));
    let between = puzzle.move_named(middle).map(|id| (id, sign));
    let others = layers_of(far).into_iter().rev().map(|id| (id, -1));
    let mut seen = FxHashSet::default();
    let layers = own
        .chain(between)
        .chain(others)
        .filter(|&(id, power)| seen.insert(puzzle.move_at(id).motion.pow(power)));
    let layers = layers.map(|(id, power)| (puzzle.move_at(id).name.clone(), power));
    Axis {
        near: near.to_owned(),
        far: Some(far.to_owned()),
        layers: layers.collect(),
    }
}
