//! The group as it acts on some parts of the puzzle, written as plain permutations with a
//! stabiliser chain.
//!
//! A full cluster enters only through its quantities, each as a ring of points, so even a huge
//! puzzle projects to something small.

use std::borrow::Borrow;

use typed_index_collections::TiSlice;
use typed_index_collections::TiVec;
use typed_index_collections::ti_vec;

use super::dependence::{Column, values_left};
use super::part::Part;
use crate::algebra::count::Count;
use crate::algebra::group::uniform::{CommonTwist, common_twists};
use crate::algebra::group::{Chain, Perm, Twisted};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::MoveId;
use crate::twisty::reduce::{
    ClusterId, Quantity, QuantityId, QuantityKind, Reduction, moves_touching,
};

#[derive(Debug)]
pub struct Projection {
    pub parts: Vec<Part>,
    /// Each move that disturbs the parts.
    pub generators: Vec<(MoveId, Perm)>,
    pub chain: Chain,
    /// For each part, the values that the laws of blocks and the equations leave it once those
    /// before it are fixed.
    pub allowed: Vec<Count>,
    /// The values that the moves really give it.
    pub reached: Vec<Count>,
}

/// The moves as permutations of some parts' points, and a base that takes the parts in turn.
pub(super) struct Layout {
    degree: usize,
    base: Vec<u32>,
    /// For each part.
    base_lengths: Vec<usize>,
    numbers: Vec<MoveId>,
    perms: Vec<Perm>,
}

impl Layout {
    pub fn new(reduction: &Reduction, parts: &[Part], budget: &Budget) -> Result<Self, Stop> {
        let (mut degree, mut base, mut base_lengths) = (0, Vec::new(), Vec::new());
        for part in parts {
            let own = part.base(reduction);
            base_lengths.push(own.len());
            base.extend(own.into_iter().map(|point| degree as u32 + point));
            degree += part.degree(reduction);
        }
        let clusters = parts.iter().map(|part| part.cluster(reduction));
        let numbers = moves_touching(clusters.map(|id| &reduction.clusters[id]));
        budget.afford(4 * (numbers.len() + 8) * degree * size_of::<u32>())?;
        let mut perms = Vec::new();
        for &number in &numbers {
            budget.check()?;
            perms.push(flatten(reduction, parts, |id| {
                reduction.clusters[id].element(number)
            }));
        }
        Ok(Self {
            degree,
            base,
            base_lengths,
            numbers,
            perms,
        })
    }

    pub fn chain(&self, bound: &Count, budget: &Budget) -> Result<Chain, Stop> {
        Chain::new(self.degree, &self.perms, &self.base, Some(bound), budget)
    }
}

impl Projection {
    pub fn new(reduction: &Reduction, parts: Vec<Part>, budget: &Budget) -> Result<Self, Stop> {
        let layout = Layout::new(reduction, &parts, budget)?;
        let allowed = allowed(reduction, &parts, budget)?;
        let bound =
            allowed.iter().product::<Count>() / &lost_to_common_twists(reduction, &parts, budget)?;
        let chain = layout.chain(&bound, budget)?;
        let reached = {
            let mut lengths = chain.orbit_lengths();
            layout
                .base_lengths
                .iter()
                .map(|&levels| lengths.by_ref().take(levels).map(Count::of).product())
                .collect()
        };
        Ok(Self {
            parts,
            generators: layout.numbers.into_iter().zip(layout.perms).collect(),
            chain,
            allowed,
            reached,
        })
    }
}

/// The clusters, followed by as few quantities of the other clusters as determine them all, modulo
/// `known`.
pub fn with_quantities(
    reduction: &Reduction,
    clusters: &[ClusterId],
    known: &TiSlice<QuantityId, u32>,
    budget: &Budget,
) -> Result<Vec<Part>, Stop> {
    let mut parts: Vec<Part> = clusters
        .iter()
        .map(|&cluster| Part::Cluster(cluster))
        .collect();
    let mut is_included: TiVec<ClusterId, bool> = ti_vec![false; reduction.clusters.len()];
    clusters
        .iter()
        .for_each(|&cluster| is_included[cluster] = true);
    let others: Vec<Part> = (reduction.simplest_first.iter())
        .filter(|&&id| !is_included[reduction.quantities[id].cluster])
        .map(|&id| Part::Quantity {
            id,
            modulus: known[id],
        })
        .collect();
    // A quantity may be left out only if what can be seen determines it.
    let own = clusters
        .iter()
        .flat_map(|&cluster| reduction.quantities_of(cluster));
    let own = own.map(|id| (&reduction.quantities[id], known[id]));
    let columns: Vec<Column> = own
        .chain(others.iter().flat_map(|part| part.columns(reduction)))
        .collect();
    let left = values_left(&columns, budget)?.split_off(columns.len() - others.len());
    parts.extend(
        others
            .into_iter()
            .zip(left)
            .filter(|&(_, values_left)| values_left > 1)
            .map(|(part, _)| part),
    );
    Ok(parts)
}

