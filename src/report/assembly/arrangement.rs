//! One arrangement as text: layer by layer, and then from the outside.

use rustc_hash::FxHashMap;

use super::grids;
use crate::base::text::printable;
use crate::formats::puzzle::spell_cube;
use crate::model::assembly::{
    Arrangement, Assemblies, Assembly, Cell, CellFace, Colour, Cube, Label, Piece,
};

/// A longer name of a label is cut short in a grid.
const LONGEST_TOKEN: usize = 12;
const EMPTY: &str = "·";

pub fn lines(model: &Assemblies, assembly: &Assembly, arrangement: &Arrangement) -> Vec<String> {
    let drawing = Drawing::new(model, assembly, arrangement);
    let Some(layers) = drawing.layers() else {
        return drawing.in_full();
    };
    let mut lines = vec!["Layers, with x to the right and y upwards:".to_owned()];
    lines.extend(layers);
    let region = &assembly.region;
    if drawing.owner.len() < region.size() {
        lines.push(format!("{EMPTY} is an empty cell."));
    } else if drawing.is_labelled || !region.extent().1.contains(&1) {
        lines.extend([
            String::new(),
            "Seen from each side, with z upwards (y, from +z and -z):".to_owned(),
        ]);
        lines.extend(grids::views(region, |face| match drawing.is_labelled {
            true => drawing.label(face),
            false => drawing.tag(face.cell),
        }));
    }
    lines
}

/// No more than tells it from other arrangements.
pub fn brief_lines(
    model: &Assemblies,
    assembly: &Assembly,
    arrangement: &Arrangement,
) -> Vec<String> {
    let drawing = Drawing::new(model, assembly, arrangement);
    drawing.layers().unwrap_or_else(|| drawing.in_full())
}

/// Which solid each tag stands for, unless the tags are their names.
pub fn legend(model: &Assemblies, arrangement: &Arrangement) -> Vec<String> {
    if arrangement.names_serve(model) {
        return Vec::new();
    }
    let tagged: Vec<_> = arrangement
        .pieces
        .iter()
        .zip(arrangement.tags(model))
        .collect();
    let entry = |copies: &[(&Piece, String)]| {
        let ((piece, first), (_, last)) = (&copies[0], &copies[copies.len() - 1]);
        let name = printable(&model.solids[piece.solid].name);
        match copies.len() {
            1 => format!("{first}: {name}"),
            _ => format!("{first} to {last}: {name}"),
        }
    };
    tagged
        .chunk_by(|a, b| a.0.solid == b.0.solid)
        .map(entry)
        .collect()
}

struct Drawing<'a> {
    model: &'a Assemblies,
    assembly: &'a Assembly,
    arrangement: &'a Arrangement,
    tags: Vec<String>,
    owner: FxHashMap<Cell, usize>,
    is_labelled: bool,
}

impl<'a> Drawing<'a> {
    fn new(model: &'a Assemblies, assembly: &'a Assembly, arrangement: &'a Arrangement) -> Self {
        let pieces = arrangement.pieces.iter().enumerate();
        let owners =
            pieces.flat_map(|(index, piece)| piece.body.cells().map(move |cell| (cell, index)));
        Self {
            model,
            assembly,
            arrangement,
            tags: arrangement.tags(model),
            owner: owners.collect(),
            is_labelled: arrangement
                .pieces
                .iter()
                .any(|piece| !piece.body.is_blank()),
        }
    }

    fn tag(&self, cell: Cell) -> String {
        let tag = self
            .owner
            .get(&cell)
            .map_or(EMPTY, |&index| &self.tags[index]);
        printable(tag).into_owned()
    }

    fn label(&self, face: CellFace) -> String {
        let piece = self
            .owner
            .get(&face.cell)
            .map(|&index| &self.arrangement.pieces[index]);
        match piece.and_then(|piece| piece.body.label(face)) {
            None => EMPTY.to_owned(),
            Some(Label::BLANK) => ".".to_owned(),
            Some(label) => printable(self.model.label_name(label))
                .chars()
                .take(LONGEST_TOKEN)
                .collect(),
        }
    }

    /// Each piece with its cells, labels and colours.
    fn in_full(&self) -> Vec<String> {
        let model = self.model;
        let cube = |cube: &Cube| match cube.colour {
            Colour::NEUTRAL => spell_cube(model, cube),
            colour => format!(
                "{}:{}",
                spell_cube(model, cube),
                printable(model.colour_name(colour))
            ),
        };
        let line = |piece: &Piece| {
            let cubes: Vec<String> = piece.body.cubes().iter().map(cube).collect();
            format!(
                "{} {}",
                printable(&model.solids[piece.solid].name),
                cubes.join(" ")
            )
        };
        self.arrangement.pieces.iter().map(line).collect()
    }

    /// The grids with their legend, unless the region is too large.
    fn layers(&self) -> Option<Vec<String>> {
        let (model, region, pieces) = (self.model, &self.assembly.region, &self.arrangement.pieces);
        grids::can_draw(region).then_some(())?;
        if self.is_labelled && model.solids.len() == 1 && pieces.len() == region.size() {
            let are_short = model.labels[1..]
                .iter()
                .all(|name| name.chars().count() == 1);
            let separator = if are_short { "" } else { "/" };
            let mut lines = grids::layers(region, |cell| {
                CellFace::all_of(cell)
                    .map(|face| self.label(face))
                    .join(separator)
            });
            lines.push("Each cell gives its labels on +x -x +y -y +z -z.".to_owned());
            return Some(lines);
        }
        let mut lines = grids::layers(region, |cell| self.tag(cell));
        if self.is_labelled {
            let names_serve = self.arrangement.names_serve(model);
            let tagged = |(tag, line)| {
                if names_serve {
                    line
                } else {
                    format!("{tag}: {line}")
                }
            };
            lines.extend(self.tags.iter().zip(self.in_full()).map(tagged));
        } else {
            lines.extend(legend(model, self.arrangement));
        }
        if pieces.iter().any(|piece| piece.body.is_coloured()) {
            lines.push("The colours of the pieces:".to_owned());
            lines.extend(grids::layers(region, |cell| self.colour(cell)));
        }
        Some(lines)
    }

    fn colour(&self, cell: Cell) -> String {
        let body = self
            .owner
            .get(&cell)
            .map(|&index| &self.arrangement.pieces[index].body);
        match body.and_then(|body| Some(body.cubes()[body.position(cell)?].colour)) {
            None => EMPTY.to_owned(),
            Some(Colour::NEUTRAL) => ".".to_owned(),
            Some(colour) => printable(self.model.colour_name(colour))
                .chars()
                .take(LONGEST_TOKEN)
                .collect(),
        }
    }
}
