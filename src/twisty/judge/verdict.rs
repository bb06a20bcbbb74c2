//! The outcome of judging a state.

use crate::base::stop::Stop;
use crate::model::PlaceId;
use crate::twisty::laws::LawId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Reachable,
    /// Never empty; sorted by law.
    Unreachable(Vec<Breach>),
    Undecided(Stop),
}

impl Verdict {
    /// `None` if undecided.
    pub fn is_reachable(&self) -> Option<bool> {
        match self {
            Self::Reachable => Some(true),
            Self::Unreachable(_) => Some(false),
            Self::Undecided(_) => None,
        }
    }

    pub fn breaches(&self) -> &[Breach] {
        match self {
            Self::Unreachable(breaches) => breaches,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    pub law: LawId,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Evidence {
    /// The piece from another orbit that sits in a place.
    Stray { place: PlaceId, piece: PlaceId },
    /// The first place whose piece has an orientation that it cannot take, and how many more there
    /// are.
    Turned { place: PlaceId, others: usize },
    /// What an equation comes to, where it needs 0.
    Value { found: u32, modulus: u32 },
    /// The pattern as a whole is not one that the law allows.
    Pattern,
    /// However the look-alike pieces are told apart, some law with this evidence fails.
    Jointly,
}
