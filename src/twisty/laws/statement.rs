//! Laws as a reader needs them: plain data, in terms of the puzzle's own orbits and places.

use super::law_type::LawType;
use super::part::Part;
use super::rule::{Rule, Subgroup};
use crate::algebra::count::Count;
use crate::model::PlaceId;
use crate::twisty::orbits::{OrbitId, Orbits};
use crate::twisty::reduce::{Cluster, QuantityId, QuantityKind, Reduction, SlotMap};

#[derive(Clone, Debug)]
pub enum Statement {
    /// These orbits, of one kind, are single places.
    StayPut(Vec<OrbitId>),
    /// The other orbits of one kind do not mix.
    Apart(Vec<OrbitId>),
    /// These orbits, of one kind, allow equally few orientations.
    Orientation(Vec<OrbitId>),
    /// The pieces of an orbit travel in rings that keep their cyclic order.
    Grouped {
        orbit: OrbitId,
        rings: Vec<Vec<PlaceId>>,
    },
    /// One orbit moves in step with another. Each pair is a place of the follower and one of the
    /// leader.
    Locked {
        follower: OrbitId,
        leader: OrbitId,
        with_twists: bool,
        pairs: Vec<(PlaceId, PlaceId)>,
    },
    Blocks {
        pieces: Pieces,
        blocks: Vec<Vec<PlaceId>>,
    },
    /// The terms add up to a multiple of the modulus. The first is the one that the others
    /// determine.
    Equation { terms: Vec<Term>, modulus: u32 },
    /// Once `given` is fixed, `subject` has only `reached` values left. On them all the group has
    /// order `order`.
    Subgroup {
        subject: Aspect,
        given: Vec<Aspect>,
        reached: Count,
        order: Count,
    },
}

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

impl Statement {
    pub(in crate::twisty) fn new(rule: &Rule, orbits: &Orbits, reduction: &Reduction) -> Self {
        match rule {
            Rule::StayPut(ids) => Self::StayPut(ids.clone()),
            Rule::Apart(ids) => Self::Apart(ids.clone()),
            Rule::Orientation(ids) => Self::Orientation(ids.clone()),
            Rule::Grouped(slot_map) => {
                let twisting = &slot_map.twistings[0];
                let rings = twisting.members[0].slots.chunks(twisting.fold as usize);
                let rings = rings.map(|ring| ring.iter().map(|slot| slot.place).collect());
                Self::Grouped {
                    orbit: twisting.orbit(),
                    rings: rings.collect(),
                }
            }
            Rule::Locked(slot_map) => locked(slot_map, orbits),
            &Rule::Blocks { cluster, level } => {
                let cluster = &reduction.clusters[cluster];
                let places = |block: Vec<u32>| {
                    block
                        .into_iter()
                        .map(|at| cluster.leader().place(at))
                        .collect()
                };
                let blocks = cluster.tower[level].members().into_iter().map(places);
                Self::Blocks {
                    pieces: pieces(cluster, 0),
                    blocks: blocks.collect(),
                }
            }
            Rule::Equation(equation) => {
                let terms = equation.terms.iter().map(|&(quantity, coefficient)| {
                    let (pieces, value) = value(reduction, quantity);
                    Term {
                        quantity,
                        coefficient,
                        pieces,
                        value,
                    }
                });
                Self::Equation {
                    terms: terms.collect(),
                    modulus: equation.modulus,
                }
            }
            Rule::Subgroup(Subgroup {
                scope,
                order,
                reached,
            }) => {
                let mut given: Vec<Aspect> =
                    scope.iter().map(|&part| aspect(reduction, part)).collect();
                let subject = given.pop().expect("a law has a subject");
                Self::Subgroup {
                    subject,
                    given,
                    reached: reached.clone(),
                    order: order.clone(),
                }
            }
        }
    }

