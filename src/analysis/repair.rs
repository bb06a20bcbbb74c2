//! Small changes that mend a broken law. Each is applied, and the result judged, before it is given out.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::judge::turned_pieces;
use super::law::{Equation, LawId, Rule};
use super::measure::Quantity;
use super::orbits::OrbitId;
use super::sheet::Dial;
use super::unit::Unit;
use super::{Analysis, Breach, Evidence, Verdict};
use crate::budget::Budget;
use crate::model::{Board, Motion, PlaceId, Slot, State, Step};

/// Each repair costs a verdict or several, so only the first few laws that a state breaks get one.
const MOST_REPAIRS: usize = 8;
/// Changes judged for one law.
const MOST_TRIES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Repair {
    /// To be done after the state, by taking the puzzle apart.
    pub change: Motion,
    /// The laws that the state breaks once it is done.
    pub remaining: Vec<LawId>,
}

/// A broken law, with a way to mend it if one was found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    pub breach: Breach,
    pub repair: Option<Repair>,
}

impl Analysis<'_> {
    /// One for each of the verdict's breaches.
    pub fn faults(&self, state: &State, verdict: &Verdict, budget: &Budget) -> Vec<Fault> {
        let breaches = verdict.breaches();
        if breaches.is_empty() {
            return Vec::new();
        }
        let board = Board::showing(self.puzzle, state);
        let mender = Mender { analysis: self, state, board: &board, breaches, budget };
        let fault = |(at, &breach)| Fault {
            breach,
            repair: (at < MOST_REPAIRS).then(|| mender.repair(breach)).flatten(),
        };
        breaches.iter().enumerate().map(fault).collect()
    }
}

struct Mender<'a> {
    analysis: &'a Analysis<'a>,
    state: &'a State,
    board: &'a Board,
    breaches: &'a [Breach],
    budget: &'a Budget,
}

