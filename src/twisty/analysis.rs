//! Runs the stages that do not depend on a state, and holds what they find.

use super::laws::Laws;
use super::looks::{Counts, Goal, Odds};
use super::orbits::Orbits;
use super::reduce::Reduction;
use crate::base::budget::Budget;
use crate::model::{Look, Puzzle};

#[derive(Debug)]
pub struct Analysis<'a> {
    pub puzzle: &'a Puzzle,
    pub orbits: Orbits,
    pub laws: Laws,
    pub counts: Counts,
    pub(super) reduction: Reduction,
    pub(super) goal: Goal,
}

impl<'a> Analysis<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Self {
        let orbits = Orbits::new(puzzle);
        let reduction = Reduction::new(puzzle, &orbits, budget);
        let laws = Laws::new(&orbits, &reduction, budget);
        let looks = puzzle.places().iter().map(|place| place.look).collect();
        let goal = Goal::new(&reduction, &orbits, looks, laws.list.len());
        let counts = Counts::new(puzzle, &reduction, &laws, &goal, budget);
        Self {
            puzzle,
            orbits,
            laws,
            counts,
            reduction,
            goal,
        }
    }

    pub fn odds(&self) -> Option<Odds> {
        let states = self.counts.states.as_ref().ok()?;
        Some(Odds::new(self.puzzle, &self.orbits, &states.count))
    }

    /// The goal of the same puzzle, if its pieces had these looks.
    pub(super) fn goal_with(&self, looks: Vec<Look>) -> Goal {
        Goal::new(&self.reduction, &self.orbits, looks, self.laws.list.len())
    }
}
