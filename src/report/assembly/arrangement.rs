//! One arrangement as text: layer by layer, and then from the outside.

use rustc_hash::FxHashMap;

use super::grids;
use super::puzzle_file::cube;
use crate::base::text::printable;
use crate::model::assembly::{Arrangement, Assemblies, Assembly, Cell, CellFace, Label, Piece};

/// A longer name of a label is cut short in a grid.
const LONGEST_TOKEN: usize = 12;

pub fn lines(model: &Assemblies, assembly: &Assembly, arrangement: &Arrangement) -> Vec<String> {
    let (region, pieces) = (&assembly.region, &arrangement.pieces);
    let name = |piece: &Piece| printable(&model.solids[piece.solid].name).into_owned();
    let in_full = |piece: &Piece| {
        let cubes: Vec<String> = piece
            .body
            .cubes()
            .iter()
            .map(|each| cube(model, each))
            .collect();
        format!("{} {}", name(piece), cubes.join(" "))
    };
    if !grids::can_draw(region) {
        return pieces.iter().map(in_full).collect();
    }
    let owners = pieces
        .iter()
        .enumerate()
        .flat_map(|(index, piece)| piece.body.cells().map(move |cell| (cell, index)));
    let owner: FxHashMap<Cell, usize> = owners.collect();
    let label = |face: CellFace| match pieces[owner[&face.cell]]
        .body
        .label(face)
        .unwrap_or_default()
    {
        Label::BLANK => ".".to_owned(),
        label => printable(model.label_name(label))
            .chars()
            .take(LONGEST_TOKEN)
            .collect(),
    };
    let is_labelled = pieces.iter().any(|piece| !piece.body.is_blank());
    let is_own_token =
        |piece: &Piece| model.solids[piece.solid].copies == 1 && name(piece).chars().count() <= 3;
    let names_serve = pieces.iter().all(is_own_token);
    let token = |index: usize| match u8::try_from(index) {
        _ if names_serve => name(&pieces[index]),
        Ok(letter) if pieces.len() <= 26 => char::from(b'A' + letter).to_string(),
        _ => (index + 1).to_string(),
    };

    let mut lines = vec!["Layers, with x to the right and y upwards:".to_owned()];
    if is_labelled && model.solids.len() == 1 && pieces.len() == region.size() {
        let separator = if model.labels[1..]
            .iter()
            .all(|name| name.chars().count() == 1)
        {
            ""
        } else {
            "/"
        };
        lines.extend(grids::layers(region, |cell| {
            CellFace::all_of(cell).map(label).join(separator)
        }));
        lines.push("Each cell gives its labels on +x -x +y -y +z -z.".to_owned());
    } else {
        lines.extend(grids::layers(region, |cell| token(owner[&cell])));
        let prefix = |index| {
            if names_serve {
                String::new()
            } else {
                format!("{}: ", token(index))
            }
        };
        if is_labelled {
            lines.extend(
                pieces
                    .iter()
                    .enumerate()
                    .map(|(index, piece)| prefix(index) + &in_full(piece)),
            );
        } else if !names_serve {
            let mut first = 0;
            for copies in pieces.chunk_by(|a, b| a.solid == b.solid) {
                let range = if copies.len() > 1 {
                    format!("{} to ", token(first))
                } else {
                    String::new()
                };
                first += copies.len();
                lines.push(range + &prefix(first - 1) + &name(&copies[0]));
            }
        }
    }
    if is_labelled || !region.extent().1.contains(&1) {
        lines.extend([
            String::new(),
            "Seen from each side, with z upwards (y, from +z and -z):".to_owned(),
        ]);
        lines.extend(grids::views(region, |face| {
            if is_labelled {
                label(face)
            } else {
                token(owner[&face.cell])
            }
        }));
    }
    lines
}
