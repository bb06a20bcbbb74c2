//! Why a computation ended without an answer. No reason means "impossible".

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Cancelled,
    /// One method used up the steps that its caller allowed it, and another may take over.
    OutOfSteps,
    /// The input is past a stated limit, which the text gives.
    Limit(&'static str),
    /// No law rules a state out, but the puzzle has conditions on its moves that were ignored.
    Bandaged,
    /// The caller passed a state of another puzzle.
    ForeignState,
    /// A step failed that cannot fail, as the text says.
    Bug(&'static str),
}

impl Stop {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Time => "the time limit was reached",
            Self::Memory => "the memory limit was reached",
            Self::Cancelled => "the work was cancelled",
            Self::OutOfSteps => "the search was cut short",
            Self::Bandaged => "no law rules it out, but the bandaging might",
            Self::ForeignState => "the state belongs to another puzzle",
            Self::Limit(text) | Self::Bug(text) => text,
        }
    }
}

/// As a report says it, with what the reader can do.
impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = match self {
            Self::Time => " (see --timeout)",
            Self::Memory => " (see --memory)",
            Self::Bug(_) => ", which is a bug",
            _ => "",
        };
        write!(f, "{}{advice}", self.reason())
    }
}
