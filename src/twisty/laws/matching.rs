//! Ties through a shared quotient: two clusters that permute some figures of theirs alike.
//!
//! Four places can be paired up in three ways, and a cluster with blocks permutes those. Where a
//! bijection between the figures of two clusters commutes with every move, it is a law.

use super::dependence::values_left;
use super::part::Part;
use super::projection::{Projection, flatten};
use crate::algebra::count::Count;
use crate::algebra::group::action::Action;
use crate::algebra::group::{Chain, Generator, Perm};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::reduce::{Cluster, ClusterId, Reduction};

/// Figures that a cluster permutes: its places, its blocks, or the ways to pair up four of either.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub cluster: ClusterId,
    /// Of the tower; `None` for the places.
    level: Option<usize>,
    is_of_pairings: bool,
}

#[derive(Debug)]
pub struct Matching {
    pub leader: View,
    pub follower: View,
    /// From each figure of the leader to the follower's that moves like it.
    pub map: Perm,
}

impl View {
    /// Two figures make a parity, which the equations have dealt with.
    fn all(reduction: &Reduction, id: ClusterId) -> Vec<Self> {
        let cluster = &reduction.clusters[id];
        let view = |level, is_of_pairings| Self {
            cluster: id,
            level,
            is_of_pairings,
        };
        let levels = std::iter::once(None).chain((0..cluster.tower.len()).map(Some));
        let mut views: Vec<Self> = levels.map(|level| view(level, false)).collect();
        let top = cluster.tower.len().checked_sub(1);
        views.extend((view(top, false).count(cluster) == 4).then(|| view(top, true)));
        views.retain(|view| view.count(cluster) > 2);
        views
    }

    fn count(self, cluster: &Cluster) -> usize {
        match self.level {
            _ if self.is_of_pairings => 3,
            Some(level) => cluster.tower[level].count(),
            None => cluster.size(),
        }
    }

    /// Each as its cells of the cluster's places.
    pub fn figures(self, cluster: &Cluster) -> Vec<Vec<Vec<u32>>> {
        let cells = match self.level {
            Some(level) => cluster.tower[level].members(),
            None => (0..cluster.size() as u32).map(|at| vec![at]).collect(),
        };
        if !self.is_of_pairings {
            return cells.into_iter().map(|cell| vec![cell]).collect();
        }
        let pair = |a: usize, b: usize| [&cells[a][..], &cells[b]].concat();
        [(1, 2, 3), (2, 1, 3), (3, 1, 2)]
            .map(|(b, c, d)| vec![pair(0, b), pair(c, d)])
            .into()
    }

    /// How a permutation of the places moves the figures, unless it breaks one up.
    pub fn induced(self, cluster: &Cluster, perm: &Perm) -> Option<Perm> {
        let cells = match self.level {
            Some(level) => cluster.tower[level].induced(perm)?,
            None => perm.clone(),
        };
        // The bits in which two of four numbers differ tell their pairing.
        Some(match self.is_of_pairings {
            true => (1..4).map(|other| (cells[0] ^ cells[other]) - 1).collect(),
            false => cells,
        })
    }

    fn of_move(self, cluster: &Cluster, generator: Option<&Generator>) -> Perm {
        generator
            .and_then(|generator| self.induced(cluster, &generator.perm(cluster.size())))
            .unwrap_or_else(|| Perm::identity(self.count(cluster)))
    }

    fn moves(self, cluster: &Cluster) -> Vec<(u32, Generator)> {
        let on_figures = |generator| Generator::of_perm(&self.of_move(cluster, Some(generator)));
        let moves = cluster.moves.iter();
        moves
            .map(|(number, generator)| (number.0, on_figures(generator)))
            .collect()
    }

    fn map_onto(
        self,
        other: Self,
        reduction: &Reduction,
        budget: &Budget,
    ) -> Result<Option<Perm>, Stop> {
        let [own, theirs] = [self, other].map(|view| &reduction.clusters[view.cluster]);
        let count = self.count(own);
        if count != other.count(theirs) {
            return Ok(None);
        }
        let moves = [self.moves(own), other.moves(theirs)];
        let [own, theirs] = moves
            .each_ref()
            .map(|moves| Action::new(count, moves.iter().map(|(number, each)| (*number, each))));
        own.map_onto(&theirs, budget)
    }
}

impl Matching {
    /// A tie between part `at` of the quotient and an earlier one that costs the whole `factor`.
    pub fn find(
        reduction: &Reduction,
        quotient: &Projection,
        at: usize,
        factor: &Count,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let Part::Cluster(subject) = quotient.parts[at] else {
            return Ok(None);
        };
        let earlier = &quotient.parts[..at];
        for follower in View::all(reduction, subject) {
            let partners = earlier.iter().map(|part| part.cluster(reduction));
            for leader in partners.flat_map(|partner| View::all(reduction, partner)) {
                let Some(map) = leader.map_onto(follower, reduction, budget)? else {
                    continue;
                };
                if !costs(reduction, quotient, at, follower, factor, budget)? {
                    break;
                }
                return Ok(Some(Self {
                    leader,
                    follower,
                    map,
                }));
            }
        }
        Ok(None)
    }
}

/// Whether the equations with the parts before `at` leave the figures `factor` arrangements. They
/// cannot leave more, if a tie dictates the figures.
fn costs(
    reduction: &Reduction,
    quotient: &Projection,
    at: usize,
    view: View,
    factor: &Count,
    budget: &Budget,
) -> Result<bool, Stop> {
    let (parts, values) = free_quantities(reduction, &quotient.parts[..at], budget)?;
    let cluster = &reduction.clusters[view.cluster];
    let (mut base, mut start) = (Vec::new(), 0);
    for part in &parts {
        base.push(start);
        start += part.degree(reduction) as u32;
    }
    let degree = start as usize + view.count(cluster);
    base.extend(start..degree as u32);
    let mut perms = Vec::new();
    for &(number, _) in &quotient.generators {
        let rings = flatten(reduction, &parts, |id| {
            reduction.clusters[id].element(number)
        });
        let figures = view.of_move(cluster, cluster.generator(number));
        let figures = figures.images().iter().map(|image| start + image);
        perms.push(rings.images().iter().copied().chain(figures).collect());
    }
    let bound = values * factor;
    Ok(Chain::new(degree, &perms, &base, Some(&bound), budget)?.order() == bound)
}

/// As few quantities of some clusters as determine them all, and the values that they take together.
fn free_quantities(
    reduction: &Reduction,
    clusters: &[Part],
    budget: &Budget,
) -> Result<(Vec<Part>, Count), Stop> {
    let ids = clusters
        .iter()
        .flat_map(|part| reduction.quantities_of(part.cluster(reduction)));
    let whole = |id| Part::Quantity {
        id,
        modulus: reduction.quantities[id].modulus,
    };
    let mut parts: Vec<Part> = ids.map(whole).collect();
    let columns = parts.iter().flat_map(|part| part.columns(reduction));
    let left = values_left(&columns.collect::<Vec<_>>(), budget)?;
    let values = left.iter().map(|&each| Count::of(each as usize)).product();
    let mut left = left.into_iter();
    parts.retain(|_| left.next() > Some(1));
    Ok((parts, values))
}
