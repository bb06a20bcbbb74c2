//! Quantities: the numbers mod m, such as a parity or a sum, that add up as moves follow each
//! other.
//!
//! The quantities of one cluster can take any values together, so every tie between them is a law.

use typed_index_collections::TiSlice;
use typed_index_collections::TiVec;

use super::cluster::{Cluster, ClusterId};
use crate::algebra::group::{Generator, Twisted};
use crate::algebra::linear::Sparse;
use crate::base::index::index_type;
use crate::twisty::orbits::Orbits;

index_type!(
    /// An index into the quantities of a reduction.
    QuantityId
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuantityKind {
    Parity,
    /// Of the twists on one twisting.
    Sum(usize),
    /// Of the permutation of the blocks on one level of the tower.
    BlockParity(usize),
    /// How far an even permutation turns three places, or the three ways to pair up four.
    Third,
}

#[derive(Debug)]
pub struct Quantity {
    pub cluster: ClusterId,
    pub kind: QuantityKind,
    pub modulus: u32,
    /// By move number.
    pub values: Sparse,
}

impl QuantityKind {
    /// `None` if the element breaks the law that gives the quantity its meaning.
    pub fn of(self, cluster: &Cluster, element: &Twisted) -> Option<u32> {
        let perm = &element.perm;
        match self {
            Self::Parity => Some(perm.is_odd().into()),
            Self::Sum(twisting) => {
                Some(element.sum(twisting, cluster.slot_map.twistings[twisting].fold))
            }
            Self::BlockParity(level) => cluster.tower[level]
                .induced(perm)
                .map(|blocks| blocks.is_odd().into()),
            Self::Third if perm.is_odd() => None,
            Self::Third if cluster.size() == 3 => Some(perm[0]),
            // Two of four places are paired the same way as the other two, and their bits tell
            // which way.
            Self::Third => Some((perm[0] ^ perm[1]) - 1),
        }
    }
}

/// The quantities of all clusters, cluster by cluster.
pub fn quantities(
    clusters: &TiSlice<ClusterId, Cluster>,
    orbits: &Orbits,
) -> TiVec<QuantityId, Quantity> {
    let mut quantities = TiVec::new();
    for (id, cluster) in clusters.iter_enumerated() {
        let sums = cluster
            .slot_map
            .twistings
            .iter()
            .enumerate()
            .map(|(number, twisting)| (QuantityKind::Sum(number), twisting.fold));
        let mut kinds: Vec<(QuantityKind, u32)> = sums.filter(|&(_, fold)| fold > 1).collect();
        kinds.extend((cluster.size() > 1).then_some((QuantityKind::Parity, 2)));
        kinds.extend((0..cluster.tower.len()).map(|level| (QuantityKind::BlockParity(level), 2)));
        let is_small = matches!(cluster.size(), 3 | 4) && cluster.tower.is_empty();
        if is_small
            && cluster
                .moves
                .iter()
                .all(|(_, each)| !each.on_own_points().is_odd())
        {
            kinds.push((QuantityKind::Third, 3));
        }
        for (kind, modulus) in kinds {
            let mut values = values(cluster, kind, orbits);
            values.retain(|&(_, value)| value != 0);
            quantities.push(Quantity {
                cluster: id,
                kind,
                modulus,
                values,
            });
        }
    }
    quantities
}

fn values(cluster: &Cluster, kind: QuantityKind, orbits: &Orbits) -> Sparse {
    let twisting = cluster.leader();
    let orbit = &orbits.list[twisting.orbit()];
    // The orbit knows its own parities and sums.
    let effects = orbit.effects.iter();
    match kind {
        QuantityKind::Parity if !twisting.is_grouped => effects
            .map(|each| (each.generator.0, each.is_odd.into()))
            .collect(),
        QuantityKind::Sum(0) if !twisting.is_grouped => effects
            .map(|each| (each.generator.0, each.twist / orbit.stride()))
            .collect(),
        _ => {
            let value = |generator: &Generator| match kind {
                QuantityKind::Parity => generator.on_own_points().is_odd().into(),
                QuantityKind::Sum(twisting) => {
                    let fold = cluster.slot_map.twistings[twisting].fold;
                    generator
                        .twists_in(twisting)
                        .iter()
                        .fold(0, |sum, twist| (sum + twist) % fold)
                }
                _ => kind
                    .of(cluster, &generator.in_full(cluster.size(), &[]))
                    .unwrap_or(0),
            };
            cluster
                .moves
                .iter()
                .map(|(number, generator)| (number.0, value(generator)))
                .collect()
        }
    }
}
