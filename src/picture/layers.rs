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

type Layer = BTreeMap<Cell, Tile>;

/// The lowest layers, until they have `most_cells` together, and how many there are in all.
pub fn layers(model: &Assemblies, tiles: Vec<Tile>, most_cells: usize) -> (Vec<Figure>, usize) {
    let has_labels = |tile: &Tile| tile.cube.labels != [Label::BLANK; 6];
    let is_labelled = tiles.iter().any(has_labels);
    let frame = Frame::new(&tiles, is_labelled);
    let mut by_height = BTreeMap::<i32, Layer>::new();
    for tile in tiles {
        let cell = tile.cube.cell;
        by_height.entry(cell.0[2]).or_default().insert(cell, tile);
    }
    let mut cells = 0;
    let has_room = |(_, layer): &(_, &Layer)| {
        let before = cells;
        cells += layer.len() * if is_labelled { LABELLED_CELL } else { 1 } + FRAME_CELLS;
        before < most_cells
    };
    let figure = |(z, layer): (&i32, &Layer)| {
        let mut picture = Picture::new(format!("The layer z = {z}"));
        picture.cover(frame.extent * 0.5, frame.extent * 0.5);
        frame.fill(&mut picture, layer);
        frame.mark(&mut picture, model, layer);
        let caption = (by_height.len() > 1).then(|| format!("z = {z}"));
        Figure::new(caption.unwrap_or_default(), picture)
    };
    let figures = by_height.iter().take_while(has_room).map(figure);
    (figures.collect(), by_height.len())
}

/// All layers share one, so that they can be laid on each other.
struct Frame {
    top_left: [i32; 2],
    extent: Point,
    /// The side of a cell.
    size: f64,
    /// Writing moves into a corner where the middle of a cell is taken.
    is_crowded: bool,
}

impl Frame {
    fn new(tiles: &[Tile], is_labelled: bool) -> Self {
        let (low, high) = Cell::bounds(tiles.iter().map(|tile| tile.cube.cell));
        let [width, height, _] = (high - low).0.map(|length| f64::from(length + 1));
        let is_busy = |tile: &Tile| tile.cube.colour != Colour::NEUTRAL && !tile.text.is_empty();
        let is_crowded = is_labelled || tiles.iter().any(is_busy);
        let largest = if is_crowded { LABELLED } else { PLAIN };
        let size = (LAYER / width.max(height)).clamp(SMALLEST, largest);
        Self {
            top_left: [low.0[0], high.0[1]],
            extent: at(width, height) * size,
            size,
            is_crowded,
        }
    }

    fn corner(&self, Cell([x, y, _]): Cell) -> Point {
        let [left, top] = self.top_left;
        at(f64::from(x - left), f64::from(top - y)) * self.size
    }

    fn middle(&self, cell: Cell) -> Point {
        self.corner(cell) + at(self.size, self.size) * 0.5
    }

    /// The squares, and the borders between their groups.
    fn fill(&self, picture: &mut Picture, layer: &Layer) {
        const CLOCKWISE: [(usize, bool); 4] = [(1, true), (0, true), (1, false), (0, false)];
        let (mut by_colour, mut borders) = (BTreeMap::<Rgb, Vec<_>>::new(), Vec::new());
        for (&cell, tile) in layer {
            let square = rectangle(self.corner(cell), at(self.size, self.size));
            for (number, (axis, positive)) in CLOCKWISE.into_iter().enumerate() {
                let next = layer.get(&cell.step(Side::new(axis, positive)));
                if next.is_none_or(|next| next.group != tile.group && positive) {
                    borders.push(vec![square[number], square[(number + 1) % 4]]);
                }
            }
            by_colour.entry(tile.colour).or_default().push(square);
        }
        for (colour, squares) in by_colour {
            picture.polygons(("cell", colour), squares);
        }
        picture.lines("edge", borders);
    }

    /// The cells' own colours, their writing and their labels.
    fn mark(&self, picture: &mut Picture, model: &Assemblies, layer: &Layer) {
        let size = self.size;
        let (reach, offset, letter) = match self.is_crowded {
            true => (0.36, at(-0.33, -0.33), 0.19),
            false => (0.5, Point::default(), 0.42),
        };
        for (&cell, tile) in layer {
            let patch = Patch {
                middle: self.middle(cell),
                across: at(size * reach, 0.0),
                down: at(0.0, size * reach),
            };
            tint(picture, model, tile.cube.colour, patch);
        }
        for (&cell, tile) in layer.iter().filter(|_| size >= SMALLEST_WRITTEN_ON) {
            let (middle, ink) = (self.middle(cell), ("", tile.colour.ink()));
            picture.text(ink, middle + offset * size, size * letter, &tile.text);
            labels(picture, model, &tile.cube, middle, size);
        }
    }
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
