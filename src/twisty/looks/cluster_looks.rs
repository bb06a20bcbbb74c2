//! Which pieces of one cluster look alike, and how much of their twists shows.

use rustc_hash::FxHashMap;

use crate::algebra::count::Count;
use crate::model::Look;
use crate::twisty::reduce::Cluster;

#[derive(Debug)]
pub struct ClusterLooks {
    /// For each place, the first place whose piece looks the same.
    pub classes: Vec<u32>,
    /// For each place and twisting, how far the piece is turned, and the least turn that does not
    /// show.
    pub turns: Vec<Vec<(u32, u32)>>,
}

impl ClusterLooks {
    pub fn new(cluster: &Cluster, looks: &[Look]) -> Self {
        let (mut first, mut classes, mut turns) = (FxHashMap::default(), Vec::new(), Vec::new());
        for (appearance, place) in cluster
            .slot_map
            .appearances(looks, |slot| slot)
            .into_iter()
            .zip(0..)
        {
            classes.push(*first.entry(appearance.key).or_insert(place));
            turns.push(appearance.turns);
        }
        Self { classes, turns }
    }

    /// Two places whose pieces look alike.
    pub fn alike_pair(&self) -> Option<(u32, u32)> {
        self.classes
            .iter()
            .copied()
            .zip(0..)
            .find(|(class, place)| class != place)
    }

    /// The number of elements that leave the cluster's look as it is.
    pub fn symmetries(&self, cluster: &Cluster) -> Count {
        let mut sizes = vec![0; self.classes.len()];
        self.classes
            .iter()
            .for_each(|&class| sizes[class as usize] += 1);
        let hidden_twists = (self
            .turns
            .iter()
            .flat_map(|turns| turns.iter().zip(&cluster.slot_map.twistings)))
        .map(|(&(_, period), twisting)| Count::of((twisting.fold / period) as usize));
        sizes
            .into_iter()
            .map(Count::factorial)
            .chain(hidden_twists)
            .product()
    }
}
