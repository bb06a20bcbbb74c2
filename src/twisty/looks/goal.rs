//! What "solved" looks like: which pieces of a cluster are interchangeable, and how much of each
//! quantity shows.

use std::sync::{Arc, OnceLock};

use num_integer::Integer;
use typed_index_collections::TiVec;

use super::cluster_looks::ClusterLooks;
use super::matcher::Matcher;
use crate::algebra::group::Twisted;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, Look};
use crate::twisty::laws::{LawId, Part, Projection, with_quantities};
use crate::twisty::orbits::Orbits;
use crate::twisty::reduce::{Cluster, ClusterId, QuantityId, QuantityKind, Reduction};

#[derive(Debug)]
pub struct Goal {
    /// For each piece of the puzzle.
    pub looks: Vec<Look>,
    /// `None` for a cluster whose pieces and twists can all be told apart.
    pub clusters: TiVec<ClusterId, Option<ClusterLooks>>,
    /// For each quantity, the divisor of its modulus up to which it can be seen.
    pub known: TiVec<QuantityId, u32>,
    whole: OnceLock<Matcher>,
    /// By law, for those that need one.
    scopes: TiVec<LawId, OnceLock<Box<Matcher>>>,
}

impl Goal {
    pub fn new(reduction: &Reduction, orbits: &Orbits, looks: Vec<Look>, law_count: usize) -> Self {
        let mut is_shared = vec![false; looks.len()];
        for (place, look) in looks
            .iter()
            .enumerate()
            .filter(|&(place, look)| look.class.index() != place)
        {
            (is_shared[place], is_shared[look.class.index()]) = (true, true);
        }
        let has_look_alikes = |cluster: &Cluster| {
            cluster
                .slot_map
                .orbits()
                .map(|id| &orbits.list[id])
                .any(|orbit| {
                    orbit.places.iter().any(|place| {
                        is_shared[place.index()] || looks[place.index()].visible < orbit.fold
                    })
                })
        };
        let clusters: TiVec<ClusterId, _> = reduction
            .clusters
            .iter()
            .map(|cluster| has_look_alikes(cluster).then(|| ClusterLooks::new(cluster, &looks)))
            .collect();
        let known = reduction.quantities.iter().map(|quantity| {
            match (&clusters[quantity.cluster], quantity.kind) {
                (Some(own), QuantityKind::Sum(twisting)) => {
                    own.turns.iter().fold(quantity.modulus, |known, turns| {
                        known.gcd(&turns[twisting].1)
                    })
                }
                (Some(own), _) if own.blocks_tell_all() => quantity.modulus,
                (Some(_), QuantityKind::Turn(_)) => 1,
                (Some(own), _) if own.alike_pair().is_some() => 1,
                _ => quantity.modulus,
            }
        });
        let scopes = std::iter::repeat_with(OnceLock::new)
            .take(law_count)
            .collect();
        Self {
            known: known.collect(),
            looks,
            clusters,
            whole: OnceLock::new(),
            scopes,
        }
    }

    pub fn read_all(
        &self,
        reduction: &Reduction,
        board: &Board,
    ) -> TiVec<ClusterId, Option<Twisted>> {
        reduction
            .clusters
            .keys()
            .map(|cluster| self.read(reduction, cluster, board))
            .collect()
    }

    /// An element of the cluster with the look of `board`, unless the board breaks a law that the
    /// cluster rests on.
    fn read(&self, reduction: &Reduction, cluster: ClusterId, board: &Board) -> Option<Twisted> {
        let (slot_map, index) = (&reduction.clusters[cluster].slot_map, &reduction.slot_index);
        let by_look = || {
            self.clusters[cluster]
                .as_ref()
                .and_then(|_| slot_map.read_by_look(board, index, &self.looks))
        };
        let element = slot_map.read_exactly(board, index).or_else(by_look)?;
        let looks = self.clusters[cluster].as_ref();
        let whole = looks.and_then(|looks| looks.with_whole_blocks(&element));
        Some(whole.unwrap_or(element))
    }

    /// The matcher for the clusters that are not full, with what can be seen of the others'
    /// quantities.
    pub fn whole(
        &self,
        reduction: &Reduction,
        quotient: &Arc<Projection>,
        budget: &Budget,
    ) -> Result<&Matcher, Stop> {
        cached(&self.whole, || {
            let parts = with_quantities(reduction, &reduction.not_full(), &self.known, budget)?;
            let projection = match parts == quotient.parts {
                true => Arc::clone(quotient),
                false => Arc::new(Projection::new(reduction, parts, budget)?),
            };
            self.matcher(reduction, projection, budget)
        })
    }

    /// The matcher for what can be seen of the scope of one law.
    pub fn scope(
        &self,
        reduction: &Reduction,
        law: LawId,
        scope: &[Part],
        budget: &Budget,
    ) -> Result<&Matcher, Stop> {
        let visible = |&part: &Part| match part {
            Part::Quantity { id, .. } => Part::Quantity {
                id,
                modulus: self.known[id],
            },
            _ => part,
        };
        let matcher = cached(&self.scopes[law], || {
            let projection =
                Projection::new(reduction, scope.iter().map(visible).collect(), budget)?;
            self.matcher(reduction, Arc::new(projection), budget)
                .map(Box::new)
        });
        matcher.map(Box::as_ref)
    }

    pub fn matcher(
        &self,
        reduction: &Reduction,
        projection: Arc<Projection>,
        budget: &Budget,
    ) -> Result<Matcher, Stop> {
        Matcher::new(reduction, &self.clusters, projection, budget)
    }
}

/// A failure is not kept, as a later call may have a larger budget.
fn cached<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, Stop>) -> Result<&T, Stop> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}
