//! What is known about the assemblies of a file.

use num_bigint::BigUint;

use crate::base::stop::Stop;
use crate::model::assembly::{Arrangement, Cell, Hand, Label, UpTo};

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// In the order of the file.
    pub assemblies: Vec<Finding>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// With the region held still.
    pub count: Result<ProvedCount, Stop>,
    pub up_to_rotation: Result<Classes, Stop>,
    pub up_to_reflection: Result<Classes, Stop>,
    /// One arrangement, the same on every run, if any was found.
    pub example: Option<Arrangement>,
    /// The standard die that `show` describes, if it describes one.
    pub die: Option<Die>,
}

#[derive(Clone, Debug)]
pub struct ProvedCount {
    pub arrangements: BigUint,
    pub method: Method,
}

/// How a count was proved.
#[derive(Clone, Debug)]
pub enum Method {
    /// There are no arrangements, for this reason.
    Colouring(Colouring),
    /// Skeletons were listed, and the signs of each were counted by linear algebra.
    Skeletons(Skeletons),
    /// The region was swept cell by cell, merging partial packings that end alike.
    Sweep,
    /// Every packing was visited, or one of each symmetric set.
    Search,
}

/// Weights mod m under which every placement of a solid weighs the same, and the region weighs
/// something other than all the solids together.
#[derive(Clone, Debug)]
pub struct Colouring {
    pub modulus: u32,
    /// Every cell of the region, in rising order.
    pub weights: Vec<(Cell, u32)>,
    /// For each solid that has copies, its index and what it weighs wherever it lies.
    pub solids: Vec<(usize, u32)>,
    pub region_weight: u32,
    pub solids_weight: u32,
    /// Whether the placements are only those that the rules (`put`, `show` and so on) allow.
    pub uses_rules: bool,
    /// What the colouring comes down to, where that can be said without one.
    pub plainly: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The solids and the region differ in size.
    Volume,
    /// The solid with this index has no placement.
    FitsNowhere(usize),
    /// No placement covers this cell.
    Uncovered(Cell),
}

/// A skeleton says which pair of opposite labels lies along each axis of each cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skeletons {
    /// `(d, n)`: n skeletons have a system over F2 with 2^d solutions. In rising order of d.
    pub solvable: Vec<(u32, u64)>,
    /// How many skeletons, whole or begun, were dropped as their system has no solution.
    pub inconsistent: u64,
}

/// The classes of arrangements under a group of symmetries.
#[derive(Clone, Debug)]
pub struct Classes {
    pub count: BigUint,
    /// The order of the group, which is left as 0 where there are no arrangements.
    pub symmetries: usize,
}

/// A 3x3x3 cube whose outside is a standard die, with spots of one label on blank faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub hand: Hand,
    pub label: Label,
}

/// The answer to a request for one arrangement.
#[derive(Clone, Debug)]
pub enum Solution {
    Found(Arrangement),
    /// Proved by this colouring, or else by search.
    Impossible(Option<Colouring>),
    Undecided(Stop),
}

impl Finding {
    pub(super) fn impossible(method: Method) -> Self {
        let none = Ok(Classes {
            count: BigUint::ZERO,
            symmetries: 0,
        });
        let count = Ok(ProvedCount {
            arrangements: BigUint::ZERO,
            method,
        });
        Self {
            count,
            up_to_rotation: none.clone(),
            up_to_reflection: none,
            example: None,
            die: None,
        }
    }

    pub(super) fn undecided(stopped: Stop) -> Self {
        Self {
            count: Err(stopped),
            up_to_rotation: Err(stopped),
            up_to_reflection: Err(stopped),
            example: None,
            die: None,
        }
    }

    pub fn colouring(&self) -> Option<&Colouring> {
        match &self.count {
            Ok(ProvedCount {
                method: Method::Colouring(colouring),
                ..
            }) => Some(colouring),
            _ => None,
        }
    }

    pub fn arrangements(&self, up_to: Option<UpTo>) -> Result<&BigUint, Stop> {
        match up_to {
            None => self.count.as_ref().map(|count| &count.arrangements),
            Some(UpTo::Rotation) => self.up_to_rotation.as_ref().map(|classes| &classes.count),
            Some(UpTo::Reflection) => self.up_to_reflection.as_ref().map(|classes| &classes.count),
        }
        .map_err(|&stopped| stopped)
    }
}
