//! What a design must do, and the test of a finished one.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::sites::{Laying, Shapes, Target};
use crate::algebra::cover;
use crate::assembly::packing::Packing;
use crate::assembly::quotas::Quotas;
use crate::assembly::rules::Rules;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Assemblies, Body, Copies, Cube, Label, Solid};

/// Where each piece lies in each assembly so far.
pub type Plan<'a> = [Vec<&'a Laying>];

/// What is asked for.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub blank: &'a Assemblies,
    pub shapes: &'a Shapes,
    pub targets: &'a [Target<'a>],
    pub unique: bool,
    pub budget: &'a Budget,
}

impl Brief<'_> {
    /// The design whose pieces have these labels, face after face, if it is as unique as was asked.
    pub fn accept(&self, plan: &Plan, labels: &[Label]) -> Result<Option<Assemblies>, Stop> {
        let mut sides = labels.as_chunks::<6>().0.iter();
        let solid = |(piece, name): (usize, String)| {
            let cells = self.shapes.body(piece).cells();
            Solid {
                name,
                copies: Copies::ONE,
                body: Body::new(
                    cells
                        .zip(&mut sides)
                        .map(|(cell, &labels)| Cube::labelled(cell, labels)),
                ),
            }
        };
        let solids = self
            .piece_names()
            .into_iter()
            .enumerate()
            .map(solid)
            .collect();
        let mut design = Assemblies {
            solids,
            ..self.blank.clone()
        };
        for (assembly, layings) in design.assemblies.iter_mut().zip(plan) {
            for put in &mut assembly.puts {
                let is_there = |&piece: &usize| {
                    put.cells.contains(
                        &layings[piece]
                            .motion
                            .cell(self.shapes.body(piece).cubes()[0].cell),
                    )
                };
                put.solid = (0..layings.len()).find(is_there).unwrap_or(put.solid);
            }
        }
        for (assembly, target) in design
            .assemblies
            .iter()
            .zip(self.targets)
            .filter(|_| self.unique)
        {
            let rules = Rules::new(&design, assembly, self.budget)?;
            let mut seen = 0;
            let stop_at_two = |_: &[u32]| {
                seen += 1;
                if seen < 2 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            let problem =
                Packing::new(&rules, &Quotas::exact(&rules), &target.order, self.budget)?.problem;
            if cover::visit(&problem, self.budget, stop_at_two)?.is_break() {
                return Ok(None);
            }
        }
        Ok(Some(design))
    }

    /// The copies of `bent` become `bent_1`, `bent_2` and so on.
    pub fn piece_names(&self) -> Vec<String> {
        let mut taken: FxHashSet<String> = self
            .blank
            .solids
            .iter()
            .map(|solid| solid.name.clone())
            .collect();
        let mut names = Vec::new();
        for solid in &self.blank.solids {
            if solid.copies == Copies::ONE {
                names.push(solid.name.clone());
            } else {
                let numbered = (1..).map(|number| format!("{}_{number}", solid.name));
                names.extend(
                    numbered
                        .filter(|name| taken.insert(name.clone()))
                        .take(solid.copies.least as usize),
                );
            }
        }
        names
    }
}
