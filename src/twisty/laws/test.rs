//! How a person can check a subgroup law, and what its group is called.

use super::guide::Guide;
use super::matching::{Matching, View};
use super::part::Part;
use crate::algebra::group::{naming, structure};
use crate::model::PlaceId;
use crate::twisty::reduce::{Cluster, Reduction};

/// Sets of places, in no order: one set, or the pairs of a pairing.
pub type Figure = Vec<Vec<PlaceId>>;

#[derive(Clone, Debug)]
pub struct Test {
    /// Of the group on the subject's places, where it is proved.
    pub name: Option<String>,
    /// The arrangements reached are just those that take each of these to one of these. Empty if
    /// no such family was found.
    pub figures: Vec<Figure>,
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
            name: None,
            figures: Vec::new(),
            forcing: slots.map(|(slot, _)| slot.place).collect(),
            are_places_given: matches!(guide.parts[..], [Part::Places(_), _]),
        };
        if let [Part::Places(cluster)] = guide.parts[..] {
            test.name = naming::name(&guide.chain);
            let found = structure::smallest(&guide.chain).unwrap_or_default();
            test.figures = on_puzzle(&reduction.clusters[cluster], &found);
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

fn on_puzzle(cluster: &Cluster, figures: &[Vec<Vec<u32>>]) -> Vec<Figure> {
    let places = |cell: &Vec<u32>| cluster.leader().places(cell);
    figures
        .iter()
        .map(|cells| cells.iter().map(places).collect())
        .collect()
}
