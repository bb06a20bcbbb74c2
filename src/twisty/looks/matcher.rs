//! Finds the elements of a projection that have a given look.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use typed_index_collections::TiSlice;

use super::cluster_looks::ClusterLooks;
use crate::algebra::count::Count;
use crate::algebra::group::{Perm, PointColours, Twisted};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::laws::{Part, Projection, flatten};
use crate::twisty::reduce::{ClusterId, Reduction};

/// Finds elements of a projection that have a given look.
#[derive(Debug)]
pub struct Matcher {
    pub projection: Arc<Projection>,
    /// `None` if every point looks different.
    colouring: Option<PointColours>,
}

impl Matcher {
    pub fn new(
        reduction: &Reduction,
        looks: &TiSlice<ClusterId, Option<ClusterLooks>>,
        projection: Arc<Projection>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let colours = colours(reduction, looks, &projection.parts);
        let distinct: FxHashSet<u32> = colours.iter().copied().collect();
        let colouring = (distinct.len() < colours.len())
            .then(|| PointColours::new(&projection.chain, colours, budget));
        Ok(Self {
            colouring: colouring.transpose()?,
            projection,
        })
    }

    /// An element of the projection that looks like the clusters' elements.
    pub fn find(
        &self,
        reduction: &Reduction,
        elements: &TiSlice<ClusterId, Option<Twisted>>,
        budget: &Budget,
    ) -> Result<Option<Perm>, Stop> {
        let example = flatten(reduction, &self.projection.parts, |cluster| {
            elements[cluster].as_ref()
        });
        match &self.colouring {
            Some(colouring) => colouring.find_like(&self.projection.chain, &example, budget),
            None => Ok(self.projection.chain.contains(&example).then_some(example)),
        }
    }

    /// The number of different looks that the projection reaches.
    pub fn looks_reached(&self) -> Count {
        self.projection.chain.order()
            / &self
                .colouring
                .as_ref()
                .map_or_else(Count::one, PointColours::stabiliser_order)
    }
}

/// For each point of the parts, a number that the points that look like it share.
fn colours(
    reduction: &Reduction,
    looks: &TiSlice<ClusterId, Option<ClusterLooks>>,
    parts: &[Part],
) -> Vec<u32> {
    let mut colours: Vec<u32> = Vec::new();
    for &part in parts {
        let (start, cluster) = (colours.len() as u32, part.cluster(reduction));
        match (part, &looks[cluster]) {
            (Part::Places(_), Some(own)) => {
                colours.extend(own.classes.iter().map(|class| start + class))
            }
            (Part::Cluster(_), Some(own)) => {
                for (number, twisting) in reduction.clusters[cluster]
                    .slot_map
                    .twistings
                    .iter()
                    .enumerate()
                {
                    let start = colours.len() as u32;
                    for (class, turns) in own.classes.iter().zip(&own.turns) {
                        let (turn, period) = turns[number];
                        colours.extend((0..twisting.fold).map(|slot| {
                            start + class * twisting.fold + (slot + period - turn) % period
                        }));
                    }
                }
            }
            _ => colours.extend(start..start + part.degree(reduction) as u32),
        }
    }
    colours
}
