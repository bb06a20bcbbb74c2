//! How a run ended.

/// How a check came out. Of several outcomes, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Every claim holds, and every state asked about is reachable.
    Fine,
    /// None fails, but one was left undecided.
    Undecided,
    /// A claim fails, or a state asked about is unreachable.
    Failed,
}

impl Status {
    pub(crate) fn of(holds: Option<bool>) -> Self {
        match holds {
            Some(true) => Self::Fine,
            Some(false) => Self::Failed,
            None => Self::Undecided,
        }
    }
}
