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
        let name = quoted(&solid.name);
        let misfit =
            |why: String| Diagnostic::error("bad-put", format!("this {name} does not fit: {why}"));
        let blame = |cells: &[Cell], fault: &str| {
            let verb = if cells.len() == 1 { "is" } else { "are" };
            let error = misfit(format!("{} {verb} {fault}", listed(cells, NAMED)));
            cells
                .iter()
                .take(NAMED)
                .fold(error, |error, cell| error.at(listing.cells[cell], fault))
        };
        let cells: BTreeSet<Cell> = listing.cells.keys().copied().collect();
        let those = |is_at_fault: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            cells
                .iter()
                .copied()
                .filter(|&cell| is_at_fault(cell))
                .collect()
        };

        let outside = those(&|cell| !assembly.region.contains(cell));
        if !outside.is_empty() {
            return Err(blame(&outside, "outside the region").help("a box starts at (0,0,0)"));
        }
        let shared = those(&|cell| self.cells.contains_key(&cell));
        if let Some(first) = shared.first() {
            let error = blame(&shared, "already covered").at(self.cells[first], "by this piece");
            return Err(error.help("pieces cannot overlap"));
        }
        let Some(&least) = cells.first().filter(|_| cells.len() == solid.body.size()) else {
            let why = format!(
                "it has {}, not {}",
                counted(solid.body.size(), "cell"),
                cells.len()
            );
            return Err(misfit(why)
                .at(listing.span, "wrong size")
                .help("list every cell that it covers"));
        };
        let poses = solid.body.poses(assembly.turns);
        let turning = match assembly.turns {
            Turns::Freely => "solids are never mirrored",
            Turns::Flat => "pieces here turn about z only",
            Turns::Never => "pieces here do not turn",
        };
        let stray = stray_cells(&poses, &cells);
        if !stray.is_empty() {
            return Err(blame(&stray, "out of shape")
                .help(format!("no turn of it covers these cells; {turning}")));
        }
        let put = Put {
            solid: index,
            cells,
            labels: listing.surface_labels()?,
        };
        if !self.awaits_marks && !poses.iter().any(|pose| put.is_met_by(pose, least)) {
            let faces = listed(put.labels.keys(), NAMED);
            return Err(misfit(format!("no turn of it has these labels on {faces}"))
                .at(listing.span, "wrong labels")
                .help(format!("compare them with the solid's; {turning}")));
        }
        let copies = match &assembly.uses {
            Some(uses) => uses.iter().find(|used| used.0 == index).map(|used| used.1),
            None => Some(solid.copies),
        };
        let Some(copies) = copies else {
            return Err(misfit("this assembly does not use it".to_owned())
                .at(listing.span, "not in `use`")
                .help("add it to `use`, or remove the `put`"));
        };
        let used = self.copies.entry(index).or_default();
        *used += 1;
        if *used > copies.most {
            return Err(
                misfit(format!("`copies` is {copies}, and all are already put"))
                    .at(listing.span, "one too many")
                    .help("raise `copies`, or remove a `put`"),
            );
        }
        self.cells.extend(&listing.cells);
        Ok(put)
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