    pub fn law_type(&self) -> LawType {
        match self {
            Self::StayPut(_) | Self::Apart(_) => LawType::Orbit,
            Self::Orientation(_) => LawType::Orientation,
            Self::Grouped { .. } | Self::Blocks { .. } => LawType::Blocks,
            Self::Locked { .. } => LawType::Locked,
            Self::Equation { terms, .. } => match &terms[..] {
                [
                    Term {
                        value: Value::Sum, ..
                    },
                ] => LawType::Sum,
                _ if terms.iter().all(|term| term.value.is_parity()) => LawType::Parity,
                _ => LawType::Linear,
            },
            Self::Subgroup { given, reached, .. } if !given.is_empty() && reached.is_one() => {
                LawType::Locked
            }
            Self::Subgroup { .. } => LawType::Subgroup,
        }
    }

    /// The orbits that it is about, its main subject first.
    pub fn orbits(&self) -> Vec<OrbitId> {
        match self {
            Self::StayPut(ids) | Self::Apart(ids) | Self::Orientation(ids) => ids.clone(),
            Self::Grouped { orbit, .. } => vec![*orbit],
            Self::Locked {
                follower, leader, ..
            } => vec![*follower, *leader],
            Self::Blocks { pieces, .. } => vec![pieces.orbit],
            Self::Equation { terms, .. } => terms.iter().map(|term| term.pieces.orbit).collect(),
            Self::Subgroup { subject, given, .. } => std::iter::once(subject)
                .chain(given.iter().rev())
                .map(|aspect| aspect.pieces().orbit)
                .collect(),
        }
    }
}

impl Term {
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
    pub fn pieces(&self) -> Pieces {
        let (Self::State(pieces) | Self::Places(pieces) | Self::Value(pieces, _)) = self;
        *pieces
    }
}

fn locked(slot_map: &SlotMap, orbits: &Orbits) -> Statement {
    let first = &slot_map.twistings[0];
    let last = &slot_map.twistings[slot_map.twistings.len() - 1];
    let follower = &last.members[last.members.len() - 1];
    let pair = |at: u32| {
        (
            follower.slots[(at * last.fold) as usize].place,
            first.place(at),
        )
    };
    Statement::Locked {
        follower: follower.orbit,
        leader: first.orbit(),
        with_twists: slot_map.twistings.len() == 1 && orbits.list[follower.orbit].orientations > 1,
        pairs: (0..slot_map.size as u32).map(pair).collect(),
    }
}

fn pieces(cluster: &Cluster, twisting: usize) -> Pieces {
    let twisting = &cluster.slot_map.twistings[twisting];
    Pieces {
        orbit: twisting.orbit(),
        are_groups: twisting.is_grouped,
        count: cluster.size(),
    }
}

fn value(reduction: &Reduction, id: QuantityId) -> (Pieces, Value) {
    let cluster = &reduction.clusters[reduction.quantities[id].cluster];
    let place = |at: usize| cluster.leader().place(at as u32);
    let value = match reduction.quantities[id].kind {
        QuantityKind::Sum(twisting) => return (pieces(cluster, twisting), Value::Sum),
        QuantityKind::Parity => Value::Parity,
        QuantityKind::BlockParity(level) => Value::BlockParity(cluster.tower[level].block_size()),
        QuantityKind::Third if cluster.size() == 3 => Value::Shift(std::array::from_fn(place)),
        QuantityKind::Third => Value::Pairing(std::array::from_fn(place)),
    };
    (pieces(cluster, 0), value)
}

fn aspect(reduction: &Reduction, part: Part) -> Aspect {
    match part {
        Part::Cluster(id) => Aspect::State(pieces(&reduction.clusters[id], 0)),
        Part::Places(id) => Aspect::Places(pieces(&reduction.clusters[id], 0)),
        Part::Quantity { id, .. } => {
            let (pieces, value) = value(reduction, id);
            Aspect::Value(pieces, value)
        }
    }
}
