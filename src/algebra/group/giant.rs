//! Proofs that an orbit is as free as it can be. Each looks for a witness among random elements:
//! finding one is a proof, and failing to proves nothing.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::action::Action;
use super::generator::{Generator, starting_elements};
use super::perm::Perm;
use super::sampler::Sampler;
use super::wreath::Twisted;
use crate::algebra::integers::prime_powers;
use crate::algebra::linear::{RowSpace, sparse};
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// Witnesses are about one element in `log n`, so this many tries miss once in millions.
fn tries(degree: usize) -> u32 {
    60 + 25 * degree.ilog2()
}

/// Whether the action is proved to hold every even permutation.
///
/// Jordan: a transitive group with a cycle of prime length p, n/2 < p < n - 2, does. For n = 5 and
/// n = 7, a cycle of length n - 2 will do: the only transitive groups with such an element are A_n
/// and S_n.
pub fn has_all_even(action: &Action, budget: &Budget) -> Result<bool, Stop> {
    let n = action.degree();
    if n < 5 || n == 6 || action.generators().len() < 2 {
        return Ok(false);
    }
    let longest = if n < 8 { n - 2 } else { n - 3 };
    let is_witness = |length: usize| {
        2 * length > n
            && length <= longest
            && prime_powers(length as u32) == [(length as u32, length as u32)]
    };
    let starts = starting_elements(&action.generators().collect::<Vec<_>>(), n, &[]);
    let mut sampler = Sampler::new(starts.iter().map(|start| &start.perm), n as u64, Perm::then);
    for _ in 0..tries(n) {
        let mut found = false;
        sampler
            .draw()
            .for_each_cycle(|cycle| found |= is_witness(cycle.len()));
        if found {
            return Ok(true);
        }
        budget.check()?;
    }
    Ok(false)
}

/// Whether a group with all even permutations is proved to hold every twist whose sum on each
/// twisting is 0.
///
/// If an element moves no piece and twists two of them by amounts that differ by d, two commutators
/// with 3-cycles make of it a twist of one piece by d and another by -d. So it is enough that such
/// differences generate the twistings, which can be seen one prime at a time.
pub fn has_all_twists(
    generators: &[&Generator],
    degree: usize,
    folds: &[u32],
    budget: &Budget,
) -> Result<bool, Stop> {
    let mut primes: Vec<u32> = folds
        .iter()
        .flat_map(|&fold| prime_powers(fold))
        .map(|(prime, _)| prime)
        .collect();
    primes.sort_unstable();
    primes.dedup();
    let mut missing: Vec<(u32, Vec<usize>, RowSpace)> = (primes.into_iter())
        .map(|prime| {
            let twistings: Vec<usize> = (0..folds.len())
                .filter(|&twisting| folds[twisting].is_multiple_of(prime))
                .collect();
            let span = RowSpace::new(prime, twistings.len());
            (prime, twistings, span)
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
        for (prime, twistings, span) in &mut missing {
            let mut first: Option<Vec<u32>> = None;
            element.perm.for_each_cycle(|cycle| {
                // Raised to its order, the element takes each piece of this cycle `laps` times
                // round.
                let laps = (&order / cycle.len() % *prime).to_u64().unwrap_or(0);
                let net = |&twisting: &usize| {
                    cycle
                        .iter()
                        .map(|&at| u64::from(element.twists_in(twisting)[at as usize]))
                        .sum::<u64>()
                };
                let twists: Vec<u32> = twistings
                    .iter()
                    .map(|twisting| (net(twisting) * laps % u64::from(*prime)) as u32)
                    .collect();
                let first = first.get_or_insert_with(|| twists.clone());
                span.insert(sparse(
                    twists
                        .iter()
                        .zip(first)
                        .map(|(own, first)| own + *prime - *first),
                    *prime,
                ));
            });
        }
        missing.retain(|(_, twistings, span)| span.pivots().count() < twistings.len());
        if missing.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether some element is proved to move one of the first `own` points, and none of the `other`
/// points after them.
pub fn moves_alone(
    generators: &[Generator],
    own: usize,
    other: usize,
    budget: &Budget,
) -> Result<bool, Stop> {
    let halves = |element: Twisted| {
        let (first, second) = element.perm.images().split_at(own);
        (
            Perm::new(first.to_vec()),
            second.iter().map(|image| image - own as u32).collect(),
        )
    };
    let starts = starting_elements(&generators.iter().collect::<Vec<_>>(), own + other, &[]);
    let starts: Vec<(Perm, Perm)> = starts.into_iter().map(halves).collect();
    let mut sampler = Sampler::new(&starts, 2, |a: &(Perm, Perm), b| {
        (a.0.then(&b.0), a.1.then(&b.1))
    });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::count::Count;
    use crate::algebra::group::chain::Chain;
    use crate::base::random::Random;

    fn is_proved(perms: &[Perm]) -> bool {
        let generators: Vec<Generator> = perms.iter().map(Generator::of_perm).collect();
        has_all_even(
            &Action::new(perms[0].degree(), (0..).zip(&generators)),
            &Budget::default(),
        )
        .unwrap()
    }

    #[test]
    fn a_witness_is_found_just_when_a_chain_has_all_even_permutations() {
        let mut random = Random::new(1);
        for degree in [5, 7, 8, 9, 11, 12].repeat(30) {
            let mut images: Vec<u32> = (0..degree as u32).collect();
            // Disturbing few points leaves the group small more often.
            let disturbed = 3 + random.below(degree - 2);
            random.shuffle(&mut images[..disturbed]);
            let perms = [(1..degree as u32).chain([0]).collect(), Perm::new(images)];
            let base: Vec<u32> = (0..degree as u32).collect();
            let order = Chain::new(degree, &perms, &base, None, &Budget::default())
                .unwrap()
                .order();
            assert_eq!(
                is_proved(&perms),
                order.value() * 2u32 >= Count::factorial(degree).value(),
                "{perms:?}"
            );
        }
    }

    #[test]
    fn a_mathieu_group_is_no_giant() {
        let ring = (1..11).chain([0]).collect();
        assert!(!is_proved(&[
            ring,
            Perm::new(vec![0, 1, 6, 9, 5, 3, 10, 2, 8, 4, 7])
        ]));
    }

    #[test]
    fn pieces_that_all_twist_together_do_not_have_all_twists() {
        let ring = Generator {
            steps: (0..7).zip((1..7).chain([0])).collect(),
            twists: vec![1; 7],
        };
        let swap = |twists| Generator {
            steps: vec![(0, 1), (1, 0)],
            twists,
        };
        let has_all = |swap| has_all_twists(&[&ring, &swap], 7, &[3], &Budget::default()).unwrap();
        assert!(!has_all(swap(vec![0, 0])) && has_all(swap(vec![1, 0])));
    }
}