impl Mender<'_> {
    fn repair(&self, breach: Breach) -> Option<Repair> {
        match (breach.evidence, &self.analysis.laws[breach.law].rule) {
            (Evidence::Stray { place, .. }, _) => self.best(breach, [self.strays_sent_home(place)]),
            (Evidence::Turned { .. }, Rule::Orientation(orbits)) => {
                self.best(breach, [self.turned_back(orbits)])
            }
            (Evidence::Value { found, modulus }, Rule::Equation(equation)) => {
                self.best(breach, self.changes_of_value(equation, found, modulus))
            }
            _ => None,
        }
    }

    /// The first change that mends the law and breaks no other, or else the one that leaves fewest broken.
    fn best(&self, breach: Breach, changes: impl IntoIterator<Item = Motion>) -> Option<Repair> {
        let is_new = |law: &LawId| self.breaches.binary_search_by_key(law, |old| old.law).is_err();
        let mut best: Option<Repair> = None;
        for change in changes.into_iter().filter(|change| !change.is_identity()).take(MOST_TRIES) {
            let mut board = self.board.clone();
            board.apply(&change);
            let verdict = self.analysis.judge_board(&board, &self.state.dont_care, self.budget);
            if matches!(verdict, Verdict::Undecided(_)) && self.budget.check().is_err() {
                break;
            }
            let remaining: Vec<LawId> = verdict.breaches().iter().map(|left| left.law).collect();
            // A law that rests on a broken one is not judged, so breaking an earlier one could pass for a cure.
            if remaining.iter().any(|law| *law == breach.law || *law < breach.law && is_new(law)) {
                continue;
            } else if !remaining.iter().any(is_new) {
                return Some(Repair { change, remaining });
            } else if best.as_ref().is_none_or(|best| remaining.len() < best.remaining.len()) {
                best = Some(Repair { change, remaining });
            }
        }
        best
    }

    fn class_at(&self, place: PlaceId) -> PlaceId {
        self.analysis.goal.looks[self.board.occupants()[place.index()].piece.index()].class
    }

    fn is_displaced(&self, place: PlaceId) -> bool {
        self.class_at(place) != self.analysis.goal.looks[place.index()].class
    }

    /// The clockwise steps by which the piece at `place` looks twisted.
    fn twist_at(&self, place: PlaceId) -> u32 {
        let (occupant, looks) = (self.board.occupants()[place.index()], &self.analysis.goal.looks);
        let seen = looks[occupant.piece.index()];
        (seen.twist_seen(occupant.twist) + seen.visible - looks[place.index()].offset % seen.visible)
            % seen.visible
    }

    /// Takes each piece of a kind that its orbit has no room for to an orbit that lacks it.
    fn strays_sent_home(&self, stray: PlaceId) -> Motion {
        let (orbits, looks) = (&self.analysis.orbits, &self.analysis.goal.looks);
        let kind = self.analysis.puzzle.kind_of(stray);
        let mut room = FxHashMap::<(OrbitId, PlaceId), usize>::default();
        for place in kind.places().filter(|&place| self.is_displaced(place)) {
            *room.entry((orbits.orbit_of(place), looks[place.index()].class)).or_default() += 1;
        }
        let mut leaving = Vec::new();
        for place in kind.places().filter(|&place| self.is_displaced(place)) {
            match room.get_mut(&(orbits.orbit_of(place), self.class_at(place))) {
                Some(left @ 1..) => *left -= 1,
                _ => leaving.push(place),
            }
        }
        let mut vacant = FxHashMap::<OrbitId, Vec<PlaceId>>::default();
        for &place in leaving.iter().rev() {
            vacant.entry(orbits.orbit_of(place)).or_default().push(place);
        }
        let mut targets = FxHashMap::<PlaceId, Vec<PlaceId>>::default();
        for place in kind.places() {
            let (orbit, class) = (orbits.orbit_of(place), looks[place.index()].class);
            if let Some(left @ 1..) = room.get_mut(&(orbit, class)) {
                *left -= 1;
                targets.entry(class).or_default().extend(vacant.get_mut(&orbit).and_then(Vec::pop));
            }
        }
        let steps = leaving.iter().map(|&from| {
            let to = targets.get_mut(&self.class_at(from))?.pop()?;
            Some(Step { from, to, twist: 0, fold: kind.fold })
        });
        steps.collect::<Option<_>>().map(Motion::new).unwrap_or_default()
    }

    fn turned_back(&self, orbits: &[OrbitId]) -> Motion {
        let mut steps = Vec::new();
        for &id in orbits {
            let orbit = &self.analysis.orbits.list[id];
            for (place, excess) in turned_pieces(self.analysis, &self.analysis.goal, self.board, id) {
                let twist =
                    if 2 * excess <= orbit.stride() { orbit.fold - excess } else { orbit.stride() - excess };
                steps.push(Step { from: place, to: place, twist, fold: orbit.fold });
            }
        }
        Motion::new(steps)
    }

    /// For each term that can, a change to it that takes `found` from the equation's total.
    fn changes_of_value(
        &self,
        equation: &Equation,
        found: u32,
        modulus: u32,
    ) -> impl Iterator<Item = Motion> {
        let structure = &self.analysis.structure;
        // Changing a quantity that is in no other equation cannot break another law.
        let mut terms = equation.terms.clone();
        terms.sort_by_key(|&(id, _)| {
            let is_awkward = !matches!(structure.measures[id].quantity, Quantity::Sum(_) | Quantity::Parity);
            (self.analysis.equations_with[id] > 1, is_awkward)
        });
        terms.into_iter().filter_map(move |(id, coefficient)| {
            let period = modulus / coefficient.gcd(&modulus);
            let excess = (1..period).find(|times| times * coefficient % modulus == found)?;
            let unit = &structure.units[structure.measures[id].unit];
            match structure.measures[id].quantity {
                Quantity::Sum(dial) => self.twist_one(&unit.sheet.dials[dial], excess, period),
                Quantity::Parity => self.swap_two(unit),
                Quantity::Third => {
                    let order = if (excess == 1) == (unit.size() == 3) { [2, 1, 0] } else { [0, 1, 2] };
                    Some(self.cycled(unit, &[&order]))
                }
                Quantity::BlockParity(level) => {
                    let blocks = unit.tower[level].members();
                    let pairs: Vec<[u32; 2]> =
                        blocks[0].iter().zip(&blocks[1]).map(|(&a, &b)| [a, b]).collect();
                    Some(self.cycled(unit, &pairs.iter().map(|pair| &pair[..]).collect::<Vec<_>>()))
                }
            }
        })
    }

    /// Undoes a twist of `excess` mod `period`, by choice on a piece that has just that twist.
    fn twist_one(&self, dial: &Dial, excess: u32, period: u32) -> Option<Motion> {
        let size = dial.covers[0].slots.len() as u32 / dial.fold;
        let stride = self.analysis.orbits.list[dial.covers[0].orbit].stride();
        let place_of = |at: u32| dial.covers[0].slots[(at * dial.fold) as usize].place;
        let twist = if 2 * excess <= period { dial.fold - excess } else { period - excess };
        let rank = |&at: &u32| {
            let (place, piece) = (place_of(at), self.board.occupants()[place_of(at).index()].piece);
            let seen = self.twist_at(place);
            let hidden = dial.fold * stride / self.analysis.goal.looks[piece.index()].visible;
            (hidden, seen != excess * stride, seen == 0)
        };
        let at = (0..size).min_by_key(rank)?;
        Some(self.visible_part(self.steps(dial, at, at, twist).collect()))
    }

    /// By choice, a swap that brings a piece home.
    fn swap_two(&self, unit: &Unit) -> Option<Motion> {
        let dial = &unit.sheet.dials[0];
        let place_of = |at: u32| dial.covers[0].slots[(at * dial.fold) as usize].place;
        let mut places = 0..unit.size() as u32;
        let first = places.clone().find(|&at| self.is_displaced(place_of(at))).unwrap_or(0);
        let belongs = |&at: &u32| {
            at != first
                && self.analysis.goal.looks[place_of(at).index()].class == self.class_at(place_of(first))
        };
        let second = places.clone().find(belongs).or_else(|| places.find(|&at| at != first))?;
        Some(self.cycled(unit, &[&[first, second]]))
    }

    /// Cycles of a unit's places, done to all the pieces that travel with them.
    fn cycled(&self, unit: &Unit, cycles: &[&[u32]]) -> Motion {
        let mut steps = Vec::new();
        for cycle in cycles {
            for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                steps.extend(unit.sheet.dials.iter().flat_map(|dial| self.steps(dial, from, to, 0)));
            }
        }
        self.visible_part(steps)
    }

    /// What one step of a dial does to the puzzle's own pieces, some of them several times over.
    fn steps(&self, dial: &Dial, from: u32, to: u32, twist: u32) -> impl Iterator<Item = Step> {
        let slots = dial.covers.iter().flat_map(move |cover| {
            let slot =
                move |place: u32, turn: u32| cover.slots[(place * dial.fold + turn % dial.fold) as usize];
            (0..dial.fold).map(move |turn| (slot(from, turn), slot(to, turn + twist)))
        });
        slots.map(|(from, to): (Slot, Slot)| {
            let fold = self.analysis.puzzle.fold(from.place);
            Step { from: from.place, to: to.place, twist: (to.index + fold - from.index) % fold, fold }
        })
    }

    /// Leaves out the cycles that would change nothing that shows.
    fn visible_part(&self, mut steps: Vec<Step>) -> Motion {
        steps.sort_unstable_by_key(|step| step.from);
        steps.dedup();
        let seen_at = |place: PlaceId, extra: u32| {
            let occupant = self.board.occupants()[place.index()];
            let look = self.analysis.goal.looks[occupant.piece.index()];
            (look.class, look.twist_seen(occupant.twist + extra))
        };
        let shows = |step: &Step| seen_at(step.from, step.twist) != seen_at(step.to, 0);
        if steps.iter().all(shows) {
            return Motion::new(steps);
        }
        let cycles = Motion::new(steps).cycles().into_iter().filter(|cycle| cycle.0.iter().any(shows));
        Motion::new(cycles.flat_map(|cycle| cycle.0).collect())
    }
}
