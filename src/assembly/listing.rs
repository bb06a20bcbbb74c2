//! Goes through the arrangements of an assembly, all of them or one of each class, and keeps none.
//!
//! An arrangement stands for its class if it is the least of its images. The order is mostly that
//! of a hash, so that those arrangements are spread evenly through any search, however long.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::cell_order::CellOrder;
use super::dice::Dice;
use super::motion::{Mirrors, Motion};
use super::packing::Packing;
use super::quotas::Quotas;
use super::rules::{Placement, Rules};
use super::symmetry;
use crate::algebra::cover;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Arrangement, Copies, UpTo};

/// Precondition: `quotas` are those of `rules`.
pub fn list(
    rules: &Rules,
    quotas: &Quotas,
    up_to: Option<UpTo>,
    budget: &Budget,
    visitor: &mut dyn FnMut(Arrangement) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Stop> {
    let order = CellOrder::new(&rules.assembly.region);
    let mut sieve = Sieve::new(rules, up_to, budget)?;
    let mut stopped = None;
    let mut offer = |sieve: &Sieve, placements: &[Placement]| {
        // One arrangement can cost more than many steps of the search, which reads the clock
        // seldom.
        stopped = budget.check().err();
        match stopped {
            Some(_) => ControlFlow::Break(()),
            None if sieve.passes(placements) => visitor(rules.arrangement(placements)),
            None => ControlFlow::Continue(()),
        }
    };
    let flow = if let Some(dice) = Dice::new(rules, quotas, &order, None, budget)? {
        dice.list(u64::MAX, budget, &mut |found| offer(&sieve, found))?
    } else {
        let mut packing = Packing::new(rules, quotas, &order, budget)?;
        sieve.choose_pivot(&packing.placements);
        packing.retain(|placement| sieve.may_pass(placement));
        cover::list(&packing.problem, budget, &mut |choices| {
            offer(&sieve, &packing.placed(choices))
        })?
    };
    stopped.map_or(Ok(flow), Err)
}

struct Sieve<'a> {
    rules: &'a Rules<'a>,
    /// Without the identity.
    motions: Vec<Motion>,
    /// Whether the mirror image of every arrangement is one too.
    is_closed: bool,
    /// A kind with one copy, whose placement is compared first. Most of its placements then need
    /// not be searched.
    pivot: Option<u32>,
}

impl<'a> Sieve<'a> {
    fn new(rules: &'a Rules, up_to: Option<UpTo>, budget: &Budget) -> Result<Self, Stop> {
        let (mirrors, mut motions) = (Mirrors::new(rules), Vec::new());
        let copies = mirrors.copies(rules);
        if let Some(up_to) = up_to {
            let reflects = up_to == UpTo::Reflection && copies.is_some();
            for &isometry in &symmetry::group(rules, &mirrors, budget)?[1..] {
                if reflects || isometry.turn.is_rotation() {
                    motions.push(Motion::new(rules, &mirrors, isometry));
                }
            }
        }
        Ok(Self {
            rules,
            motions,
            is_closed: copies.is_some_and(|copies| symmetry::are_unchanged(rules, &copies)),
            pivot: None,
        })
    }

    fn is_least_of_its_kind(&self, placement: Placement) -> bool {
        let motions = self.motions.iter();
        let sure = motions.filter(|motion| self.is_closed || motion.is_rotation());
        let mut images = sure.filter_map(|motion| motion.placement(placement));
        images.all(|image| image.kind != placement.kind || image >= placement)
    }

    /// Takes the kind that leaves the fewest placements.
    fn choose_pivot(&mut self, placements: &[Placement]) {
        let mut left = FxHashMap::<u32, usize>::default();
        let mut is_thinned = vec![false; self.rules.kinds.len()];
        for &placement in placements {
            match self.is_least_of_its_kind(placement) {
                true => *left.entry(placement.kind).or_default() += 1,
                false => is_thinned[placement.kind as usize] = true,
            }
        }
        let serves = |&kind: &u32| {
            is_thinned[kind as usize] && self.rules.kinds[kind as usize].copies == Copies::ONE
        };
        let kinds = left.keys().copied().filter(serves);
        self.pivot = kinds.min_by_key(|kind| (left[kind], *kind));
    }

    fn may_pass(&self, placement: Placement) -> bool {
        Some(placement.kind) != self.pivot || self.is_least_of_its_kind(placement)
    }

    fn passes(&self, placements: &[Placement]) -> bool {
        if self.motions.is_empty() {
            return true;
        }
        let own = self.key(placements.to_vec());
        self.motions.iter().all(|motion| {
            let image = placements.iter().map(|&each| motion.placement(each));
            let image: Option<Vec<_>> = image.collect();
            let image = image.filter(|image| motion.is_rotation() || self.is_permitted(image));
            image.is_none_or(|image| self.key(image) >= own)
        })
    }

    fn is_permitted(&self, placements: &[Placement]) -> bool {
        let mut used = vec![0; self.rules.kinds.len()];
        for placement in placements {
            used[placement.kind as usize] += 1;
        }
        let mut kinds = self.rules.kinds.iter().zip(used);
        kinds.all(|(kind, used)| kind.copies.contains(used))
    }

    fn key(&self, mut placements: Vec<Placement>) -> (Option<Placement>, u64, Vec<Placement>) {
        placements.sort_unstable();
        let pivot = placements.iter().find(|each| Some(each.kind) == self.pivot);
        // A library hash may differ between platforms, and the listing must not.
        let words = placements.iter().flat_map(|each| {
            let [x, y, z] = each.anchor.0.map(|at| at as u32);
            [x, y, z, each.kind, each.pose]
        });
        let hash = words.fold(0, |hash: u64, word| {
            let mixed = (hash ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 29
        });
        (pivot.copied(), hash, placements)
    }
}
