//! With look-alike pieces, equations that can each be met may still not be met together. This finds
//! such a set.

use std::collections::BTreeMap;

use typed_index_collections::TiSlice;

use super::reading::Reading;
use crate::algebra::linear::{RowSpace, Sparse, sparse};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::laws::{Equation, LawId, by_prime};
use crate::twisty::reduce::QuantityId;

/// Laws that cannot hold together although any fewer can; empty if all can.
pub fn smallest(
    mut laws: Vec<(LawId, &Equation)>,
    readings: &TiSlice<QuantityId, Reading>,
    budget: &Budget,
) -> Result<Vec<LawId>, Stop> {
    if can_hold(&laws, readings) {
        return Ok(Vec::new());
    }
    // Long runs of needless laws go first, and single ones last.
    let mut run = laws.len().div_ceil(2);
    while run > 0 && budget.check().is_ok() {
        let mut end = laws.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let without = [&laws[..start], &laws[end..]].concat();
            if !can_hold(&without, readings) {
                laws = without;
            }
            end = start;
        }
        run /= 2;
    }
    Ok(laws.into_iter().map(|(id, _)| id).collect())
}

/// Whether changes that cannot be seen can bring every equation to 0.
fn can_hold(laws: &[(LawId, &Equation)], readings: &TiSlice<QuantityId, Reading>) -> bool {
    by_prime(laws.iter().map(|(_, equation)| equation.modulus))
        .into_values()
        .all(|members| {
            let modulus = members.iter().map(|&(_, power)| power).max().unwrap_or(1);
            let embedded =
                |value: u64, power: u32| (value % u64::from(power)) as u32 * (modulus / power);
            let mut changes = BTreeMap::<QuantityId, Sparse>::new();
            for (&(law, power), row) in members.iter().zip(0..) {
                for &(quantity, coefficient) in &laws[law].1.terms {
                    let change = embedded(
                        u64::from(coefficient) * u64::from(readings[quantity].known),
                        power,
                    );
                    if change != 0 {
                        changes.entry(quantity).or_default().push((row, change));
                    }
                }
            }
            let mut span = RowSpace::new(modulus, members.len());
            changes
                .into_values()
                .for_each(|change| drop(span.insert(change)));
            let values = members
                .iter()
                .map(|&(law, power)| embedded(laws[law].1.evaluate(readings).value.into(), power));
            span.contains(sparse(values, modulus))
        })
}
