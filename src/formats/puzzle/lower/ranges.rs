//! Rows of numbered names: `1..20`, `20..1`, `a01..a12`, `1..n` for a `let` name, and `1..(n * n)`.

use num_traits::ToPrimitive;

use super::arithmetic::Scope;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::Span;
use crate::formats::puzzle::syntax::{Name, parse_range_end};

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
        if first.value.len() > LONGEST_END || last.value.len() > LONGEST_END {
            return Err(
                Diagnostic::limit(LONGEST_END, "bytes for the end of a range").at(span, "too long"),
            );
        }
        match (end(first, scope)?, end(last, scope)?) {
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

/// The prefix, the number and the width to which it is padded. `None` if there is no number that a
/// name can hold.
fn end<'a>(name: Name<'a>, scope: &Scope) -> Result<Option<(&'a str, u64, usize)>, Diagnostic> {
    let text = name.value;
    if let Some(open) = text.find('(').filter(|_| text.ends_with(')')) {
        let span = Span::new(name.span.range().start + open, name.span.range().end);
        let value = scope.evaluate_within(
            &parse_range_end(&text[open..], span)?,
            0..=i64::MAX,
            "the end of a range",
        )?;
        return Ok(Some((&text[..open], value as u64, 0)));
    } else if let Some(value) = scope
        .get(text)
        .filter(|_| !text.starts_with(|c: char| c.is_ascii_digit()))
    {
        return Ok(value.to_u64().map(|value| ("", value, 0)));
    }
    let (prefix, digits) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let width = if digits.starts_with('0') {
        digits.len()
    } else {
        0
    };
    Ok((!digits.is_empty()).then(|| (prefix, digits.parse().unwrap_or(u64::MAX), width)))
}
