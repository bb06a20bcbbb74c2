//! Loose stickers that make up pieces whose turns need not be cyclic, as a hypercube's do.

use crate::algebra::count::Count;
use crate::algebra::group::blocks::Blocks;
use crate::algebra::group::{Frames, Perm};

/// A larger block is not taken for a piece.
const MOST_STICKERS: usize = 24;

/// The blocks of one level of a cluster's tower, as pieces that turn.
#[derive(Debug)]
pub struct Turning {
    pub level: usize,
    /// On the cluster's slots.
    pub frames: Frames,
    /// Of the ways to rebuild one block that the other laws of blocks allow, one in this many is a
    /// turn.
    pub index: Count,
}

impl Turning {
    /// The level that explains most, if any. Each place has `fold` stickers, which the generators
    /// permute.
    pub fn find(tower: &[Blocks], fold: u32, generators: &[Perm]) -> Option<Self> {
        let mut best: Option<Self> = None;
        let (mut ways, mut size_below) = (Count::of(fold as usize), 1);
        for (level, blocks) in tower.iter().enumerate() {
            let parts = blocks.block_size() / size_below;
            ways = Count::factorial(parts) * &ways.pow(parts);
            size_below = blocks.block_size();
            let places = blocks.members().swap_remove(0).into_iter();
            let stickers: Vec<u32> = places.flat_map(|at| at * fold..(at + 1) * fold).collect();
            if stickers.len() > MOST_STICKERS {
                break;
            }
            let Some(frames) = Frames::find(stickers, generators) else {
                break;
            };
            let index = ways.clone() / &Count::of(frames.turns.elements.len());
            let found = Self {
                level,
                frames,
                index,
            };
            let is_better = match &best {
                Some(best) => found.factor().value() > best.factor().value(),
                // Blocks that turn in every way are pieces only if they are many and small.
                None => {
                    !found.index.is_one() || (level == 0 && fold == 1 && found.is_like_pieces())
                }
            };
            if is_better {
                best = Some(found);
            }
        }
        best
    }

    fn is_like_pieces(&self) -> bool {
        (3..self.frames.lists.len()).contains(&self.frames.lists[0].len())
    }

    /// What its law costs, over all blocks.
    pub fn factor(&self) -> Count {
        self.index.clone().pow(self.frames.lists.len())
    }
}
