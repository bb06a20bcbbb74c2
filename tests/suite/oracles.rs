//! Plain algorithms that share nothing with the engine.

use std::collections::{HashMap, HashSet};

use num_bigint::BigUint;

use crate::samples::{Element, Sample};

/// One element for each reachable look, by breadth-first search, unless there are more than `most`.
pub fn reachable(sample: &Sample, most: usize) -> Option<Vec<Element>> {
    let (moves, mut found) = (sample.moves(), vec![sample.identity()]);
    let mut seen = HashSet::from([sample.look_of(&found[0])]);
    for next in 0..=most {
        let Some(state) = found.get(next).cloned() else {
            return Some(found);
        };
        found.extend(
            moves
                .iter()
                .map(|each| sample.product(&state, each))
                .filter(|new| seen.insert(sample.look_of(new))),
        );
    }
    None
}

type Perm = Vec<usize>;

/// The deterministic Schreier-Sims algorithm, after Knuth, with every point in the base.
pub struct PlainChain {
    /// For each point, its level's generators, and an element that takes the point to each of its
    /// images.
    levels: Vec<(Vec<Perm>, HashMap<usize, Perm>)>,
}

fn product(first: &Perm, second: &Perm) -> Perm {
    first.iter().map(|&point| second[point]).collect()
}

fn quotient(first: &Perm, undone: &Perm) -> Perm {
    let mut inverse = undone.clone();
    undone
        .iter()
        .enumerate()
        .for_each(|(from, &to)| inverse[to] = from);
    product(first, &inverse)
}

impl PlainChain {
    pub fn new(sample: &Sample) -> Self {
        let identity = sample.on_slots(&sample.identity());
        let levels = identity
            .iter()
            .map(|&point| (Vec::new(), HashMap::from([(point, identity.clone())])));
        let mut chain = Self {
            levels: levels.collect(),
        };
        sample
            .moves()
            .iter()
            .for_each(|each| chain.add(0, sample.on_slots(each)));
        chain
    }

    pub fn order(&self) -> BigUint {
        self.levels
            .iter()
            .map(|(_, cosets)| BigUint::from(cosets.len()))
            .product()
    }

    pub fn contains(&self, perm: Perm) -> bool {
        let mut levels = self.levels.iter().enumerate();
        let sifted = levels.try_fold(perm, |perm, (point, (_, cosets))| match perm[point] {
            image if image == point => Some(perm),
            image => Some(quotient(&perm, cosets.get(&image)?)),
        });
        sifted.is_some()
    }

    fn add(&mut self, level: usize, perm: Perm) {
        if self.contains(perm.clone()) {
            return;
        }
        self.levels[level].0.push(perm.clone());
        let mut pending: Vec<Perm> = self.levels[level]
            .1
            .values()
            .map(|coset| product(coset, &perm))
            .collect();
        while let Some(element) = pending.pop() {
            let (generators, cosets) = &mut self.levels[level];
            if let Some(known) = cosets.get(&element[level]) {
                let rest = quotient(&element, known);
                self.add(level + 1, rest);
            } else {
                pending.extend(
                    generators
                        .iter()
                        .map(|generator| product(&element, generator)),
                );
                cosets.insert(element[level], element);
            }
        }
    }
}
