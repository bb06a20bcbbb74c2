//! How a motion of the region moves placements.

use rustc_hash::FxHashMap;

use super::rules::{Kind, Placement, Rules};
use crate::model::assembly::{Body, Cell, Copies, CubeSymmetry, Isometry, Side, Turns};

/// The mirror that keeps z, and so serves flat assemblies too.
fn mirror() -> CubeSymmetry {
    CubeSymmetry([Side::new(0, false), Side::new(1, true), Side::UP])
}

/// For each kind whose mirror image is a kind too: that kind, and the rotation that makes its first
/// solid look like the mirror image of this one's.
pub struct Mirrors(Vec<Option<(u32, CubeSymmetry)>>);

impl Mirrors {
    pub fn new(rules: &Rules) -> Self {
        let mut poses = FxHashMap::<&Body, _>::default();
        for (number, kind) in (0..).zip(&rules.kinds) {
            let turns = kind.turns.chunk_by(|a, b| a.1 == b.1);
            let names = turns.map(|alike| (number, alike[0].0));
            poses.extend(kind.poses.iter().zip(names));
        }
        let image = |kind: &Kind| {
            (rules.assembly.turns != Turns::Never).then_some(())?;
            let body = &rules.model.solids[kind.solids[0].0].body;
            poses.get(&body.pose(mirror())).copied()
        };
        Self(rules.kinds.iter().map(image).collect())
    }

    /// The kind that a turn makes of another.
    pub fn kind_after(&self, kind: u32, turn: CubeSymmetry) -> Option<u32> {
        match turn.is_rotation() {
            true => Some(kind),
            false => self.0[kind as usize].map(|(image, _)| image),
        }
    }

    /// The copies in the arrangements whose mirror images use permitted pieces too, if there can be
    /// any such.
    pub fn copies(&self, rules: &Rules) -> Option<Vec<Copies>> {
        let shared = |(kind, image): (&Kind, &Option<(u32, _)>)| {
            let of_image = image.map(|(image, _)| rules.kinds[image as usize].copies);
            kind.copies.shared_with(of_image.unwrap_or(Copies::NONE))
        };
        rules.kinds.iter().zip(&self.0).map(shared).collect()
    }
}

pub struct Motion {
    isometry: Isometry,
    /// For each kind and pose, its image under the turn alone. Empty if the kind has no image.
    images: Vec<Vec<Placement>>,
}

impl Motion {
    pub fn new(rules: &Rules, mirrors: &Mirrors, isometry: Isometry) -> Self {
        let images_of = |(number, kind): (u32, &Kind)| {
            let (image, before) = match isometry.turn.is_rotation() {
                true => (number, CubeSymmetry::IDENTITY),
                false => mirrors.0[number as usize].map(|(to, turn)| (to, turn.then(mirror())))?,
            };
            let image_of = |(alike, body): (&[(CubeSymmetry, u32)], &Body)| {
                let turn = before.then(alike[0].0).then(isometry.turn);
                let mut turns = rules.kinds[image as usize].turns.iter();
                Some(Placement {
                    anchor: body.cells().map(|cell| isometry.turn.cell(cell)).min()?,
                    kind: image,
                    pose: turns.find(|&&(other, _)| other == turn)?.1,
                })
            };
            let turns = kind.turns.chunk_by(|a, b| a.1 == b.1);
            turns.zip(&kind.poses).map(image_of).collect::<Option<_>>()
        };
        let images = (0..).zip(&rules.kinds).map(images_of);
        Self {
            isometry,
            images: images.map(Option::unwrap_or_default).collect(),
        }
    }

    pub fn cell(&self, cell: Cell) -> Cell {
        self.isometry.cell(cell)
    }

    pub fn is_rotation(&self) -> bool {
        self.isometry.turn.is_rotation()
    }

    /// `None` if the piece is mirrored into one that the assembly lacks.
    pub fn placement(&self, placement: Placement) -> Option<Placement> {
        let image = *self.images[placement.kind as usize].get(placement.pose as usize)?;
        Some(Placement {
            anchor: image.anchor + self.cell(placement.anchor),
            ..image
        })
    }
}
