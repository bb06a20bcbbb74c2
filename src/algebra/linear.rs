//! Linear algebra modulo any number: the span of sparse vectors, kept in Howell form.
//!
//! Source: Howell, "Spans in the module (Z_m)^s", 1986. Beside each row the basis holds the
//! multiple of it that clears its pivot, so that reducing from left to right decides membership
//! even when m is not prime. One reduction costs a merge of two sparse rows for each pivot that it
//! meets.

use num_integer::Integer;

/// `(coordinate, value)` pairs in rising order of coordinate. Values are reduced and not zero.
pub type Sparse = Vec<(u32, u32)>;

/// The subgroup of `(Z/modulus)^width` that some vectors generate.
///
/// Coordinates from `width` upwards are carried along but never pivoted on. Giving each vector a 1
/// in a carried coordinate of its own makes a remainder record which vectors were added to reach
/// it.
#[derive(Clone, Debug)]
pub struct RowSpace {
    modulus: u32,
    /// By pivot coordinate. A row's first value divides the modulus; an empty row means no pivot.
    rows: Vec<Sparse>,
}

impl RowSpace {
    pub fn new(modulus: u32, width: usize) -> Self {
        Self {
            modulus,
            rows: vec![Sparse::new(); width],
        }
    }

    /// Adds multiples of the rows to `vector` to clear as many of its leading coordinates as can
    /// be.
    pub fn reduce(&self, mut vector: Sparse) -> Sparse {
        while let Some(&(at, value)) = vector.first() {
            match self
                .rows
                .get(at as usize)
                .and_then(|row| Some((row, row.first()?.1)))
            {
                Some((row, pivot)) if value.is_multiple_of(pivot) => {
                    vector = combine(1, &vector, self.modulus - value / pivot, row, self.modulus);
                }
                _ => break,
            }
        }
        vector
    }

    /// Whether nothing but carried coordinates is left of a reduced vector.
    pub fn is_cleared(&self, remainder: &Sparse) -> bool {
        remainder
            .first()
            .is_none_or(|&(at, _)| at as usize >= self.rows.len())
    }

    pub fn contains(&self, vector: Sparse) -> bool {
        self.is_cleared(&self.reduce(vector))
    }

    /// Returns what is left of the combinations that cleared: over all calls, these generate every
    /// relation among the vectors, written in the carried coordinates.
    pub fn insert(&mut self, vector: Sparse) -> Vec<Sparse> {
        let modulus = self.modulus;
        let residue = |factor: i64| factor.rem_euclid(i64::from(modulus)) as u32;
        let (mut pending, mut relations) = (vec![vector], Vec::new());
        while let Some(vector) = pending.pop() {
            let vector = self.reduce(vector);
            if self.is_cleared(&vector) {
                relations.extend((!vector.is_empty()).then_some(vector));
                continue;
            }
            let (at, value) = vector[0];
            let old = std::mem::take(&mut self.rows[at as usize]);
            let old_pivot = old.first().map_or(modulus, |&(_, pivot)| pivot);
            let bezout = i64::from(old_pivot).extended_gcd(&i64::from(value));
            let pivot = bezout.gcd as u32;
            let row = combine(residue(bezout.x), &old, residue(bezout.y), &vector, modulus);
            // The two new combinations have determinant 1, so no part of the span is lost.
            let minus = residue(-i64::from(old_pivot / pivot));
            pending.push(combine(value / pivot, &old, minus, &vector, modulus));
            pending.push(scaled(&row, modulus / pivot, modulus));
            self.rows[at as usize] = row;
        }
        relations
    }

    /// Each pivot coordinate, with the number of values it takes once those before it are fixed.
    /// A member of the span is determined by its values at the pivots.
    pub fn pivots(&self) -> impl Iterator<Item = (usize, u32)> {
        self.rows
            .iter()
            .filter_map(|row| row.first())
            .map(|&(at, pivot)| (at as usize, self.modulus / pivot))
    }
}

/// The sparse form of `values`, reduced by `modulus`.
pub fn sparse(values: impl IntoIterator<Item = u32>, modulus: u32) -> Sparse {
    (0..)
        .zip(values.into_iter().map(|value| value % modulus))
        .filter(|&(_, value)| value != 0)
        .collect()
}

pub fn scaled(vector: &[(u32, u32)], factor: u32, modulus: u32) -> Sparse {
    combine(factor, vector, 0, &[], modulus)
}

/// `a * left + b * right`.
pub fn combine(a: u32, left: &[(u32, u32)], b: u32, right: &[(u32, u32)], modulus: u32) -> Sparse {
    let mut sum = Sparse::with_capacity(left.len() + right.len());
    let (mut left, mut right) = (left.iter().peekable(), right.iter().peekable());
    while let Some(at) = left
        .peek()
        .into_iter()
        .chain(right.peek())
        .map(|entry| entry.0)
        .min()
    {
        let term = |factor: u32, entry: Option<&(u32, u32)>| {
            entry.map_or(0, |&(_, value)| {
                u64::from(factor) * u64::from(value) % u64::from(modulus)
            })
        };
        let value = term(a, left.next_if(|entry| entry.0 == at))
            + term(b, right.next_if(|entry| entry.0 == at));
        if value != 0 && value != u64::from(modulus) {
            sum.push((at, (value % u64::from(modulus)) as u32));
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::random::Random;

    fn closure(vectors: &[Sparse], modulus: u32) -> BTreeSet<Sparse> {
        let (mut all, mut pending) = (BTreeSet::new(), vec![Sparse::new()]);
        while let Some(member) = pending.pop() {
            if all.insert(member.clone()) {
                pending.extend(
                    vectors
                        .iter()
                        .map(|vector| combine(1, &member, 1, vector, modulus)),
                );
            }
        }
        all
    }

    #[test]
    fn size_members_and_relations_agree_with_enumeration() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let modulus = *random.pick(&[2, 4, 6, 8, 9, 12]);
            let mut draw = || {
                sparse(
                    (0..3).map(|_| (random.below(12) * random.below(5)) as u32),
                    modulus,
                )
            };
            let vectors = [draw(), draw(), draw()];
            let (mut span, mut relations) = (RowSpace::new(modulus, 3), Vec::new());
            for (index, vector) in (0..).zip(&vectors) {
                relations.extend(span.insert([vector.clone(), vec![(3 + index, 1)]].concat()));
            }
            let members = closure(&vectors, modulus);
            assert_eq!(
                span.pivots()
                    .map(|(_, values)| values as usize)
                    .product::<usize>(),
                members.len()
            );
            assert_eq!(
                closure(&relations, modulus).len() * members.len(),
                modulus.pow(3) as usize
            );
            for probe in (0..20).map(|_| draw()) {
                assert_eq!(span.contains(probe.clone()), members.contains(&probe));
            }
        }
    }
}
