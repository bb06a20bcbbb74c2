//! Reads lists of cells, drawings and boxes, with the labels on their faces.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::base::text::quoted;
use crate::formats::puzzle::lower::arithmetic::Scope;
use crate::formats::puzzle::syntax::{Expr, Name, assembly as ast};
use crate::model::assembly::{Assemblies, Cell, CellFace, Colour, Label, Side};

/// Cells and faces, with where each was written.
#[derive(Default)]
pub struct Listing {
    pub cells: BTreeMap<Cell, Span>,
    /// `None` for a face without `=`.
    pub faces: BTreeMap<CellFace, Spanned<Option<Label>>>,
    pub span: Span,
}

impl Listing {
    /// The label of each listed face, where every face needs one.
    pub fn labels(&self) -> Result<BTreeMap<CellFace, Label>, Diagnostic> {
        let labelled = |(&face, mark): (&CellFace, &Spanned<Option<Label>>)| {
            mark.value.map(|label| (face, label)).ok_or_else(|| {
                Diagnostic::error("missing-label", format!("the face {face} has no label"))
                    .at(mark.span, "no label")
                    .help(format!("write it like `{}=red`", face.side))
            })
        };
        self.faces.iter().map(labelled).collect()
    }

    /// Refuses faces, in a list that is about cells alone.
    pub fn without_faces(self, help: &str) -> Result<Self, Diagnostic> {
        match self.faces.values().next() {
            Some(mark) => Err(
                Diagnostic::error("stray-label", "these cells cannot carry labels")
                    .at(mark.span, "not allowed here")
                    .help(help),
            ),
            None => Ok(self),
        }
    }

    /// The labels of a rigid piece, which has none between two of its cells.
    pub fn surface_labels(&self) -> Result<BTreeMap<CellFace, Label>, Diagnostic> {
        let labels = self.labels()?;
        let is_buried = |face: &CellFace| self.cells.contains_key(&face.across().cell);
        match labels
            .iter()
            .find(|&(face, &label)| label != Label::BLANK && is_buried(face))
        {
            Some((face, _)) => Err(Diagnostic::error(
                "inner-face",
                format!("the face {face} is inside the solid"),
            )
            .at(
                self.faces[face].span,
                "this label could never be seen or touched",
            )
            .at(
                self.cells[&face.across().cell],
                format!("{} is joined to that face", face.across().cell),
            )
            .help("remove the label, or move it to a side that has no neighbour")),
            None => Ok(labels),
        }
    }
}

/// Numbers the labels and colours of a file and keeps its cells within the limit.
pub struct Reader<'a> {
    scope: &'a Scope<'a>,
    numbers: FxHashMap<&'a str, Label>,
    /// Each label where it was first written.
    pub labels: Vec<Name<'a>>,
    /// Each colour, the neutral one first.
    pub colours: Vec<&'a str>,
    colour_numbers: FxHashMap<&'a str, Colour>,
    cells_read: u64,
}

impl<'a> Reader<'a> {
    pub fn new(scope: &'a Scope<'a>) -> Self {
        let mut reader = Self {
            scope,
            numbers: FxHashMap::default(),
            labels: Vec::new(),
            colours: vec!["neutral"],
            colour_numbers: FxHashMap::default(),
            cells_read: 0,
        };
        reader.label(Spanned {
            value: "blank",
            span: Span::default(),
        });
        reader
    }

    /// Takes over the labels and colours of another file with their numbers, so it comes first.
    pub fn inherit(&mut self, base: Spanned<&'a Assemblies>) -> Result<(), Diagnostic> {
        let Spanned { value: base, span } = base;
        for value in base.labels.iter().skip(1).map(String::as_str) {
            self.numbers.insert(value, Label(self.labels.len() as u32));
            self.labels.push(Spanned { value, span });
        }
        for name in base.colours.iter().skip(1) {
            let number = Colour(self.colours.len() as u32);
            self.colour_numbers.insert(name, number);
            self.colours.push(name);
        }
        let cells = base.solids.iter().map(|solid| solid.body.size() as u64);
        self.admit(cells.sum(), span)
    }

    pub fn label(&mut self, name: Name<'a>) -> Label {
        if name.value.eq_ignore_ascii_case("blank") && !self.labels.is_empty() {
            return Label::BLANK;
        }
        *self.numbers.entry(name.value).or_insert_with(|| {
            self.labels.push(name);
            Label(self.labels.len() as u32 - 1)
        })
    }

    pub fn colour(&mut self, name: Name<'a>) -> Colour {
        *self.colour_numbers.entry(name.value).or_insert_with(|| {
            self.colours.push(name.value);
            Colour(self.colours.len() as u32 - 1)
        })
    }

    fn admit(&mut self, cells: u64, span: Span) -> Result<(), Diagnostic> {
        self.cells_read = self.cells_read.saturating_add(cells);
        if self.cells_read > limits::CELLS as u64 {
            let error =
                Diagnostic::limit(limits::CELLS, "cells in the solids and regions of a file");
            return Err(error.at(span, "too many cells"));
        }
        Ok(())
    }

    fn triple(
        &self,
        [x, y, z]: &[Expr; 3],
        least: i64,
        what: &str,
    ) -> Result<[i32; 3], Diagnostic> {
        let range = least..=i64::from(limits::COORDINATE);
        let read = |expr| {
            self.scope
                .evaluate_within(expr, range.clone(), what)
                .map(|value| value as i32)
        };
        Ok([read(x)?, read(y)?, read(z)?])
    }

