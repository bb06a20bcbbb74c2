//! The pieces of an assembly, told apart by look, and the places where its rules let them lie.

use rustc_hash::FxHashMap;

use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{
    Arrangement, Assemblies, Assembly, Body, Cell, CellFace, Cube, Piece, Put,
};

/// The solids that can be turned to look alike.
pub struct Kind {
    pub solids: Vec<usize>,
    pub copies: u32,
    /// The copies that no `put` places.
    pub loose: u32,
    /// In rising order, each with its least cell at the origin.
    pub poses: Vec<Body>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub kind: u32,
    pub pose: u32,
    /// Where its least cell lies.
    pub anchor: Cell,
}

pub struct Rules<'a> {
    pub model: &'a Assemblies,
    pub assembly: &'a Assembly,
    pub kinds: Vec<Kind>,
    /// For each solid that has copies.
    pub kind_of: FxHashMap<usize, u32>,
    put_at: FxHashMap<Cell, &'a Put>,
}

impl<'a> Rules<'a> {
    pub fn new(
        model: &'a Assemblies,
        assembly: &'a Assembly,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (mut kinds, mut kind_of, mut by_look) =
            (Vec::new(), FxHashMap::default(), FxHashMap::default());
        let mut bytes = 0;
        for (index, solid) in model
            .solids
            .iter()
            .enumerate()
            .filter(|(_, solid)| solid.copies > 0)
        {
            bytes += 25 * solid.body.size() * size_of::<Cube>();
            budget.afford(bytes).and(budget.check())?;
            let poses = solid.body.poses(assembly.flat);
            let number = *by_look.entry(poses[0].clone()).or_insert_with(|| {
                kinds.push(Kind {
                    solids: Vec::new(),
                    copies: 0,
                    loose: 0,
                    poses,
                });
                kinds.len() as u32 - 1
            });
            let kind = &mut kinds[number as usize];
            kind.solids.push(index);
            kind.copies += solid.copies as u32;
            kind.loose = kind.copies;
            kind_of.insert(index, number);
        }
        let mut put_at = FxHashMap::default();
        for put in &assembly.puts {
            kinds[kind_of[&put.solid] as usize].loose -= 1;
            put_at.extend(put.cells.iter().map(|&cell| (cell, put)));
        }
        Ok(Self {
            model,
            assembly,
            kinds,
            kind_of,
            put_at,
        })
    }

    pub fn pose(&self, placement: Placement) -> &Body {
        &self.kinds[placement.kind as usize].poses[placement.pose as usize]
    }

    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Cell> + Clone {
        self.pose(placement)
            .cells()
            .map(move |cell| cell + placement.anchor)
    }

    pub fn put_at(&self, cell: Cell) -> Option<&'a Put> {
        self.put_at.get(&cell).copied()
    }

    /// Each pose of one kind, with its least cell at `anchor`.
    pub fn poses_at(&self, kind: u32, anchor: Cell) -> impl Iterator<Item = Placement> + use<> {
        (0..self.kinds[kind as usize].poses.len() as u32).map(move |pose| Placement {
            kind,
            pose,
            anchor,
        })
    }

    /// Shows `visitor` every placement that lies within the region, whatever the rules say.
    pub fn for_each_placement(
        &self,
        budget: &Budget,
        mut visitor: impl FnMut(Placement) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let region = &self.assembly.region;
        for &anchor in region.cells() {
            for kind in 0..self.kinds.len() as u32 {
                budget.check()?;
                self.poses_at(kind, anchor)
                    .filter(|&placement| self.cells(placement).all(|cell| region.contains(cell)))
                    .try_for_each(&mut visitor)?;
            }
        }
        Ok(())
    }

    /// Whether `put` and `show` allow a placement that lies within the region.
    pub fn allow(&self, placement: Placement) -> bool {
        let (pose, anchor) = (self.pose(placement), placement.anchor);
        let suits_puts = match self.cells(placement).find_map(|cell| self.put_at(cell)) {
            Some(put) => self.kind_of[&put.solid] == placement.kind && put.is_met_by(pose, anchor),
            None => self.kinds[placement.kind as usize].loose > 0,
        };
        let shown = |face: CellFace| {
            self.assembly.shown(CellFace {
                cell: face.cell + anchor,
                ..face
            })
        };
        suits_puts
            && (self.assembly.show.is_none()
                || pose
                    .faces()
                    .all(|(face, label)| shown(face).is_none_or(|wanted| wanted == label)))
    }

    /// Names the pieces of a solution: by their `put`, or else by the first solid that has a copy
    /// left.
    pub fn arrangement(&self, placements: impl IntoIterator<Item = Placement>) -> Arrangement {
        let mut left: Vec<usize> = self.model.solids.iter().map(|solid| solid.copies).collect();
        self.assembly
            .puts
            .iter()
            .for_each(|put| left[put.solid] -= 1);
        let names = |kind: &Kind| -> Vec<usize> {
            kind.solids
                .iter()
                .rev()
                .flat_map(|&solid| std::iter::repeat_n(solid, left[solid]))
                .collect()
        };
        let mut unused: Vec<_> = self.kinds.iter().map(names).collect();
        let mut placements: Vec<Placement> = placements.into_iter().collect();
        placements.sort_by_key(|placement| placement.anchor);
        let name = |placement: Placement| {
            let put = self.put_at(placement.anchor).map(|put| put.solid);
            let solid = put.or_else(|| unused[placement.kind as usize].pop());
            let body = self.pose(placement).shifted(placement.anchor);
            Piece {
                solid: solid.expect("a solution uses each copy once"),
                body,
            }
        };
        let mut pieces: Vec<Piece> = placements.into_iter().map(name).collect();
        pieces.sort_by_key(|piece| piece.solid);
        Arrangement { pieces }
    }
}
