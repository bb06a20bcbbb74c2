//! The pictures of assemblies: the solids, a region, an arrangement and a colouring.

use super::colour::Rgb;
use super::isometric::{View, picture};
use super::layers::{FRAME_CELLS, Tile, layers};
use super::sheet::{Figure, flowed};
use crate::assembly::Colouring;
use crate::base::text::grouped;
use crate::model::assembly::{Arrangement, Assemblies, Assembly, Body, CellFace, Cube, Piece};

/// The lowest layers, and how many there are in all.
pub type Layers = (Vec<Figure>, usize);

/// As many of the solids as have at most `most_cells` together; at least one.
pub fn solids(model: &Assemblies, most_cells: usize) -> Vec<Figure> {
    let (mut figures, mut cells) = (Vec::new(), 0);
    for (number, solid) in model.solids.iter().enumerate() {
        cells += solid.body.size() + FRAME_CELLS;
        if number > 0 && cells > most_cells {
            break;
        }
        let copies = if solid.copies == 1 {
            String::new()
        } else {
            format!(" × {}", grouped(solid.copies))
        };
        let pieces = [(&solid.body, colour(model, number, 0))];
        let views =
            views(!solid.body.is_blank()).map(|view| picture(&solid.name, model, &pieces, view));
        figures.push(Figure::new(
            format!("{}{copies}", solid.name),
            flowed(&solid.name, views),
        ));
    }
    figures
}

/// The space to fill, with the labels that its outside must show.
pub fn region(model: &Assemblies, assembly: &Assembly) -> Vec<Figure> {
    let cube = |&cell| Cube {
        cell,
        labels: CellFace::all_of(cell).map(|face| assembly.shown(face).unwrap_or_default()),
    };
    let body = Body::new(assembly.region.cells().iter().map(cube));
    outside(
        "The region",
        model,
        &[(&body, Rgb::IVORY)],
        !body.is_blank(),
    )
}

pub fn arrangement(
    model: &Assemblies,
    assembly: &Assembly,
    arrangement: &Arrangement,
) -> Vec<Figure> {
    let pieces = arrangement.pieces.iter().enumerate();
    let pieces: Vec<_> = pieces
        .map(|(number, piece)| (&piece.body, colour(model, piece.solid, number)))
        .collect();
    let hides_something =
        assembly.region.extent().1[2] > 1 || pieces.iter().any(|(body, _)| !body.is_blank());
    outside("An arrangement", model, &pieces, hides_something)
}

fn outside(
    title: &str,
    model: &Assemblies,
    pieces: &[(&Body, Rgb)],
    from_both_sides: bool,
) -> Vec<Figure> {
    let figure = |view: View| {
        let [left, right, top] = view.sides();
        Figure::new(
            format!("{left} left, {right} right, {top} on top"),
            picture(title, model, pieces, view),
        )
    };
    views(from_both_sides).map(figure).collect()
}

/// As many layers as have about `most_cells` together; at least one.
pub fn arrangement_layers(
    model: &Assemblies,
    arrangement: &Arrangement,
    most_cells: usize,
) -> Layers {
    let name = |piece: &Piece| &model.solids[piece.solid].name;
    let are_named = arrangement
        .pieces
        .iter()
        .all(|piece| model.solids[piece.solid].copies == 1 && name(piece).chars().count() <= 2);
    let mut tiles = Vec::new();
    for (group, piece) in arrangement.pieces.iter().enumerate() {
        let text = match piece.body.size() {
            _ if are_named => name(piece).clone(),
            2.. if arrangement.pieces.len() < 1000 => (group + 1).to_string(),
            _ => String::new(),
        };
        let colour = colour(model, piece.solid, group);
        tiles.extend(piece.body.cubes().iter().map(|&cube| Tile {
            cube,
            group,
            colour,
            text: text.clone(),
        }));
    }
    layers(model, tiles, most_cells)
}

/// The weight of each cell, in layers as for an arrangement.
pub fn colouring(model: &Assemblies, colouring: &Colouring, most_cells: usize) -> Layers {
    let tile = |&(cell, weight): &(_, u32)| {
        let colour = match weight {
            0 => Rgb::IVORY,
            1 => Rgb(0x4d7fc9),
            _ => Rgb::of_piece(weight as usize - 1),
        };
        Tile {
            cube: Cube::blank(cell),
            group: 0,
            colour,
            text: weight.to_string(),
        }
    };
    layers(
        model,
        colouring.weights.iter().map(tile).collect(),
        most_cells,
    )
}

fn views(from_both_sides: bool) -> impl Iterator<Item = View> {
    [View::Front]
        .into_iter()
        .chain(from_both_sides.then_some(View::Back))
}

/// Several solids have a colour each. The copies of a lone solid differ instead, unless it is a
/// cube.
fn colour(model: &Assemblies, solid: usize, piece: usize) -> Rgb {
    match &model.solids[..] {
        [only] if only.body.size() == 1 => Rgb::IVORY,
        [_] => Rgb::of_piece(piece),
        _ => Rgb::of_piece(solid),
    }
}
