//! Decides whether a state is reachable, by the steps that derived the laws, and names the laws that it breaks.
//!
//! A law that rests on a broken one has no meaning for the state, and is not named.

use num_integer::Integer;
use rustc_hash::{FxHashMap, FxHashSet};

use super::goal::Goal;
use super::law::{Equation, LawId, Rule};
use super::orbits::OrbitId;
use super::sheet::Sheet;
use super::unit::UnitId;
use super::verdict::{Breach, Evidence, Verdict};
use super::{Analysis, conflict};
use crate::budget::{Budget, Stopped};
use crate::group::Twisted;
use crate::model::{Board, PlaceId, Step};

/// A measure's value on a state, and the modulus up to which the state's look fixes it.
#[derive(Clone, Copy)]
pub struct Reading {
    pub value: u32,
    pub known: u32,
}

struct Trial<'a> {
    analysis: &'a Analysis<'a>,
    goal: &'a Goal,
    board: &'a Board,
    /// `None` for a unit that cannot be read.
    elements: Vec<Option<Twisted>>,
    breaches: Vec<Breach>,
}

/// Ignores any bandaging.
pub fn judge(analysis: &Analysis, goal: &Goal, board: &Board, budget: &Budget) -> Verdict {
    let structure = &analysis.structure;
    let elements = (0..structure.units.len()).map(|unit| goal.read(structure, unit, board)).collect();
    let mut trial = Trial { analysis, goal, board, elements, breaches: Vec::new() };
    trial.check_sheets();
    trial.check_blocks();
    let outcome = trial.check_equations(budget).and_then(|()| trial.check_residue(budget));
    trial.breaches.sort_by_key(|breach| breach.law);
    trial.breaches.dedup_by_key(|breach| breach.law);
    match outcome.and(analysis.completeness) {
        _ if !trial.breaches.is_empty() => Verdict::Unreachable(trial.breaches),
        Ok(()) => Verdict::Reachable,
        Err(stopped) => Verdict::Undecided(stopped),
    }
}

/// The places of an orbit whose pieces cannot sit as they do, each with the clockwise steps by which it is past an
/// orientation that it can have. None, if look-alike pieces can be read so that all is well.
pub fn turned_pieces(analysis: &Analysis, goal: &Goal, board: &Board, id: OrbitId) -> Vec<(PlaceId, u32)> {
    let (orbits, index) = (&analysis.orbits, &analysis.structure.slot_index);
    let orbit = &orbits.list[id];
    let turned = orbit.places.iter().filter_map(|&place| {
        let occupant = board.occupants()[place.index()];
        let step = Step { from: occupant.piece, to: place, twist: occupant.twist, fold: orbit.fold };
        let excess = orbits.natural_twist(&step) % orbit.stride().gcd(&goal.looks[step.from.index()].visible);
        (excess != 0 && orbits.orbit_of(step.from) == id).then_some((place, excess))
    });
    let mut turned: Vec<_> = turned.collect();
    if !turned.is_empty() && Sheet::of_orbit(orbits, id).read_by_look(board, index, &goal.looks).is_some() {
        turned.clear();
    }
    turned
}

impl Equation {
    /// The left-hand side, and the divisor of the modulus up to which it is known.
    pub(super) fn evaluate(&self, readings: &[Reading]) -> Reading {
        let (mut value, mut known) = (0, self.modulus);
        for &(measure, coefficient) in &self.terms {
            value += u64::from(coefficient) * u64::from(readings[measure].value);
            known = known.gcd(
                &((u64::from(coefficient) * u64::from(readings[measure].known) % u64::from(self.modulus))
                    as u32),
            );
        }
        Reading { value: (value % u64::from(self.modulus)) as u32, known }
    }
}

