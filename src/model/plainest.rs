//! One of all the states that have a look.

use rustc_hash::FxHashMap;

use super::ids::PlaceId;
use super::motion::{Motion, Step};
use super::puzzle::Puzzle;
use super::state::{Board, Occupant};

/// One spelling for each look: pieces that look right are at home, and the others come in order. A
/// pinned piece keeps its name.
pub fn plainest(puzzle: &Puzzle, board: &Board, is_pinned: impl Fn(PlaceId) -> bool) -> Motion {
    let look = |piece: PlaceId| puzzle.place(piece).look;
    let stays = |place: PlaceId, piece: PlaceId| {
        !is_pinned(place) && !is_pinned(piece) && look(piece).class == look(place).class
    };
    let mut away = FxHashMap::<PlaceId, Vec<PlaceId>>::default();
    for (place, occupant) in puzzle
        .place_ids()
        .zip(board.occupants())
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
    {
        if !is_pinned(place) && !stays(place, occupant.piece) {
            away.entry(look(place).class).or_default().push(place);
        }
    }
    let step = |(to, &Occupant { piece, twist }): (PlaceId, &Occupant)| {
        let from = match () {
            () if stays(to, piece) => to,
            () if is_pinned(piece) => piece,
            () => away
                .get_mut(&look(piece).class)
                .and_then(Vec::pop)
                .unwrap_or(piece),
        };
        let visible = look(piece).visible;
        let twist = (look(piece).twist_seen(twist) + visible - look(from).offset) % visible;
        Step {
            from,
            to,
            twist,
            fold: puzzle.fold(to),
        }
    };
    Motion::new(
        puzzle
            .place_ids()
            .zip(board.occupants())
            .map(step)
            .collect(),
    )
}
