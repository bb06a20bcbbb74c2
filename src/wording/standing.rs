//! The value of a law on one state, as a sum that a person can follow.

use super::names::Names;
use crate::twisty::{Statement, Tally, Term};

/// A longer sum is given only by its total.
const MOST_SUMMANDS: usize = 30;

/// The total, such as "0 mod 3", and its working, such as "2 + 0 + 1 = 3" or "odd + odd".
pub fn tally_text(names: Names, law: &Statement, tally: &Tally) -> (String, Option<String>) {
    let terms: &[Term] = match law {
        Statement::Equation { terms, .. } => terms,
        _ => &[],
    };
    if tally.modulus == 2 && terms.iter().all(|term| term.value.is_parity()) {
        let parity = |&value: &u32| if value == 0 { "even" } else { "odd" };
        let summands = tally.terms.iter().map(|value| parity(value).to_owned());
        return (parity(&tally.total).to_owned(), added(summands));
    }
    // Twists are shown in the steps that the file counts, as the law's own sentence does.
    let step = match terms {
        [only] if only.is_plain_sum() => names.orbits.list[only.pieces.orbit].stride(),
        _ => 1,
    };
    let summands: Vec<(u32, u32)> = match &tally.twists[..] {
        [] => (terms.iter().map(|term| term.coefficient))
            .zip(tally.terms.iter().copied())
            .collect(),
        twists => twists.iter().map(|twist| (1, twist * step)).collect(),
    };
    let total = format!("{} mod {}", tally.total * step, tally.modulus * step);
    (total, worked(&summands))
}

/// Each summand is a coefficient and a value.
fn worked(summands: &[(u32, u32)]) -> Option<String> {
    let product = |&(times, value): &(u32, u32)| u64::from(times) * u64::from(value);
    let spelled = summands.iter().map(|&(times, value)| match times {
        1 => value.to_string(),
        _ => format!("{times}·{value}"),
    });
    let sum: u64 = summands.iter().map(product).sum();
    Some(format!("{} = {sum}", added(spelled)?))
}

fn added(summands: impl ExactSizeIterator<Item = String>) -> Option<String> {
    (2..=MOST_SUMMANDS)
        .contains(&summands.len())
        .then(|| summands.collect::<Vec<_>>().join(" + "))
}
