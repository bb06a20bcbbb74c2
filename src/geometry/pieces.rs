//! Gathers stickers into pieces, and pieces into the sets that the solid's rotations permute.

use rustc_hash::FxHashMap;

use super::axes::Axis;
use super::pattern::{Cell, Pattern, Refusal, cell_of};
use super::symmetry::{Polyhedron, Rotation};
use super::vector::Vector;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sticker {
    pub face: usize,
    /// In the [`Pattern`].
    pub number: usize,
}

pub struct Piece {
    pub cell: Cell,
    /// Clockwise from the reference slot. A piece is convex, so they lie on different faces.
    pub stickers: Vec<Sticker>,
    /// A rotation that brings the first piece of its family here.
    pub carrier: usize,
}

/// Pieces of one shape: the images of the first under all rotations.
pub struct Family {
    pub pieces: Vec<Piece>,
    /// Of the first piece's stickers.
    pub middle: Vector,
}

impl Family {
    pub fn fold(&self) -> usize {
        self.pieces[0].stickers.len()
    }
}

/// A solid with its faces cut into stickers.
pub struct Surface {
    pub polyhedron: Polyhedron,
    pub rotations: Vec<Rotation>,
    pub axes: Vec<Axis>,
    pub pattern: Pattern,
}

impl Surface {
    pub fn image(&self, rotation: &Rotation, sticker: Sticker) -> Sticker {
        let (face, corners) = rotation.0[sticker.face];
        let number = self.pattern.spins[corners][sticker.number];
        Sticker { face, number }
    }

    /// Counts through all the faces.
    pub fn index(&self, sticker: Sticker) -> usize {
        sticker.face * self.pattern.stickers.len() + sticker.number
    }

    pub fn sticker_count(&self) -> usize {
        self.polyhedron.faces.len() * self.pattern.stickers.len()
    }

    pub fn point(&self, sticker: Sticker) -> Vector {
        self.polyhedron.facets[sticker.face].point(self.pattern.middles[sticker.number])
    }

    /// The families that some turn disturbs. The others, such as the core and the centres on it,
    /// are what the puzzle is held by.
    pub fn moving_families(&self) -> Result<Vec<Family>, Refusal> {
        let (cells, cell_numbers) = self.cells();
        let turns: Vec<_> = (self.axes.iter())
            .map(|axis| self.polyhedron.turn(axis.feature, axis.direction()))
            .collect();
        let (mut families, mut is_taken) = (Vec::new(), vec![false; cells.len()]);
        for (number, (cell, stickers)) in cells.iter().enumerate() {
            if is_taken[number] || !self.is_disturbed(cell, stickers[0], &turns) {
                continue;
            }
            let middle = Vector::middle(stickers.iter().map(|&sticker| self.point(sticker)));
            let (mut first, mut pieces) = (stickers.clone(), Vec::<Piece>::new());
            (self.polyhedron).sort_clockwise(&mut first, middle.unit(), |each| each.face);
            for (carrier, rotation) in self.rotations.iter().enumerate() {
                let mut stickers: Vec<_> = first.iter().map(|&s| self.image(rotation, s)).collect();
                (self.polyhedron).start_at_leading_face(&mut stickers, |each| each.face);
                let image = cell_numbers[self.index(stickers[0])];
                let is_whole = cells[image].1.len() == stickers.len()
                    && (stickers.iter()).all(|&each| cell_numbers[self.index(each)] == image);
                // A rotation that keeps a piece in place must keep the order round it.
                let is_rigid = image != number || carrier == 0 || stickers == pieces[0].stickers;
                if !is_whole || !is_rigid {
                    return Err(Refusal::TooClose);
                } else if !std::mem::replace(&mut is_taken[image], true) {
                    pieces.push(Piece {
                        cell: cells[image].0,
                        stickers,
                        carrier,
                    });
                }
            }
            families.push(Family { pieces, middle });
        }
        Ok(families)
    }

    /// Each cell with its stickers; and for each sticker, the number of its cell.
    fn cells(&self) -> (Vec<(Cell, Vec<Sticker>)>, Vec<usize>) {
        let (mut cells, mut numbers, mut seen) = (Vec::new(), Vec::new(), FxHashMap::default());
        for face in 0..self.polyhedron.faces.len() {
            for number in 0..self.pattern.stickers.len() {
                let sticker = Sticker { face, number };
                let cell = cell_of(self.point(sticker), &self.axes);
                let at = *seen.entry(cell).or_insert_with(|| {
                    cells.push((cell, Vec::new()));
                    cells.len() - 1
                });
                cells[at].1.push(sticker);
                numbers.push(at);
            }
        }
        (cells, numbers)
    }

    fn is_disturbed(&self, cell: &Cell, sticker: Sticker, turns: &[Rotation]) -> bool {
        (self.axes.iter().zip(turns).zip(cell)).any(|((axis, turn), &slice)| {
            axis.held_slice() != Some(slice.into()) && self.image(turn, sticker) != sticker
        })
    }
}
