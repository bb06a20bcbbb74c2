//! Rows of numbered names: `1..20`, `20..1`, `a01..a12`, and `1..n` for a `let` name.

use num_traits::ToPrimitive;

use super::arithmetic::Scope;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::formats::puzzle::syntax::Name;

pub struct NameRange<'a> {
    prefix: &'a str,
    first: u64,
    last: u64,
    /// Numbers are padded with zeros to this many digits.
    width: usize,
}

impl<'a> NameRange<'a> {
    pub fn new(first: Name<'a>, last: Name<'a>, scope: &Scope) -> Result<Self, Diagnostic> {
        const LONGEST_END: usize = 100;
        let span = first.span.to(last.span);
        let end = |name: &'a str| match scope
            .get(name)
            .filter(|_| !name.starts_with(|c: char| c.is_ascii_digit()))
        {
            Some(value) => Some(("", value.to_u64()?, 0)),
            None => {
                let (prefix, digits) =
                    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
                let width = if digits.starts_with('0') {
                    digits.len()
                } else {
                    0
                };
                (!digits.is_empty()).then(|| (prefix, digits.parse().unwrap_or(u64::MAX), width))
            }
        };
        if first.value.len() > LONGEST_END || last.value.len() > LONGEST_END {
            return Err(
                Diagnostic::limit(LONGEST_END, "bytes for the end of a range").at(span, "too long"),
            );
        }
        match (end(first.value), end(last.value)) {
            (Some((prefix, first, width)), Some((other, last, other_width)))
                if other == prefix || other.is_empty() =>
            {
                if first.abs_diff(last) >= limits::PLACES as u64 || first == u64::MAX {
                    return Err(
                        Diagnostic::limit(limits::PLACES, "places").at(span, "too long a range")
                    );
                }
                Ok(Self {
                    prefix,
                    first,
                    last,
                    width: width.max(other_width),
                })
            }
            _ => Err(Diagnostic::error(
                "bad-range",
                "the ends of a range must differ only in a number",
            )
            .at(span, "not a range")
            .help("write it like `1..20`, `a1..a20`, or `1..n` after `let n = 20`")),
        }
    }

    pub fn size(&self) -> usize {
        self.first.abs_diff(self.last) as usize + 1
    }

    pub fn names(self) -> impl Iterator<Item = String> {
        (0..self.size() as u64).map(move |at| {
            let number = if self.first <= self.last {
                self.first + at
            } else {
                self.first - at
            };
            format!("{}{number:0width$}", self.prefix, width = self.width)
        })
    }
}
