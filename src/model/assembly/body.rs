//! Polycubes with labelled faces, and the regions that they fill.

use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::{Cell, CellFace, CubeSymmetry, Isometry, Side};

/// An index into [`super::Assemblies::labels`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub u32);

impl Label {
    pub const BLANK: Self = Self(0);
}

/// A cell of a body, with the label of each side in the order of [`Side::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube {
    pub cell: Cell,
    pub labels: [Label; 6],
}

impl Cube {
    pub fn blank(cell: Cell) -> Self {
        Self {
            cell,
            labels: [Label::BLANK; 6],
        }
    }

    pub fn faces(&self) -> impl Iterator<Item = (CellFace, Label)> + use<> {
        CellFace::all_of(self.cell).into_iter().zip(self.labels)
    }
}

/// A labelled polycube in one position. Two bodies are equal when they look the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Body(Vec<Cube>);

impl Body {
    pub fn new(cubes: impl IntoIterator<Item = Cube>) -> Self {
        let mut cubes: Vec<Cube> = cubes.into_iter().collect();
        cubes.sort_unstable_by_key(|cube| cube.cell);
        Self(cubes)
    }

    /// In rising order of cell.
    pub fn cubes(&self) -> &[Cube] {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.0.iter().map(|cube| cube.cell)
    }

    /// Every side of every cell. Those between two cells of the body are blank.
    pub fn faces(&self) -> impl Iterator<Item = (CellFace, Label)> {
        self.0.iter().flat_map(Cube::faces)
    }

    /// The position of `cell` in [`Self::cubes`].
    pub fn position(&self, cell: Cell) -> Option<usize> {
        self.0.binary_search_by_key(&cell, |cube| cube.cell).ok()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.position(cell).is_some()
    }

    pub fn label(&self, face: CellFace) -> Option<Label> {
        Some(self.0[self.position(face.cell)?].labels[face.side.index()])
    }

    pub fn is_blank(&self) -> bool {
        self.faces().all(|(_, label)| label == Label::BLANK)
    }

    pub fn moved(&self, motion: Isometry) -> Self {
        Self::new(self.0.iter().map(|cube| {
            let mut image = Cube::blank(motion.cell(cube.cell));
            for side in Side::ALL {
                image.labels[motion.turn.side(side).index()] = cube.labels[side.index()];
            }
            image
        }))
    }

    pub fn shifted(&self, shift: Cell) -> Self {
        Self(
            self.0
                .iter()
                .map(|&cube| Cube {
                    cell: cube.cell + shift,
                    ..cube
                })
                .collect(),
        )
    }

    /// Turned, with its least cell at the origin.
    pub fn pose(&self, turn: CubeSymmetry) -> Self {
        self.moved(Isometry::anchored(turn, self.cells(), Cell::default()))
    }

    /// The poses that look different, under all rotations or, if `flat`, those about z.
    pub fn poses(&self, flat: bool) -> Vec<Self> {
        let mut poses: Vec<Self> = CubeSymmetry::rotations(flat)
            .map(|turn| self.pose(turn))
            .collect();
        poses.sort_unstable();
        poses.dedup();
        poses
    }

    /// A pose that is the same for all bodies that can be turned to look alike.
    pub fn canonical(&self, flat: bool) -> Self {
        CubeSymmetry::rotations(flat)
            .map(|turn| self.pose(turn))
            .min()
            .unwrap_or_default()
    }
}

/// A set of cells, numbered in rising order.
#[derive(Clone, Debug, Default)]
pub struct Region {
    cells: Vec<Cell>,
    numbers: FxHashMap<Cell, u32>,
}

impl Region {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells
            .into_iter()
            .collect::<FxHashSet<_>>()
            .into_iter()
            .collect();
        cells.sort_unstable();
        Self {
            numbers: cells.iter().copied().zip(0..).collect(),
            cells,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// The position of `cell` in [`Self::cells`].
    pub fn position(&self, cell: Cell) -> Option<usize> {
        self.numbers.get(&cell).map(|&number| number as usize)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.numbers.contains_key(&cell)
    }

    /// The lowest corner of the box round the region, and the lengths of that box.
    pub fn extent(&self) -> (Cell, [i32; 3]) {
        let (low, high) = Cell::bounds(self.cells.iter().copied());
        (low, (high - low).0.map(|span| span + 1))
    }

    /// The lengths of the region, if it is a full box.
    pub fn as_box(&self) -> Option<[i32; 3]> {
        let (_, lengths) = self.extent();
        (lengths
            .iter()
            .map(|&length| length as u128)
            .product::<u128>()
            == self.size() as u128)
            .then_some(lengths)
    }

    /// Whether a face of one of the region's cells can be seen from outside, or from a hollow.
    pub fn is_outer(&self, face: CellFace) -> bool {
        !self.contains(face.across().cell)
    }

    pub fn outer_faces(&self) -> impl Iterator<Item = CellFace> {
        self.cells
            .iter()
            .flat_map(|&cell| CellFace::all_of(cell))
            .filter(|&face| self.is_outer(face))
    }
}
