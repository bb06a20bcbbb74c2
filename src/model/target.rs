//! Makes another state the solved one.

use rustc_hash::FxHashMap;

use super::motion::Motion;
use super::puzzle::{Look, Puzzle};
use super::state::Board;

/// The same puzzle, with each piece named by its place in `target`.
pub fn aimed_at(puzzle: &Puzzle, target: &Motion) -> Puzzle {
    let mut aimed = puzzle.clone();
    let mut firsts = FxHashMap::default();
    let mut board = Board::solved(puzzle);
    board.apply(target);
    for (place, occupant) in puzzle.place_ids().zip(board.occupants()) {
        let look = puzzle.place(occupant.piece).look;
        let class = *firsts.entry(look.class).or_insert(place);
        aimed.place_mut(place).look = Look {
            class,
            offset: look.twist_seen(occupant.twist),
            visible: look.visible,
        };
    }
    aimed.conditions.rename_pieces(target);
    // A net would colour each piece by its new name.
    for face in &mut aimed.faces {
        face.outline = None;
    }
    aimed
}
