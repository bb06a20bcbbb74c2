//! Move names and plain move sequences, as the foreign formats spell them.

use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::formats::puzzle::{Alg, Item, Term, parse_alg};
use crate::model::Role;

/// twsearch knows a rotation by its name alone: `x`, `y2`, `z'`, `Rv`, `D_BR_Fv`.
pub fn role_by_name(name: &str) -> Role {
    match name.as_bytes() {
        [b'x'..=b'z'] | [b'x'..=b'z', b'2' | b'\''] => Role::Rotation,
        [grip @ .., b'v']
            if !grip.is_empty() && grip.iter().all(|&c| c.is_ascii_uppercase() || c == b'_') =>
        {
            Role::Rotation
        }
        _ => Role::Generator,
    }
}

/// The derived moves of a file are all held at once, so they share the limit of one alg.
pub fn check_derived(sequences: impl Iterator<Item = Span>) -> Result<(), Diagnostic> {
    let mut totals = sequences.scan(0, |total, span| {
        *total += span.range().len();
        Some((*total, span))
    });
    totals
        .find(|(total, _)| *total > limits::STATEMENT_BYTES)
        .map_or(Ok(()), |(_, span)| {
            Err(
                Diagnostic::limit(limits::STATEMENT_BYTES, "bytes in all the derived moves")
                    .at(span, "too long"),
            )
        })
}

/// Reads `text` as powers of moves parted by blanks or commas, so that a name may hold any sign. If
/// some word is no such power, all of it is read as an alg.
pub fn parse_turns<'a>(
    text: Spanned<&'a str>,
    is_move: impl Fn(&str) -> bool,
) -> Result<Alg<'a>, Diagnostic> {
    plain_turns(text, is_move).map_or_else(|| parse_alg(text.value, text.span), Ok)
}

fn plain_turns<'a>(text: Spanned<&'a str>, is_move: impl Fn(&str) -> bool) -> Option<Alg<'a>> {
    let is_power = |name: &str| {
        let digits = name
            .bytes()
            .rev()
            .take(19)
            .take_while(u8::is_ascii_digit)
            .count();
        (0..=digits)
            .rev()
            .any(|count| is_move(&name[..name.len() - count]))
    };
    let mut items = Vec::new();
    for line in text.value.lines() {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        for word in words.take_while(|word| !word.starts_with('#')) {
            if items.len() == limits::SOLUTION_MOVES {
                return None;
            }
            let (name, power) = match word.strip_suffix('\'') {
                Some(name) if is_power(name) => (name, -1),
                _ => (is_power(word).then_some(word)?, 1),
            };
            let start =
                text.span.range().start + (word.as_ptr().addr() - text.value.as_ptr().addr());
            items.push(Item {
                term: Term::Turn(name.into()),
                power,
                span: Span::new(start, start + word.len()),
            });
        }
    }
    Some(Alg(items))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotations_are_told_by_name() {
        for name in ["x", "y2", "z'", "Rv", "D_BR_Fv"] {
            assert_eq!(role_by_name(name), Role::Rotation, "{name}");
        }
        for name in ["x3", "X", "xv", "rv", "2Rv", "Rv2", "Rp", "T", "v"] {
            assert_eq!(role_by_name(name), Role::Generator, "{name}");
        }
    }
}
