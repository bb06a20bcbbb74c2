//! Checks that each `put` of an assembly fits: in the region, beside the others, and on its solid.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::cells::Listing;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::base::text::{counted, listed, quoted};
use crate::model::assembly::{Assembly, Body, Cell, Put, Solid, Turns};

/// The cells that are named in one message.
const NAMED: usize = 6;

/// What the earlier `put`s of an assembly have taken.
pub struct Taken {
    /// If all solids are blank, the labels of a `put` are wishes for `design`, and need not fit
    /// yet.
    awaits_marks: bool,
    cells: FxHashMap<Cell, Span>,
    copies: FxHashMap<usize, u64>,
}

impl Taken {
    pub fn new(awaits_marks: bool) -> Self {
        Self {
            awaits_marks,
            cells: FxHashMap::default(),
            copies: FxHashMap::default(),
        }
    }

    pub fn put(
        &mut self,
        (index, solid): (usize, &Solid),
        listing: &Listing,
        assembly: &Assembly,
    ) -> Result<Put, Diagnostic> {
        let attempt = Attempt { solid, listing };
        let outside = attempt.cells_where(|cell| !assembly.region.contains(cell));
        if !outside.is_empty() {
            let error = attempt.blame(&outside, "outside the region");
            return Err(error.help("a box starts at (0,0,0)"));
        }
        let shared = attempt.cells_where(|cell| self.cells.contains_key(&cell));
        if let Some(first) = shared.first() {
            let error = attempt.blame(&shared, "already covered");
            let error = error.at(self.cells[first], "by this piece");
            return Err(error.help("pieces cannot overlap"));
        }
        let put = attempt.posed(index, assembly.turns, self.awaits_marks)?;
        self.take_copy(index, &attempt, assembly)?;
        self.cells.extend(&listing.cells);
        Ok(put)
    }

    fn take_copy(
        &mut self,
        index: usize,
        attempt: &Attempt,
        assembly: &Assembly,
    ) -> Result<(), Diagnostic> {
        let copies = match &assembly.uses {
            Some(uses) => uses.iter().find(|used| used.0 == index).map(|used| used.1),
            None => Some(attempt.solid.copies),
        };
        let Some(copies) = copies else {
            let error = attempt.misfit("this assembly does not use it", "not in `use`");
            return Err(error.help("add it to `use`, or remove the `put`"));
        };
        let used = self.copies.entry(index).or_default();
        *used += 1;
        if *used > copies.most {
            let why = format!("`copies` is {copies}, and all are already put");
            let error = attempt.misfit(&why, "one too many");
            return Err(error.help("raise `copies`, or remove a `put`"));
        }
        Ok(())
    }
}

/// A `put` as it is written.
struct Attempt<'a> {
    solid: &'a Solid,
    listing: &'a Listing,
}

impl Attempt<'_> {
    fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let cells = self.listing.cells.keys().copied();
        cells.filter(|&cell| is_wanted(cell)).collect()
    }

    /// Fails unless some turn of the solid has its cells and labels.
    fn posed(&self, index: usize, turns: Turns, awaits_marks: bool) -> Result<Put, Diagnostic> {
        let body = &self.solid.body;
        let cells: BTreeSet<Cell> = self.listing.cells.keys().copied().collect();
        let Some(&least) = cells.first().filter(|_| cells.len() == body.size()) else {
            let why = format!(
                "it has {}, not {}",
                counted(body.size(), "cell"),
                cells.len()
            );
            let error = self.misfit(&why, "wrong size");
            return Err(error.help("list every cell that it covers"));
        };
        let poses = body.poses(turns);
        let turning = match turns {
            Turns::Freely => "solids are never mirrored",
            Turns::Flat => "pieces here turn about z only",
            Turns::Never => "pieces here do not turn",
        };
        let stray = stray_cells(&poses, &cells);
        if !stray.is_empty() {
            let error = self.blame(&stray, "out of shape");
            return Err(error.help(format!("no turn of it covers these cells; {turning}")));
        }
        let put = Put {
            solid: index,
            cells,
            labels: self.listing.surface_labels()?,
        };
        if !awaits_marks && !poses.iter().any(|pose| put.is_met_by(pose, least)) {
            let faces = listed(put.labels.keys(), NAMED);
            let why = format!("no turn of it has these labels on {faces}");
            let error = self.misfit(&why, "wrong labels");
            return Err(error.help(format!("compare them with the solid's; {turning}")));
        }
        Ok(put)
    }

    fn error(&self, why: &str) -> Diagnostic {
        let name = quoted(&self.solid.name);
        Diagnostic::error("bad-put", format!("this {name} does not fit: {why}"))
    }

    /// Points at the whole list of cells.
    fn misfit(&self, why: &str, label: &str) -> Diagnostic {
        self.error(why).at(self.listing.span, label)
    }

    /// Points at some of them.
    fn blame(&self, cells: &[Cell], fault: &str) -> Diagnostic {
        let verb = if cells.len() == 1 { "is" } else { "are" };
        let error = self.error(&format!("{} {verb} {fault}", listed(cells, NAMED)));
        let point = |error: Diagnostic, cell| error.at(self.listing.cells[cell], fault);
        cells.iter().take(NAMED).fold(error, point)
    }
}

/// The cells left uncovered by the pose that covers the most, of those laid on the first few cells.
fn stray_cells(poses: &[Body], cells: &BTreeSet<Cell>) -> Vec<Cell> {
    let anchors = if cells.len() <= 64 { 8 } else { 1 };
    let mut fewest: Vec<Cell> = cells.iter().copied().collect();
    for &target in cells.iter().take(anchors) {
        for (pose, anchor) in poses
            .iter()
            .flat_map(|pose| pose.cells().take(anchors).map(move |at| (pose, at)))
        {
            let stray: Vec<Cell> = cells
                .iter()
                .copied()
                .filter(|&cell| !pose.contains(cell - target + anchor))
                .collect();
            if stray.is_empty() {
                return stray;
            } else if stray.len() < fewest.len() {
                fewest = stray;
            }
        }
    }
    fewest
}