impl Trial<'_> {
    fn blame(&mut self, law: LawId, evidence: Evidence) {
        self.breaches.push(Breach { law, evidence });
    }

    fn can_read(&self, sheet: &Sheet) -> bool {
        sheet.read_by_look(self.board, &self.analysis.structure.slot_index, &self.goal.looks).is_some()
    }

    /// Finds out why the units that cannot be read cannot.
    fn check_sheets(&mut self) {
        let analysis = self.analysis;
        let unread: Vec<UnitId> =
            (0..self.elements.len()).filter(|&unit| self.elements[unit].is_none()).collect();
        if unread.is_empty() {
            return;
        }
        let orbits_of = |&unit: &UnitId| analysis.structure.units[unit].sheet.orbits();
        let doubtful: FxHashSet<OrbitId> = unread.iter().flat_map(orbits_of).collect();
        let mut failed = FxHashSet::default();
        for orbit in unread.iter().flat_map(orbits_of) {
            if let Some(breach) = self.stray_piece(orbit).or_else(|| self.turned_piece(orbit)) {
                self.breaches.push(breach);
                failed.insert(orbit);
            }
        }
        let sheet_laws = analysis.laws.iter().enumerate().filter_map(|(id, law)| match &law.rule {
            Rule::Grouped(sheet) | Rule::Locked(sheet)
                if sheet.orbits().all(|orbit| doubtful.contains(&orbit)) =>
            {
                Some((id, sheet))
            }
            _ => None,
        });
        for (id, sheet) in sheet_laws.clone() {
            if sheet.orbits().all(|orbit| !failed.contains(&orbit)) && !self.can_read(sheet) {
                self.blame(id, Evidence::Pattern);
                failed.extend(sheet.orbits().last());
            }
        }
        // With look-alikes each pair of locked orbits can agree, and still not all at once.
        if self.breaches.is_empty() {
            sheet_laws.for_each(|(id, _)| self.blame(id, Evidence::Jointly));
        }
    }

    fn stray_piece(&self, id: OrbitId) -> Option<Breach> {
        let (orbits, looks) = (&self.analysis.orbits, &self.goal.looks);
        let places = &orbits.list[id].places;
        let journeys = places.iter().map(|&place| (place, self.board.occupants()[place.index()].piece));
        let mut surplus = FxHashMap::default();
        for (place, piece) in journeys.clone() {
            *surplus.entry(looks[piece.index()].class).or_insert(0) += 1;
            *surplus.entry(looks[place.index()].class).or_insert(0) -= 1;
        }
        let mut strangers = journeys.filter(|&(_, piece)| orbits.orbit_of(piece) != id);
        let (place, piece) = strangers.find(|(_, piece)| surplus[&looks[piece.index()].class] > 0)?;
        let home = orbits.orbit_of(piece);
        let law = self.analysis.confinement_of[if orbits.list[home].is_fixed() { home } else { id }].places?;
        Some(Breach { law, evidence: Evidence::Stray { place, piece } })
    }

    fn turned_piece(&self, id: OrbitId) -> Option<Breach> {
        let orbits = &self.analysis.orbits;
        let law = self.analysis.confinement_of[id].orientations?;
        if self.can_read(&Sheet::of_orbit(orbits, id)) {
            return None;
        }
        let Rule::Orientation(all) = &self.analysis.laws[law].rule else { return None };
        // The orbits of one law share the evidence, which is gathered for the first of them.
        if let Some(known) = self.breaches.iter().rfind(|breach| breach.law == law) {
            return Some(*known);
        }
        let mut turned = all.iter().flat_map(|&id| turned_pieces(self.analysis, self.goal, self.board, id));
        let first = turned.next().map(|(place, _)| Evidence::Turned { place, others: turned.count() });
        Some(Breach { law, evidence: first.unwrap_or(Evidence::Pattern) })
    }

    fn can_tell_pieces_apart(&self, unit: UnitId) -> bool {
        self.goal.units[unit].as_ref().is_none_or(|looks| looks.alike_pair().is_none())
    }

    fn check_blocks(&mut self) {
        for (id, law) in self.analysis.laws.iter().enumerate() {
            if let Rule::Blocks { unit, level } = law.rule
                && let Some(element) =
                    self.elements[unit].as_ref().filter(|_| self.can_tell_pieces_apart(unit))
                && self.analysis.structure.units[unit].tower[level].induced(&element.perm).is_none()
            {
                self.blame(id, Evidence::Pattern);
            }
        }
    }

    fn check_equations(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let structure = &self.analysis.structure;
        let readings: Vec<Reading> = (structure.measures.iter().zip(&self.goal.known))
            .map(|(measure, &known)| {
                let element = self.elements[measure.unit].as_ref();
                let value =
                    element.and_then(|element| measure.quantity.of(&structure.units[measure.unit], element));
                Reading { value: value.unwrap_or(0), known: value.map_or(1, |_| known) }
            })
            .collect();
        let mut needs_mending = false;
        for (id, equation) in self.analysis.equations() {
            let Reading { value, known } = equation.evaluate(&readings);
            needs_mending |= value != 0;
            if value % known != 0 {
                self.blame(id, Evidence::Value { found: value % known, modulus: known });
            }
        }
        if needs_mending && self.breaches.is_empty() {
            let conflicting = conflict::smallest(self.analysis.equations().collect(), &readings, budget)?;
            conflicting.into_iter().for_each(|id| self.blame(id, Evidence::Jointly));
        }
        Ok(())
    }

    fn check_residue(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let (analysis, structure) = (self.analysis, &self.analysis.structure);
        let Some(quotient) = &analysis.quotient else { return Ok(()) };
        let rests = analysis.laws.iter().enumerate().filter_map(|(id, law)| match &law.rule {
            Rule::Rest(rest) => Some((id, rest)),
            _ => None,
        });
        let is_plain = |unit: UnitId| self.goal.units[unit].is_none();
        if rests.clone().next().is_none()
            && (0..structure.units.len()).all(|id| structure.units[id].is_full || is_plain(id))
        {
            return Ok(());
        } else if self.breaches.is_empty() {
            let whole = self.goal.whole(structure, quotient, budget)?;
            if whole.find(structure, &self.elements, budget)?.is_some() {
                return Ok(());
            }
        }
        for (id, rest) in rests {
            let units: Vec<UnitId> = rest.scope.iter().map(|part| part.unit(structure)).collect();
            let within = analysis.laws_within(&units);
            let is_explained = self.breaches.iter().any(|breach| within.contains(&breach.law));
            if is_explained || units.iter().any(|&unit| self.elements[unit].is_none()) {
                continue;
            }
            if self
                .goal
                .scope(structure, id, &rest.scope, budget)?
                .find(structure, &self.elements, budget)?
                .is_some()
            {
                continue;
            } else if within == [id] || units.iter().all(|&unit| self.goal.units[unit].is_none()) {
                self.blame(id, Evidence::Pattern);
            } else {
                within.into_iter().for_each(|id| self.blame(id, Evidence::Jointly));
            }
        }
        if self.breaches.is_empty() {
            let every_unit: Vec<UnitId> = (0..structure.units.len()).collect();
            analysis.laws_within(&every_unit).into_iter().for_each(|id| self.blame(id, Evidence::Jointly));
        }
        Ok(())
    }
}
