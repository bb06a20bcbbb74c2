//! Which quantities the earlier ones determine, and how far.
//!
//! Quantities are taken one at a time, a prime at a time. Each is written in terms of those before
//! it as far as it can be, by row reduction over the moves.

use std::collections::BTreeMap;

use num_integer::Integer;
use rustc_hash::FxHashMap;

use crate::algebra::integers::prime_powers;
use crate::algebra::linear::{RowSpace, Sparse, combine, scaled};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::reduce::Quantity;

/// Up to this many quantities, one that equals an earlier one is said to. Beyond it, laws are kept
/// alike in form, so that they fold into families.
const FEW: usize = 16;

/// A quantity, perhaps known only modulo a divisor of its own modulus.
pub type Column<'a> = (&'a Quantity, u32);

/// What the earlier columns say about one column, at one prime.
pub struct Dependence {
    column: usize,
    values_left: u32,
    pub tie: Option<Tie>,
}

/// An equation between columns, by which the earlier ones narrow a column.
pub struct Tie {
    /// Columns with their coefficients. The one that is narrowed comes first.
    pub terms: Vec<(usize, u32)>,
    pub modulus: u32,
    pub factor: u32,
}

/// For each column, the number of values that the moves give it once those before it are fixed.
pub fn values_left(columns: &[Column], budget: &Budget) -> Result<Vec<u32>, Stop> {
    let mut left = vec![1; columns.len()];
    for dependence in dependences(columns, budget)? {
        left[dependence.column] *= dependence.values_left;
    }
    Ok(left)
}

/// For each prime, the items whose modulus it divides, each with its power of that prime.
pub fn by_prime(moduli: impl Iterator<Item = u32>) -> BTreeMap<u32, Vec<(usize, u32)>> {
    let mut groups = BTreeMap::<u32, Vec<(usize, u32)>>::new();
    for (item, modulus) in moduli.enumerate() {
        for (prime, power) in prime_powers(modulus) {
            groups.entry(prime).or_default().push((item, power));
        }
    }
    groups
}

pub fn dependences(columns: &[Column], budget: &Budget) -> Result<Vec<Dependence>, Stop> {
    let last_moves = columns
        .iter()
        .filter_map(|(quantity, _)| quantity.values.last());
    let width = last_moves.map(|&(number, _)| number + 1).max().unwrap_or(0);
    let mut found = Vec::new();
    for (prime, members) in by_prime(columns.iter().map(|&(_, modulus)| modulus)) {
        let mut elimination = Elimination::new(prime, &members, width);
        for (at, &(column, _)) in members.iter().enumerate() {
            budget.progress(
                "deriving linear laws",
                Some(at as f64 / members.len() as f64),
            )?;
            found.push(elimination.add(at, &columns[column].0.values));
            budget.afford(elimination.bytes)?;
        }
    }
    Ok(found)
}

/// Row reduction at one prime. A row is a column's values under the moves, followed by a tag that
/// names the column.
struct Elimination<'a> {
    prime: u32,
    /// The highest power of the prime, into which all values are scaled.
    modulus: u32,
    /// The columns, each with its power of the prime.
    members: &'a [(usize, u32)],
    /// The first tag.
    width: u32,
    rows: RowSpace,
    tag_with_values: FxHashMap<Sparse, u32>,
    bytes: usize,
}

impl<'a> Elimination<'a> {
    fn new(prime: u32, members: &'a [(usize, u32)], width: u32) -> Self {
        let modulus = members
            .iter()
            .map(|&(_, power)| power)
            .max()
            .unwrap_or(prime);
        let rows = RowSpace::new(modulus, width as usize);
        Self {
            prime,
            modulus,
            members,
            width,
            rows,
            tag_with_values: FxHashMap::default(),
            bytes: 0,
        }
    }

    fn add(&mut self, member: usize, values: &Sparse) -> Dependence {
        let (column, power) = self.members[member];
        let modulus = self.modulus;
        let values = scaled(values, modulus / power, modulus);
        let own_order = modulus
            / values
                .iter()
                .fold(modulus, |divisor, (_, value)| divisor.gcd(value));
        let tag = self.width + member as u32;
        let tagged = combine(1, &values, 1, &[(tag, 1)], modulus);
        let relation = match self.twin(values, tag) {
            Some(twin) if own_order > 1 => Some((1, vec![(twin, modulus - 1), (tag, 1)])),
            _ => self.least_multiple_spanned(&tagged, own_order),
        };
        let values_left = relation.as_ref().map_or(own_order, |&(times, _)| times);
        if values_left > 1 {
            let row = self.rows.reduce(tagged);
            self.bytes += size_of_val(&row[..]);
            self.rows.insert(row);
        }
        let tie = relation.map(|(_, tags)| self.tie(&tags, own_order / values_left));
        Dependence {
            column,
            values_left,
            tie,
        }
    }

    /// An earlier column with the same values, if there are few columns.
    fn twin(&mut self, values: Sparse, tag: u32) -> Option<u32> {
        let first =
            (self.members.len() <= FEW).then(|| *self.tag_with_values.entry(values).or_insert(tag));
        first.filter(|&first| first != tag)
    }

    /// The least multiple, short of the one that is 0, that the earlier rows span; and the tags
    /// that say how.
    fn least_multiple_spanned(&self, tagged: &Sparse, own_order: u32) -> Option<(u32, Sparse)> {
        std::iter::successors(Some(1), |&times| Some(times * self.prime))
            .take_while(|&times| times < own_order)
            .map(|times| (times, self.rows.reduce(scaled(tagged, times, self.modulus))))
            .find(|(_, remainder)| self.rows.is_cleared(remainder))
    }

    /// In lowest terms, with the newest column in front.
    fn tie(&self, tags: &Sparse, factor: u32) -> Tie {
        let term = |&(tag, times): &(u32, u32)| {
            let (column, power) = self.members[(tag - self.width) as usize];
            (column, times % power * (self.modulus / power))
        };
        let mut terms: Vec<_> = tags
            .iter()
            .map(term)
            .filter(|&(_, coefficient)| coefficient != 0)
            .collect();
        terms.rotate_right(1);
        let common = terms.iter().fold(self.modulus, |common, (_, coefficient)| {
            common.gcd(coefficient)
        });
        for (_, coefficient) in &mut terms {
            *coefficient /= common;
        }
        Tie {
            terms,
            modulus: self.modulus / common,
            factor,
        }
    }
}
