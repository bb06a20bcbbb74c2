//! Laws as the judge needs them, in terms of clusters and quantities.

use super::guide::Guide;
use super::matching::Matching;
use super::part::Part;
use crate::algebra::count::Count;
use crate::twisty::orbits::OrbitId;
use crate::twisty::reduce::{ClusterId, QuantityId, SlotMap};

/// A rule, and the factor by which it cuts the configurations that the rules before it allow.
pub struct Restriction {
    pub factor: Count,
    pub rule: Rule,
}

#[derive(Debug)]
pub enum Rule {
    /// These orbits, of one kind, are single places.
    StayPut(Vec<OrbitId>),
    /// The other orbits of one kind do not mix.
    Apart(Vec<OrbitId>),
    /// These orbits, of one kind, allow equally few orientations.
    Orientation(Vec<OrbitId>),
    /// The slot map's one orbit travels in rigid groups.
    Grouped(SlotMap),
    /// The slot map's second orbit copies its first.
    Locked(SlotMap),
    Blocks {
        cluster: ClusterId,
        level: usize,
    },
    /// The blocks of the cluster turn in only some ways.
    Turns(ClusterId),
    Equation(Equation),
    Subgroup(Box<Subgroup>),
}

/// `Σ coefficient × quantity ≡ 0`. The first term is the one that the others determine.
#[derive(Clone, Debug)]
pub struct Equation {
    /// Each quantity with its coefficient.
    pub terms: Vec<(QuantityId, u32)>,
    pub modulus: u32,
}

/// A restriction with no simpler name: on these parts, a state must belong to the group.
#[derive(Debug)]
pub struct Subgroup {
    /// The last is the part that is restricted, once the others are given.
    pub scope: Vec<Part>,
    /// The order of the group on the scope.
    pub order: Count,
    /// The values left to the last part, or to its twists if it is a cluster that stands alone.
    pub reached: Count,
    pub guide: Option<Guide>,
    /// If the law says no more than this.
    pub matching: Option<Matching>,
}
