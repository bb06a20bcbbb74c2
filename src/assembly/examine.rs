//! From one assembly to what is known about it.

use std::ops::ControlFlow;

use num_traits::Zero;

use super::cell_order::CellOrder;
use super::findings::{Classes, Finding, Obstacle, Proof, Solution};
use super::motion::Mirrors;
use super::quotas::Quotas;
use super::rules::Rules;
use super::strategy::Strategy;
use super::{colouring, die, listing, symmetry};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Arrangement, Assemblies, Assembly, Isometry, Side, UpTo};

pub fn examine(model: &Assemblies, assembly: &Assembly, budget: &Budget) -> Finding {
    let finding = match colouring::by_volume(model, assembly) {
        Some(proof) => Finding::impossible(proof),
        None => Rules::new(model, assembly, budget)
            .and_then(|rules| count(&rules, budget))
            .unwrap_or_else(Finding::undecided),
    };
    Finding {
        die: die::shown_die(assembly),
        ..finding
    }
}

fn count(rules: &Rules, budget: &Budget) -> Result<Finding, Stop> {
    let mirrors = Mirrors::new(rules);
    let group = symmetry::group(rules, &mirrors, budget)?;
    let mut rotations = group.clone();
    rotations.retain(|motion| motion.turn.is_rotation());
    let under = |rules: &Rules, group: &[Isometry]| {
        let finding = with_strategy(rules, budget, |strategy| strategy.finding(group, &mirrors))?;
        Ok(finding.unwrap_or_else(|| Finding::impossible(wrong_size())))
    };
    let mirrored = mirrors
        .copies(rules)
        .filter(|_| rotations.len() < group.len());
    let mut finding = match mirrored {
        Some(copies) if symmetry::are_unchanged(rules, &copies) => under(rules, &group)?,
        None => under(rules, &rotations)?,
        Some(copies) => {
            let mut finding = under(rules, &rotations)?;
            if !finding.at_least.is_zero() {
                finding.up_to_reflection = finding.up_to_rotation.clone().and_then(|all| {
                    with_some_mirrored(all, under(&rules.with_copies(&copies), &group)?)
                });
            }
            finding
        }
    };
    let (_, lengths) = rules.assembly.region.extent();
    let mut thin = (0..3).filter(|&axis| lengths[axis] == 1);
    if let (Some(axis), None) = (thin.next(), thin.next()) {
        let top = Side::new(axis, true);
        finding.turns_over = rotations.iter().any(|motion| motion.turn.side(top) != top);
    }
    Ok(finding)
}

/// The classes under reflection, where only the arrangements of `mirrored` have mirror images.
fn with_some_mirrored(by_rotation: Classes, mirrored: Finding) -> Result<Classes, Stop> {
    let (apart, merged) = (mirrored.up_to_rotation?, mirrored.up_to_reflection?);
    Ok(Classes {
        count: by_rotation.count - apart.count + merged.count,
        symmetries: by_rotation.symmetries.max(merged.symmetries),
    })
}

fn wrong_size() -> Proof {
    Proof {
        obstacle: Some(Obstacle::Volume),
        ..Proof::default()
    }
}

/// `None` if no choice of pieces has the right size.
fn with_strategy<T>(
    rules: &Rules,
    budget: &Budget,
    work: impl FnOnce(&Strategy) -> T,
) -> Result<Option<T>, Stop> {
    let Some(quotas) = Quotas::new(rules) else {
        return Ok(None);
    };
    let order = CellOrder::for_pieces(&rules.assembly.region, rules.most_pieces());
    Ok(Some(work(&Strategy::new(rules, &quotas, &order, budget)?)))
}

/// One arrangement, without counting them.
pub fn solve_one(model: &Assemblies, assembly: &Assembly, budget: &Budget) -> Solution {
    if let Some(proof) = colouring::by_volume(model, assembly) {
        return Solution::Impossible(proof);
    }
    let solved = Rules::new(model, assembly, budget)
        .and_then(|rules| with_strategy(&rules, budget, |strategy| strategy.solve()));
    solved.map_or_else(Solution::Undecided, |solution| {
        solution.unwrap_or_else(|| Solution::Impossible(wrong_size()))
    })
}

/// Shows `visitor` each arrangement, or one of each class, until it breaks off. The order is the
/// same on every run.
pub fn list(
    model: &Assemblies,
    assembly: &Assembly,
    up_to: Option<UpTo>,
    budget: &Budget,
    visitor: &mut dyn FnMut(Arrangement) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Stop> {
    let none = Ok(ControlFlow::Continue(()));
    if colouring::by_volume(model, assembly).is_some() {
        return none;
    }
    let rules = Rules::new(model, assembly, budget)?;
    let Some(quotas) = Quotas::new(&rules) else {
        return none;
    };
    // A colouring may settle at once what the search never would.
    let is_impossible =
        |strategy: &Strategy| matches!(strategy.first_look(), Solution::Impossible(_));
    if with_strategy(&rules, budget, is_impossible)? == Some(true) {
        return none;
    }
    listing::list(&rules, &quotas, up_to, budget, visitor)
}
