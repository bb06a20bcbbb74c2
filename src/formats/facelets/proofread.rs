//! Finds every typed sticker that cannot be right, for marking on a picture. An error points at
//! only the first few.

use rustc_hash::FxHashMap;

use super::colours;
use super::layout::{Colour, Layout};
use super::symbols::read_symbols;
use crate::base::diagnostic::Diagnostics;
use crate::base::source::{Span, Spanned};
use crate::model::{PlaceId, Puzzle};

/// Their numbers, sorted. There are none if the number of symbols is wrong.
pub fn doubtful_stickers(text: &str, puzzle: &Puzzle) -> Vec<usize> {
    let layout = Layout::new(puzzle);
    let typed = Spanned {
        value: text,
        span: Span::default(),
    };
    let Ok(symbols) = read_symbols(typed, &layout) else {
        return Vec::new();
    };
    let mut stickers: Vec<usize> =
        match colours::read(&layout, &symbols, &mut Diagnostics::default()) {
            Ok(colours) => (misfits(&layout, &colours).into_iter())
                .flat_map(|place| layout.stickers(place))
                .collect(),
            Err(error) => (error.labels.iter())
                .filter_map(|label| symbols.iter().position(|each| each.span == label.span))
                .collect(),
        };
    stickers.sort_unstable();
    stickers
}

/// The places whose colours are shown more often than the puzzle has pieces with them.
fn misfits(layout: &Layout, colours: &[Colour]) -> Vec<PlaceId> {
    let puzzle = layout.puzzle;
    let piece = |place, colours| {
        (
            puzzle.place(place).kind,
            layout.necklace(place, colours).beads,
        )
    };
    let mut surplus = FxHashMap::<_, isize>::default();
    for place in puzzle.place_ids() {
        *surplus.entry(piece(place, colours)).or_default() += 1;
        *surplus.entry(piece(place, &layout.solved)).or_default() -= 1;
    }
    puzzle
        .place_ids()
        .filter(|&place| surplus[&piece(place, colours)] > 0)
        .collect()
}
