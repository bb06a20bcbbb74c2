//! The parts of a puzzle on which a stabiliser chain can be built.

use super::dependence::Column;
use crate::algebra::count::Count;
use crate::twisty::reduce::{ClusterId, QuantityId, QuantityKind, Reduction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A cluster's slots.
    Cluster(ClusterId),
    /// A cluster's places, without their twists. Blocks that turn are never parted from those.
    Places(ClusterId),
    /// One quantity, modulo a divisor of its modulus.
    Quantity { id: QuantityId, modulus: u32 },
}

impl Part {
    pub fn cluster(self, reduction: &Reduction) -> ClusterId {
        match self {
            Self::Cluster(cluster) | Self::Places(cluster) => cluster,
            Self::Quantity { id, .. } => reduction.quantities[id].cluster,
        }
    }

    pub fn degree(self, reduction: &Reduction) -> usize {
        match self {
            Self::Cluster(cluster) => reduction.clusters[cluster].slot_count(),
            Self::Places(cluster) => reduction.clusters[cluster].size(),
            Self::Quantity { modulus, .. } => modulus as usize,
        }
    }

    /// Points, counted from the part's first, that only the identity fixes.
    pub fn base(self, reduction: &Reduction) -> Vec<u32> {
        let cluster = self.cluster(reduction);
        match self {
            Self::Quantity { .. } => vec![0],
            Self::Places(_) => reduction.rarest_first(cluster),
            Self::Cluster(_) => {
                let (slot_map, mut base) = (&reduction.clusters[cluster].slot_map, Vec::new());
                for place in reduction.rarest_first(cluster) {
                    let mut start = 0;
                    for twisting in &slot_map.twistings {
                        base.push(start + place * twisting.fold);
                        start += slot_map.size as u32 * twisting.fold;
                    }
                }
                base
            }
        }
    }

    pub fn columns(self, reduction: &Reduction) -> Vec<Column<'_>> {
        let own = reduction
            .quantities_of(self.cluster(reduction))
            .map(|id| &reduction.quantities[id]);
        let whole = own.map(|quantity| (quantity, quantity.modulus));
        match self {
            Self::Cluster(_) => whole.collect(),
            Self::Places(_) => whole
                .filter(|(quantity, _)| !matches!(quantity.kind, QuantityKind::Sum(_)))
                .collect(),
            Self::Quantity { id, modulus } => vec![(&reduction.quantities[id], modulus)],
        }
    }

    /// The values that the laws of blocks and their turns alone leave it.
    pub fn envelope(self, reduction: &Reduction) -> Count {
        let cluster = &reduction.clusters[self.cluster(reduction)];
        let blocks = cluster.shape_factor();
        match self {
            Self::Cluster(_) => cluster.configurations() / &blocks,
            Self::Places(_) => Count::factorial(cluster.size()) / &blocks,
            Self::Quantity { modulus, .. } => Count::of(modulus as usize),
        }
    }
}
