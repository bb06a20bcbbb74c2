//! A sliding puzzle as its board.

use super::canvas::{Picture, clipped, text_width};
use super::point::at;
use crate::model::{Board, PlaceId, Puzzle};

const CELL: f64 = 44.0;

/// `marked` is sorted.
pub fn picture(puzzle: &Puzzle, title: &str, board: &Board, marked: &[PlaceId]) -> Picture {
    let mut picture = Picture::new(title);
    for (row, cells) in puzzle.conditions.grid.iter().enumerate() {
        for (column, place) in cells
            .iter()
            .enumerate()
            .filter_map(|(column, cell)| Some((column, (*cell)?)))
        {
            let middle = at(column as f64 * CELL, row as f64 * CELL);
            picture.rounded_box("beneath", middle, at(CELL, CELL), 0.0);
            let piece = board.occupants()[place.index()].piece;
            if puzzle.conditions.is_gap(piece) {
                continue;
            }
            let is_marked = marked.binary_search(&place).is_ok();
            picture.rounded_box(
                if is_marked { "node alert" } else { "node" },
                middle,
                at(CELL - 5.0, CELL - 5.0),
                6.0,
            );
            let name = clipped(&puzzle.place(piece).name, 5);
            let size = 17f64.min(17.0 * (CELL - 12.0) / text_width(&name, 17.0));
            picture.text(
                if is_marked { "ink strong" } else { "ink" },
                middle,
                size,
                &name,
            );
        }
    }
    picture
}
