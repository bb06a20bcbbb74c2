//! A stabiliser chain arranged to explain one subgroup law: what is given comes first, so that the
//! rest of the base is the few pieces that force the others.

use super::part::Part;
use super::projection::Layout;
use crate::algebra::count::Count;
use crate::algebra::group::Chain;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::Slot;
use crate::twisty::reduce::{Reduction, Twisting};

/// A second chain on more points than this would cost far more than the law itself.
const MOST_POINTS: usize = 5_000;

#[derive(Debug)]
pub struct Guide {
    /// The law's subject is the last.
    pub parts: Vec<Part>,
    pub chain: Chain,
    /// The subject's first point.
    pub start: u32,
}

impl Guide {
    /// `order` is that of the group on the parts, which spares the chain its proof. `None` if
    /// they are too large.
    pub fn new(
        reduction: &Reduction,
        parts: Vec<Part>,
        order: &Count,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        if parts
            .iter()
            .map(|part| part.degree(reduction))
            .sum::<usize>()
            > MOST_POINTS
        {
            return Ok(None);
        }
        let layout = Layout::new(reduction, &parts, budget)?;
        let given = &parts[..parts.len() - 1];
        Ok(Some(Self {
            chain: layout.chain(order, budget)?,
            start: given.iter().map(|part| part.degree(reduction) as u32).sum(),
            parts,
        }))
    }

    pub fn subject(&self) -> Part {
        self.parts[self.parts.len() - 1]
    }

    /// The puzzle's slot for a point of the subject, and the twisting that it lies in. `None` for
    /// other points, and for a quantity.
    pub fn slot<'a>(&self, reduction: &'a Reduction, point: u32) -> Option<(Slot, &'a Twisting)> {
        let mut at = point.checked_sub(self.start)? as usize;
        let cluster = &reduction.clusters[self.subject().cluster(reduction)];
        match self.subject() {
            Part::Quantity { .. } => return None,
            Part::Places(_) => at *= cluster.leader().fold as usize,
            Part::Cluster(_) => {}
        }
        for twisting in &cluster.slot_map.twistings {
            let slots = &twisting.members[0].slots;
            match slots.get(at) {
                Some(&slot) => return Some((slot, twisting)),
                None => at -= slots.len(),
            }
        }
        None
    }
}
