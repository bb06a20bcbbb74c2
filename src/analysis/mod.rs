//! The analysis of a permutation puzzle: orbits, a complete list of laws, exact counts and verdicts.
//!
//! Nearly every large orbit of a real puzzle is as free as it can be. That is proved orbit by orbit, and such an
//! orbit then counts only by its parity and its sum. A stabiliser chain gets what is left.
//! `docs/mathematics.md` gives the argument.

mod claims;
mod confinement;
mod conflict;
mod counting;
mod culprits;
mod dont_care;
mod equations;
mod freedom;
mod goal;
mod judge;
mod law;
mod measure;
mod merging;
mod orbits;
mod projection;
mod repair;
mod residue;
mod sheet;
mod solve;
mod structure;
mod suspects;
mod unit;
mod verdict;
mod wording;

use std::sync::Arc;

pub use self::counting::{Odds, Tally};
use self::goal::Goal;
use self::law::{Equation, Rule};
pub use self::law::{Law, LawId, LawType};
pub use self::orbits::{Ambiguity, Orbit, OrbitId, Orbits};
use self::projection::Projection;
pub use self::repair::Fault;
pub use self::solve::{Alg, FewTwists, Solver, Witness, few_twists};
use self::structure::Structure;
pub use self::suspects::{Suspect, suspects};
use self::unit::UnitId;
pub use self::verdict::{Breach, Evidence, Verdict};
pub use self::wording::Reason;
use crate::budget::{Budget, Stopped};
use crate::count::Count;
use crate::model::{Board, DontCare, Motion, Puzzle, State, Step};

const BANDAGED: Stopped = Stopped::Beyond("no law rules it out, but the bandaging might");

#[derive(Debug)]
pub struct Analysis<'a> {
    pub puzzle: &'a Puzzle,
    pub orbits: Orbits,
    /// Every one is proved, even if the list is not complete.
    pub laws: Vec<Law>,
    /// Whether the list of laws is proved complete.
    pub completeness: Result<(), Stopped>,
    pub configurations: Count,
    pub order: Result<Tally, Stopped>,
    pub states: Result<Tally, Stopped>,
    structure: Structure,
    /// The group modulo the cores of its full units, if the equations do not say everything about that.
    quotient: Option<Arc<Projection>>,
    goal: Goal,
    /// By orbit.
    confinement_of: Vec<Confinement>,
    /// For each measure, the number of equations that it is in.
    equations_with: Vec<u32>,
}

/// The laws, if any, that keep an orbit's pieces to its places and to some orientations.
#[derive(Clone, Copy, Debug, Default)]
struct Confinement {
    places: Option<LawId>,
    orientations: Option<LawId>,
}

impl<'a> Analysis<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Self {
        let (orbits, mut laws) = (Orbits::new(puzzle), Vec::new());
        let (structure, reduced) = Structure::new(puzzle, &orbits, &mut laws, budget);
        let quotient = reduced.and_then(|()| residue::complete(&structure, &mut laws, budget));
        let completeness = quotient.as_ref().map(|_| ()).map_err(|&stopped| stopped);
        let looks = puzzle.places().iter().map(|place| place.look).collect();
        let mut confinement_of = vec![Confinement::default(); orbits.list.len()];
        let mut equations_with = vec![0; structure.measures.len()];
        for (id, law) in laws.iter().enumerate() {
            match &law.rule {
                Rule::Equation(equation) => {
                    equation.terms.iter().for_each(|&(at, _)| equations_with[at] += 1)
                }
                Rule::StayPut(own) | Rule::Apart(own) => {
                    own.iter().for_each(|&at| confinement_of[at].places = Some(id))
                }
                Rule::Orientation(own) => {
                    own.iter().for_each(|&at| confinement_of[at].orientations = Some(id))
                }
                _ => {}
            }
        }
        let mut analysis = Self {
            puzzle,
            goal: Goal::new(&structure, &orbits, looks, laws.len()),
            configurations: puzzle
                .kinds()
                .iter()
                .map(|kind| Count::arrangements(kind.size, kind.fold))
                .product(),
            orbits,
            laws,
            completeness,
            order: Err(Stopped::Time),
            states: Err(Stopped::Time),
            structure,
            quotient: quotient.ok().flatten().map(Arc::new),
            confinement_of,
            equations_with,
        };
        analysis.order = completeness.map(|()| counting::order(&analysis));
        analysis.states =
            analysis.order.clone().and_then(|order| counting::states(&analysis, &order, budget));
        analysis
    }

    pub fn judge(&self, state: &State, budget: &Budget) -> Verdict {
        self.judge_board(&Board::showing(self.puzzle, state), &state.dont_care, budget)
    }

    fn judge_board(&self, board: &Board, dont_care: &[DontCare], budget: &Budget) -> Verdict {
        let verdict = match dont_care {
            [] => judge::judge(self, &self.goal, board, budget),
            dont_care => {
                dont_care::settle(self, board, dont_care, budget).err().unwrap_or(Verdict::Reachable)
            }
        };
        match verdict {
            Verdict::Reachable if self.puzzle.bandaging.is_some() => Verdict::Undecided(BANDAGED),
            Verdict::Undecided(_)
                if self.puzzle.bandaging.is_none() && board.looks_solved(self.puzzle, dont_care) =>
            {
                Verdict::Reachable
            }
            verdict => verdict,
        }
    }

    /// Whether an unreachable state would be reachable with its twists listed by source, as a move's are.
    pub fn has_rows_of_a_move(&self, state: &State, verdict: &Verdict, budget: &Budget) -> bool {
        // Listing the twists in another order changes no sum and no parity.
        let is_beyond_help =
            |breach: &Breach| matches!(breach.evidence, Evidence::Value { .. } | Evidence::Stray { .. });
        if verdict.breaches().is_empty() || verdict.breaches().iter().any(is_beyond_help) {
            return false;
        }
        let board = Board::showing(self.puzzle, state);
        let reread = state
            .displacement
            .steps()
            .iter()
            .map(|step| Step { twist: board.occupants()[step.from.index()].twist, ..*step });
        let reread =
            State { displacement: Motion::new(reread.collect()), dont_care: state.dont_care.clone() };
        reread != *state && self.judge(&reread, budget) == Verdict::Reachable
    }

    pub fn odds(&self) -> Option<Odds> {
        Some(Odds::new(self.puzzle, &self.orbits, &self.states.as_ref().ok()?.count))
    }

    fn equations(&self) -> impl Iterator<Item = (LawId, &Equation)> {
        self.laws.iter().enumerate().filter_map(|(id, law)| match &law.rule {
            Rule::Equation(equation) => Some((id, equation)),
            _ => None,
        })
    }

    /// The laws on the insides of units that concern no others than these.
    fn laws_within(&self, units: &[UnitId]) -> Vec<LawId> {
        let mut is_within = vec![false; self.structure.units.len()];
        units.iter().for_each(|&unit| is_within[unit] = true);
        let concerns_only_these = |&id: &LawId| match &self.laws[id].rule {
            Rule::Blocks { unit, .. } => is_within[*unit],
            Rule::Equation(equation) => {
                equation.terms.iter().all(|&(id, _)| is_within[self.structure.measures[id].unit])
            }
            Rule::Rest(rest) => rest.scope.iter().all(|part| is_within[part.unit(&self.structure)]),
            _ => false,
        };
        (0..self.laws.len()).filter(concerns_only_these).collect()
    }
}
