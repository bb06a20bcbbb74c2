//! Clusters: orbits, made as simple as they can be.
//!
//! In a cluster every orientation is possible, stickers that travel together are one piece, and
//! orbits that copy each other count once.

use typed_index_collections::TiVec;

use super::slot_map::{SlotMap, Twisting};
use super::turning::Turning;
use crate::algebra::count::Count;
use crate::algebra::group::action::Action;
use crate::algebra::group::blocks::Blocks;
use crate::algebra::group::{Generator, Perm, Twisted};
use crate::base::index::index_type;
use crate::model::{MoveId, Puzzle};
use crate::twisty::orbits::{OrbitId, Orbits};

index_type!(
    /// An index into the clusters of a reduction.
    ClusterId
);

#[derive(Debug)]
pub struct Cluster {
    pub slot_map: SlotMap,
    /// Each generator that disturbs the cluster, in order.
    pub moves: Vec<(MoveId, Generator)>,
    /// Whether the cluster is proved to reach every even permutation of its places.
    pub has_all_even: bool,
    /// Whether every element of even parity and zero sums is proved reachable without disturbing
    /// other clusters.
    pub is_full: bool,
    pub tower: Vec<Blocks>,
    /// If the blocks of one level are pieces that turn.
    pub turning: Option<Turning>,
}

impl Cluster {
    pub fn new(slot_map: SlotMap, moves: Vec<(MoveId, Generator)>) -> Self {
        Self {
            slot_map,
            moves,
            has_all_even: false,
            is_full: false,
            tower: Vec::new(),
            turning: None,
        }
    }

    /// One cluster for each orbit.
    pub fn of_orbits(puzzle: &Puzzle, orbits: &Orbits) -> Vec<Self> {
        let empty = |id| {
            Self::new(
                SlotMap::of_orbit(orbits, id),
                Vec::with_capacity(orbits.list[id].effects.len()),
            )
        };
        let mut clusters: TiVec<OrbitId, Self> = orbits.list.keys().map(empty).collect();
        for (number, each) in puzzle.generators() {
            for step in each.motion.steps() {
                let id = orbits.orbit_of(step.from);
                let moves = &mut clusters[id].moves;
                if moves.last().is_none_or(|(last, _)| *last != number) {
                    moves.push((number, Generator::default()));
                }
                let last = moves.len() - 1;
                let generator = &mut moves[last].1;
                generator
                    .steps
                    .push((orbits.position(step.from), orbits.position(step.to)));
                generator.twists.push(match step.fold {
                    1 => 0,
                    _ => orbits.natural_twist(step) / orbits.list[id].stride(),
                });
            }
        }
        clusters.raw
    }

    /// The orbit by which laws name the cluster, and how its pieces twist.
    pub fn leader(&self) -> &Twisting {
        &self.slot_map.twistings[0]
    }

    pub fn size(&self) -> usize {
        self.slot_map.size
    }

    pub fn action(&self) -> Action<'_> {
        Action::new(
            self.size(),
            self.moves
                .iter()
                .map(|(number, element)| (number.0, element)),
        )
    }

    /// `None` if the move leaves the cluster alone.
    pub fn generator(&self, number: MoveId) -> Option<&Generator> {
        self.moves
            .binary_search_by_key(&number, |&(own, _)| own)
            .ok()
            .map(|at| &self.moves[at].1)
    }

    /// What a move does, written out for every place. `None` if it leaves the cluster alone.
    pub fn element(&self, number: MoveId) -> Option<Twisted> {
        Some(
            self.generator(number)?
                .in_full(self.size(), &self.slot_map.folds()),
        )
    }

    /// What an element does to the slots of the leader.
    pub fn on_slots(&self, element: &Twisted) -> Perm {
        element.slot_images(0, self.leader().fold).collect()
    }

    /// Whether parity and sums say everything about an element.
    pub fn is_abelian(&self) -> bool {
        self.size() == 1 || (self.size() == 2 && !self.has_twists())
    }

    pub fn has_twists(&self) -> bool {
        self.slot_map
            .twistings
            .iter()
            .any(|twisting| twisting.fold > 1)
    }

    pub fn slot_count(&self) -> usize {
        self.slot_map
            .twistings
            .iter()
            .map(|twisting| self.size() * twisting.fold as usize)
            .sum()
    }

    pub fn twist_patterns(&self) -> Count {
        self.slot_map
            .twistings
            .iter()
            .map(|twisting| Count::of(twisting.fold as usize).pow(self.size()))
            .product()
    }

    /// The ways to rebuild the cluster.
    pub fn configurations(&self) -> Count {
        Count::factorial(self.size()) * &self.twist_patterns()
    }

    /// What the laws of blocks cost, and that of their turns.
    pub fn shape_factor(&self) -> Count {
        let blocks = (0..self.tower.len()).map(|level| self.block_factor(level));
        blocks
            .chain(self.turning.iter().map(Turning::factor))
            .product()
    }

    /// The fraction of permutations that keep one level of the tower, of those that keep the levels
    /// below.
    pub fn block_factor(&self, level: usize) -> Count {
        let members = level
            .checked_sub(1)
            .map_or(self.size(), |below| self.tower[below].count());
        let blocks = self.tower[level].count();
        Count::factorial(members)
            / &Count::factorial(members / blocks).pow(blocks)
            / &Count::factorial(blocks)
    }
}

/// The moves that disturb any of the clusters, rising.
pub fn moves_touching<'a>(clusters: impl IntoIterator<Item = &'a Cluster>) -> Vec<MoveId> {
    let mut numbers: Vec<MoveId> = clusters
        .into_iter()
        .flat_map(|cluster| &cluster.moves)
        .map(|&(number, _)| number)
        .collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
