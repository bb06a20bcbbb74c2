//! The order of the group and the number of states, each also as a product that a person can follow.

use super::Analysis;
use super::equations::{Column, freedoms};
use super::goal::UnitLooks;
use super::law::Rule;
use super::orbits::Orbits;
use super::unit::Unit;
use crate::budget::{Budget, Stopped};
use crate::count::Count;
use crate::model::{PlaceId, Puzzle};

/// A count, as the ways to rebuild the units divided by something.
#[derive(Clone, Debug)]
pub struct Tally {
    pub count: Count,
    /// Such as `8! · 3^8 · 12! · 2^12 / 12`, or the prime factors where that would explain nothing.
    pub formula: Option<String>,
}

/// The list of laws must be complete.
pub fn order(analysis: &Analysis) -> Tally {
    let within_units = analysis
        .laws
        .iter()
        .filter(|law| matches!(law.rule, Rule::Blocks { .. } | Rule::Equation(_) | Rule::Rest(_)));
    tally(&analysis.structure.units, &within_units.map(|law| &law.factor).product())
}

/// Each full unit shows all its looks for each value of its visible measures. So the states are those looks, times
/// the looks of the other units together with those measures.
pub fn states(analysis: &Analysis, order: &Tally, budget: &Budget) -> Result<Tally, Stopped> {
    let (structure, goal) = (&analysis.structure, &analysis.goal);
    if goal.units.iter().all(Option::is_none) {
        return Ok(order.clone());
    }
    let hidden = |(unit, looks): (&Unit, &Option<UnitLooks>)| match looks {
        _ if !unit.is_full => unit.configurations(),
        Some(looks) => looks.symmetries(unit),
        None => Count::one(),
    };
    let columns: Vec<Column> =
        (structure.simplest_first.iter().map(|&id| (&structure.measures[id], goal.known[id])))
            .filter(|(measure, _)| structure.units[measure.unit].is_full)
            .collect();
    let reached = match &analysis.quotient {
        Some(quotient) => goal.whole(structure, quotient, budget)?.looks_reached(),
        None => freedoms(&columns, budget)?.into_iter().map(|freedom| Count::of(freedom as usize)).product(),
    };
    let visible_values: Count = columns.iter().map(|&(_, known)| Count::of(known as usize)).product();
    let divisor: Count =
        structure.units.iter().zip(&goal.units).map(hidden).product::<Count>() * &visible_values / &reached;
    // Written over the symmetries of every unit, the divisor reads as people expect: 24! / (4!)^6.
    let symmetries: Count = structure
        .units
        .iter()
        .zip(&goal.units)
        .filter_map(|(unit, looks)| Some(looks.as_ref()?.symmetries(unit)))
        .product();
    let rest = divisor / &symmetries;
    Ok(tally(&structure.units, &(symmetries * &rest.in_primes())))
}

fn tally(units: &[Unit], divisor: &Count) -> Tally {
    // Each shape of unit, as its size and folds, with the number of units that have it.
    let mut shapes: Vec<((usize, Vec<u32>), usize)> = Vec::new();
    for unit in units {
        let shape = (unit.size(), unit.sheet.folds());
        match shapes.iter_mut().rfind(|(known, _)| *known == shape) {
            Some((_, count)) => *count += 1,
            None => shapes.push((shape, 1)),
        }
    }
    let mut factors = Vec::new();
    for ((size, folds), count) in shapes {
        factors.extend(
            (size > 1).then(|| if count == 1 { format!("{size}!") } else { format!("({size}!)^{count}") }),
        );
        let power =
            |fold: u32| if size * count == 1 { fold.to_string() } else { format!("{fold}^{}", size * count) };
        factors.extend(folds.into_iter().filter(|&fold| fold > 1).map(power));
    }
    let above = if factors.is_empty() { "1".to_owned() } else { factors.join(" · ") };
    let count = units.iter().map(Unit::configurations).product::<Count>() / divisor;
    // Dividing by an odd lump that outweighs the count itself tells a reader nothing.
    let below = divisor.spelled_out().filter(|_| divisor.log10_of_small_factors() <= count.log10());
    let formula = match below.as_deref() {
        None => count.prime_factors().map(|primes| primes.join(" · ")).filter(|text| !text.is_empty()),
        Some([]) => Some(above),
        Some([only]) => Some(format!("{above} / {only}")),
        Some(several) => Some(format!("{above} / ({})", several.join(" · "))),
    };
    Tally { count, formula }
}

/// The chance that a random reassembly looks like a reachable state is one in so many. That need not be whole where
/// pieces of different orbits look alike.
pub struct Odds {
    /// If the pieces that never leave their places are left there, and those that no move touches left as they are.
    /// Such pieces usually say how the puzzle is held.
    pub with_fixed_pieces_kept: Count,
    /// If every piece may go anywhere.
    pub of_all: Count,
}

impl Odds {
    pub fn new(puzzle: &Puzzle, orbits: &Orbits, states: &Count) -> Self {
        let orbit = |place: PlaceId| &orbits.list[orbits.orbit_of(place)];
        let turning =
            puzzle.place_ids().filter(|&place| orbit(place).is_fixed() && !orbit(place).effects.is_empty());
        let twists: Count =
            turning.map(|place| Count::of(puzzle.place(place).look.visible as usize)).product();
        Self {
            with_fixed_pieces_kept: looks_of_reassemblies(puzzle, |place| !orbit(place).is_fixed()) * &twists
                / states,
            of_all: looks_of_reassemblies(puzzle, |_| true) / states,
        }
    }
}

/// The ways that look different to put the loose pieces back.
fn looks_of_reassemblies(puzzle: &Puzzle, is_loose: impl Fn(PlaceId) -> bool) -> Count {
    let mut class_sizes = vec![0; puzzle.places().len()];
    let mut kind_sizes = vec![0; puzzle.kinds().len()];
    for place in puzzle.place_ids().filter(|&id| is_loose(id)).map(|id| puzzle.place(id)) {
        class_sizes[place.look.class.index()] += 1;
        kind_sizes[place.kind.index()] += 1;
    }
    let classes = puzzle.places().iter().zip(class_sizes).filter(|&(_, size)| size > 0);
    classes.fold(kind_sizes.into_iter().map(Count::factorial).product(), |looks: Count, (first, size)| {
        looks * &Count::of(first.look.visible as usize).pow(size) / &Count::factorial(size)
    })
}
