//! Counts the arrangements of assemblies, finds one, or proves that there is none.

mod cell_order;
mod colouring;
mod design;
mod dice;
mod die;
mod findings;
mod packing;
mod rules;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

use self::cell_order::CellOrder;
pub use self::design::design;
pub use self::findings::{
    Colouring, Die, Finding, Findings, Method, Obstacle, ProvedCount, Skeletons, Solution,
};
use self::rules::Rules;
use self::strategy::Strategy;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Assemblies, Assembly, AssemblyClaim};

/// The assemblies that `claims` are about go first, so that no other uses up their time.
pub fn analyse(model: &Assemblies, claims: &[&AssemblyClaim], budget: &Budget) -> Findings {
    let mut found: Vec<Option<Finding>> = vec![None; model.assemblies.len()];
    for index in claims
        .iter()
        .map(|claim| claim.assembly)
        .chain(0..found.len())
    {
        found[index].get_or_insert_with(|| examine(model, &model.assemblies[index], budget));
    }
    Findings {
        assemblies: found.into_iter().flatten().collect(),
    }
}

fn examine(model: &Assemblies, assembly: &Assembly, budget: &Budget) -> Finding {
    let finding = match colouring::by_volume(model, assembly) {
        Some(proof) => Finding::impossible(Method::Colouring(proof)),
        None => with_strategy(model, assembly, budget, |strategy| strategy.finding())
            .unwrap_or_else(Finding::undecided),
    };
    Finding {
        die: die::shown_die(assembly),
        ..finding
    }
}

/// One arrangement of each assembly, without counting them.
pub fn solve(model: &Assemblies, budget: &Budget) -> Vec<Solution> {
    let solve_one = |assembly| match colouring::by_volume(model, assembly) {
        Some(proof) => Solution::Impossible(Some(proof)),
        None => with_strategy(model, assembly, budget, |strategy| strategy.solve())
            .unwrap_or_else(Solution::Undecided),
    };
    model.assemblies.iter().map(solve_one).collect()
}

fn with_strategy<T>(
    model: &Assemblies,
    assembly: &Assembly,
    budget: &Budget,
    work: impl FnOnce(&Strategy) -> T,
) -> Result<T, Stop> {
    let (rules, order) = (
        Rules::new(model, assembly, budget)?,
        CellOrder::new(&assembly.region),
    );
    Ok(work(&Strategy::new(&rules, &order, budget)?))
}
