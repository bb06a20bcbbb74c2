//! Uniformly random elements of a stabiliser chain.

use super::chain::Chain;
use super::perm::Perm;
use crate::base::random::Random;

impl Chain {
    /// Each element is the product of one way home from each level, in just one way.
    pub fn draw(&self, random: &mut Random) -> Perm {
        let mut element = Perm::identity(self.degree());
        for level in self.moving_levels() {
            if let Some(way) = level.way_home(level.orbit[random.uniform(level.orbit.len())]) {
                element.append(&way);
            }
        }
        element
    }
}
