//! Proves clusters full, and finds the blocks of those that are not.
//!
//! A cluster with all even permutations and all twists of sum 0 has a perfect core K. The whole
//! group contains K if, for each other cluster, some element moves this cluster's pieces and not
//! that one's: commutators of such elements then reach all of K. Between two clusters with all even
//! permutations such an element is lacking only if they are locked (Scott's lemma), and those are
//! merged already. Against any other cluster a witness is sought.

use super::cluster::{Cluster, moves_touching};
use super::turning::Turning;
use crate::algebra::group::{Generator, Perm, blocks, giant};
use crate::base::budget::Budget;
use crate::base::stop::Stop;

/// Locked clusters must have been merged.
pub fn mark_full(clusters: &mut [Cluster], budget: &Budget) -> Result<(), Stop> {
    let others: Vec<usize> = (0..clusters.len())
        .filter(|&id| !clusters[id].has_all_even && clusters[id].size() >= 5)
        .collect();
    for id in 0..clusters.len() {
        let cluster = &clusters[id];
        let elements: Vec<&Generator> = cluster.moves.iter().map(|(_, element)| element).collect();
        let mut is_full = cluster.has_all_even
            && giant::has_all_twists(&elements, cluster.size(), &cluster.slot_map.folds(), budget)?;
        // A group on fewer places is too small to drive this one.
        for other in others
            .iter()
            .map(|&other| &clusters[other])
            .filter(|other| other.size() >= cluster.size())
        {
            is_full = is_full
                && giant::moves_alone(
                    &side_by_side(cluster, other),
                    cluster.size(),
                    other.size(),
                    budget,
                )?;
        }
        clusters[id].is_full = is_full || cluster.is_abelian();
    }
    Ok(())
}

/// The generators on the places of both clusters, those of `other` last.
fn side_by_side(cluster: &Cluster, other: &Cluster) -> Vec<Generator> {
    let offset = cluster.size() as u32;
    let both = |number| {
        let own = cluster
            .generator(number)
            .into_iter()
            .flat_map(Generator::journeys);
        let others = other
            .generator(number)
            .into_iter()
            .flat_map(Generator::journeys);
        Generator::untwisted(
            own.chain(others.map(|(from, to)| (from + offset, to + offset)))
                .collect(),
        )
    };
    moves_touching([cluster, other])
        .into_iter()
        .map(both)
        .collect()
}

pub fn find_blocks(clusters: &mut [Cluster], budget: &Budget) -> Result<(), Stop> {
    for cluster in clusters
        .iter_mut()
        .filter(|cluster| !cluster.has_all_even && cluster.size() > 3)
    {
        cluster.tower = blocks::tower(&cluster.action(), budget)?;
        cluster.turning = turning(cluster, budget)?;
    }
    Ok(())
}

/// Only loose stickers are sought out: pieces that twist by themselves keep their own sum.
fn turning(cluster: &Cluster, budget: &Budget) -> Result<Option<Turning>, Stop> {
    let [twisting] = &cluster.slot_map.twistings[..] else {
        return Ok(None);
    };
    if cluster.tower.is_empty() || (twisting.fold > 1 && !twisting.is_grouped) {
        return Ok(None);
    }
    budget.afford(cluster.moves.len() * cluster.slot_count() * size_of::<u32>())?;
    let on_slots = |(_, generator): &(_, Generator)| {
        cluster.on_slots(&generator.in_full(cluster.size(), &[twisting.fold]))
    };
    let generators: Vec<Perm> = cluster.moves.iter().map(on_slots).collect();
    Ok(Turning::find(&cluster.tower, twisting.fold, &generators))
}
