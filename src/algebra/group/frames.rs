//! Blocks as pieces that turn: each block's points in an order, such that every generator takes one
//! list to another by an element of one small group.
//!
//! The lists are the images of the first along a spanning tree, and the other steps generate the
//! group (Schreier). For a cyclic group this is the choice of reference slots.

use super::perm::Perm;
use super::small::SmallGroup;

/// The most ways in which one block may turn: all those of six points.
const MOST_TURNS: usize = 720;
const UNSET: u32 = u32::MAX;

#[derive(Debug)]
pub struct Frames {
    /// In the order of their lowest points.
    pub lists: Vec<Vec<u32>>,
    /// It permutes the positions in a list.
    pub turns: SmallGroup,
    /// For each point, its position in its list.
    positions: Vec<u32>,
    /// For each point, its list.
    owners: Vec<u32>,
}

impl Frames {
    /// The generators are transitive, and `block` is sorted. `None` if it has too many turns.
    pub fn find(block: Vec<u32>, generators: &[Perm]) -> Option<Self> {
        let (degree, size) = (generators.first()?.degree(), block.len());
        let mut lists = spread(block, generators);
        let (positions, _) = index(&lists, degree);
        let steps = lists.iter().flat_map(|list| {
            let turn = |generator| turn(list, generator, &positions);
            generators.iter().map(turn)
        });
        let turns = SmallGroup::new(size, steps, MOST_TURNS)?;
        // Any turn of a list serves as well, and the least is the easiest to read.
        for list in &mut lists {
            let turned = |turn: &Perm| turn.images().iter().map(|&at| list[at as usize]).collect();
            *list = turns.elements.iter().map(turned).min()?;
        }
        lists.sort_unstable();
        let (positions, owners) = index(&lists, degree);
        Some(Self {
            lists,
            turns,
            positions,
            owners,
        })
    }

    /// The list to which `perm` takes one list, and where each position goes. `None` if it breaks
    /// the list up.
    pub fn journey(&self, from: usize, perm: &Perm) -> Option<(usize, Perm)> {
        let list = &self.lists[from];
        let to = self.owners[perm[list[0]] as usize];
        let is_whole = list.iter().all(|&at| self.owners[perm[at] as usize] == to);
        is_whole.then(|| (to as usize, turn(list, perm, &self.positions)))
    }

    /// The sum of one character over all lists, if each is whole and turned as it can be.
    pub fn sum(&self, character: usize, perm: &Perm) -> Option<u32> {
        let character = &self.turns.characters[character];
        let mut sum = 0;
        for from in 0..self.lists.len() {
            let (_, turn) = self.journey(from, perm)?;
            sum = (sum + character.values[self.turns.index_of(&turn)?]) % character.modulus;
        }
        Some(sum)
    }
}

fn turn(list: &[u32], perm: &Perm, positions: &[u32]) -> Perm {
    list.iter()
        .map(|&point| positions[perm[point] as usize])
        .collect()
}

/// One image of `first` on each block.
fn spread(first: Vec<u32>, generators: &[Perm]) -> Vec<Vec<u32>> {
    let mut is_listed = vec![false; generators[0].degree()];
    let (mut lists, mut pending) = (Vec::new(), vec![first]);
    while let Some(list) = pending.pop() {
        if is_listed[list[0] as usize] {
            continue;
        }
        for &point in &list {
            is_listed[point as usize] = true;
        }
        let leads_on = |generator: &&Perm| !is_listed[generator[list[0]] as usize];
        for generator in generators.iter().filter(leads_on) {
            pending.push(list.iter().map(|&point| generator[point]).collect());
        }
        lists.push(list);
    }
    lists
}

/// Each point's position, and its list.
fn index(lists: &[Vec<u32>], degree: usize) -> (Vec<u32>, Vec<u32>) {
    let (mut positions, mut owners) = (vec![UNSET; degree], vec![UNSET; degree]);
    for (list, owner) in lists.iter().zip(0..) {
        for (&point, position) in list.iter().zip(0..) {
            (positions[point as usize], owners[point as usize]) = (position, owner);
        }
    }
    (positions, owners)
}
