//! The linear laws: every equation that the quantities keep under all moves.
//!
//! The equations are triangular, so their factors multiply to the exact index, and they stay short
//! because simple quantities come first.

use num_integer::Integer;

use super::dependence::{Column, Tie, dependences};
use super::rule::{Equation, Restriction, Rule};
use crate::algebra::count::Count;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::reduce::{Quantity, QuantityId, QuantityKind, Reduction};

/// What each quantity keeps by itself, sums first.
pub fn of_single_quantities(reduction: &Reduction) -> Vec<Restriction> {
    let mut ids: Vec<QuantityId> = reduction.quantities.keys().collect();
    ids.sort_by_key(|&id| !matches!(reduction.quantities[id].kind, QuantityKind::Sum(_)));
    let law = |id: QuantityId| {
        let Quantity {
            modulus, values, ..
        } = &reduction.quantities[id];
        let modulus = values
            .iter()
            .fold(*modulus, |modulus, (_, value)| modulus.gcd(value));
        (modulus > 1).then(|| restriction(vec![(id, 1)], modulus, modulus))
    };
    ids.into_iter().filter_map(law).collect()
}

/// The equations between several quantities, shortest first.
pub fn ties(reduction: &Reduction, budget: &Budget) -> Result<Vec<Restriction>, Stop> {
    let order = &reduction.simplest_first;
    let quantities = order.iter().map(|&id| &reduction.quantities[id]);
    let columns: Vec<Column> = quantities
        .map(|quantity| (quantity, quantity.modulus))
        .collect();
    let mut ties: Vec<Tie> = dependences(&columns, budget)?
        .into_iter()
        .filter_map(|each| each.tie)
        .collect();
    ties.sort_by_key(|tie| (tie.terms.len(), order[tie.terms[0].0]));
    let law = |tie: Tie| {
        let terms = tie
            .terms
            .iter()
            .map(|&(column, coefficient)| (order[column], coefficient));
        restriction(terms.collect(), tie.modulus, tie.factor)
    };
    Ok(ties.into_iter().map(law).collect())
}

fn restriction(terms: Vec<(QuantityId, u32)>, modulus: u32, factor: u32) -> Restriction {
    Restriction {
        factor: Count::of(factor as usize),
        rule: Rule::Equation(Equation { terms, modulus }),
    }
}
