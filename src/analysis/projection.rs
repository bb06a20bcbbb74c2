//! The group as it acts on some parts of the puzzle, written as plain permutations with a stabiliser chain.
//!
//! A full unit enters only through its measures, each as a ring of points, so even a huge puzzle projects to
//! something small.

use std::borrow::Borrow;

use super::equations::{Column, freedoms};
use super::measure::{Measure, Quantity};
use super::structure::Structure;
use super::unit::{UnitId, moves_touching};
use crate::budget::{Budget, Stopped};
use crate::count::Count;
use crate::group::uniform::{CommonTwist, common_twists};
use crate::group::{Chain, Perm, Twisted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A unit's slots.
    Unit(UnitId),
    /// A unit's places, without their twists.
    Places(UnitId),
    /// One measure, modulo a divisor of its modulus.
    Measure { id: usize, modulus: u32 },
}

#[derive(Debug)]
pub struct Projection {
    pub parts: Vec<Part>,
    /// Each move that disturbs the parts, with its number.
    pub generators: Vec<(u32, Perm)>,
    pub chain: Chain,
    /// For each part, the values that the laws of blocks and the equations leave it once those before it are fixed.
    pub allowed: Vec<Count>,
    /// The values that the moves really give it.
    pub reached: Vec<Count>,
}

impl Part {
    pub fn unit(self, structure: &Structure) -> UnitId {
        match self {
            Self::Unit(unit) | Self::Places(unit) => unit,
            Self::Measure { id, .. } => structure.measures[id].unit,
        }
    }

    pub fn degree(self, structure: &Structure) -> usize {
        match self {
            Self::Unit(unit) => structure.units[unit].slot_count(),
            Self::Places(unit) => structure.units[unit].size(),
            Self::Measure { modulus, .. } => modulus as usize,
        }
    }

    /// Points, counted from the part's first, that only the identity fixes.
    fn base(self, structure: &Structure) -> Vec<u32> {
        let unit = self.unit(structure);
        match self {
            Self::Measure { .. } => vec![0],
            Self::Places(_) => structure.rarest_first(unit),
            Self::Unit(_) => {
                let (sheet, mut base) = (&structure.units[unit].sheet, Vec::new());
                for place in structure.rarest_first(unit) {
                    let mut start = 0;
                    for dial in &sheet.dials {
                        base.push(start + place * dial.fold);
                        start += sheet.size as u32 * dial.fold;
                    }
                }
                base
            }
        }
    }

    fn columns(self, structure: &Structure) -> Vec<Column<'_>> {
        let own = structure.measures[structure.measures_of(self.unit(structure))].iter();
        let whole = own.map(|measure| (measure, measure.modulus));
        match self {
            Self::Unit(_) => whole.collect(),
            Self::Places(_) => {
                whole.filter(|(measure, _)| !matches!(measure.quantity, Quantity::Sum(_))).collect()
            }
            Self::Measure { id, modulus } => vec![(&structure.measures[id], modulus)],
        }
    }

    /// The values that the laws of blocks alone leave it.
    fn envelope(self, structure: &Structure) -> Count {
        let unit = &structure.units[self.unit(structure)];
        let blocks: Count = (0..unit.tower.len()).map(|level| unit.block_factor(level)).product();
        match self {
            Self::Unit(_) => unit.configurations() / &blocks,
            Self::Places(_) => Count::factorial(unit.size()) / &blocks,
            Self::Measure { modulus, .. } => Count::of(modulus as usize),
        }
    }
}

impl Projection {
    pub fn new(structure: &Structure, parts: Vec<Part>, budget: &Budget) -> Result<Self, Stopped> {
        let (mut degree, mut base, mut base_lengths) = (0, Vec::new(), Vec::new());
        for part in &parts {
            let own = part.base(structure);
            base_lengths.push(own.len());
            base.extend(own.into_iter().map(|point| degree as u32 + point));
            degree += part.degree(structure);
        }
        let numbers = moves_touching(parts.iter().map(|part| &structure.units[part.unit(structure)]));
        budget.afford(4 * (numbers.len() + 8) * degree * size_of::<u32>())?;
        let perm = |&number: &u32| {
            budget.check().map(|()| flatten(structure, &parts, |unit| structure.units[unit].element(number)))
        };
        let perms = numbers.iter().map(perm).collect::<Result<Vec<Perm>, _>>()?;
        let allowed = allowed(structure, &parts, budget)?;
        let bound = allowed.iter().product::<Count>() / &lost_to_common_twists(structure, &parts, budget)?;
        let chain = Chain::new(degree, &perms, &base, Some(&bound), budget)?;
        let reached = {
            let mut lengths = chain.orbit_lengths();
            base_lengths
                .into_iter()
                .map(|levels| lengths.by_ref().take(levels).map(Count::of).product())
                .collect()
        };
        Ok(Self { parts, generators: numbers.into_iter().zip(perms).collect(), chain, allowed, reached })
    }
}

