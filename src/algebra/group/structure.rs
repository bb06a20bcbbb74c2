//! A small family of figures that the members of a group keep, and no other permutation does.
//!
//! A family is the orbit of one figure. On few points every set and every pairing is tried. On more,
//! the figures come from the group: the blocks of a design are orbits of its stabilisers, or the
//! cycles or fixed points of its elements.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashSet;

use super::chain::{Chain, Level};
use super::figure::{Figure, MOST_POINTS, bits, is_exact, points};
use super::perm::Perm;
use super::sampler::Sampler;

const ALL_SETS_UP_TO: usize = 12;
const ALL_PAIRINGS_UP_TO: usize = 8;
/// Room for the 759 octads of M24.
const MOST_SETS: usize = 800;
const MOST_PARTITIONS: usize = 64;
/// The search ends once it has taken this many images of figures.
const MOST_IMAGES: usize = 60_000;
const ELEMENTS_DRAWN: usize = 16;
/// Only the smallest families are put to the proof.
const MOST_PROOFS: usize = 24;

/// The figures of the smallest such family found, each as its cells. The chain's base must hold
/// every point.
pub fn smallest(chain: &Chain) -> Option<Vec<Vec<Vec<u32>>>> {
    if chain.degree() > MOST_POINTS || chain.generators().next().is_none() {
        return None;
    }
    let mut families = families(chain);
    families.sort_by_key(|family| (family.len() * family[0].point_count(), family.len()));
    families.truncate(MOST_PROOFS);
    let family = families.iter().find(|family| is_exact(family, chain))?;
    let mut figures: Vec<_> = family.iter().map(Figure::cells).collect();
    figures.sort_unstable();
    Some(figures)
}

fn families(chain: &Chain) -> Vec<Vec<Figure>> {
    let generators: Vec<&Perm> = chain.generators().collect();
    let (mut families, mut seen) = (Vec::new(), FxHashSet::default());
    for seed in seeds(chain) {
        if seen.len() * generators.len() > MOST_IMAGES {
            break;
        } else if !seen.contains(&seed) {
            families.extend(orbit(seed, &generators, &mut seen));
        }
    }
    families
}

/// `None` if it is too long. `seen` gains all the figures met.
fn orbit(seed: Figure, generators: &[&Perm], seen: &mut FxHashSet<Figure>) -> Option<Vec<Figure>> {
    let most = if seed.is_set() {
        MOST_SETS
    } else {
        MOST_PARTITIONS
    };
    let mut own = FxHashSet::from_iter([seed.clone()]);
    let (mut orbit, mut next) = (vec![seed], 0);
    while next < orbit.len() && orbit.len() <= most {
        for generator in generators {
            let image = orbit[next].image(generator);
            // Only an orbit that was too long can have been met before.
            if seen.contains(&image) {
                return None;
            } else if own.insert(image.clone()) {
                orbit.push(image);
            }
        }
        next += 1;
    }
    seen.extend(own);
    (orbit.len() <= most).then_some(orbit)
}

fn seeds(chain: &Chain) -> Vec<Figure> {
    let degree = chain.degree();
    let all = bits(0..degree as u32);
    let (mut sets, mut partitions) = (Vec::new(), Vec::new());
    if degree <= ALL_PAIRINGS_UP_TO && degree.is_multiple_of(2) {
        partitions = pairings(all);
    }
    for element in elements_of_prime_order(chain) {
        let mut cycles = Vec::new();
        element.for_each_cycle(|cycle| cycles.push(bits(cycle.iter().copied())));
        cycles.retain(|cycle| cycle.count_ones() > 1);
        sets.extend([bits(element.moved()), cycles[0]]);
        partitions.extend((cycles.len() > 1).then_some(cycles));
    }
    match degree {
        ..=ALL_SETS_UP_TO => sets = (1..all).collect(),
        _ => sets.extend(closures(chain)),
    }
    // A set says as much as the rest does, and all sets up to the degree of transitivity are alike.
    let smaller_side = |set: u64| std::cmp::min_by_key(set, all ^ set, |side| side.count_ones());
    let mut sets: Vec<u64> = sets.into_iter().map(smaller_side).collect();
    sets.retain(|set| set.count_ones() as usize > chain.transitivity());
    sets.sort_by_key(|set| set.count_ones());
    let sets = sets.into_iter().map(|set| vec![set]);
    partitions
        .into_iter()
        .chain(sets)
        .map(Figure::new)
        .collect()
}

fn pairings(set: u64) -> Vec<Vec<u64>> {
    let Some(first) = points(set).next() else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for partner in points(set).skip(1) {
        let pair = bits([first, partner]);
        for mut rest in pairings(set ^ pair) {
            rest.push(pair);
            all.push(rest);
        }
    }
    all
}

fn elements_of_prime_order(chain: &Chain) -> Vec<Perm> {
    let mut sampler = Sampler::new(chain.generators(), 0, Perm::then);
    let mut elements = Vec::new();
    for _ in 0..ELEMENTS_DRAWN {
        let element = sampler.draw();
        elements.extend([2, 3, 5, 7].map(|prime| element.power_of_order(prime)));
    }
    elements.into_iter().flatten().collect()
}

/// The first few base points, with an orbit of their stabiliser or with all that it fixes.
fn closures(chain: &Chain) -> Vec<u64> {
    let (mut sets, mut prefix) = (Vec::new(), 0);
    for (level, below) in chain.levels.iter().zip(&chain.levels[1..]) {
        if level.orbit.len() > 1 {
            prefix |= bits([level.orbit[0]]);
            let orbits = orbits(below, chain.degree());
            let fixed = orbits.iter().filter(|orbit| orbit.count_ones() == 1);
            sets.push(fixed.sum());
            sets.extend(orbits.iter().map(|orbit| prefix | orbit));
        }
    }
    sets
}

fn orbits(level: &Level, degree: usize) -> Vec<u64> {
    let mut joined = UnionFind::<u32>::new(degree);
    for generator in level.generators() {
        for point in generator.moved() {
            joined.union(point, generator[point]);
        }
    }
    let mut orbits = vec![0; degree];
    for (root, point) in joined.into_labeling().into_iter().zip(0..) {
        orbits[root as usize] |= bits([point]);
    }
    orbits.retain(|&orbit| orbit != 0);
    orbits
}
