//! Solids and the assemblies that they make.

mod body;
mod geometry;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use num_bigint::BigInt;

pub use self::body::{Body, Cube, Label, Region};
pub use self::geometry::{Cell, CellFace, CubeSymmetry, Isometry, Side};

/// The solids of a file, and the assemblies that each use every copy of every solid.
#[derive(Clone, Debug, Default)]
pub struct Assemblies {
    /// The name of each [`Label`], `blank` first.
    pub labels: Vec<String>,
    pub solids: Vec<Solid>,
    pub assemblies: Vec<Assembly>,
}

impl Assemblies {
    pub fn is_empty(&self) -> bool {
        self.solids.is_empty() && self.assemblies.is_empty()
    }

    pub fn label_name(&self, label: Label) -> &str {
        &self.labels[label.0 as usize]
    }

    /// The cells in all copies of all solids.
    pub fn volume(&self) -> u64 {
        self.solids
            .iter()
            .map(|solid| solid.copies as u64 * solid.body.size() as u64)
            .sum()
    }
}

#[derive(Clone, Debug)]
pub struct Solid {
    pub name: String,
    pub copies: usize,
    /// As written. It has at least one cell.
    pub body: Body,
}

/// A region to fill, and the rules for filling it.
#[derive(Clone, Debug, Default)]
pub struct Assembly {
    pub name: String,
    /// Has at least one cell.
    pub region: Region,
    pub touching: Touching,
    pub show: Option<Show>,
    /// Groups of faces in which no label may occur twice.
    pub different: Vec<BTreeSet<CellFace>>,
    /// Whether pieces turn about z only.
    pub flat: bool,
    /// They lie in the region and do not overlap.
    pub puts: Vec<Put>,
}

impl Assembly {
    /// The label that `show` demands of a face of one of the region's cells.
    pub fn shown(&self, face: CellFace) -> Option<Label> {
        let show = self.show.as_ref()?;
        let unlisted = || (!show.partly && self.region.is_outer(face)).then_some(Label::BLANK);
        show.labels.get(&face).copied().or_else(unlisted)
    }
}

/// The labels that may meet where two pieces touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Touching {
    #[default]
    Anything,
    Equal,
    /// The lesser label of each pair comes first.
    Pairs(BTreeSet<(Label, Label)>),
}

impl Touching {
    pub fn allows(&self, a: Label, b: Label) -> bool {
        match self {
            Self::Anything => true,
            Self::Equal => a == b,
            Self::Pairs(pairs) => pairs.contains(&(a.min(b), a.max(b))),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Show {
    /// Whether the outer faces that are not listed are free, rather than blank.
    pub partly: bool,
    pub labels: BTreeMap<CellFace, Label>,
}

/// One copy of a solid covers exactly these cells, and has these labels among others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Put {
    /// An index into [`Assemblies::solids`].
    pub solid: usize,
    pub cells: BTreeSet<Cell>,
    pub labels: BTreeMap<CellFace, Label>,
}

impl Put {
    /// Whether `pose`, moved by `shift`, has the cells and the labels asked for.
    pub fn is_met_by(&self, pose: &Body, shift: Cell) -> bool {
        let label_at = |face: CellFace| {
            pose.label(CellFace {
                cell: face.cell - shift,
                ..face
            })
        };
        pose.cells()
            .map(|cell| cell + shift)
            .eq(self.cells.iter().copied())
            && self
                .labels
                .iter()
                .all(|(&face, &label)| label_at(face) == Some(label))
    }
}

/// One way to build an assembly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub pieces: Vec<Piece>,
}

/// A copy of a solid, where it lies in the region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// An index into [`Assemblies::solids`].
    pub solid: usize,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub struct AssemblyClaim {
    /// An index into [`Assemblies::assemblies`].
    pub assembly: usize,
    pub property: Property,
}

#[derive(Clone, Debug)]
pub enum Property {
    /// The number of arrangements: held still, or up to some symmetries.
    Arrangements(Option<UpTo>, BigInt),
    /// The outside is a standard die with this hand, its spots in this label if one is named.
    Die(Hand, Option<Label>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpTo {
    Rotation,
    Reflection,
}

/// A die is right-handed when the outward normals of 1, 2 and 3 have determinant +1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Left {
            "left-handed"
        } else {
            "right-handed"
        })
    }
}
