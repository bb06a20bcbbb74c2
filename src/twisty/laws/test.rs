//! How a person can check a subgroup law, and what its group is called.

use super::guide::Guide;
use super::matching::{Matching, View};
use super::part::Part;
use crate::algebra::group::{Perm, naming, structure};
use crate::model::PlaceId;
use crate::twisty::reduce::{Cluster, Reduction};

/// Sets of places, in no order: one set, or the pairs of a pairing.
pub type Figure = Vec<Vec<PlaceId>>;

#[derive(Clone, Debug, Default)]
pub struct Test {
    /// False if the law is on too many places to seek one.
    pub is_found: bool,
    /// Of the group on the subject's places, where it is proved.
    pub name: Option<String>,
    /// The arrangements reached are just those that take each of these to one of these. Empty if
    /// no such family was found.
    pub figures: Vec<Figure>,
    /// The cycles of an arrangement that is reached. Repeating it makes all the figures from those
    /// with the indices in `starters`.
    pub shift: Vec<Vec<PlaceId>>,
    pub starters: Vec<usize>,
    /// With what is given, these pieces force all the others of the subject.
    pub forcing: Vec<PlaceId>,
    /// Whether the subject's own places are given, so that the law is about its twists.
    pub are_places_given: bool,
}

impl Test {
    pub(super) fn new(reduction: &Reduction, guide: &Guide) -> Self {
        let slots = guide.chain.forcing_points();
        let slots = slots.filter_map(|point| guide.slot(reduction, point));
        let mut test = Self {
            is_found: true,
            name: None,
            figures: Vec::new(),
            shift: Vec::new(),
            starters: Vec::new(),
            forcing: slots.map(|(slot, _)| slot.place).collect(),
            are_places_given: matches!(guide.parts[..], [Part::Places(_), _]),
        };
        if let [Part::Places(cluster)] = guide.parts[..] {
            test.name = naming::name(&guide.chain);
            if let Some(found) = structure::smallest(&guide.chain) {
                let cluster = &reduction.clusters[cluster];
                test.figures = on_puzzle(cluster, &found.figures);
                test.shift = cycles(cluster, &found.shift);
                test.starters = found.starters;
            }
        }
        test
    }
}

/// Each figure of the leader, with the follower's that moves like it.
pub(super) fn matches(reduction: &Reduction, matching: &Matching) -> Vec<(Figure, Figure)> {
    let figures = |view: View| {
        let cluster = &reduction.clusters[view.cluster];
        on_puzzle(cluster, &view.figures(cluster))
    };
    let followers = figures(matching.follower);
    let partners = matching.map.images().iter();
    let partners = partners.map(|&at| followers[at as usize].clone());
    figures(matching.leader).into_iter().zip(partners).collect()
}

/// The stickers of rigid groups go round side by side.
fn cycles(cluster: &Cluster, perm: &Perm) -> Vec<Vec<PlaceId>> {
    let mut cycles = Vec::new();
    perm.for_each_cycle(|cycle| {
        let stickers = cluster.leader().places(cycle);
        let each = stickers.len() / cycle.len();
        for first in (0..each).filter(|_| cycle.len() > 1) {
            cycles.push(stickers[first..].iter().copied().step_by(each).collect());
        }
    });
    cycles
}

fn on_puzzle(cluster: &Cluster, figures: &[Vec<Vec<u32>>]) -> Vec<Figure> {
    let places = |cell: &Vec<u32>| cluster.leader().places(cell);
    figures
        .iter()
        .map(|cells| cells.iter().map(places).collect())
        .collect()
}
