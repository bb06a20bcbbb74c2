//! Permutations outside a group: where one first goes wrong, and members that differ little from it.

use super::chain::Chain;
use super::perm::Perm;
use super::sampler::Sampler;

/// Members that one search offers.
const DRAWS: usize = 24;

/// A base point whose image no member gives it, once the base points before it have theirs.
pub struct Misfit {
    /// Those earlier points that had a choice.
    pub settled: Vec<u32>,
    pub point: u32,
    /// The images that it could have, rising.
    pub allowed: Vec<u32>,
}

impl Chain {
    /// `None` if some member agrees with `element` on the whole base.
    pub fn misfit(&self, element: &Perm) -> Option<Misfit> {
        let mut residue = element.clone();
        let stuck = self.sift(&mut residue, 0)?;
        let member = residue.undone_then(element);
        let orbit = &self.levels[stuck].orbit;
        let mut allowed: Vec<u32> = orbit.iter().map(|&point| member[point]).collect();
        allowed.sort_unstable();
        let moving = self.levels[..stuck]
            .iter()
            .filter(|level| level.orbit.len() > 1);
        Some(Misfit {
            settled: moving.map(|level| level.orbit[0]).collect(),
            point: orbit[0],
            allowed,
        })
    }

    /// Members that each agree with `element` on as much of some base as they can. If it differs
    /// from a member in few points, some base is likely to miss them all, and give that member. The
    /// bases are images of the chain's own, so they visit the orbits in the same order.
    pub fn members_near(&self, element: &Perm) -> Vec<Perm> {
        let mut members = vec![self.member_like(element)];
        if self.generators().next().is_some() {
            let mut sampler = Sampler::new(self.generators(), 0, Perm::then);
            for _ in 1..DRAWS {
                let shuffle = sampler.draw();
                members.push(shuffle.undone_then(&self.member_like(&shuffle.then(element))));
            }
        }
        members
    }

    /// Random members that agree with `member` on the points below `start`, with which the base
    /// must begin.
    pub fn members_beside(&self, member: &Perm, start: u32) -> Vec<Perm> {
        let Some(level) = self.moving_levels().find(|level| level.orbit[0] >= start) else {
            return Vec::new();
        };
        let mut sampler = Sampler::new(level.generators(), 0, Perm::then);
        (0..DRAWS).map(|_| sampler.draw().then(member)).collect()
    }

    fn member_like(&self, element: &Perm) -> Perm {
        let mut residue = element.clone();
        for level in self.moving_levels() {
            level.strip(&mut residue);
        }
        residue.undone_then(element)
    }
}
