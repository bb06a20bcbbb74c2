//! Proofs that an orbit is as free as it can be. Each looks for a witness among random elements:
//! finding one is a proof, and failing to proves nothing.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::generator::starting_elements;
use super::{Action, Generator, Perm, Sampler, Twisted};
use crate::budget::{Budget, Stopped};
use crate::linear::{Span, sparse};
use crate::number::prime_powers;

/// Witnesses are about one element in `log n`, so this many tries miss once in millions.
fn tries(degree: usize) -> u32 {
    60 + 25 * degree.ilog2()
}

/// Whether the action is proved to hold every even permutation.
///
/// Jordan: a transitive group with a cycle of prime length p, n/2 < p < n - 2, does. For n = 5 and n = 7, a cycle
/// of length n - 2 will do: the only transitive groups with such an element are A_n and S_n.
pub fn has_all_even(action: &Action, budget: &Budget) -> Result<bool, Stopped> {
    let n = action.degree();
    if n < 5 || n == 6 || action.generators().len() < 2 {
        return Ok(false);
    }
    let longest = if n < 8 { n - 2 } else { n - 3 };
    let is_witness = |length: usize| {
        2 * length > n && length <= longest && prime_powers(length as u32) == [(length as u32, length as u32)]
    };
    let starts = starting_elements(&action.generators().collect::<Vec<_>>(), n, &[]);
    let mut sampler = Sampler::new(starts.iter().map(|start| &start.perm), n as u64, Perm::then);
    for _ in 0..tries(n) {
        let mut found = false;
        sampler.draw().for_each_cycle(|cycle| found |= is_witness(cycle.len()));
        if found {
            return Ok(true);
        }
        budget.check()?;
    }
    Ok(false)
}

/// Whether a group with all even permutations is proved to hold every twist whose sum on each dial is 0.
///
/// If an element moves no piece and twists two of them by amounts that differ by d, two commutators with
/// 3-cycles make of it a twist of one piece by d and another by -d. So it is enough that such differences generate
/// the dials, which can be seen one prime at a time.
pub fn has_all_twists(
    generators: &[&Generator],
    degree: usize,
    folds: &[u32],
    budget: &Budget,
) -> Result<bool, Stopped> {
    let mut primes: Vec<u32> =
        folds.iter().flat_map(|&fold| prime_powers(fold)).map(|(prime, _)| prime).collect();
    primes.sort_unstable();
    primes.dedup();
    let mut missing: Vec<(u32, Vec<usize>, Span)> = (primes.into_iter())
        .map(|prime| {
            let dials: Vec<usize> =
                (0..folds.len()).filter(|&dial| folds[dial].is_multiple_of(prime)).collect();
            let span = Span::new(prime, dials.len());
            (prime, dials, span)
        })
        .collect();
    if missing.is_empty() {
        return Ok(true);
    }
    let starts = starting_elements(generators, degree, folds);
    let mut sampler = Sampler::new(&starts, 1, |a: &Twisted, b| a.then(b, folds));
    for _ in 0..tries(degree) * folds.len() as u32 {
        budget.check()?;
        let element = sampler.draw();
        let order = element.perm.order();
        for (prime, dials, span) in &mut missing {
            let mut first: Option<Vec<u32>> = None;
            element.perm.for_each_cycle(|cycle| {
                // Raised to its order, the element takes each piece of this cycle `laps` times round.
                let laps = (&order / cycle.len() % *prime).to_u64().unwrap_or(0);
                let net = |&dial: &usize| {
                    cycle.iter().map(|&at| u64::from(element.dial(dial)[at as usize])).sum::<u64>()
                };
                let twists: Vec<u32> =
                    dials.iter().map(|dial| (net(dial) * laps % u64::from(*prime)) as u32).collect();
                let first = first.get_or_insert_with(|| twists.clone());
                span.insert(sparse(
                    twists.iter().zip(first).map(|(own, first)| own + *prime - *first),
                    *prime,
                ));
            });
        }
        missing.retain(|(_, dials, span)| span.pivots().count() < dials.len());
        if missing.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether some element is proved to move one of the first `own` points, and none of the `other` points after them.
pub fn moves_alone(
    generators: &[Generator],
    own: usize,
    other: usize,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let halves = |element: Twisted| {
        let (first, second) = element.perm.images().split_at(own);
        (Perm::new(first.to_vec()), second.iter().map(|image| image - own as u32).collect())
    };
    let starts = starting_elements(&generators.iter().collect::<Vec<_>>(), own + other, &[]);
    let starts: Vec<(Perm, Perm)> = starts.into_iter().map(halves).collect();
    let mut sampler = Sampler::new(&starts, 2, |a: &(Perm, Perm), b| (a.0.then(&b.0), a.1.then(&b.1)));
    for _ in 0..tries(other) {
        budget.check()?;
        let (own, other) = sampler.draw();
        let remainder: BigUint = other.order() % own.order();
        if !remainder.is_zero() {
            return Ok(true);
        }
    }
    Ok(false)
}
