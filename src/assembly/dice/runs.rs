//! Gathers the faces whose labels force one another. Without a symmetry these are the faces along
//! one unbroken straight run of cells; a symmetry joins each run to its images.

use std::collections::BTreeSet;

use crate::assembly::cell_order::CellOrder;
use crate::assembly::rules::Rules;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::{Body, CellFace, Isometry, Label, Region, Side};

const MOST_LETTERS: usize = 16;
const NONE: u8 = u8::MAX;

/// A partial map between letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Values([u8; MOST_LETTERS]);

impl Values {
    const EMPTY: Self = Self([NONE; MOST_LETTERS]);

    pub fn given(self, value: u8) -> u8 {
        self.0.get(usize::from(value)).copied().unwrap_or(NONE)
    }

    pub fn giving(self, letter: u8) -> Option<u8> {
        self.0
            .iter()
            .position(|&image| image == letter)
            .map(|value| value as u8)
    }

    fn then(self, next: Self) -> Self {
        Self(self.0.map(|letter| next.given(letter)))
    }

    /// False if `from` already has another image.
    fn set(&mut self, from: u8, to: u8) -> bool {
        [NONE, to].contains(&std::mem::replace(&mut self.0[usize::from(from)], to))
    }
}

/// The labels on the cubes, renumbered from 0 as letters.
pub struct Alphabet {
    labels: Vec<Label>,
    opposite: Values,
    /// The letter that each may touch.
    partner: Values,
}

impl Alphabet {
    /// `None` unless each label has one opposite and at most one partner.
    pub fn new(rules: &Rules) -> Option<Self> {
        let cubes = || {
            rules
                .kinds
                .iter()
                .map(|kind| kind.poses[0].cubes()[0].labels)
        };
        let labels: Vec<Label> = cubes()
            .flatten()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        (labels.len() <= MOST_LETTERS).then_some(())?;
        let mut alphabet = Self {
            labels,
            opposite: Values::EMPTY,
            partner: Values::EMPTY,
        };
        for (labels, side) in cubes().flat_map(|labels| Side::ALL.map(|side| (labels, side))) {
            let [near, far] =
                [side, side.opposite()].map(|side| alphabet.letter_of(labels[side.index()]));
            alphabet.opposite.set(near, far).then_some(())?;
        }
        for (a, &first) in (0..).zip(&alphabet.labels) {
            for (b, &second) in (0..).zip(&alphabet.labels) {
                (!rules.assembly.touching.allows(first, second) || alphabet.partner.set(a, b))
                    .then_some(())?;
            }
        }
        Some(alphabet)
    }

    fn letter_of(&self, label: Label) -> u8 {
        self.labels.partition_point(|&other| other < label) as u8
    }

    /// The letters on `+x`, `+y` and `+z` of a cube, which determine the rest.
    pub fn positive_sides(&self, pose: &Body) -> [u8; 3] {
        [0, 1, 2].map(|axis| self.letter_of(pose.cubes()[0].labels[Side::new(axis, true).index()]))
    }

    /// A pair is named by its lesser letter, and the sign is set for the greater.
    pub fn pair_and_sign(&self, letter: u8) -> (u8, bool) {
        let opposite = self.opposite.given(letter);
        (letter.min(opposite), letter > opposite)
    }

    pub fn letter(&self, (pair, sign): (u8, bool)) -> u8 {
        if sign {
            self.opposite.given(pair)
        } else {
            pair
        }
    }
}

/// The value of a run is the letter on its first face. Runs are numbered as the order of the cells
/// meets them.
pub struct Runs {
    pub alphabet: Alphabet,
    /// For each side of each cell, its run and the letter that each value of the run puts there.
    faces: Vec<Option<(u32, Values)>>,
    /// For each run, the identity on the values that all its faces can follow.
    possible: Vec<Values>,
}

impl Runs {
    pub fn new(
        alphabet: Alphabet,
        region: &Region,
        order: &CellOrder,
        fixed_by: Option<Isometry>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        budget.afford(region.size() * 6 * size_of::<Option<(u32, Values)>>())?;
        let identity = alphabet.opposite.then(alphabet.opposite);
        let (mut faces, mut possible) = (vec![None; 6 * region.size()], Vec::new());
        for first in order
            .positions
            .iter()
            .flat_map(|&position| CellFace::all_of(region.cells()[position]))
        {
            let number = |face: CellFace| Some(6 * region.position(face.cell)? + face.side.index());
            if number(first).is_some_and(|at| faces[at].is_some()) {
                continue;
            }
            budget.check()?;
            let (mut pending, mut viable) = (vec![(first, identity)], identity);
            while let Some((face, values)) = pending.pop() {
                let Some(at) = number(face) else { continue };
                let is_new = faces[at].is_none();
                let &mut (_, earlier) = faces[at].get_or_insert((possible.len() as u32, values));
                for (value, (now, before)) in
                    viable.0.iter_mut().zip(values.0.into_iter().zip(earlier.0))
                {
                    *value = if now == NONE || now != before {
                        NONE
                    } else {
                        *value
                    };
                }
                if is_new {
                    pending.push((
                        CellFace {
                            side: face.side.opposite(),
                            ..face
                        },
                        values.then(alphabet.opposite),
                    ));
                    pending.push((face.across(), values.then(alphabet.partner)));
                    pending.extend(fixed_by.map(|motion| (motion.face(face), values)));
                }
            }
            possible.push(viable);
        }
        Ok(Self {
            alphabet,
            faces,
            possible,
        })
    }

    pub fn len(&self) -> usize {
        self.possible.len()
    }

    /// The run along an axis of a cell, and the letter that each of its values puts on the positive
    /// side.
    pub fn along(&self, position: usize, axis: usize) -> (u32, Values) {
        let (run, values) = self.faces[6 * position + Side::new(axis, true).index()]
            .expect("every face is in a run");
        (run, self.possible[run as usize].then(values))
    }
}
