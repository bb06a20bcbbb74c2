//! Orbits, M-orbits and ambiguous places.

use super::error::Error;
use super::puzzle::Puzzle;
use crate::model::PlaceId;
use crate::twisty::m_orbits;
use crate::{model, twisty};

/// The places between which the generators carry pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Orbit<'a> {
    /// The kind of its pieces.
    pub kind: &'a str,
    /// In the order of the file.
    pub places: Vec<&'a str>,
    /// The ways in which a piece can sit in a place.
    pub fold: u32,
    /// Every move keeps the orientation sum modulo this. 1 means that there is no sum law.
    pub sum_modulus: u32,
    /// Empty if no place is ambiguous under any generator.
    pub ambiguities: Vec<Ambiguity<'a>>,
}

/// An M-orbit of a generator that brings its pieces home twisted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambiguity<'a> {
    /// The name of the generator.
    pub generator: &'a str,
    /// The places that are ambiguous under it.
    pub m_orbit: MOrbit<'a>,
}

/// The places that a piece visits as one move is repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MOrbit<'a> {
    /// In the order of the visits.
    pub places: Vec<&'a str>,
    /// The clockwise twist with which a piece comes home.
    pub twist: u32,
}

impl<'a> MOrbit<'a> {
    fn new(puzzle: &'a model::Puzzle, places: impl Iterator<Item = PlaceId>, twist: u32) -> Self {
        Self {
            places: places.map(|place| &*puzzle.place(place).name).collect(),
            twist,
        }
    }

    /// Whether its pieces come home twisted.
    pub fn is_ambiguous(&self) -> bool {
        self.twist != 0
    }
}

impl<'a> Orbit<'a> {
    pub(super) fn new(puzzle: &'a model::Puzzle, orbit: &twisty::Orbit) -> Self {
        let ambiguities = orbit.ambiguities.iter().map(|each| Ambiguity {
            generator: &puzzle.move_at(each.generator).name,
            m_orbit: MOrbit::new(puzzle, each.places.iter().copied(), each.twist),
        });
        Self {
            kind: &puzzle.kind(orbit.kind).name,
            places: orbit
                .places
                .iter()
                .map(|&place| &*puzzle.place(place).name)
                .collect(),
            fold: orbit.fold,
            sum_modulus: orbit.sum_modulus,
            ambiguities: ambiguities.collect(),
        }
    }
}

impl Puzzle {
    /// The M-orbits of a move or an alg. A place that it leaves alone is not listed.
    ///
    /// ```
    /// let cube = invariant::Puzzle::built_in("cube3").unwrap();
    /// assert!(cube.m_orbits("R")?.iter().all(|each| each.places.len() == 4 && !each.is_ambiguous()));
    /// assert!(cube.m_orbits("R U")?.iter().any(|each| each.is_ambiguous()));
    /// # Ok::<(), invariant::Error>(())
    /// ```
    pub fn m_orbits(&self, move_or_alg: &str) -> Result<Vec<MOrbit<'_>>, Error> {
        let all = m_orbits(&self.read_move(move_or_alg)?.motion);
        Ok(all
            .iter()
            .map(|each| MOrbit::new(&self.document.puzzle, each.places(), each.net_twist()))
            .collect())
    }
}
