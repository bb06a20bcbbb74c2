//! The keywords of twsearch and ksolve+, and which of the two a keyword belongs to.

/// The keywords of both dialects, then those of twsearch alone, then those of ksolve+ alone.
pub const KEYWORDS: [&str; 21] = [
    "Name",
    "Set",
    "Solved",
    "Move",
    "StartState",
    "MoveTransformation",
    "MoveSequence",
    "MoveAlias",
    "Illegal",
    "SwizzleSet",
    "ReplaceMoves",
    "Ignore",
    "Block",
    "ForbiddenPairs",
    "ForbiddenGroups",
    "Multiplicators",
    "ParallelMoves",
    "MoveLimits",
    "MoveCombinations",
    "UndefineMoves",
    "PruningTables",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Twsearch,
    Ksolve,
}

impl Dialect {
    /// The dialect that alone has this keyword.
    pub fn owning(keyword: &str) -> Option<Self> {
        match KEYWORDS.iter().position(|each| *each == keyword)? {
            ..4 => None,
            4..11 => Some(Self::Twsearch),
            _ => Some(Self::Ksolve),
        }
    }
}