    /// A shape with at least one cell. `noun` says what it is the shape of.
    pub fn shape(&mut self, shape: &ast::Shape<'a>, noun: &str) -> Result<Listing, Diagnostic> {
        let listing = self.shape_or_nothing(shape, noun)?;
        if listing.cells.is_empty() {
            return Err(
                Diagnostic::error("no-cells", format!("the {noun} has no cells"))
                    .at(listing.span, "empty")
                    .help(
                        "list cells like `{ (0,0,0) (1,0,0) }`, or draw them like `{ layer \"xx\" \
                    \"x.\" }`",
                    ),
            );
        }
        Ok(listing)
    }

    /// A box or a list, less any cells after `minus`.
    pub fn shape_or_nothing(
        &mut self,
        shape: &ast::Shape<'a>,
        noun: &str,
    ) -> Result<Listing, Diagnostic> {
        let mut listing = self.cells(&shape.whole, false)?;
        for removed in &shape.removed {
            let removed = self.cells(removed, false)?;
            for (cell, span) in removed
                .without_faces("`minus` takes away whole cells")?
                .cells
            {
                if listing.cells.remove(&cell).is_none() {
                    return Err(outside(cell, span, noun));
                }
            }
        }
        (listing.faces).retain(|face, _| listing.cells.contains_key(&face.cell));
        Ok(listing)
    }

    /// Boxes may overlap each other and the rest of a list.
    fn add_box(&mut self, cuboid: &ast::Cuboid, listing: &mut Listing) -> Result<(), Diagnostic> {
        let Spanned { value, span } = &cuboid.lengths;
        let lengths = self.triple(value, 1, "the length of a box")?;
        self.admit(lengths.iter().map(|&length| length as u64).product(), *span)?;
        let offset = match &cuboid.offset {
            Some(at) => self.triple(&at.value, -i64::from(limits::COORDINATE), "a coordinate")?,
            None => [0; 3],
        };
        if (0..3).any(|axis| offset[axis] + lengths[axis] - 1 > limits::COORDINATE) {
            return Err(
                Diagnostic::limit(limits::COORDINATE, "for a coordinate").at(*span, "too far")
            );
        }
        let cells = Cell::in_box(lengths).map(|cell| (cell + Cell(offset), *span));
        if listing.cells.is_empty() {
            listing.cells = cells.collect();
        } else {
            listing.cells.extend(cells);
        }
        Ok(())
    }

    /// A listed cell may add labels to a drawn one. In a list `of_faces` it may also come again.
    pub fn cells(&mut self, cells: &ast::Cells<'a>, of_faces: bool) -> Result<Listing, Diagnostic> {
        let mut listing = Listing {
            span: cells.span,
            ..Listing::default()
        };
        self.admit(cells.listed.len() as u64, cells.span)?;
        for ast::ListedCell { at, marks } in &cells.listed {
            let cell =
                Cell(self.triple(&at.value, -i64::from(limits::COORDINATE), "a coordinate")?);
            if let Some(first) = listing.cells.insert(cell, at.span).filter(|_| !of_faces) {
                return Err(twice("cell", cell, at.span, first));
            }
            for mark in marks {
                let face = CellFace {
                    cell,
                    side: Side::new(mark.axis, mark.positive),
                };
                let label = Spanned {
                    value: mark.label.map(|name| self.label(name)),
                    span: mark.span,
                };
                if let Some(first) = listing.faces.insert(face, label) {
                    return Err(twice("face", face, mark.span, first.span));
                }
            }
        }
        for cuboid in &cells.boxes {
            self.add_box(cuboid, &mut listing)?;
        }
        for (z, rows) in cells.layers.iter().enumerate() {
            check_rows(rows, cells.layers[0].len(), cells.span)?;
            for (y, row) in rows.iter().rev().enumerate() {
                for (x, _) in row
                    .value
                    .chars()
                    .enumerate()
                    .filter(|&(_, c)| !matches!(c, '.' | ' '))
                {
                    if x.max(y).max(z) > limits::COORDINATE as usize {
                        return Err(Diagnostic::limit(limits::COORDINATE, "for a coordinate")
                            .at(row.span, "too far"));
                    }
                    self.admit(1, row.span)?;
                    listing
                        .cells
                        .entry(Cell([x, y, z].map(|at| at as i32)))
                        .or_insert(row.span);
                }
            }
        }
        Ok(listing)
    }
}

/// Refuses the drawings that could be meant in two ways.
fn check_rows(rows: &[Spanned<&str>], wanted: usize, whole: Span) -> Result<(), Diagnostic> {
    if rows.len() != wanted || rows.is_empty() {
        return Err(Diagnostic::error(
            "bad-drawing",
            "every layer needs the same number of rows, one or more",
        )
        .at(
            rows.first().map_or(whole, |row| row.span),
            format!("rows in this layer: {}", rows.len()),
        )
        .help("write an empty row as `\".\"`"));
    }
    for row in rows {
        if let Some(odd) = row
            .value
            .chars()
            .find(|&c| !c.is_alphabetic() && !"#*█■. ".contains(c))
        {
            let message = format!("{} means nothing in a drawing", quoted(&odd.to_string()));
            return Err(Diagnostic::error("bad-drawing", message)
                .at(row.span, "in this row")
                .help("draw a cell as `#`, `*` or a letter, and a gap as `.` or a space"));
        }
    }
    Ok(())
}

fn twice(noun: &str, what: impl std::fmt::Display, again: Span, first: Span) -> Diagnostic {
    Diagnostic::error("listed-twice", format!("the {noun} {what} is listed twice"))
        .at(again, "listed again here")
        .at(first, "first listed here")
        .help("remove one of them")
}

pub fn outside(cell: Cell, span: Span, noun: &str) -> Diagnostic {
    Diagnostic::error(
        "outside-cell",
        format!("the cell {cell} is not in the {noun}"),
    )
    .at(span, "no such cell")
    .help("coordinates count from 0, so `box(3, 3, 3)` runs from (0,0,0) to (2,2,2)")
}
