//! Permutations outside a group: where one first goes wrong, and members that differ little from it.

use super::chain::Chain;
use super::perm::Perm;
use super::sampler::Sampler;

/// Bases on which a near member is sought.
const BASES_TRIED: usize = 48;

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
            for _ in 1..BASES_TRIED {
                let shuffle = sampler.draw();
                members.push(shuffle.undone_then(&self.member_like(&shuffle.then(element))));
            }
        }
        members
    }

    fn member_like(&self, element: &Perm) -> Perm {
        let mut residue = element.clone();
        for level in self.moving_levels() {
            level.strip(&mut residue);
        }
        residue.undone_then(element)
    }
}
