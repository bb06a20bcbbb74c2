//! The orbit of every slot under the generators, which says where and how a piece can ever sit.

use petgraph::unionfind::UnionFind;

use super::layout::Colours;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::model::{PlaceId, Puzzle};

pub struct SlotOrbits {
    first_slot: Vec<u32>,
    orbit: Vec<u32>,
}

impl SlotOrbits {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Diagnostic> {
        let mut first_slot = vec![0];
        puzzle
            .place_ids()
            .for_each(|place| first_slot.push(first_slot[place.index()] + puzzle.fold(place)));
        let steps = puzzle
            .generators()
            .flat_map(|(_, each)| each.motion.steps());
        if steps.clone().map(|step| step.fold as usize).sum::<usize>() > limits::ALG_STEPS {
            return Err(Diagnostic::limit(
                limits::ALG_STEPS,
                "stickers moved by all the moves",
            ));
        }
        let mut joined = UnionFind::<u32>::new(first_slot[puzzle.places().len()] as usize);
        for step in steps {
            let (from, to) = (first_slot[step.from.index()], first_slot[step.to.index()]);
            (0..step.fold).for_each(|slot| {
                _ = joined.union(from + slot, to + (slot + step.twist) % step.fold)
            });
        }
        Ok(Self {
            first_slot,
            orbit: joined.into_labeling(),
        })
    }

    /// The least orbit among the slots at which the colours start.
    pub fn least(&self, place: PlaceId, colours: &Colours) -> u32 {
        let slots = &self.orbit[self.first_slot[place.index()] as usize..][..colours.beads.len()];
        slots
            .iter()
            .copied()
            .skip(colours.start as usize)
            .step_by(colours.period as usize)
            .min()
            .unwrap_or(0)
    }
}
