//! The value of a law on one state, as a sum that a person can follow.

use super::names::Names;
use crate::model::{Board, Motion};
use crate::twisty::{Analysis, Orbit, Statement, Tally, Term};

/// A longer sum is given only by its total.
const MOST_SUMMANDS: usize = 30;

/// The total, such as "0 mod 3", and its working, such as "2 + 0 + 1 = 3" or "odd + odd".
pub fn tally_text(
    names: Names,
    law: &Statement,
    tally: &Tally,
    board: &Board,
) -> (String, Option<String>) {
    let terms: &[Term] = match law {
        Statement::Equation { terms, .. } => terms,
        _ => &[],
    };
    match terms {
        [only] if only.is_plain_sum() => {
            sum_text(&names.orbits.list[only.pieces.orbit], tally, board)
        }
        _ if tally.modulus == 2 && terms.iter().all(|term| term.value.is_parity()) => {
            let summands = tally.terms.iter().map(|&value| parity(value).to_owned());
            (parity(tally.total).to_owned(), added(summands))
        }
        _ => {
            let coefficients = terms.iter().map(|term| term.coefficient);
            let summands: Vec<_> = coefficients.zip(tally.terms.iter().copied()).collect();
            (
                format!("{} mod {}", tally.total, tally.modulus),
                worked(&summands),
            )
        }
    }
}

/// The working of a sliding puzzle's law, whose total is a permutation's parity plus the gap's.
pub fn with_gap(analysis: &Analysis, law: &Statement, tally: &Tally, state: &Motion) -> String {
    let orbits = analysis.move_orbits();
    let orbit = orbits.orbit_of(analysis.orbits.list[law.orbits()[0]].places[0]);
    let cycles = state.cycles().into_iter();
    let own = cycles.filter(|cycle| orbits.orbit_of(cycle.0[0].from) == orbit);
    let swaps = own.filter(|cycle| cycle.0.len() % 2 == 0).count() as u32;
    let (permutation, steps) = (parity(swaps), parity(swaps + tally.total));
    format!("{permutation} permutation + {steps} steps")
}

fn parity(number: u32) -> &'static str {
    if number.is_multiple_of(2) {
        "even"
    } else {
        "odd"
    }
}

/// In the steps that the file counts, as the law's own sentence is.
fn sum_text(orbit: &Orbit, tally: &Tally, board: &Board) -> (String, Option<String>) {
    let (total, modulus) = (tally.total * orbit.stride(), tally.modulus * orbit.stride());
    let twists = orbit
        .places
        .iter()
        .map(|place| board.occupants()[place.index()].twist);
    // The judge may have read look-alike pieces as each other, and then these are not its twists.
    let add_up = twists.clone().fold(0, |sum, twist| (sum + twist) % modulus) == total;
    let summands: Vec<_> = twists.map(|twist| (1, twist)).collect();
    (
        format!("{total} mod {modulus}"),
        worked(&summands).filter(|_| add_up),
    )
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