fn allowed(reduction: &Reduction, parts: &[Part], budget: &Budget) -> Result<Vec<Count>, Stop> {
    let columns: Vec<Vec<Column>> = parts.iter().map(|part| part.columns(reduction)).collect();
    let mut values_left = values_left(&columns.concat(), budget)?.into_iter();
    let allowed = parts.iter().zip(&columns).map(|(part, columns)| {
        let narrowing = columns
            .iter()
            .zip(&mut values_left)
            .map(|(&(_, modulus), values_left)| (modulus / values_left) as usize);
        part.envelope(reduction) / &narrowing.map(Count::of).product()
    });
    Ok(allowed.collect())
}

/// How far the group falls short of what the laws allow because some pieces can only all twist
/// together. Knowing that spares a large chain its proof.
fn lost_to_common_twists(
    reduction: &Reduction,
    parts: &[Part],
    budget: &Budget,
) -> Result<Count, Stop> {
    let mut lost = Count::one();
    let mut amounts = Vec::new();
    for &part in parts {
        let Part::Cluster(id) = part else { continue };
        let cluster = &reduction.clusters[id];
        if !cluster.has_all_even || !cluster.has_twists() {
            continue;
        }
        let elements: Vec<Twisted> = cluster
            .moves
            .iter()
            .filter_map(|&(number, _)| cluster.element(number))
            .collect();
        for (twisting, fold) in cluster.slot_map.folds().into_iter().enumerate() {
            for CommonTwist {
                modulus,
                amounts: own,
            } in common_twists(&elements, twisting, fold)
            {
                lost = lost * &Count::of(modulus as usize).pow(cluster.size() - 1);
                let numbers = cluster.moves.iter().map(|&(number, _)| number.0);
                let values = numbers
                    .zip(own)
                    .filter(|&(_, amount)| amount != 0)
                    .collect();
                amounts.push(Quantity {
                    cluster: id,
                    kind: QuantityKind::Sum(twisting),
                    modulus,
                    values,
                });
            }
        }
    }
    if amounts.is_empty() {
        return Ok(lost);
    }
    // The common amount may itself take values that the sums and parities leave open.
    let mut columns: Vec<Column> = parts
        .iter()
        .flat_map(|part| part.columns(reduction))
        .collect();
    let known = columns.len();
    columns.extend(amounts.iter().map(|quantity| (quantity, quantity.modulus)));
    let open = values_left(&columns, budget)?.split_off(known);
    Ok(lost
        / &open
            .into_iter()
            .map(|values| Count::of(values as usize))
            .product())
}

/// One permutation of all the parts' points. A cluster with no element stays as it is.
pub fn flatten<Element: Borrow<Twisted>>(
    reduction: &Reduction,
    parts: &[Part],
    element: impl Fn(ClusterId) -> Option<Element>,
) -> Perm {
    let mut images: Vec<u32> = Vec::new();
    for &part in parts {
        let (start, id) = (images.len() as u32, part.cluster(reduction));
        let cluster = &reduction.clusters[id];
        match (part, element(id).as_ref().map(Borrow::<Twisted>::borrow)) {
            (_, None) => images.extend(start..start + part.degree(reduction) as u32),
            (Part::Places(_), Some(element)) => {
                images.extend(element.perm.images().iter().map(|image| start + image))
            }
            (Part::Cluster(_), Some(element)) => {
                for (number, twisting) in cluster.slot_map.twistings.iter().enumerate() {
                    let start = images.len() as u32;
                    images.extend(
                        element
                            .slot_images(number, twisting.fold)
                            .map(|image| start + image),
                    );
                }
            }
            (Part::Quantity { id, modulus }, Some(element)) => {
                let value = reduction.quantities[id]
                    .kind
                    .of(cluster, element)
                    .unwrap_or(0);
                images.extend((0..modulus).map(|point| start + (point + value) % modulus));
            }
        }
    }
    Perm::new(images)
}
