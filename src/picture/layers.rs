//! The cells of a region, one grid for each z, with x to the right and y upwards.

use std::collections::BTreeMap;

use super::canvas::Picture;
use super::colour::Rgb;
use super::marks::{Patch, mark, tint};
use super::point::{Point, at, rectangle};
use super::sheet::Figure;
use crate::model::assembly::{Assemblies, Cell, Colour, Cube, Label, Side};

/// The side of a cell in pixels, without labels and with them; and the width that a layer aims not
/// to pass.
const PLAIN: f64 = 30.0;
const LABELLED: f64 = 54.0;
const LAYER: f64 = 640.0;
const SMALLEST: f64 = 4.0;
const SMALLEST_WRITTEN_ON: f64 = 16.0;
/// What a picture costs, in cells, before anything is drawn in it.
pub const FRAME_CELLS: usize = 20;
/// What a cell with labels costs, in plain cells.
const LABELLED_CELL: usize = 6;

pub struct Tile {
    pub cube: Cube,
    /// A heavy line parts neighbours of different groups.
    pub group: usize,
    pub colour: Rgb,
    pub text: String,
}

/// The lowest layers, until they have `most_cells` together, and how many there are in all.
pub fn layers(model: &Assemblies, tiles: Vec<Tile>, most_cells: usize) -> (Vec<Figure>, usize) {
    let (low, high) = Cell::bounds(tiles.iter().map(|tile| tile.cube.cell));
    let [width, height, _] = (high - low).0.map(|length| f64::from(length + 1));
    let is_labelled = tiles
        .iter()
        .any(|tile| tile.cube.labels != [Label::BLANK; 6]);
    // Writing moves into a corner where the middle of a cell is taken.
    let is_crowded = is_labelled
        || tiles
            .iter()
            .any(|tile| tile.cube.colour != Colour::NEUTRAL && !tile.text.is_empty());
    let size =
        (LAYER / width.max(height)).clamp(SMALLEST, if is_crowded { LABELLED } else { PLAIN });
    let mut by_height = BTreeMap::<i32, BTreeMap<Cell, Tile>>::new();
    tiles.into_iter().for_each(|tile| {
        _ = by_height
            .entry(tile.cube.cell.0[2])
            .or_default()
            .insert(tile.cube.cell, tile)
    });
    let corner = |cell: Cell| {
        at(
            f64::from(cell.0[0] - low.0[0]),
            f64::from(high.0[1] - cell.0[1]),
        ) * size
    };
    let figure = |(z, tiles): (&i32, &BTreeMap<Cell, Tile>)| {
        let mut picture = Picture::new(format!("The layer z = {z}"));
        // All layers share one frame, so that they can be laid on each other.
        picture.cover(
            at(width, height) * (size / 2.0),
            at(width, height) * (size / 2.0),
        );
        let (mut by_colour, mut borders) = (BTreeMap::<Rgb, Vec<_>>::new(), Vec::new());
        for (&cell, tile) in tiles {
            let square = rectangle(corner(cell), at(size, size));
            for (number, (axis, positive)) in [(1, true), (0, true), (1, false), (0, false)]
                .into_iter()
                .enumerate()
            {
                let next = tiles.get(&cell.step(Side::new(axis, positive)));
                if next.is_none_or(|next| next.group != tile.group && positive) {
                    borders.push(vec![square[number], square[(number + 1) % 4]]);
                }
            }
            by_colour.entry(tile.colour).or_default().push(square);
        }
        by_colour
            .into_iter()
            .for_each(|(colour, squares)| picture.polygons(("cell", colour), squares));
        picture.lines("edge", borders);
        for (&cell, tile) in tiles {
            let reach = size * if is_crowded { 0.36 } else { 0.5 };
            let patch = Patch {
                middle: corner(cell) + at(size, size) * 0.5,
                across: at(reach, 0.0),
                down: at(0.0, reach),
            };
            tint(&mut picture, model, tile.cube.colour, patch);
        }
        for (&cell, tile) in tiles.iter().filter(|_| size >= SMALLEST_WRITTEN_ON) {
            let middle = corner(cell) + at(size, size) * 0.5;
            let (offset, letter) = if is_crowded {
                (at(-0.33, -0.33), 0.19)
            } else {
                (Point::default(), 0.42)
            };
            picture.text(
                ("", tile.colour.ink()),
                middle + offset * size,
                size * letter,
                &tile.text,
            );
            labels(&mut picture, model, &tile.cube, middle, size);
        }
        Figure::new(
            if by_height.len() > 1 {
                format!("z = {z}")
            } else {
                String::new()
            },
            picture,
        )
    };
    let mut cells = 0;
    let has_room = |(_, layer): &(_, &BTreeMap<_, _>)| {
        let before = cells;
        cells += layer.len() * if is_labelled { LABELLED_CELL } else { 1 } + FRAME_CELLS;
        before < most_cells
    };
    (
        by_height.iter().take_while(has_room).map(figure).collect(),
        by_height.len(),
    )
}

/// Those of the four sides lie at those sides, that of the top in the middle, and that of the
/// bottom in a ring.
fn labels(picture: &mut Picture, model: &Assemblies, cube: &Cube, middle: Point, size: f64) {
    const OFFSETS: [Point; 6] = [
        at(0.36, 0.0),
        at(-0.36, 0.0),
        at(0.0, -0.36),
        at(0.0, 0.36),
        at(0.0, 0.0),
        at(0.31, 0.31),
    ];
    for (face, label) in cube.faces().filter(|&(_, label)| label != Label::BLANK) {
        let middle = middle + OFFSETS[face.side.index()] * size;
        let reach = size * if face.side == Side::UP { 0.26 } else { 0.15 };
        if face.side == Side::UP.opposite() {
            picture.circle("beneath", middle, size * 0.14);
        }
        mark(
            picture,
            model,
            label,
            Patch {
                middle,
                across: at(reach, 0.0),
                down: at(0.0, reach),
            },
        );
    }
}
