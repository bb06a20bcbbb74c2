//! From a design to a puzzle.

use super::axes::Design;
use super::pattern::{Pattern, Refusal};
use super::pieces::Surface;
use super::places::Places;
use super::special::{Sliver, slivers};
use super::turns::{Turn, turns};
use crate::model::Puzzle;

pub struct Cut {
    /// With its kinds, looks and faces, but without the turns.
    pub puzzle: Puzzle,
    pub turns: Vec<Turn>,
    pub slivers: Vec<Sliver>,
}

pub fn cut(design: &Design) -> Result<Cut, Refusal> {
    let polyhedron = design.polyhedron();
    let axes = design.axes(&polyhedron);
    let surface = Surface {
        pattern: Pattern::new(&polyhedron, &axes)?,
        rotations: polyhedron.rotations(),
        polyhedron,
        axes,
    };
    let families = surface.moving_families()?;
    if families.is_empty() {
        return Err(Refusal::NothingMoves);
    }
    let (places, puzzle) = Places::new(&surface, families)?;
    Ok(Cut {
        puzzle,
        turns: turns(&places),
        slivers: slivers(design, &surface.pattern.misses),
    })
}
