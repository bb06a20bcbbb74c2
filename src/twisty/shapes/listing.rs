//! What is known of a puzzle's shapes once they are listed.

use super::table::{ShapeId, ShapeTable};
use crate::base::stop::Stop;
use crate::model::{MoveId, PlaceId, Puzzle};
use crate::twisty::looks::Factored;
use crate::twisty::orbits::Orbits;

#[derive(Debug)]
pub struct Shapes {
    pub table: ShapeTable,
    /// The orbits of the moves, as if all were always possible.
    pub free_orbits: Orbits,
    /// The states in any one shape.
    pub states_each: Result<Factored, Stop>,
    /// The generators that are possible in no shape.
    pub never_possible: Vec<MoveId>,
    /// Pieces that no move ever parts, although no one bond holds them all.
    pub stuck: Vec<Vec<PlaceId>>,
    /// The same places, with sequences that return to the solved shape as the only moves. They
    /// generate all such.
    pub of_loops: Puzzle,
    /// For each of those moves.
    pub(in crate::twisty) loops: Vec<Loop>,
}

/// To one shape by the way that first found it, one stride on, and home by the way that found the
/// shape there.
#[derive(Clone, Copy, Debug)]
pub struct Loop {
    pub from: ShapeId,
    pub stride: u32,
    pub to: ShapeId,
}

impl Shapes {
    /// Each possible stride between two shapes, as their numbers and its generator.
    pub fn links(&self) -> Vec<(ShapeId, ShapeId, MoveId)> {
        let mut links = Vec::new();
        for from in (0..self.table.len()).map(ShapeId::new) {
            for (stride, next) in self.table.walk.neighbours(&self.table.board(from)) {
                let generator = self.table.walk.strides[stride as usize].generator;
                links.extend(self.table.find(&next).map(|(to, _)| (from, to, generator)));
            }
        }
        links
    }
}
