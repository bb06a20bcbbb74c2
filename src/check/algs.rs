//! What each of several algs does, and which do the same.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::base::stop::Stop;
use crate::model::{Cycle, Holds, Motion, NamedState, Puzzle, State};
use crate::twisty::{OrbitId, Orbits, alg_order, look_however_held, m_orbits};

pub struct AlgFinding {
    pub order: BigUint,
    pub is_solved: bool,
    /// The first earlier alg with the same look.
    pub same_as: Option<usize>,
    /// On each orbit of the puzzle that it disturbs, with the puzzle turned back.
    pub effects: Vec<OrbitEffect>,
}

pub struct OrbitEffect {
    pub orbit: OrbitId,
    pub cycles: Motion,
    /// Whether its permutation is odd, and what it adds to the sum. `None` if pieces leave the
    /// orbit.
    pub parity_and_sum: Option<(bool, u32)>,
}

/// The looks are compared however the puzzle is held.
pub fn examine_algs(
    puzzle: &Puzzle,
    orbits: &Orbits,
    algs: &[NamedState],
) -> Result<Vec<AlgFinding>, Stop> {
    let holds = Holds::new(puzzle)?;
    let solved = look_however_held(puzzle, &holds, &State::default());
    let mut firsts = FxHashMap::default();
    let examine = |(at, alg): (usize, &NamedState)| {
        let look = look_however_held(puzzle, &holds, &alg.state);
        AlgFinding {
            order: alg_order(puzzle, alg),
            is_solved: look == solved,
            same_as: Some(*firsts.entry(look).or_insert(at)).filter(|&first| first != at),
            effects: effects(orbits, &alg.state.displacement),
        }
    };
    Ok(algs.iter().enumerate().map(examine).collect())
}

fn effects(orbits: &Orbits, motion: &Motion) -> Vec<OrbitEffect> {
    let mut by_orbit = BTreeMap::<OrbitId, Vec<Cycle>>::new();
    for cycle in m_orbits(motion) {
        by_orbit
            .entry(orbits.orbit_of(cycle.0[0].from))
            .or_default()
            .push(cycle);
    }
    let effect = |(orbit, cycles): (OrbitId, Vec<Cycle>)| {
        let stays = cycles
            .iter()
            .flat_map(Cycle::places)
            .all(|place| orbits.orbit_of(place) == orbit);
        let is_odd = cycles
            .iter()
            .filter(|cycle| cycle.0.len().is_multiple_of(2))
            .count()
            % 2
            == 1;
        let sum = cycles
            .iter()
            .fold(0, |sum, cycle| (sum + cycle.net_twist()) % cycle.fold());
        OrbitEffect {
            orbit,
            cycles: Motion::new(cycles.into_iter().flat_map(|cycle| cycle.0).collect()),
            parity_and_sum: stays.then_some((is_odd, sum)),
        }
    };
    by_orbit.into_iter().map(effect).collect()
}
