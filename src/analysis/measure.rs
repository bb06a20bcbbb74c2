//! Measures: the numbers mod m, such as a parity or a sum, that add up as moves follow each other.
//!
//! The measures of one unit can take any values together, so every tie between them is a law.

use super::orbits::Orbits;
use super::unit::{Unit, UnitId};
use crate::group::{Generator, Twisted};
use crate::linear::Sparse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    Parity,
    /// Of the twists on one dial.
    Sum(usize),
    /// Of the permutation of the blocks on one level of the tower.
    BlockParity(usize),
    /// How far an even permutation turns three places, or the three ways to pair up four.
    Third,
}

#[derive(Debug)]
pub struct Measure {
    pub unit: UnitId,
    pub quantity: Quantity,
    pub modulus: u32,
    /// By move number.
    pub values: Sparse,
}

impl Quantity {
    /// `None` if the element breaks the law that gives the quantity its meaning.
    pub fn of(self, unit: &Unit, element: &Twisted) -> Option<u32> {
        let perm = &element.perm;
        match self {
            Self::Parity => Some(perm.is_odd().into()),
            Self::Sum(dial) => Some(element.sum(dial, unit.sheet.dials[dial].fold)),
            Self::BlockParity(level) => unit.tower[level].induced(perm).map(|blocks| blocks.is_odd().into()),
            Self::Third if perm.is_odd() => None,
            Self::Third if unit.size() == 3 => Some(perm[0]),
            // Two of four places are paired the same way as the other two, and their bits tell which way.
            Self::Third => Some((perm[0] ^ perm[1]) - 1),
        }
    }
}

/// The measures of all units, unit by unit.
pub fn measures(units: &[Unit], orbits: &Orbits) -> Vec<Measure> {
    let mut measures = Vec::new();
    for (id, unit) in units.iter().enumerate() {
        let sums =
            unit.sheet.dials.iter().enumerate().map(|(number, dial)| (Quantity::Sum(number), dial.fold));
        let mut quantities: Vec<(Quantity, u32)> = sums.filter(|&(_, fold)| fold > 1).collect();
        quantities.extend((unit.size() > 1).then_some((Quantity::Parity, 2)));
        quantities.extend((0..unit.tower.len()).map(|level| (Quantity::BlockParity(level), 2)));
        let is_small = matches!(unit.size(), 3 | 4) && unit.tower.is_empty();
        if is_small && unit.moves.iter().all(|(_, each)| !each.on_own_points().is_odd()) {
            quantities.push((Quantity::Third, 3));
        }
        for (quantity, modulus) in quantities {
            let mut values = values(unit, quantity, orbits);
            values.retain(|&(_, value)| value != 0);
            measures.push(Measure { unit: id, quantity, modulus, values });
        }
    }
    measures
}

fn values(unit: &Unit, quantity: Quantity, orbits: &Orbits) -> Sparse {
    let dial = &unit.sheet.dials[0];
    let orbit = &orbits.list[dial.covers[0].orbit];
    // The orbit knows its own parities and sums.
    let effects = orbit.effects.iter();
    match quantity {
        Quantity::Parity if !dial.is_grouped => {
            effects.map(|each| (each.generator.0, each.is_odd.into())).collect()
        }
        Quantity::Sum(0) if !dial.is_grouped => {
            effects.map(|each| (each.generator.0, each.twist / orbit.stride())).collect()
        }
        _ => {
            let value = |generator: &Generator| match quantity {
                Quantity::Parity => generator.on_own_points().is_odd().into(),
                Quantity::Sum(dial) => {
                    let fold = unit.sheet.dials[dial].fold;
                    generator.dial(dial).iter().fold(0, |sum, twist| (sum + twist) % fold)
                }
                _ => quantity.of(unit, &generator.in_full(unit.size(), &[])).unwrap_or(0),
            };
            unit.moves.iter().map(|(number, generator)| (*number, value(generator))).collect()
        }
    }
}
