//! Finds out whether the pieces of an orbit can only all twist together.
//!
//! That is so modulo d if each generator g has one amount c(g), and each place x a reference s(x),
//! such that the piece from x gains c(g) + s(gx) - s(x). Along a spanning tree the references are
//! linear in the amounts, so every other step is one linear equation in them. The cost is the
//! degree times the square of the generators.

use super::wreath::Twisted;
use crate::algebra::integers::prime_powers;
use crate::algebra::linear::{RowSpace, Sparse, sparse};

const MOST_WORK: usize = 200_000_000;

/// Modulo `modulus`, and with the right references, each generator twists all pieces by its amount.
#[derive(Debug, PartialEq, Eq)]
pub struct CommonTwist {
    pub modulus: u32,
    pub amounts: Vec<u32>,
}

/// For each prime of the fold, the highest power modulo which the twists on one twisting are
/// common, if there is one. The generators must be transitive. Nothing is found if there are too
/// many of them.
pub fn common_twists(generators: &[Twisted], twisting: usize, fold: u32) -> Vec<CommonTwist> {
    let degree = generators.first().map_or(0, |first| first.perm.degree());
    if degree.saturating_mul(generators.len().pow(2)) > MOST_WORK {
        return Vec::new();
    }
    let highest = |(prime, power): (u32, u32)| {
        let moduli = std::iter::successors(Some(power), |power| Some(power / prime));
        moduli
            .take_while(|&modulus| modulus > 1)
            .find_map(|modulus| solve(generators, twisting, modulus))
    };
    prime_powers(fold).into_iter().filter_map(highest).collect()
}

fn solve(generators: &[Twisted], twisting: usize, modulus: u32) -> Option<CommonTwist> {
    let (degree, count) = (generators[0].perm.degree(), generators.len());
    // For each place, how often the tree's path to it uses each generator, and last the twist
    // gained on the way.
    let mut paths: Vec<Vec<u32>> = vec![Vec::new(); degree];
    paths[0] = vec![0; count + 1];
    let mut columns = vec![Vec::new(); count + 1];
    let mut pending = vec![0];
    while let Some(from) = pending.pop() {
        for (number, generator) in generators.iter().enumerate() {
            let mut path = paths[from as usize].clone();
            path[number] = (path[number] + 1) % modulus;
            path[count] = (path[count] + generator.twists_in(twisting)[from as usize]) % modulus;
            let known = &mut paths[generator.perm[from] as usize];
            if known.is_empty() {
                *known = path;
                pending.push(generator.perm[from]);
            } else {
                for ((column, own), known) in columns.iter_mut().zip(path).zip(&*known) {
                    column.push(own + modulus - known);
                }
            }
        }
    }
    let twists = columns.pop()?;
    let width = twists.len();
    let mut span = RowSpace::new(modulus, width);
    for (column, tag) in columns.into_iter().zip(width as u32..) {
        let mut tagged: Sparse = sparse(column, modulus);
        tagged.push((tag, 1));
        span.insert(tagged);
    }
    let remainder = span.reduce(sparse(twists, modulus));
    span.is_cleared(&remainder).then(|| {
        let mut amounts = vec![0; count];
        for (tag, times) in remainder {
            amounts[tag as usize - width] = modulus - times;
        }
        CommonTwist { modulus, amounts }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::group::Perm;

    #[test]
    fn common_amounts_are_found_behind_any_references() {
        let references = [0, 7, 2, 11, 5, 3];
        let element = |images: [u32; 6], amount: u32, extra: u32| {
            let twist = |from: usize| {
                let own = if from == 0 { extra } else { 0 };
                (amount + own + references[images[from] as usize] + 12 - references[from]) % 12
            };
            Twisted {
                perm: Perm::new(images.to_vec()),
                twists: (0..6).map(twist).collect(),
            }
        };
        // The extra twist of 6 on one piece leaves the twists common mod 2 and mod 3, but not mod
        // 4.
        let generators = [
            element([1, 2, 3, 4, 5, 0], 5, 0),
            element([1, 0, 2, 3, 4, 5], 4, 6),
        ];
        let wanted = [
            CommonTwist {
                modulus: 2,
                amounts: vec![1, 0],
            },
            CommonTwist {
                modulus: 3,
                amounts: vec![2, 1],
            },
        ];
        assert_eq!(common_twists(&generators, 0, 12), wanted);
    }
}
