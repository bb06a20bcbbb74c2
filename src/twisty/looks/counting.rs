//! The order of the group and the number of states, each also as a product that a person can
//! follow.

use super::cluster_looks::ClusterLooks;
use super::goal::Goal;
use crate::algebra::count::Count;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::Puzzle;
use crate::twisty::laws::{Column, Law, Laws, Rule, values_left};
use crate::twisty::reduce::{Cluster, Reduction};

#[derive(Debug)]
pub struct Counts {
    /// The ways to take the puzzle apart and rebuild it.
    pub configurations: Count,
    pub order: Result<Factored, Stop>,
    pub states: Result<Factored, Stop>,
}

/// A count, as the ways to rebuild the clusters divided by something.
#[derive(Clone, Debug)]
pub struct Factored {
    pub count: Count,
    pub clusters: Vec<LikeClusters>,
    pub divisor: Count,
}

/// Clusters that agree in size and folds.
#[derive(Clone, Debug)]
pub struct LikeClusters {
    pub size: usize,
    pub folds: Vec<u32>,
    pub count: usize,
}

impl Counts {
    pub fn new(
        puzzle: &Puzzle,
        reduction: &Reduction,
        laws: &Laws,
        goal: &Goal,
        budget: &Budget,
    ) -> Self {
        let kinds = puzzle.kinds().iter();
        let configurations = kinds
            .map(|kind| Count::arrangements(kind.size, kind.fold))
            .product();
        let order = laws.completeness.map(|()| order(reduction, laws));
        let states = match &order {
            Ok(_) if goal.clusters.iter().any(Option::is_some) => {
                states(reduction, laws, goal, budget)
            }
            _ => order.clone(),
        };
        Self {
            configurations,
            order,
            states,
        }
    }
}

fn order(reduction: &Reduction, laws: &Laws) -> Factored {
    let is_within_clusters = |law: &&Law| {
        matches!(
            law.rule,
            Rule::Blocks { .. } | Rule::Turns(_) | Rule::Equation(_) | Rule::Subgroup(_)
        )
    };
    let laws = laws.list.iter().filter(is_within_clusters);
    let mut divisor: Count = laws.map(|law| &law.factor).product();
    let mut shapes = Vec::new();
    for cluster in &reduction.clusters {
        shapes.push(match &cluster.turning {
            // Counted as the pieces that its stickers make up: 16! · 12^16, and not 64!.
            Some(turning) => {
                let blocks = (0..=turning.level).map(|level| cluster.block_factor(level));
                divisor = divisor / &blocks.product() / &turning.factor();
                let frames = &turning.frames;
                (frames.lists.len(), vec![frames.turns.elements.len() as u32])
            }
            None => shape(cluster),
        });
    }
    Factored::new(shapes, divisor)
}

fn shape(cluster: &Cluster) -> (usize, Vec<u32>) {
    (cluster.size(), cluster.slot_map.folds())
}

/// Each full cluster shows all its looks for each value of its visible quantities. So the states
/// are those looks, times the looks of the other clusters together with those quantities.
fn states(
    reduction: &Reduction,
    laws: &Laws,
    goal: &Goal,
    budget: &Budget,
) -> Result<Factored, Stop> {
    let hidden = |(cluster, looks): (&Cluster, &Option<ClusterLooks>)| match looks {
        _ if !cluster.is_full => cluster.configurations(),
        Some(looks) => looks.symmetries(cluster),
        None => Count::one(),
    };
    let columns: Vec<Column> = (reduction
        .simplest_first
        .iter()
        .map(|&id| (&reduction.quantities[id], goal.known[id])))
    .filter(|(quantity, _)| reduction.clusters[quantity.cluster].is_full)
    .collect();
    let reached = match &laws.quotient {
        Some(quotient) => goal.whole(reduction, quotient, budget)?.looks_reached(),
        None => values_left(&columns, budget)?
            .into_iter()
            .map(|values_left| Count::of(values_left as usize))
            .product(),
    };
    let visible_values: Count = columns
        .iter()
        .map(|&(_, known)| Count::of(known as usize))
        .product();
    let divisor: Count = reduction
        .clusters
        .iter()
        .zip(&goal.clusters)
        .map(hidden)
        .product::<Count>()
        * &visible_values
        / &reached;
    // Written over the symmetries of every cluster, the divisor reads as people expect: 24! /
    // (4!)^6.
    let symmetries: Count = reduction
        .clusters
        .iter()
        .zip(&goal.clusters)
        .filter_map(|(cluster, looks)| Some(looks.as_ref()?.symmetries(cluster)))
        .product();
    let rest = divisor / &symmetries;
    let shapes = reduction.clusters.iter().map(shape).collect();
    Ok(Factored::new(shapes, symmetries * &rest.in_primes()))
}

impl Factored {
    /// `shapes` holds the size and the folds of each cluster.
    fn new(shapes: Vec<(usize, Vec<u32>)>, divisor: Count) -> Self {
        let mut clusters: Vec<LikeClusters> = Vec::new();
        for (size, folds) in shapes {
            match clusters
                .iter_mut()
                .rfind(|known| known.size == size && known.folds == folds)
            {
                Some(known) => known.count += 1,
                None => clusters.push(LikeClusters {
                    size,
                    folds,
                    count: 1,
                }),
            }
        }
        let ways = |LikeClusters { size, folds, count }: &LikeClusters| {
            let twists = folds
                .iter()
                .map(|&fold| Count::of(fold as usize).pow(*size));
            (Count::factorial(*size) * &twists.product()).pow(*count)
        };
        let count = clusters.iter().map(ways).product::<Count>() / &divisor;
        Self {
            count,
            clusters,
            divisor,
        }
    }
}
