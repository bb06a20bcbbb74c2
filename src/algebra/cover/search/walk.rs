//! The inner loop of the search, compiled for each width of bit mask.

use super::bits::Bits;
use super::list::List;
use super::seed::Seed;
use super::table::{Node, Path, Table};
use super::tree::{STEP, Tree, Trip, Visitor, Walked, sample};
use crate::base::random::Random;

/// The nodes of each level that an estimate looks at.
const SAMPLED: usize = 24;
/// The longest list on which an estimate weeds out dead children before it draws some.
const TESTED: usize = 1000;

/// A tree whose nodes know which classes are still open.
pub trait ListTree: Tree {
    fn open_classes(&self, seed: &Seed) -> Vec<u32>;
}

struct Walk<'a, 'b, const W: usize> {
    path: Path<'a, W>,
    trip: &'a mut Trip<'b>,
    visitor: Visitor<'a>,
}

/// What it costs to try one child of a node.
#[inline(always)]
fn work<const W: usize>(list: &List<W>) -> u64 {
    STEP / 2 + (list.items.len() * W.div_ceil(2)) as u64
}

impl<const W: usize> Walk<'_, '_, W> {
    fn report(&mut self) -> Walked {
        (self.visitor)(&self.path.classes)
            .continue_value()
            .ok_or(None)
    }

    /// Reports the solutions strictly below a node. `spare` has a list for each level below.
    fn descend(&mut self, list: &List<W>, needed: Bits<W>, spare: &mut [List<W>]) -> Walked {
        let Some((child, spare)) = spare.split_first_mut() else {
            return Ok(());
        };
        if self.trip.ranks.is_some() && self.path.classes.len() > self.trip.deepest.len() {
            self.trip.deepest.clone_from(&self.path.classes);
        }
        let table = self.path.table;
        let fork = table.fork(list, needed);
        for at in list.holders(fork.item) {
            self.trip.spend(work(list))?;
            let effect = self.path.push(list.items[at], list.classes[at]);
            let needed = needed & !effect.met;
            let goes_on = if needed.is_empty() {
                self.report()?;
                table.is_loose
            } else {
                (needed & !list.reach(effect.closed)).is_empty()
            };
            if goes_on {
                self.path.narrow(list, (fork, at), effect.closed, child);
                self.descend(child, needed, spare)?;
            }
            self.path.pop();
        }
        Ok(())
    }
}

impl<const W: usize> ListTree for Table<'_, W> {
    fn open_classes(&self, seed: &Seed) -> Vec<u32> {
        self.node(seed)
            .map(|node| node.list.classes)
            .unwrap_or_default()
    }
}

impl<const W: usize> Tree for Table<'_, W> {
    fn children(&self, seed: &Seed) -> Option<Vec<Seed>> {
        let Some(Node { list, needed, .. }) = self.node(seed) else {
            return Some(Vec::new());
        };
        let fork = (!needed.is_empty()).then(|| self.fork(&list, needed))?;
        let child = |at: usize| {
            let mut child = seed.with(list.classes[at], 1);
            child
                .floors
                .extend(fork.is_ordered.then_some(list.classes[at]));
            child
        };
        Some(list.holders(fork.item).map(child).collect())
    }

    fn estimate(&self, seeds: &[Seed], effort: usize, random: &mut Random) -> f64 {
        let (seeds, mut weight) = sample(seeds, effort * SAMPLED, random);
        let mut level: Vec<Node<W>> = seeds.iter().filter_map(|seed| self.node(seed)).collect();
        let mut total = 0.0;
        while !level.is_empty() && total < f64::MAX {
            let mut children = Vec::new();
            for node in &level {
                let fork = self.fork(&node.list, node.needed);
                let mut path = node.path.clone();
                for at in node.list.holders(fork.item) {
                    total += weight * work(&node.list) as f64;
                    // On a long list the test would cost too much, and few children fail it.
                    if node.list.items.len() > TESTED || path.survives(&node.list, at, node.needed)
                    {
                        children.push((node, fork, at));
                    }
                }
            }
            let (children, each) = sample(&children, effort * SAMPLED, random);
            weight *= each;
            level = children
                .into_iter()
                .map(|(node, fork, at)| node.child(fork, at))
                .collect();
        }
        total
    }

    fn walk(&self, seed: &Seed, trip: &mut Trip, visitor: Visitor) -> Walked {
        let Some(mut node) = self.node(seed) else {
            return Ok(());
        };
        if let Some(narrowed) = self.narrowed(&node) {
            let mut whole = |rest: &[u32]| visitor(&[&seed.classes, rest].concat());
            return narrowed.walk(&Seed::root(), trip, &mut whole);
        }
        if let Some(ranks) = trip.ranks {
            node.list.rank(ranks);
        }
        let mut walk = Walk {
            path: node.path,
            trip,
            visitor,
        };
        if node.needed.is_empty() {
            walk.report()?;
        }
        let mut spare = vec![List::default(); self.depth()];
        walk.descend(&node.list, node.needed, &mut spare)
    }
}
