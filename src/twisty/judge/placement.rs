//! The laws on which the clusters rest: orbits, orientations, rigid groups, locks and blocks.

use num_integer::Integer;
use rustc_hash::{FxHashMap, FxHashSet};

use super::trial::Trial;
use super::verdict::{Breach, Evidence};
use crate::algebra::group::Perm;
use crate::model::{Board, PlaceId, Step};
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::{Part, Rule};
use crate::twisty::looks::Goal;
use crate::twisty::orbits::OrbitId;
use crate::twisty::reduce::{ClusterId, SlotMap};

/// The places of an orbit whose pieces cannot sit as they do, each with the clockwise steps by
/// which it is past an orientation that it can have. None, if look-alike pieces can be read so that
/// all is well.
pub fn turned_pieces(
    analysis: &Analysis,
    goal: &Goal,
    board: &Board,
    id: OrbitId,
) -> Vec<(PlaceId, u32)> {
    let (orbits, index) = (&analysis.orbits, &analysis.reduction.slot_index);
    let orbit = &orbits.list[id];
    let turned = orbit.places.iter().filter_map(|&place| {
        let occupant = board.occupants()[place.index()];
        let step = Step {
            from: occupant.piece,
            to: place,
            twist: occupant.twist,
            fold: orbit.fold,
        };
        let excess = orbits.natural_twist(&step)
            % orbit.stride().gcd(&goal.looks[step.from.index()].visible);
        (excess != 0 && orbits.orbit_of(step.from) == id).then_some((place, excess))
    });
    let mut turned: Vec<_> = turned.collect();
    if !turned.is_empty()
        && SlotMap::of_orbit(orbits, id)
            .read_by_look(board, index, &goal.looks)
            .is_some()
    {
        turned.clear();
    }
    turned
}

impl Trial<'_> {
    /// Finds out why the clusters that cannot be read cannot.
    pub fn check_placement(&mut self) {
        let analysis = self.analysis;
        let unread: Vec<ClusterId> = self
            .elements
            .keys()
            .filter(|&cluster| self.elements[cluster].is_none())
            .collect();
        if unread.is_empty() {
            return;
        }
        let orbits_of =
            |&cluster: &ClusterId| analysis.reduction.clusters[cluster].slot_map.orbits();
        let doubtful: FxHashSet<OrbitId> = unread.iter().flat_map(orbits_of).collect();
        let mut failed = FxHashSet::default();
        for orbit in unread.iter().flat_map(orbits_of) {
            if let Some(breach) = self.stray_piece(orbit).or_else(|| self.turned_piece(orbit)) {
                self.breaches.push(breach);
                failed.insert(orbit);
            }
        }
        let slot_map_laws = analysis
            .laws
            .list
            .iter_enumerated()
            .filter_map(|(id, law)| match &law.rule {
                Rule::Grouped(slot_map) | Rule::Locked(slot_map)
                    if slot_map.orbits().all(|orbit| doubtful.contains(&orbit)) =>
                {
                    Some((id, slot_map))
                }
                _ => None,
            });
        for (id, slot_map) in slot_map_laws.clone() {
            if slot_map.orbits().all(|orbit| !failed.contains(&orbit)) && !self.can_read(slot_map) {
                self.blame(id, Evidence::Pattern);
                failed.extend(slot_map.orbits().last());
            }
        }
        // With look-alikes each pair of locked orbits can agree, and still not all at once.
        if self.breaches.is_empty() {
            self.blame_jointly(slot_map_laws.map(|(id, _)| id));
        }
    }

    pub fn check_blocks(&mut self) {
        for (id, law) in self.analysis.laws.list.iter_enumerated() {
            if let Rule::Blocks { cluster, level } = law.rule
                && let Some(element) = self.elements[cluster]
                    .as_ref()
                    .filter(|_| self.can_see(Part::Places(cluster)))
                && self.analysis.reduction.clusters[cluster].tower[level]
                    .induced(&element.perm)
                    .is_none()
            {
                self.blame(id, Evidence::Pattern);
            } else if let Rule::Turns(cluster) = law.rule
                && !self.misturned(cluster).is_empty()
            {
                self.blame(id, Evidence::Pattern);
            }
        }
    }

    /// The blocks that hold a piece turned as it cannot be, each with that turn. None, unless all
    /// blocks are seen to be whole.
    pub fn misturned(&self, id: ClusterId) -> Vec<(usize, Perm)> {
        let cluster = &self.analysis.reduction.clusters[id];
        let (Some(turning), Some(element), true) = (
            &cluster.turning,
            &self.elements[id],
            self.can_see(Part::Cluster(id)),
        ) else {
            return Vec::new();
        };
        let (frames, perm) = (&turning.frames, cluster.on_slots(element));
        let journeys = (0..frames.lists.len()).map(|from| frames.journey(from, &perm));
        let mut misturned = journeys.collect::<Option<Vec<_>>>().unwrap_or_default();
        misturned.retain(|(_, turn)| frames.turns.index_of(turn).is_none());
        misturned.sort_unstable();
        misturned
    }

    fn can_read(&self, slot_map: &SlotMap) -> bool {
        slot_map
            .read_by_look(
                self.board,
                &self.analysis.reduction.slot_index,
                &self.goal.looks,
            )
            .is_some()
    }

    fn stray_piece(&self, id: OrbitId) -> Option<Breach> {
        let (orbits, looks) = (&self.analysis.orbits, &self.goal.looks);
        let places = &orbits.list[id].places;
        let journeys = places
            .iter()
            .map(|&place| (place, self.board.occupants()[place.index()].piece));
        let mut surplus = FxHashMap::default();
        for (place, piece) in journeys.clone() {
            *surplus.entry(looks[piece.index()].class).or_insert(0) += 1;
            *surplus.entry(looks[place.index()].class).or_insert(0) -= 1;
        }
        let mut strangers = journeys.filter(|&(_, piece)| orbits.orbit_of(piece) != id);
        let (place, piece) =
            strangers.find(|(_, piece)| surplus[&looks[piece.index()].class] > 0)?;
        let home = orbits.orbit_of(piece);
        let law = self.analysis.laws.confinement_of[if orbits.list[home].is_fixed() {
            home
        } else {
            id
        }]
        .places?;
        Some(Breach {
            law,
            evidence: Evidence::Stray { place, piece },
        })
    }

    fn turned_piece(&self, id: OrbitId) -> Option<Breach> {
        let orbits = &self.analysis.orbits;
        let law = self.analysis.laws.confinement_of[id].orientations?;
        if self.can_read(&SlotMap::of_orbit(orbits, id)) {
            return None;
        }
        let Rule::Orientation(all) = &self.analysis.laws.list[law].rule else {
            return None;
        };
        // The orbits of one law share the evidence, which is gathered for the first of them.
        if let Some(known) = self.breaches.iter().rfind(|breach| breach.law == law) {
            return Some(*known);
        }
        let mut turned = all
            .iter()
            .flat_map(|&id| turned_pieces(self.analysis, self.goal, self.board, id));
        let first = turned.next().map(|(place, _)| Evidence::Turned {
            place,
            others: turned.count(),
        });
        Some(Breach {
            law,
            evidence: first.unwrap_or(Evidence::Pattern),
        })
    }
}
