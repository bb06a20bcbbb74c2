//! The small parts that the sections of the page share.

use num_bigint::BigUint;

use crate::algebra::integers::brief;
use crate::base::text::grouped;
use crate::picture::{Figure, typeset};
use crate::report::captions::sign;

/// How a verdict, or the outcome of a claim, is shown.
pub struct Mark {
    pub sign: char,
    pub class: &'static str,
}

/// A number that heads a section, with what it counts.
pub struct Headline {
    pub value: String,
    pub label: String,
    /// All the digits of a value that is rounded, unless they are too many.
    pub digits: Option<String>,
}

pub struct FigureView {
    pub svg: String,
    pub caption: String,
}

/// At most `most` items, in their order. Those that `matter` are the last to be left out.
pub fn first_by_priority<T>(items: &[T], most: usize, matters: impl Fn(&T) -> bool) -> Vec<&T> {
    let mut spare = most.saturating_sub(items.iter().filter(|item| matters(item)).count());
    let mut take_spare = || spare.checked_sub(1).inspect(|&left| spare = left).is_some();
    items
        .iter()
        .filter(|item| matters(item) || take_spare())
        .take(most)
        .collect()
}

impl Mark {
    pub fn of(holds: Option<bool>) -> Self {
        Self {
            sign: sign(holds),
            class: holds.map_or("unsure", |holds| if holds { "yes" } else { "no" }),
        }
    }
}

impl Headline {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            value: value.into(),
            label: label.into(),
            digits: None,
        }
    }

    pub fn count(count: &BigUint, label: impl Into<String>) -> Self {
        const MOST_BITS_IN_FULL: u64 = 70;
        const MOST_BITS_SPELLED_OUT: u64 = 400;
        if count.bits() <= MOST_BITS_IN_FULL {
            return Self::new(grouped(count), label);
        }
        let digits = (count.bits() <= MOST_BITS_SPELLED_OUT).then(|| grouped(count));
        Self {
            digits,
            ..Self::new(typeset(&brief(count)), label)
        }
    }
}

impl FigureView {
    pub fn all(figures: impl IntoIterator<Item = Figure>) -> Vec<Self> {
        figures
            .into_iter()
            .map(|figure| Self {
                svg: figure.picture.inline(),
                caption: figure.heading,
            })
            .collect()
    }
}
