//! The symmetries of an assembly, and the classes of its arrangements by Burnside's lemma: the
//! number of classes is the mean, over the group, of the number of arrangements that a symmetry
//! leaves unchanged.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::findings::Classes;
use super::rules::Rules;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Body, Cell, CellFace, CubeSymmetry, Isometry, Label, Side};

/// The mirror that keeps z, and so serves flat assemblies too.
fn mirror() -> CubeSymmetry {
    CubeSymmetry([Side::new(0, false), Side::new(1, true), Side::UP])
}

/// The motions that keep the region and its rules, the identity first. Reflections belong only if
/// the set of pieces is its own mirror image; otherwise no mirror image of an arrangement is an
/// arrangement.
pub fn group(rules: &Rules, budget: &Budget) -> Result<Vec<Isometry>, Stop> {
    let (assembly, cells) = (rules.assembly, rules.assembly.region.cells());
    let (mirrors, mut group) = (mirror_kinds(rules), Vec::new());
    let same: Vec<u32> = (0..rules.kinds.len() as u32).collect();
    let identity = Isometry {
        turn: CubeSymmetry::IDENTITY,
        shift: Cell::default(),
    };
    let original = Demands::new(rules, identity, &same);
    for turn in CubeSymmetry::with_reflections(assembly.flat) {
        budget.check()?;
        let Some(kinds) = (if turn.is_rotation() {
            Some(&same)
        } else {
            mirrors.as_ref()
        }) else {
            continue;
        };
        let motion = Isometry::anchored(turn, cells.iter().copied(), cells[0]);
        if cells
            .iter()
            .all(|&cell| assembly.region.contains(motion.cell(cell)))
            && Demands::new(rules, motion, kinds) == original
        {
            group.push(motion);
        }
    }
    Ok(group)
}

/// The mirror image of each kind, if each has one with as many copies.
fn mirror_kinds(rules: &Rules) -> Option<Vec<u32>> {
    let by_look: FxHashMap<&Body, u32> = rules
        .kinds
        .iter()
        .map(|kind| &kind.poses[0])
        .zip(0..)
        .collect();
    let images = rules.kinds.iter().map(|kind| {
        let image = *by_look.get(&kind.poses[0].pose(mirror()).canonical(rules.assembly.flat))?;
        (rules.kinds[image as usize].copies == kind.copies).then_some(image)
    });
    images.collect()
}

/// The rules of an assembly after a motion, in a form that does not depend on how they were
/// written.
#[derive(PartialEq)]
struct Demands {
    shown: BTreeSet<(CellFace, Label)>,
    different: BTreeSet<BTreeSet<CellFace>>,
    /// For each `put`, its kind and the bodies that would satisfy it.
    puts: BTreeSet<(u32, BTreeSet<Body>)>,
}

impl Demands {
    fn new(rules: &Rules, motion: Isometry, kinds: &[u32]) -> Self {
        let assembly = rules.assembly;
        let shown = assembly.show.iter().flat_map(|show| {
            show.labels
                .iter()
                .filter(|&(_, &label)| show.partly || label != Label::BLANK)
        });
        let different = assembly.different.iter().filter(|faces| faces.len() > 1);
        let puts = assembly.puts.iter().map(|put| {
            let (kind, anchor) = (
                rules.kind_of[&put.solid] as usize,
                put.cells.first().copied().unwrap_or_default(),
            );
            let fitting = rules.kinds[kind]
                .poses
                .iter()
                .filter(|pose| put.is_met_by(pose, anchor));
            (
                kinds[kind],
                fitting
                    .map(|pose| pose.shifted(anchor).moved(motion))
                    .collect(),
            )
        });
        Self {
            shown: shown
                .map(|(&face, &label)| (motion.face(face), label))
                .collect(),
            different: different
                .map(|faces| faces.iter().map(|&face| motion.face(face)).collect())
                .collect(),
            puts: puts.collect(),
        }
    }
}

/// Remembers how many arrangements each symmetry fixes. Conjugate symmetries fix equally many.
pub struct Burnside<'a> {
    group: &'a [Isometry],
    fixed: FxHashMap<CubeSymmetry, BigUint>,
}

impl<'a> Burnside<'a> {
    pub fn new(group: &'a [Isometry], arrangements: BigUint) -> Self {
        Self {
            group,
            fixed: [(CubeSymmetry::IDENTITY, arrangements)]
                .into_iter()
                .collect(),
        }
    }

    /// The classes under the subgroup that `belongs` picks out.
    pub fn classes(
        &mut self,
        belongs: impl Fn(CubeSymmetry) -> bool,
        mut count_fixed: impl FnMut(Isometry) -> Result<BigUint, Stop>,
    ) -> Result<Classes, Stop> {
        let (mut total, mut symmetries) = (BigUint::ZERO, 0);
        for &motion in self.group.iter().filter(|motion| belongs(motion.turn)) {
            if !self.fixed.contains_key(&motion.turn) {
                let fixed = count_fixed(motion)?;
                let turns = || self.group.iter().map(|other| other.turn);
                let is_conjugate = |other: &CubeSymmetry| {
                    turns().any(|by| motion.turn.then(by) == by.then(*other))
                };
                self.fixed.extend(
                    turns()
                        .filter(is_conjugate)
                        .map(|other| (other, fixed.clone())),
                );
            }
            total += &self.fixed[&motion.turn];
            symmetries += 1;
        }
        debug_assert_eq!(&total % symmetries, BigUint::ZERO);
        Ok(Classes {
            count: total / symmetries,
            symmetries,
        })
    }
}
