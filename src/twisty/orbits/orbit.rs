//! Orbits of places, ambiguous places and orientation sums: Kociemba's argument, checked for one
//! puzzle.
//!
//! The cost is linear in the size of the moves, so this part never runs out of budget.

use num_integer::Integer;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;
use petgraph::visit::{Bfs, EdgeRef};
use typed_index_collections::TiVec;

use super::m_orbits::m_orbits;
use crate::base::index::index_type;
use crate::model::{KindId, Motion, MoveId, PlaceId, Puzzle, Step};

index_type!(
    /// An index into [`Orbits::list`].
    OrbitId
);

/// The places between which the generators carry pieces.
#[derive(Debug)]
pub struct Orbit {
    pub kind: KindId,
    /// In the order of the file.
    pub places: Vec<PlaceId>,
    pub fold: u32,
    /// In how many of its `fold` orientations a piece can come to sit in one place.
    pub orientations: u32,
    /// The greatest divisor of the fold modulo which every move keeps the orientation sum.
    pub sum_modulus: u32,
    /// Of each generator that disturbs the orbit.
    pub effects: Vec<Effect>,
    pub ambiguities: Vec<Ambiguity>,
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub generator: MoveId,
    /// What the move adds to the orientation sum.
    pub twist: u32,
    pub is_odd: bool,
}

/// An M-orbit whose twists do not add up to 0: one lap brings each of its pieces home twisted.
#[derive(Clone, Debug)]
pub struct Ambiguity {
    pub generator: MoveId,
    /// In the order in which a piece visits them.
    pub places: Vec<PlaceId>,
    pub twist: u32,
}

#[derive(Debug)]
pub struct Orbits {
    /// In the order of their first places.
    pub list: TiVec<OrbitId, Orbit>,
    /// For each place, its orbit and its position in that orbit.
    positions: Vec<(OrbitId, u32)>,
    /// For each place, a reference slot chosen so that the steps of a spanning tree twist nothing.
    natural_slots: Vec<u32>,
}

impl Orbit {
    pub fn is_fixed(&self) -> bool {
        self.places.len() == 1
    }

    /// The slots between one possible orientation and the next.
    pub fn stride(&self) -> u32 {
        self.fold / self.orientations
    }
}

impl Orbits {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut joined = UnionFind::<u32>::new(puzzle.places().len());
        let mut tree = DiGraph::<(), u32>::new();
        for step in puzzle
            .generators()
            .flat_map(|(_, each)| each.motion.steps())
        {
            if joined.union(step.from.0, step.to.0) && step.fold > 1 {
                tree.extend_with_edges(
                    [*step, step.reversed()].map(|step| (step.from.0, step.to.0, step.twist)),
                );
            }
        }
        let mut orbits = Self::from_roots(puzzle, &joined.into_labeling());
        orbits.choose_natural_slots(&tree);
        let mut strides: TiVec<OrbitId, u32> = orbits.list.iter().map(|orbit| orbit.fold).collect();
        for (generator, each) in puzzle.generators() {
            for step in each.motion.steps().iter().filter(|step| step.fold > 1) {
                let stride = &mut strides[orbits.orbit_of(step.from)];
                *stride = orbits.natural_twist(step).gcd(stride);
            }
            orbits.record(generator, &each.motion);
        }
        for (orbit, stride) in orbits.list.iter_mut().zip(strides) {
            orbit.orientations = orbit.fold / stride;
            orbit.sum_modulus = orbit
                .effects
                .iter()
                .fold(orbit.fold, |modulus, effect| modulus.gcd(&effect.twist));
        }
        orbits
    }

    fn from_roots(puzzle: &Puzzle, roots: &[u32]) -> Self {
        let (mut list, mut positions) = (
            TiVec::<OrbitId, Orbit>::new(),
            Vec::with_capacity(roots.len()),
        );
        let mut orbit_of_root = vec![None; roots.len()];
        for (place, &root) in puzzle.place_ids().zip(roots) {
            let id = *orbit_of_root[root as usize].get_or_insert_with(|| {
                let (kind, fold) = (puzzle.place(place).kind, puzzle.fold(place));
                let (places, effects, ambiguities) = Default::default();
                list.push_and_get_key(Orbit {
                    kind,
                    places,
                    fold,
                    orientations: 1,
                    sum_modulus: fold,
                    effects,
                    ambiguities,
                })
            });
            positions.push((id, list[id].places.len() as u32));
            list[id].places.push(place);
        }
        Self {
            list,
            positions,
            natural_slots: vec![0; roots.len()],
        }
    }

    fn choose_natural_slots(&mut self, tree: &DiGraph<(), u32>) {
        if tree.node_count() == 0 {
            return;
        }
        let mut walk = Bfs::new(tree, NodeIndex::new(0));
        walk.stack.clear();
        for orbit in self
            .list
            .iter()
            .filter(|orbit| orbit.fold > 1 && !orbit.is_fixed())
        {
            walk.stack
                .push_back(NodeIndex::new(orbit.places[0].index()));
            walk.discovered.insert(orbit.places[0].index());
            while let Some(place) = walk.next(tree) {
                // The edge back to the parent merely confirms the parent's slot.
                for edge in tree.edges(place) {
                    let slot = (self.natural_slots[place.index()] + edge.weight()) % orbit.fold;
                    self.natural_slots[edge.target().index()] = slot;
                }
            }
        }
    }

    /// Notes what each M-orbit of a move does to its orbit.
    fn record(&mut self, generator: MoveId, motion: &Motion) {
        for m_orbit in m_orbits(motion) {
            let id = self.orbit_of(m_orbit.0[0].from);
            let orbit = &mut self.list[id];
            let before = orbit.effects.pop_if(|effect| effect.generator == generator);
            let mut effect = before.unwrap_or(Effect {
                generator,
                twist: 0,
                is_odd: false,
            });
            let twist = m_orbit.net_twist();
            effect.twist = (effect.twist + twist) % orbit.fold;
            effect.is_odd ^= m_orbit.0.len().is_multiple_of(2);
            orbit.effects.push(effect);
            if m_orbit.is_ambiguous() {
                orbit.ambiguities.push(Ambiguity {
                    generator,
                    places: m_orbit.places().collect(),
                    twist,
                });
            }
        }
    }

    pub fn orbit_of(&self, place: PlaceId) -> OrbitId {
        self.positions[place.index()].0
    }

    /// The index of `place` in its orbit's places.
    pub fn position(&self, place: PlaceId) -> u32 {
        self.positions[place.index()].1
    }

    pub fn natural_slot(&self, place: PlaceId) -> u32 {
        self.natural_slots[place.index()]
    }

    /// The step's twist between natural reference slots. For a possible step it is a multiple of
    /// the stride.
    pub fn natural_twist(&self, step: &Step) -> u32 {
        (step.twist + self.natural_slot(step.from) + step.fold - self.natural_slot(step.to))
            % step.fold
    }

    /// The orbits of one kind, with their ids.
    pub fn of_kind(&self, kind: KindId) -> impl Iterator<Item = (OrbitId, &Orbit)> + Clone {
        let start = self.list.partition_point(|orbit| orbit.kind < kind);
        let ids = (start.index()..self.list.len()).map(OrbitId::new);
        ids.map(|id| (id, &self.list[id]))
            .take_while(move |(_, orbit)| orbit.kind == kind)
    }
}
