//! Chooses the methods for one assembly from the structure of its rules.

use std::cell::OnceCell;

use num_bigint::BigUint;
use num_traits::Zero;

use super::cell_order::CellOrder;
use super::dice::Dice;
use super::findings::{Classes, Finding, Method, ProvedCount, Solution};
use super::packing::Packing;
use super::rules::Rules;
use super::symmetry::Burnside;
use super::{colouring, symmetry};
use crate::algebra::cover;
use crate::algebra::cover::Engine;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{CubeSymmetry, Isometry};

/// Across a frontier of up to this many faces, a sweep may beat listing skeletons.
const NARROW: usize = 44;
/// Cells that the listing of skeletons may visit before a sweep gets its turn.
const SKELETON_STEPS: u64 = 20_000_000;

/// Precondition: the solids have the volume of the region.
pub struct Strategy<'a> {
    rules: &'a Rules<'a>,
    order: &'a CellOrder,
    budget: &'a Budget,
    dice: Option<Dice<'a>>,
    packing: OnceCell<Result<Packing<'a>, Stop>>,
}

impl<'a> Strategy<'a> {
    pub fn new(
        rules: &'a Rules<'a>,
        order: &'a CellOrder,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        Ok(Self {
            rules,
            order,
            budget,
            dice: Dice::new(rules, order, None, budget)?,
            packing: OnceCell::new(),
        })
    }

    fn packing(&self) -> Result<&Packing<'a>, Stop> {
        let packing = self
            .packing
            .get_or_init(|| Packing::new(self.rules, self.order, self.budget));
        packing.as_ref().map_err(|&stopped| stopped)
    }

    /// A brief search, and unless that finds an arrangement, a look for a colouring.
    fn first_look(&self) -> Solution {
        let found = match &self.dice {
            Some(dice) => dice.find(SKELETON_STEPS, self.budget),
            None => self.packing().and_then(|packing| {
                let choices = cover::find_quickly(&packing.problem, self.budget)?;
                Ok(choices.map(|choices| packing.arrangement(&choices)))
            }),
        };
        let colouring = || colouring::find(self.rules, self.budget).ok().flatten();
        match found {
            Ok(Some(arrangement)) => Solution::Found(arrangement),
            Ok(None) => Solution::Impossible(colouring()),
            Err(stopped) => colouring().map_or(Solution::Undecided(stopped), |proof| {
                Solution::Impossible(Some(proof))
            }),
        }
    }

    fn search_for_one(&self) -> Solution {
        let found = self.packing().and_then(|packing| {
            Ok(cover::find(&packing.problem, self.budget)?
                .map(|choices| packing.arrangement(&choices)))
        });
        found.map_or_else(Solution::Undecided, |found| {
            found.map_or(Solution::Impossible(None), Solution::Found)
        })
    }

    pub fn solve(&self) -> Solution {
        match self.first_look() {
            Solution::Undecided(_) => self.search_for_one(),
            settled => settled,
        }
    }

    pub fn finding(&self) -> Finding {
        let mut example = match self.first_look() {
            Solution::Found(arrangement) => Some(arrangement),
            Solution::Impossible(Some(proof)) => {
                return Finding::impossible(Method::Colouring(proof));
            }
            Solution::Impossible(None) if self.dice.is_none() => {
                return Finding::impossible(Method::Search);
            }
            _ => None,
        };
        let counted = symmetry::group(self.rules, self.budget)
            .and_then(|group| Ok((self.count(&group)?, group)));
        let (count, group) = match counted {
            Ok((count, _)) if count.arrangements.is_zero() => {
                return Finding::impossible(count.method);
            }
            Ok(counted) => counted,
            Err(stopped) => {
                return Finding {
                    example,
                    ..Finding::undecided(stopped)
                };
            }
        };
        let [up_to_rotation, up_to_reflection] = self.classes(&group, &count.arrangements);
        if let Some(Solution::Found(arrangement)) = example.is_none().then(|| self.search_for_one())
        {
            example = Some(arrangement);
        }
        Finding {
            count: Ok(count),
            up_to_rotation,
            up_to_reflection,
            example,
            die: None,
        }
    }

    fn count(&self, group: &[Isometry]) -> Result<ProvedCount, Stop> {
        if let Some(dice) = &self.dice {
            return self.count_dice(dice, None);
        }
        let packing = self.packing()?;
        let symmetries = || {
            group
                .iter()
                .map(|&motion| packing.symmetry(motion))
                .collect()
        };
        let (arrangements, engine) = cover::count(&packing.problem, symmetries, self.budget)?;
        Ok(ProvedCount {
            arrangements,
            method: if engine == Engine::Sweep {
                Method::Sweep
            } else {
                Method::Search
            },
        })
    }

    /// Skeletons grow exponentially with every length of a region, but a sweep only with its
    /// cross-section.
    fn count_dice(&self, dice: &Dice, fixed_by: Option<Isometry>) -> Result<ProvedCount, Stop> {
        let list = |steps| {
            let skeletons = dice.count(steps, self.budget)?;
            Ok(ProvedCount {
                arrangements: skeletons.arrangements(),
                method: Method::Skeletons(skeletons),
            })
        };
        let listed = list((self.order.width <= NARROW).then_some(SKELETON_STEPS));
        if !matches!(listed, Err(Stop::OutOfSteps)) {
            return listed;
        }
        let swept = self.packing().and_then(|packing| {
            let fixed =
                fixed_by.map(|motion| packing.symmetry(motion).fixed_problem(&packing.problem));
            cover::count_by_sweep(fixed.as_ref().unwrap_or(&packing.problem), self.budget)
        });
        swept
            .map(|arrangements| ProvedCount {
                arrangements,
                method: Method::Sweep,
            })
            .or_else(|_| list(None))
    }

    /// Up to rotation, and up to reflection.
    fn classes(&self, group: &[Isometry], arrangements: &BigUint) -> [Result<Classes, Stop>; 2] {
        // On a flat board, a mirror and a flip move the placements alike.
        let mut by_permutation: Vec<(Vec<u32>, BigUint)> = Vec::new();
        let mut count_fixed = |motion: Isometry| {
            if let Some(dice) = Dice::new(self.rules, self.order, Some(motion), self.budget)? {
                return Ok(self.count_dice(&dice, Some(motion))?.arrangements);
            }
            let packing = self.packing()?;
            let symmetry = packing.symmetry(motion);
            if symmetry.choices.is_sorted() {
                return Ok(arrangements.clone());
            } else if let Some((_, fixed)) = by_permutation
                .iter()
                .find(|(known, _)| *known == symmetry.choices)
            {
                return Ok(fixed.clone());
            }
            let problem = symmetry.fixed_problem(&packing.problem);
            let (fixed, _) = cover::count(&problem, Vec::new, self.budget)?;
            by_permutation.push((symmetry.choices, fixed.clone()));
            Ok(fixed)
        };
        let mut burnside = Burnside::new(group, arrangements.clone());
        let by_rotation = burnside.classes(CubeSymmetry::is_rotation, &mut count_fixed);
        let by_reflection = by_rotation
            .clone()
            .and_then(|_| burnside.classes(|_| true, &mut count_fixed));
        [by_rotation, by_reflection]
    }
}
