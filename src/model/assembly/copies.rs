//! How many of something an assembly may have.

use std::fmt;

/// A range that includes both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copies {
    pub least: u64,
    /// [`u64::MAX`] if there is no upper end.
    pub most: u64,
}

impl Copies {
    pub const NONE: Self = Self::exactly(0);
    pub const ONE: Self = Self::exactly(1);
    pub const ANY: Self = Self {
        least: 0,
        most: u64::MAX,
    };

    pub const fn exactly(count: u64) -> Self {
        Self {
            least: count,
            most: count,
        }
    }

    pub fn exact(self) -> Option<u64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn is_bounded(self) -> bool {
        self.most < u64::MAX
    }

    pub fn contains(self, count: u64) -> bool {
        (self.least..=self.most).contains(&count)
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            least: self.least + other.least,
            most: self.most.saturating_add(other.most),
        }
    }

    pub fn times(self, factor: usize) -> Self {
        Self {
            least: self.least * factor as u64,
            most: self.most.saturating_mul(factor as u64),
        }
    }

    /// The numbers in both ranges, if there are any.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most })
    }
}

impl Default for Copies {
    fn default() -> Self {
        Self::ANY
    }
}

impl std::iter::Sum for Copies {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::NONE, Self::plus)
    }
}

/// As the language writes it.
impl fmt::Display for Copies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.least, self.most) {
            (0, u64::MAX) => f.write_str("any"),
            (least, u64::MAX) => write!(f, "{least}..any"),
            (least, most) if least == most => write!(f, "{least}"),
            (least, most) => write!(f, "{least}..{most}"),
        }
    }
}
