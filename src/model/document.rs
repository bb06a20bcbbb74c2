//! Everything that one input file says.

use num_bigint::BigInt;

use super::assembly::{Assemblies, AssemblyClaim};
use super::depth::Depth;
use super::ids::{KindId, MoveId, PlaceId};
use super::puzzle::Puzzle;
use super::state::NamedState;
use crate::base::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub title: Option<String>,
    /// The `let` names whose values the caller replaced, each with its value in decimal.
    pub settings: Vec<(String, String)>,
    /// Has no places if the file holds assemblies only.
    pub puzzle: Puzzle,
    /// Of the `cut` that made the puzzle, if one did.
    pub depths: Vec<Depth>,
    pub states: Vec<NamedState>,
    pub assemblies: Assemblies,
    pub claims: Vec<Claim>,
    /// The puzzle again for each subset of its moves that a claim names.
    pub subsets: Vec<Puzzle>,
}

#[derive(Clone, Debug)]
pub struct Claim {
    /// As written after `expect`, on one line.
    pub text: String,
    pub span: Span,
    pub negated: bool,
    /// An index into [`Document::subsets`], if it is not about all the moves.
    pub under: Option<usize>,
    pub subject: Subject,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Twisty(TwistyClaim),
    Assembly(AssemblyClaim),
}

#[derive(Clone, Debug)]
pub enum TwistyClaim {
    Sum {
        kind: KindId,
        modulus: u32,
    },
    Unambiguous(KindId),
    Ambiguous {
        place: PlaceId,
        under: MoveId,
    },
    Order(BigInt),
    States(BigInt),
    StatesUpToRotation(BigInt),
    Shapes(BigInt),
    /// The group of this one of [`Document::subsets`] is a subgroup, with this index.
    Index {
        subset: usize,
        wanted: BigInt,
    },
    AlgOrder(NamedState, BigInt),
    /// The two look the same, however the puzzle is held.
    Same(NamedState, NamedState),
    /// `state` indexes [`Document::states`].
    Reachable {
        state: usize,
        wanted: bool,
    },
}
