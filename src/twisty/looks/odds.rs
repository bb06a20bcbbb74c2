//! The chance that a puzzle put together at random can be solved.

use crate::algebra::count::Count;
use crate::model::{PlaceId, Puzzle};
use crate::twisty::orbits::Orbits;

/// The chance that a random reassembly looks like a reachable state is one in so many. That need
/// not be whole where pieces of different orbits look alike.
pub struct Odds {
    /// If the pieces that never leave their places are left there, and those that no move touches
    /// left as they are. Such pieces usually say how the puzzle is held.
    pub with_fixed_pieces_kept: Count,
    /// If every piece may go anywhere.
    pub of_all: Count,
}

impl Odds {
    pub fn new(puzzle: &Puzzle, orbits: &Orbits, states: &Count) -> Self {
        let orbit = |place: PlaceId| &orbits.list[orbits.orbit_of(place)];
        let turning = puzzle
            .place_ids()
            .filter(|&place| orbit(place).is_fixed() && !orbit(place).effects.is_empty());
        let twists: Count = turning
            .map(|place| Count::of(puzzle.place(place).look.visible as usize))
            .product();
        Self {
            with_fixed_pieces_kept: looks_of_reassemblies(puzzle, |place| !orbit(place).is_fixed())
                * &twists
                / states,
            of_all: looks_of_reassemblies(puzzle, |_| true) / states,
        }
    }
}

/// The ways that look different to put the loose pieces back.
fn looks_of_reassemblies(puzzle: &Puzzle, is_loose: impl Fn(PlaceId) -> bool) -> Count {
    let mut class_sizes = vec![0; puzzle.places().len()];
    let mut kind_sizes = vec![0; puzzle.kinds().len()];
    for place in puzzle
        .place_ids()
        .filter(|&id| is_loose(id))
        .map(|id| puzzle.place(id))
    {
        class_sizes[place.look.class.index()] += 1;
        kind_sizes[place.kind.index()] += 1;
    }
    let classes = puzzle
        .places()
        .iter()
        .zip(class_sizes)
        .filter(|&(_, size)| size > 0);
    classes.fold(
        kind_sizes.into_iter().map(Count::factorial).product(),
        |looks: Count, (first, size)| {
            looks * &Count::of(first.look.visible as usize).pow(size) / &Count::factorial(size)
        },
    )
}
