//! The regions that solids fill.

use super::geometry::{Cell, CellFace};

/// A region gets a table of the whole box round it if that is at most this many times its size.
const SPARSEST_TABLE: u128 = 16;
const ABSENT: u32 = u32::MAX;

/// A set of cells, numbered in rising order.
#[derive(Clone, Debug, Default)]
pub struct Region {
    cells: Vec<Cell>,
    low: Cell,
    lengths: [i32; 3],
    /// The number of each cell of the box round the region. Empty if the region is too sparse.
    numbers: Vec<u32>,
}

impl Region {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let (low, high) = Cell::bounds(cells.iter().copied());
        let mut region = Self {
            cells,
            low,
            lengths: (high - low).0.map(|span| span + 1),
            numbers: Vec::new(),
        };
        if region.box_size() <= SPARSEST_TABLE * region.size() as u128 {
            let mut numbers = vec![ABSENT; region.box_size() as usize];
            let places = region.cells.iter().filter_map(|&cell| region.in_box(cell));
            for (number, at) in (0..).zip(places) {
                numbers[at] = number;
            }
            region.numbers = numbers;
        }
        region
    }

    /// The cells in the box round the region.
    pub fn box_size(&self) -> u128 {
        self.lengths.iter().map(|&length| length as u128).product()
    }

    #[inline]
    fn in_box(&self, cell: Cell) -> Option<usize> {
        let [x, y, z] = (cell - self.low).0.map(|at| at as usize);
        let [width, depth, height] = self.lengths.map(|length| length as usize);
        (x < width && y < depth && z < height).then(|| (x * depth + y) * height + z)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// The position of `cell` in [`Self::cells`].
    #[inline]
    pub fn position(&self, cell: Cell) -> Option<usize> {
        if self.numbers.is_empty() {
            return self.cells.binary_search(&cell).ok();
        }
        let number = self.numbers[self.in_box(cell)?];
        (number != ABSENT).then_some(number as usize)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.position(cell).is_some()
    }

    /// The lowest corner of the box round the region, and the lengths of that box.
    pub fn extent(&self) -> (Cell, [i32; 3]) {
        (self.low, self.lengths)
    }

    /// The lengths of the region, if it is a full box.
    pub fn as_box(&self) -> Option<[i32; 3]> {
        (self.box_size() == self.size() as u128).then_some(self.lengths)
    }

    /// Whether it lies in one layer of z.
    pub fn is_board(&self) -> bool {
        self.lengths[2] == 1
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
