//! The sorts of law that users are told of.

/// What sort of thing a law says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LawType {
    /// Pieces stay in their orbit.
    Orbit,
    /// A piece can sit in a place in only some orientations.
    Orientation,
    /// One orbit's orientation sum is fixed.
    Sum,
    /// One orbit's parity is fixed, or those of several are tied.
    Parity,
    /// Any other equation between sums, parities and the like.
    Linear,
    /// Pieces travel in groups.
    Blocks,
    /// One orbit's arrangement or twists dictate another's.
    Locked,
    /// Whatever is left.
    Subgroup,
}

impl LawType {
    /// The name used in JSON, such as `"parity"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Orbit => "orbit",
            Self::Orientation => "orientation",
            Self::Sum => "sum",
            Self::Parity => "parity",
            Self::Linear => "linear",
            Self::Blocks => "blocks",
            Self::Locked => "locked",
            Self::Subgroup => "subgroup",
        }
    }
}
