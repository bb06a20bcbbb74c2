//! The text of a `<voxel>`: a sign for each cell of a box, with x running fastest.

use std::collections::BTreeMap;
use std::fmt::Write;

use roxmltree::Node;

use super::xml;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::text::{grouped, quoted};
use crate::model::assembly::{Cell, Colour};

#[derive(Clone, Copy)]
pub struct Voxel {
    pub cell: Cell,
    /// Whether it is written `+`, and may stay empty.
    pub is_variable: bool,
    pub colour: Colour,
}

/// The cells that are not empty. The file has so many `colours`, besides the neutral one.
pub fn read(node: Node, colours: usize) -> Result<Vec<Voxel>, Diagnostic> {
    let length = |axis| xml::number(node, axis, limits::COORDINATE as u64);
    let [x, y, z] = [length("x")?, length("y")?, length("z")?];
    let fault = |message: String| {
        Diagnostic::error("bad-voxel", message)
            .at(xml::span(node), "in this shape")
            .help(
                "a shape has one of `_`, `#` and `+` for each cell, perhaps with a colour's number",
            )
    };
    let text = node.text().unwrap_or_default().trim();
    let (mut voxels, mut index) = (Vec::new(), 0u64);
    let mut signs = text.chars().peekable();
    while let Some(sign) = signs.next() {
        let mut colour = 0usize;
        while let Some(digit) = signs.next_if(char::is_ascii_digit) {
            colour = colour
                .saturating_mul(10)
                .saturating_add(digit as usize - '0' as usize);
        }
        if !matches!(sign, '_' | '#' | '+') {
            return Err(fault(format!(
                "{} means nothing in a shape",
                quoted(&sign.to_string())
            )));
        } else if colour > colours && sign != '_' {
            return Err(fault(format!("the file has no colour {colour}")));
        } else if voxels.len() > limits::CELLS {
            let error =
                Diagnostic::limit(limits::CELLS, "cells in the solids and regions of a file");
            return Err(error.at(xml::span(node), "too many cells"));
        } else if sign != '_' && index < x * y * z {
            voxels.push(Voxel {
                cell: Cell([index % x, index / x % y, index / (x * y)].map(|at| at as i32)),
                is_variable: sign == '+',
                colour: Colour(colour as u32),
            });
        }
        index += 1;
    }
    if index != x * y * z {
        let (wanted, found) = (grouped(x * y * z), grouped(index));
        return Err(fault(format!(
            "a shape of {x}x{y}x{z} needs {wanted} cells, not {found}"
        )));
    }
    Ok(voxels)
}

/// A whole element. `name` is escaped already.
pub fn write(name: &str, voxels: impl Iterator<Item = Voxel>) -> Result<String, Diagnostic> {
    let voxels: BTreeMap<Cell, Voxel> = voxels.map(|voxel| (voxel.cell, voxel)).collect();
    let (low, high) = Cell::bounds(voxels.keys().copied());
    let [x, y, z] = (high - low).0.map(|span| span + 1);
    if [x, y, z]
        .iter()
        .map(|&length| length as u128)
        .product::<u128>()
        > limits::CELLS as u128
    {
        return Err(
            Diagnostic::limit(limits::CELLS, "cells in the box round a BurrTools shape")
                .help("move its cells closer together"),
        );
    }
    let mut text = format!("<voxel x=\"{x}\" y=\"{y}\" z=\"{z}\" name=\"{name}\" type=\"0\">");
    for Cell([z, y, x]) in Cell::in_box([z, y, x]) {
        let voxel = voxels.get(&(low + Cell([x, y, z])));
        text.push(voxel.map_or('_', |voxel| if voxel.is_variable { '+' } else { '#' }));
        if let Some(Colour(number @ 1..)) = voxel.map(|voxel| voxel.colour) {
            let _ = write!(text, "{number}");
        }
    }
    Ok(text + "</voxel>")
}
