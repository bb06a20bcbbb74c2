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
    /// The sum of one character over the blocks that turn.
    Turn(usize),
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
    pub fn is_sum(self) -> bool {
        matches!(self, Self::Sum(_) | Self::Turn(_))
    }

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
            Self::Turn(character) => {
                let frames = &cluster.turning.as_ref()?.frames;
                frames.sum(character, &cluster.on_slots(element))
            }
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
        for (kind, modulus) in kinds(cluster) {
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

/// Each with its modulus.
fn kinds(cluster: &Cluster) -> Vec<(QuantityKind, u32)> {
    let block_parities =
        |first| (first..cluster.tower.len()).map(|at| (QuantityKind::BlockParity(at), 2));
    // Whatever adds up within the blocks that turn is made of the characters of their turns.
    if let Some(turning) = &cluster.turning {
        let characters = turning.frames.turns.characters.iter().enumerate();
        let sums = characters.map(|(at, character)| (QuantityKind::Turn(at), character.modulus));
        return sums.chain(block_parities(turning.level)).collect();
    }
    let twistings = cluster.slot_map.twistings.iter().enumerate();
    let sums = twistings.map(|(number, twisting)| (QuantityKind::Sum(number), twisting.fold));
    let mut kinds: Vec<(QuantityKind, u32)> = sums.filter(|&(_, fold)| fold > 1).collect();
    kinds.extend((cluster.size() > 1).then_some((QuantityKind::Parity, 2)));
    kinds.extend(block_parities(0));
    let is_small = matches!(cluster.size(), 3 | 4) && cluster.tower.is_empty();
    let is_even = |(_, each): &(_, Generator)| !each.on_own_points().is_odd();
    if is_small && cluster.moves.iter().all(is_even) {
        kinds.push((QuantityKind::Third, 3));
    }
    kinds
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
                    .of(
                        cluster,
                        &generator.in_full(cluster.size(), &[twisting.fold]),
                    )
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
