//! The puzzles whose moves have customary names.

use super::axes::{Axis, TOLERANCE};
use super::solid::{Feature, Solid};

/// Where Twizzle departs from naming an end by its faces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Custom {
    None,
    Skewb,
    /// A tetrahedron whose edges do not turn.
    Tetraminx,
    /// Also, a capital turns two layers and a small letter the tip.
    Pyraminx,
}

impl Custom {
    pub fn of(solid: Solid, axes: &[Axis]) -> Self {
        let is_at = |heights: &[f64]| {
            let mut pairs = axes[0].planes.iter().zip(heights);
            axes[0].planes.len() == heights.len()
                && pairs.all(|(plane, height)| (plane.height - height).abs() < TOLERANCE)
        };
        match solid {
            _ if axes.iter().any(|axis| axis.feature != Feature::Vertex) => Self::None,
            Solid::Cube if is_at(&[0.0]) => Self::Skewb,
            Solid::Tetrahedron if is_at(&[5.0 / 3.0, 1.0 / 3.0]) => Self::Pyraminx,
            Solid::Tetrahedron => Self::Tetraminx,
            _ => Self::None,
        }
    }

    pub fn rename(self, name: &str) -> Option<&'static str> {
        let names: &[_] = match self {
            Self::None => &[],
            Self::Skewb => &[
                ("ULB", "U"),
                ("UFL", "UL"),
                ("URF", "F"),
                ("UBR", "UR"),
                ("DBL", "B"),
                ("DFR", "D"),
                ("DLF", "L"),
                ("DRB", "R"),
            ],
            Self::Tetraminx | Self::Pyraminx => &[
                ("FLR", "U"),
                ("DLF", "L"),
                ("DFR", "R"),
                ("DRL", "B"),
                ("L", "BL"),
                ("R", "BR"),
            ],
        };
        names.iter().find(|pair| pair.0 == name).map(|pair| pair.1)
    }
}
