//! The tilings of each assembly by blank shapes, and what each site in them demands of a piece.

use std::ops::ControlFlow;

use crate::algebra::cover;
use crate::assembly::cell_order::CellOrder;
use crate::assembly::packing::Packing;
use crate::assembly::quotas::Quotas;
use crate::assembly::rules::Rules;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::base::stop::Stop;
use crate::model::assembly::{
    Assemblies, Assembly, Body, Cell, Isometry, Label, Put, Touching, Turns,
};

/// Tilings listed for each unit of a round's width.
const TILINGS: usize = 50_000;

/// The label of each face of a piece, in the order of [`Body::faces`], where that is settled.
pub type Marks = Vec<Option<Label>>;

/// The shapes of the pieces, which are all the copies of all the solids in order.
pub struct Shapes {
    bodies: Vec<Body>,
    pub of_piece: Vec<usize>,
    of_solid: Vec<Option<usize>>,
    /// Whether any assembly turns flat, so that a shape is not the same as itself turned over.
    pub flat: bool,
}

impl Shapes {
    pub fn new(blank: &Assemblies) -> Self {
        let flat = blank
            .assemblies
            .iter()
            .any(|assembly| assembly.turns == Turns::Flat);
        let mut shapes = Self {
            bodies: Vec::new(),
            of_piece: Vec::new(),
            of_solid: Vec::new(),
            flat,
        };
        let mut looks = Vec::new();
        for solid in &blank.solids {
            let shape = (solid.copies.least > 0).then(|| {
                let look = solid
                    .body
                    .canonical(if flat { Turns::Flat } else { Turns::Freely });
                looks
                    .iter()
                    .position(|other| *other == look)
                    .unwrap_or_else(|| {
                        looks.push(look);
                        shapes.bodies.push(solid.body.clone());
                        looks.len() - 1
                    })
            });
            shapes.of_solid.push(shape);
            shapes
                .of_piece
                .extend(std::iter::repeat_n(shape, solid.copies.least as usize).flatten());
        }
        shapes
    }

    pub fn body(&self, piece: usize) -> &Body {
        &self.bodies[self.of_piece[piece]]
    }

    /// Only the faces inside a piece are settled at first.
    pub fn unmarked(&self, piece: usize) -> Marks {
        let body = self.body(piece);
        body.faces()
            .map(|(face, _)| body.contains(face.across().cell).then_some(Label::BLANK))
            .collect()
    }
}

/// One way to lay a shape on a site.
pub struct Laying {
    pub shape: usize,
    pub motion: Isometry,
    /// The faces that must have a label, by their place in [`Marks`].
    pub demands: Vec<(usize, Label)>,
}

impl Laying {
    pub fn suits(&self, marks: &Marks) -> bool {
        self.demands
            .iter()
            .all(|&(face, label)| marks[face].is_none_or(|mark| mark == label))
    }
}

pub struct Target<'a> {
    pub assembly: &'a Assembly,
    pub order: CellOrder,
    pub sites: Vec<Vec<Laying>>,
    /// The sites of each tiling. They are shuffled, as neighbours in the search are much alike.
    pub tilings: Vec<Box<[u32]>>,
    /// Whether those are all the tilings.
    pub is_complete: bool,
}

impl<'a> Target<'a> {
    pub fn new(
        blank: &Assemblies,
        assembly: &'a Assembly,
        shapes: &Shapes,
        width: usize,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let puts = assembly
            .puts
            .iter()
            .map(|put| Put {
                labels: [].into(),
                ..put.clone()
            })
            .collect();
        let bare = Assembly {
            region: assembly.region.clone(),
            turns: assembly.turns,
            puts,
            ..Assembly::default()
        };
        let (rules, order) = (
            Rules::new(blank, &bare, budget)?,
            CellOrder::new(&bare.region),
        );
        let packing = Packing::new(&rules, &Quotas::exact(&rules), &order, budget)?;
        let share = budget.memory() / 2 / blank.assemblies.len();
        let most = (TILINGS * width).min(share / (48 + 4 * shapes.of_piece.len()));
        let mut tilings = Vec::new();
        let listing = cover::visit(&packing.problem, budget, |tiling| {
            tilings.push(tiling.into());
            if tilings.len() < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Random::new(0).shuffle(&mut tilings);

        let (mut sites, mut bytes) = (Vec::new(), 0);
        for &placement in &packing.placements {
            let put = rules
                .put_at(placement.anchor)
                .and_then(|bare| assembly.puts.iter().find(|put| put.cells == bare.cells));
            let layings = layings(
                rules.pose(placement),
                placement.anchor,
                put,
                assembly,
                shapes,
            );
            bytes += layings
                .iter()
                .map(|laying| 96 + size_of_val(&laying.demands[..]))
                .sum::<usize>();
            budget
                .afford(2 * blank.assemblies.len() * bytes)
                .and(budget.check())?;
            sites.push(layings);
        }
        Ok(Self {
            assembly,
            order,
            sites,
            tilings,
            is_complete: listing.is_continue(),
        })
    }

    /// Whether a rule relates the faces of different pieces.
    pub fn has_links(&self) -> bool {
        self.assembly.touching != Touching::Anything || !self.assembly.different.is_empty()
    }
}

fn layings(
    pose: &Body,
    anchor: Cell,
    put: Option<&Put>,
    assembly: &Assembly,
    shapes: &Shapes,
) -> Vec<Laying> {
    let mut layings = Vec::new();
    for (shape, body) in shapes.bodies.iter().enumerate() {
        if body.size() != pose.size()
            || put.is_some_and(|put| shapes.of_solid[put.solid] != Some(shape))
        {
            continue;
        }
        for turn in assembly
            .turns
            .rotations()
            .filter(|&turn| body.pose(turn) == *pose)
        {
            let motion = Isometry::anchored(turn, body.cells(), anchor);
            let demands = body.faces().enumerate().flat_map(|(index, (own, _))| {
                let face = motion.face(own);
                let listed = put.and_then(|put| put.labels.get(&face).copied());
                assembly
                    .shown(face)
                    .into_iter()
                    .chain(listed)
                    .map(move |label| (index, label))
            });
            let mut demands: Vec<_> = demands.collect();
            demands.dedup();
            // A `put` and the `show` may disagree about a face.
            if demands.windows(2).all(|pair| pair[0].0 != pair[1].0) {
                layings.push(Laying {
                    shape,
                    motion,
                    demands,
                });
            }
        }
    }
    layings
}
