//! Proves units full, and finds the blocks of those that are not.
//!
//! A unit with all even permutations and all twists of sum 0 has a perfect core K. The whole group contains K if,
//! for each other unit, some element moves this unit's pieces and not that one's: commutators of such elements
//! then reach all of K. Between two units with all even permutations such an element is lacking only if they are
//! locked (Scott's lemma), and those are merged already. Against any other unit a witness is sought.

use super::law::{Law, Rule};
use super::unit::{Unit, moves_touching};
use crate::budget::{Budget, Stopped};
use crate::group::{Generator, blocks, giant};

/// Locked units must have been merged.
pub fn mark_full(units: &mut [Unit], budget: &Budget) -> Result<(), Stopped> {
    let others: Vec<usize> =
        (0..units.len()).filter(|&id| !units[id].has_all_even && units[id].size() >= 5).collect();
    for id in 0..units.len() {
        let unit = &units[id];
        let elements: Vec<&Generator> = unit.moves.iter().map(|(_, element)| element).collect();
        let mut is_full =
            unit.has_all_even && giant::has_all_twists(&elements, unit.size(), &unit.sheet.folds(), budget)?;
        // A group on fewer places is too small to drive this one.
        for other in others.iter().map(|&other| &units[other]).filter(|other| other.size() >= unit.size()) {
            is_full =
                is_full && giant::moves_alone(&side_by_side(unit, other), unit.size(), other.size(), budget)?;
        }
        units[id].is_full = is_full || unit.is_abelian();
    }
    Ok(())
}

/// The generators on the places of both units, those of `other` last.
fn side_by_side(unit: &Unit, other: &Unit) -> Vec<Generator> {
    let offset = unit.size() as u32;
    let both = |number| {
        let own = unit.generator(number).into_iter().flat_map(Generator::journeys);
        let others = other.generator(number).into_iter().flat_map(Generator::journeys);
        Generator::untwisted(own.chain(others.map(|(from, to)| (from + offset, to + offset))).collect())
    };
    moves_touching([unit, other]).into_iter().map(both).collect()
}

pub fn find_blocks(units: &mut [Unit], laws: &mut Vec<Law>, budget: &Budget) -> Result<(), Stopped> {
    for (id, unit) in units.iter_mut().enumerate().filter(|(_, unit)| !unit.has_all_even && unit.size() > 3) {
        unit.tower = blocks::tower(&unit.action(), budget)?;
        let law = |level| Law { factor: unit.block_factor(level), rule: Rule::Blocks { unit: id, level } };
        laws.extend((0..unit.tower.len()).map(law));
    }
    Ok(())
}