/// The units, followed by as few measures of the other units as determine them all, modulo `known`.
pub fn with_measures(
    structure: &Structure,
    units: &[UnitId],
    known: &[u32],
    budget: &Budget,
) -> Result<Vec<Part>, Stopped> {
    let mut parts: Vec<Part> = units.iter().map(|&unit| Part::Unit(unit)).collect();
    let mut is_included = vec![false; structure.units.len()];
    units.iter().for_each(|&unit| is_included[unit] = true);
    let others: Vec<Part> = (structure.simplest_first.iter())
        .filter(|&&id| !is_included[structure.measures[id].unit])
        .map(|&id| Part::Measure { id, modulus: known[id] })
        .collect();
    // A measure may be left out only if what can be seen determines it.
    let own = units.iter().flat_map(|&unit| structure.measures_of(unit));
    let own = own.map(|id| (&structure.measures[id], known[id]));
    let columns: Vec<Column> = own.chain(others.iter().flat_map(|part| part.columns(structure))).collect();
    let freedoms = freedoms(&columns, budget)?.split_off(columns.len() - others.len());
    parts.extend(others.into_iter().zip(freedoms).filter(|&(_, freedom)| freedom > 1).map(|(part, _)| part));
    Ok(parts)
}

fn allowed(structure: &Structure, parts: &[Part], budget: &Budget) -> Result<Vec<Count>, Stopped> {
    let columns: Vec<Vec<Column>> = parts.iter().map(|part| part.columns(structure)).collect();
    let mut freedoms = freedoms(&columns.concat(), budget)?.into_iter();
    let allowed = parts.iter().zip(&columns).map(|(part, columns)| {
        let narrowing =
            columns.iter().zip(&mut freedoms).map(|(&(_, modulus), freedom)| (modulus / freedom) as usize);
        part.envelope(structure) / &narrowing.map(Count::of).product()
    });
    Ok(allowed.collect())
}

/// How far the group falls short of what the laws allow because some pieces can only all twist together. Knowing
/// that spares a large chain its proof.
fn lost_to_common_twists(structure: &Structure, parts: &[Part], budget: &Budget) -> Result<Count, Stopped> {
    let mut lost = Count::one();
    let mut amounts = Vec::new();
    for &part in parts {
        let Part::Unit(id) = part else { continue };
        let unit = &structure.units[id];
        if !unit.has_all_even || !unit.has_twists() {
            continue;
        }
        let elements: Vec<Twisted> =
            unit.moves.iter().filter_map(|&(number, _)| unit.element(number)).collect();
        for (dial, fold) in unit.sheet.folds().into_iter().enumerate() {
            for CommonTwist { modulus, amounts: own } in common_twists(&elements, dial, fold) {
                lost = lost * &Count::of(modulus as usize).pow(unit.size() - 1);
                let numbers = unit.moves.iter().map(|&(number, _)| number);
                let values = numbers.zip(own).filter(|&(_, amount)| amount != 0).collect();
                amounts.push(Measure { unit: id, quantity: Quantity::Sum(dial), modulus, values });
            }
        }
    }
    if amounts.is_empty() {
        return Ok(lost);
    }
    // The common amount may itself take values that the sums and parities leave open.
    let mut columns: Vec<Column> = parts.iter().flat_map(|part| part.columns(structure)).collect();
    let known = columns.len();
    columns.extend(amounts.iter().map(|measure| (measure, measure.modulus)));
    let open = freedoms(&columns, budget)?.split_off(known);
    Ok(lost / &open.into_iter().map(|values| Count::of(values as usize)).product())
}

/// One permutation of all the parts' points. A unit with no element stays as it is.
pub fn flatten<Element: Borrow<Twisted>>(
    structure: &Structure,
    parts: &[Part],
    element: impl Fn(UnitId) -> Option<Element>,
) -> Perm {
    let mut images: Vec<u32> = Vec::new();
    for &part in parts {
        let (start, id) = (images.len() as u32, part.unit(structure));
        let unit = &structure.units[id];
        match (part, element(id).as_ref().map(Borrow::<Twisted>::borrow)) {
            (_, None) => images.extend(start..start + part.degree(structure) as u32),
            (Part::Places(_), Some(element)) => {
                images.extend(element.perm.images().iter().map(|image| start + image))
            }
            (Part::Unit(_), Some(element)) => {
                for (number, dial) in unit.sheet.dials.iter().enumerate() {
                    let start = images.len() as u32;
                    images.extend(element.slot_images(number, dial.fold).map(|image| start + image));
                }
            }
            (Part::Measure { id, modulus }, Some(element)) => {
                let value = structure.measures[id].quantity.of(unit, element).unwrap_or(0);
                images.extend((0..modulus).map(|point| start + (point + value) % modulus));
            }
        }
    }
    Perm::new(images)
}
