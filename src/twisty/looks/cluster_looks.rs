//! Which pieces of one cluster look alike, and how much of their twists shows.

use rustc_hash::FxHashMap;

use crate::algebra::count::Count;
use crate::algebra::group::{Perm, Twisted};
use crate::model::Look;
use crate::twisty::reduce::Cluster;

#[derive(Debug)]
pub struct ClusterLooks {
    /// For each place, the first place whose piece looks the same.
    pub classes: Vec<u32>,
    /// For each place and twisting, how far the piece is turned, and the least turn that does not
    /// show.
    pub turns: Vec<Vec<(u32, u32)>>,
    /// If the colours on a block tell which it is and how it is turned: for the sorted classes of
    /// each, its places in that order.
    blocks_by_colours: Option<FxHashMap<Vec<u32>, Vec<u32>>>,
}

impl ClusterLooks {
    pub fn new(cluster: &Cluster, looks: &[Look]) -> Self {
        let (mut first, mut classes, mut turns) = (FxHashMap::default(), Vec::new(), Vec::new());
        for (appearance, place) in cluster
            .slot_map
            .appearances(looks, |slot| slot)
            .into_iter()
            .zip(0..)
        {
            classes.push(*first.entry(appearance.key).or_insert(place));
            turns.push(appearance.turns);
        }
        Self {
            blocks_by_colours: blocks_by_colours(cluster, &classes),
            classes,
            turns,
        }
    }

    /// Whether stickers that look alike are told apart by the others on their pieces, so that just
    /// one element with a given look keeps the blocks whole.
    pub fn blocks_tell_all(&self) -> bool {
        self.blocks_by_colours.is_some()
    }

    /// That element, for the look of this one.
    pub fn with_whole_blocks(&self, element: &Twisted) -> Option<Twisted> {
        let (blocks, sources) = (self.blocks_by_colours.as_ref()?, element.perm.inverse());
        let mut images = vec![None; sources.degree()];
        for block in blocks.values() {
            let (colours, places) = by_colour(block, |at| self.classes[sources[at] as usize]);
            for (&home, place) in blocks.get(&colours)?.iter().zip(places) {
                images[home as usize] = Some(place);
            }
        }
        Some(Twisted {
            perm: images.into_iter().collect::<Option<Perm>>()?,
            twists: element.twists.clone(),
        })
    }

    /// Two places whose pieces look alike.
    pub fn alike_pair(&self) -> Option<(u32, u32)> {
        self.classes
            .iter()
            .copied()
            .zip(0..)
            .find(|(class, place)| class != place)
    }

    /// The number of elements that leave the cluster's look as it is.
    pub fn symmetries(&self, cluster: &Cluster) -> Count {
        let mut sizes = vec![0; self.classes.len()];
        self.classes
            .iter()
            .for_each(|&class| sizes[class as usize] += 1);
        let hidden_twists = (self
            .turns
            .iter()
            .flat_map(|turns| turns.iter().zip(&cluster.slot_map.twistings)))
        .map(|(&(_, period), twisting)| Count::of((twisting.fold / period) as usize));
        sizes
            .into_iter()
            .map(Count::factorial)
            .chain(hidden_twists)
            .product()
    }
}

fn blocks_by_colours(cluster: &Cluster, classes: &[u32]) -> Option<FxHashMap<Vec<u32>, Vec<u32>>> {
    let is_plain = cluster.tower.len() == 1 && !cluster.has_twists();
    let lists = &cluster.turning.as_ref().filter(|_| is_plain)?.frames.lists;
    let blocks: FxHashMap<_, _> = (lists.iter())
        .map(|list| by_colour(list, |at| classes[at as usize]))
        .collect();
    let are_distinct = |colours: &Vec<u32>| colours.is_sorted_by(|a, b| a < b);
    (blocks.len() == lists.len() && blocks.keys().all(are_distinct)).then_some(blocks)
}

/// The colours of some places, sorted, and the places in that order.
fn by_colour(places: &[u32], colour: impl Fn(u32) -> u32) -> (Vec<u32>, Vec<u32>) {
    let mut pairs: Vec<(u32, u32)> = places.iter().map(|&at| (colour(at), at)).collect();
    pairs.sort_unstable();
    pairs.into_iter().unzip()
}
