//! Finds what moves as one: points that lie round one piece, and orbits that copy each other.
//!
//! Both are maps that commute with every generator, within one orbit or between two.

use rustc_hash::FxHashMap;

use super::action::Action;
use super::perm::Perm;
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// The points of an orbit, as rings that keep their cyclic order.
pub struct Rings {
    /// The points in one ring.
    pub fold: usize,
    /// Ring after ring.
    pub points: Vec<u32>,
}

impl Rings {
    /// `None` if each point is a ring by itself.
    pub fn find(action: &Action, budget: &Budget) -> Result<Option<Self>, Stop> {
        let Some(turn) = action.cyclic_symmetry(budget)? else {
            return Ok(None);
        };
        let mut rings = Self {
            fold: 1,
            points: Vec::new(),
        };
        turn.for_each_cycle(|cycle| {
            rings.points.extend(cycle);
            rings.fold = cycle.len();
        });
        Ok(Some(rings))
    }
}

/// The orbits seen so far that copy no earlier one, by fingerprint.
#[derive(Default)]
pub struct Leaders(FxHashMap<u64, Vec<usize>>);

impl Leaders {
    /// The leader that an orbit copies, with the map from the leader's points to its own. If there
    /// is none, the orbit becomes a leader.
    pub fn enrol<'a>(
        &mut self,
        orbit: usize,
        action_of: impl Fn(usize) -> Action<'a>,
        budget: &Budget,
    ) -> Result<Option<(usize, Perm)>, Stop> {
        let action = action_of(orbit);
        let rivals = self.0.entry(action.fingerprint()).or_default();
        for &leader in rivals.iter() {
            budget.spend(1)?;
            if let Some(map) = action_of(leader).map_onto(&action, budget)? {
                return Ok(Some((leader, map)));
            }
        }
        rivals.push(orbit);
        Ok(None)
    }
}
