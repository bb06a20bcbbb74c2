//! An assembly as an exact-cover problem: placements are choices, and pairs of faces that constrain
//! each other are links.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::cell_order::CellOrder;
use super::motion::Motion;
use super::quotas::Quotas;
use super::rules::{Placement, Rules};
use super::usable;
use crate::algebra::cover::{Choice, Group, Problem, Relation};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Arrangement, Body, Cell, CellFace, Cube, Label, Touching};

/// Indices into the relations of the problem.
const DIFFERENT: u8 = 0;
const TOUCHING: u8 = 1;

pub struct Packing<'a> {
    rules: &'a Rules<'a>,
    order: &'a CellOrder,
    /// In rising order, one for each of the first choices. The choices after them leave a cell
    /// empty.
    pub placements: Vec<Placement>,
    pub problem: Problem,
    /// The cell of each of those last choices, in rising order.
    gaps: Vec<Cell>,
}

/// The links that each face takes part in.
struct Links {
    checks_touching: bool,
    different: FxHashMap<CellFace, Vec<u32>>,
}

impl<'a> Packing<'a> {
    pub fn new(
        rules: &'a Rules<'a>,
        quotas: &Quotas,
        order: &'a CellOrder,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let cells = rules.assembly.region.size();
        let touching = touching_relation(rules);
        let checks_touching = touching.is_some();
        let problem = Problem {
            cells,
            copies: quotas.kinds.clone(),
            // One link above each cell along each axis.
            links: vec![TOUCHING; if checks_touching { 3 * cells } else { 0 }],
            relations: [Relation::Unequal].into_iter().chain(touching).collect(),
            ..Problem::default()
        };
        let mut packing = Self {
            rules,
            order,
            placements: Vec::new(),
            problem,
            gaps: Vec::new(),
        };
        let links = Links {
            checks_touching,
            different: packing.link_different_faces(budget)?,
        };
        let mut bytes = 0;
        for placement in usable::placements(rules, quotas, budget)? {
            let Placement { anchor, kind, .. } = placement;
            if let Some(choice) = packing.choice(kind, rules.pose(placement), anchor, &links) {
                bytes += choice.bytes();
                packing.placements.push(placement);
                packing.problem.choices.push(choice);
            }
            budget.afford(bytes)?;
            if packing.placements.len().is_multiple_of(64) {
                budget.check()?;
            }
        }
        if quotas.empty.most > 0 {
            packing.add_gaps(quotas, &links);
        }
        Ok(packing)
    }

    /// An empty cell is a piece of one more kind, whose faces suit every rule.
    fn add_gaps(&mut self, quotas: &Quotas, links: &Links) {
        let kind = self.problem.copies.len() as u32;
        let faces = self
            .rules
            .kinds
            .iter()
            .flat_map(|kind| kind.poses[0].faces());
        let wildcard = faces.map(|(_, Label(label))| label + 1).max().unwrap_or(0);
        self.problem.copies.push(quotas.empty);
        self.problem.filler = (!quotas.is_tight).then_some(kind);
        self.problem.wildcard = Some(wildcard);
        self.gaps = self.rules.optional_cells().collect();
        let gap = Body::new([Cube::labelled(Cell::default(), [Label(wildcard); 6])]);
        for &cell in &self.gaps {
            let choice = self.choice(kind, &gap, cell, links);
            self.problem.choices.extend(choice);
        }
    }

    /// Drops the placements that `keeps` turns down.
    pub fn retain(&mut self, keeps: impl Fn(Placement) -> bool) {
        let mut placements = self.placements.iter();
        (self.problem.choices).retain(|_| placements.next().is_none_or(|&each| keeps(each)));
        self.placements.retain(|&each| keeps(each));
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

    /// `None` if the piece breaks a rule by itself.
    fn choice(&self, kind: u32, pose: &Body, anchor: Cell, links: &Links) -> Option<Choice> {
        let mut marks = Vec::new();
        for (own, Label(colour)) in pose.faces().take_while(|_| !self.problem.links.is_empty()) {
            let face = CellFace {
                cell: own.cell + anchor,
                ..own
            };
            let different = links.different.get(&face).into_iter().flatten();
            marks.extend(different.map(|&link| (link, colour)));
            if links.checks_touching
                && !pose.contains(own.across().cell)
                && !self.rules.assembly.region.is_outer(face)
            {
                let lower = self.number(face.cell.min(face.across().cell))?;
                marks.push((3 * lower + face.side.axis() as u32, colour));
            }
        }
        let mut cells = Vec::with_capacity(pose.size());
        cells.extend(pose.cells().filter_map(|cell| self.number(cell + anchor)));
        cells.sort_unstable();
        Some(Choice {
            kind,
            amount: 1,
            cells: cells.into(),
            marks: self.problem.outward_marks(marks)?,
        })
    }

    /// The pieces among some choices.
    pub fn placed(&self, choices: &[u32]) -> Vec<Placement> {
        let placement = |&choice: &u32| self.placements.get(choice as usize).copied();
        choices.iter().filter_map(placement).collect()
    }

    pub fn arrangement(&self, choices: &[u32]) -> Arrangement {
        self.rules.arrangement(&self.placed(choices))
    }

    /// Precondition: the motions keep the region, its rules and the set of pieces.
    pub fn under<'b>(&'b self, motions: &'b [Motion]) -> Symmetries<'b> {
        Symmetries {
            packing: self,
            motions,
            choice_of: self.placements.iter().copied().zip(0..).collect(),
        }
    }
}

/// How some motions permute the cells and the choices of a packing.
pub struct Symmetries<'a> {
    packing: &'a Packing<'a>,
    motions: &'a [Motion],
    choice_of: FxHashMap<Placement, u32>,
}

const KEPT: &str = "a symmetry keeps the rules";

impl Group for Symmetries<'_> {
    fn order(&self) -> usize {
        self.motions.len()
    }

    fn cell(&self, symmetry: usize, cell: u32) -> u32 {
        let Packing { rules, order, .. } = self.packing;
        let cell = rules.assembly.region.cells()[order.positions[cell as usize]];
        self.packing
            .number(self.motions[symmetry].cell(cell))
            .expect(KEPT)
    }

    fn choice(&self, symmetry: usize, choice: u32) -> u32 {
        let Packing {
            placements, gaps, ..
        } = self.packing;
        let motion = &self.motions[symmetry];
        if let Some(&placement) = placements.get(choice as usize) {
            return self.choice_of[&motion.placement(placement).expect(KEPT)];
        }
        let image = motion.cell(gaps[choice as usize - placements.len()]);
        (placements.len() + gaps.binary_search(&image).expect(KEPT)) as u32
    }
}

/// `None` if the labels on the pieces may all touch one another.
fn touching_relation(rules: &Rules) -> Option<Relation> {
    if rules.assembly.touching == Touching::Anything {
        return None;
    }
    let surfaces = rules.kinds.iter().flat_map(|kind| {
        kind.poses[0]
            .faces()
            .filter(|(face, _)| !kind.poses[0].contains(face.across().cell))
    });
    let labels: BTreeSet<Label> = surfaces.map(|(_, label)| label).collect();
    let touching = &rules.assembly.touching;
    let relation = match touching {
        Touching::Anything | Touching::Equal => Relation::Equal,
        Touching::Pairs(pairs) => Relation::Pairs(pairs.iter().map(|&(a, b)| (a.0, b.0)).collect()),
    };
    labels
        .iter()
        .any(|&a| labels.iter().any(|&b| !touching.allows(a, b)))
        .then_some(relation)
}
