//! An assembly as an exact-cover problem: placements are choices, and pairs of faces that constrain
//! each other are links.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::cell_order::CellOrder;
use super::rules::{Placement, Rules};
use crate::algebra::cover::{Choice, Problem, Relation, Symmetry};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Arrangement, Cell, CellFace, Isometry, Label, Touching};

/// Indices into the relations of the problem.
const DIFFERENT: u8 = 0;
const TOUCHING: u8 = 1;

pub struct Packing<'a> {
    rules: &'a Rules<'a>,
    order: &'a CellOrder,
    /// One for each choice.
    pub placements: Vec<Placement>,
    pub problem: Problem,
}

impl<'a> Packing<'a> {
    /// Precondition: the solids have the volume of the region.
    pub fn new(rules: &'a Rules<'a>, order: &'a CellOrder, budget: &Budget) -> Result<Self, Stop> {
        let region = &rules.assembly.region;
        let touching = touching_relation(rules);
        let checks_touching = touching.is_some();
        let problem = Problem {
            cells: region.size(),
            copies: rules.kinds.iter().map(|kind| kind.copies).collect(),
            choices: Vec::new(),
            // One link above each cell along each axis.
            links: vec![
                TOUCHING;
                if checks_touching {
                    3 * region.size()
                } else {
                    0
                }
            ],
            relations: [Relation::Unequal].into_iter().chain(touching).collect(),
        };
        let mut packing = Self {
            rules,
            order,
            placements: Vec::new(),
            problem,
        };
        let different = packing.link_different_faces(budget)?;
        let mut bytes = 0;
        rules.for_each_placement(budget, |placement| {
            if let Some(choice) = packing.choice(placement, checks_touching, &different) {
                bytes += choice.bytes();
                packing.placements.push(placement);
                packing.problem.choices.push(choice);
            }
            budget.afford(bytes)
        })?;
        Ok(packing)
    }

    /// Links each pair of faces in each `different`, and returns the links of each face.
    fn link_different_faces(
        &mut self,
        budget: &Budget,
    ) -> Result<FxHashMap<CellFace, Vec<u32>>, Stop> {
        let (links, mut links_of) = (&mut self.problem.links, FxHashMap::<_, Vec<_>>::default());
        for group in &self.rules.assembly.different {
            budget.afford(links.len() * 64)?;
            for (&a, &b) in group
                .iter()
                .flat_map(|a| group.range(..a).map(move |b| (a, b)))
            {
                [a, b]
                    .into_iter()
                    .for_each(|face| links_of.entry(face).or_default().push(links.len() as u32));
                links.push(DIFFERENT);
            }
        }
        Ok(links_of)
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        Some(self.order.numbers[self.rules.assembly.region.position(cell)?])
    }

    /// `None` if the rules forbid the placement.
    fn choice(
        &self,
        placement: Placement,
        checks_touching: bool,
        different: &FxHashMap<CellFace, Vec<u32>>,
    ) -> Option<Choice> {
        self.rules.allow(placement).then_some(())?;
        let (pose, mut marks) = (self.rules.pose(placement), Vec::new());
        for (own, Label(colour)) in pose.faces().take_while(|_| !self.problem.links.is_empty()) {
            let face = CellFace {
                cell: own.cell + placement.anchor,
                ..own
            };
            marks.extend(
                different
                    .get(&face)
                    .into_iter()
                    .flatten()
                    .map(|&link| (link, colour)),
            );
            if checks_touching
                && !pose.contains(own.across().cell)
                && !self.rules.assembly.region.is_outer(face)
            {
                let lower = self.number(face.cell.min(face.across().cell))?;
                marks.push((3 * lower + face.side.axis() as u32, colour));
            }
        }
        let mut cells: Box<[u32]> = self
            .rules
            .cells(placement)
            .filter_map(|cell| self.number(cell))
            .collect();
        cells.sort_unstable();
        Some(Choice {
            kind: placement.kind,
            amount: 1,
            cells,
            marks: self.problem.outward_marks(marks)?,
        })
    }

    pub fn arrangement(&self, choices: &[u32]) -> Arrangement {
        self.rules.arrangement(
            choices
                .iter()
                .map(|&choice| self.placements[choice as usize]),
        )
    }

    /// Precondition: `motion` keeps the region, its rules and the set of pieces.
    pub fn symmetry(&self, motion: Isometry) -> Symmetry {
        let mut poses = FxHashMap::default();
        for (kind, own) in (0..).zip(&self.rules.kinds) {
            poses.extend(
                (0..)
                    .zip(&own.poses)
                    .map(|(pose, body)| (body, (kind, pose))),
            );
        }
        let turned: FxHashMap<_, _> = poses
            .iter()
            .map(|(body, &name)| (name, poses[&body.pose(motion.turn)]))
            .collect();
        let choice_of: FxHashMap<Placement, u32> =
            self.placements.iter().copied().zip(0..).collect();
        let choices = self.placements.iter().map(|&placement| {
            let (kind, pose) = turned[&(placement.kind, placement.pose)];
            let anchor = self
                .rules
                .cells(placement)
                .map(|cell| motion.cell(cell))
                .min()
                .unwrap_or_default();
            choice_of[&Placement { kind, pose, anchor }]
        });
        let cells = self
            .order
            .positions
            .iter()
            .map(|&position| self.rules.assembly.region.cells()[position]);
        let cells = cells
            .filter_map(|cell| self.number(motion.cell(cell)))
            .collect();
        Symmetry {
            cells,
            choices: choices.collect(),
        }
    }
}

/// `None` if the labels on the pieces may all touch one another.
fn touching_relation(rules: &Rules) -> Option<Relation> {
    let surfaces = rules.kinds.iter().flat_map(|kind| {
        kind.poses[0]
            .faces()
            .filter(|(face, _)| !kind.poses[0].contains(face.across().cell))
    });
    let labels: BTreeSet<Label> = surfaces.map(|(_, label)| label).collect();
    let touching = &rules.assembly.touching;
    let relation = match touching {
        Touching::Anything => return None,
        Touching::Equal => Relation::Equal,
        Touching::Pairs(pairs) => Relation::Pairs(pairs.iter().map(|&(a, b)| (a.0, b.0)).collect()),
    };
    labels
        .iter()
        .any(|&a| labels.iter().any(|&b| !touching.allows(a, b)))
        .then_some(relation)
}
