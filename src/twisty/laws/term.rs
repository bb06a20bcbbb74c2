//! What a law is about, as a reader needs it: some pieces, and the numbers that can be read off them.

use std::sync::Arc;

use super::part::Part;
use crate::algebra::group::Perm;
use crate::model::PlaceId;
use crate::twisty::orbits::OrbitId;
use crate::twisty::reduce::{Cluster, QuantityId, QuantityKind, Reduction, Turning};

/// The pieces of one orbit, or the rigid groups that they form.
#[derive(Clone, Copy, Debug)]
pub struct Pieces {
    pub orbit: OrbitId,
    pub are_groups: bool,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub struct Term {
    /// Orders the terms as their orbits are ordered.
    pub quantity: QuantityId,
    pub coefficient: u32,
    pub pieces: Pieces,
    pub value: Value,
    /// The lists of places from which the value is read. Empty for the parity or the sum of a
    /// whole orbit.
    pub groups: Vec<Vec<PlaceId>>,
}

/// A number that can be read off some pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Parity,
    /// Of the permutation of the blocks of this size.
    BlockParity(usize),
    /// How far the pieces of three places have gone round.
    Shift([PlaceId; 3]),
    /// Which of the three ways to pair up four places their pieces show.
    Pairing([PlaceId; 4]),
    Sum,
    /// The sum over some groups of what each one's reading counts. A reading gives, for each place
    /// of a group in turn, the position that its piece has in its own group.
    Readings(Arc<[(Perm, u32)]>),
}

/// Something about some pieces that a subgroup law ties.
#[derive(Clone, Debug)]
pub enum Aspect {
    /// Where they are, and how they are twisted.
    State(Pieces),
    /// Only where they are.
    Places(Pieces),
    Value(Pieces, Value),
}

impl Pieces {
    pub(super) fn of(cluster: &Cluster, twisting: usize) -> Self {
        let twisting = &cluster.slot_map.twistings[twisting];
        Self {
            orbit: twisting.orbit(),
            are_groups: twisting.is_grouped,
            count: cluster.size(),
        }
    }

    /// The stickers themselves, whether or not they form rings.
    pub(super) fn loose(cluster: &Cluster) -> Self {
        Self {
            orbit: cluster.leader().orbit(),
            are_groups: false,
            count: cluster.slot_count(),
        }
    }
}

impl Term {
    pub(super) fn new(reduction: &Reduction, quantity: QuantityId, coefficient: u32) -> Self {
        let (pieces, value) = value(reduction, quantity);
        Self {
            quantity,
            coefficient,
            pieces,
            value,
            groups: groups(reduction, quantity),
        }
    }

    /// Whether it is the orientation sum of an orbit of real pieces.
    pub fn is_plain_sum(&self) -> bool {
        self.value == Value::Sum && !self.pieces.are_groups
    }
}

impl Value {
    pub fn is_parity(&self) -> bool {
        matches!(self, Self::Parity | Self::BlockParity(_))
    }
}

impl Aspect {
    pub(super) fn new(reduction: &Reduction, part: Part) -> Self {
        match part {
            Part::Cluster(id) => Self::State(Pieces::of(&reduction.clusters[id], 0)),
            Part::Places(id) => Self::Places(Pieces::of(&reduction.clusters[id], 0)),
            Part::Quantity { id, .. } => {
                let (pieces, value) = value(reduction, id);
                Self::Value(pieces, value)
            }
        }
    }

    pub fn pieces(&self) -> Pieces {
        let (Self::State(pieces) | Self::Places(pieces) | Self::Value(pieces, _)) = self;
        *pieces
    }
}

/// The stickers of each block, in the order by which its turns are read.
pub(super) fn frames(cluster: &Cluster, turning: &Turning) -> Vec<Vec<PlaceId>> {
    let slots = &cluster.leader().members[0].slots;
    let places = |list: &Vec<u32>| list.iter().map(|&at| slots[at as usize].place).collect();
    turning.frames.lists.iter().map(places).collect()
}

fn value(reduction: &Reduction, id: QuantityId) -> (Pieces, Value) {
    let cluster = &reduction.clusters[reduction.quantities[id].cluster];
    let place = |at: usize| cluster.leader().place(at as u32);
    let value = match reduction.quantities[id].kind {
        QuantityKind::Sum(twisting) => return (Pieces::of(cluster, twisting), Value::Sum),
        QuantityKind::Turn(character) => {
            return (Pieces::loose(cluster), readings(cluster, character));
        }
        QuantityKind::Parity => Value::Parity,
        QuantityKind::BlockParity(level) if cluster.turning.is_some() => {
            let size = cluster.slot_count() / cluster.tower[level].count();
            return (Pieces::loose(cluster), Value::BlockParity(size));
        }
        QuantityKind::BlockParity(level) => Value::BlockParity(cluster.tower[level].block_size()),
        QuantityKind::Third if cluster.size() == 3 => Value::Shift(std::array::from_fn(place)),
        QuantityKind::Third => Value::Pairing(std::array::from_fn(place)),
    };
    (Pieces::of(cluster, 0), value)
}

fn readings(cluster: &Cluster, character: usize) -> Value {
    let mut readings = Vec::new();
    if let Some(turning) = &cluster.turning {
        let turns = &turning.frames.turns;
        let values = turns.characters[character].values.iter().copied();
        readings.extend(turns.elements.iter().map(Perm::inverse).zip(values));
    }
    readings.sort_unstable();
    Value::Readings(readings.into())
}

fn groups(reduction: &Reduction, id: QuantityId) -> Vec<Vec<PlaceId>> {
    let cluster = &reduction.clusters[reduction.quantities[id].cluster];
    let each_place = |twisting: usize| {
        let twisting = &cluster.slot_map.twistings[twisting];
        (0..cluster.size() as u32)
            .map(|at| twisting.places(&[at]))
            .collect()
    };
    match reduction.quantities[id].kind {
        QuantityKind::Sum(at) if cluster.slot_map.twistings[at].is_grouped => each_place(at),
        QuantityKind::Parity if cluster.leader().is_grouped => each_place(0),
        QuantityKind::Sum(_) | QuantityKind::Parity => Vec::new(),
        QuantityKind::Third => each_place(0),
        QuantityKind::BlockParity(level) => (cluster.tower[level].members().iter())
            .map(|block| cluster.leader().places(block))
            .collect(),
        QuantityKind::Turn(_) => (cluster.turning.iter())
            .flat_map(|turning| frames(cluster, turning))
            .collect(),
    }
}
