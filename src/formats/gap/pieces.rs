//! Finds the pieces among bare stickers.
//!
//! Stickers lie on one piece that turns cyclically just when some permutation that commutes with
//! every move runs round them. Within an orbit that is a symmetry of its action. Across orbits, as
//! with the two stickers of a big cube's wing, it is a bijection between equal actions, and
//! fingerprints tell which to compare. The cost is about the size of the generators.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use crate::algebra::group::action::Action;
use crate::algebra::group::{Generator, Leaders, Rings, blocks, giant};
use crate::base::budget::Budget;
use crate::base::limits;
use crate::base::stop::Stop;
use crate::model::Motion;

/// Past this many steps of search, stickers stay single, which changes no count and no verdict. A
/// clock would make the pieces depend on the machine.
const SEARCH_STEPS: usize = 300_000_000;
/// Blocks are looked for only to explain why stickers stay single, and only within this much work.
const MOST_BLOCK_WORK: usize = 100_000_000;

/// The pieces of one orbit.
pub struct Pieces {
    pub fold: usize,
    /// The points of each piece in turn, in cyclic order.
    pub points: Vec<u32>,
    pub doubt: Option<Doubt>,
}

/// Why stickers stay single that may well lie on larger pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// They travel in groups of this size, which do not turn cyclically.
    NotCyclic(usize),
    TooLarge,
}

#[derive(Default)]
struct Orbit {
    points: Vec<u32>,
    /// The generators that touch the orbit, on the indices of `points`.
    moves: Vec<(u32, Generator)>,
}

impl Orbit {
    fn action(&self) -> Action<'_> {
        Action::new(
            self.points.len(),
            self.moves
                .iter()
                .map(|(number, generator)| (*number, generator)),
        )
    }
}

/// `points` are those that the generators move, in rising order. The orbits come in the order of
/// their lowest points.
pub fn find_pieces(points: &[u32], generators: &[&Motion]) -> Vec<Pieces> {
    let budget = Budget::unlimited_time().with_steps(SEARCH_STEPS);
    let orbits = orbits(points, generators);
    // For each orbit that is like no earlier one, its points and those of its copies, in matching
    // order.
    let mut copies: Vec<Vec<Vec<u32>>> = vec![Vec::new(); orbits.len()];
    let mut leaders = Leaders::default();
    for (id, orbit) in orbits.iter().enumerate() {
        match leaders.enrol(id, |id| orbits[id].action(), &budget) {
            Ok(Some((leader, map))) => {
                copies[leader].push(
                    map.images()
                        .iter()
                        .map(|&image| orbit.points[image as usize])
                        .collect(),
                );
            }
            _ => copies[id].push(orbit.points.clone()),
        }
    }
    let mut block_work = 0;
    let pieces = |(orbit, copies): (&Orbit, Vec<Vec<u32>>)| {
        let single = |_| Pieces {
            fold: 1,
            points: copies.concat(),
            doubt: Some(Doubt::TooLarge),
        };
        assemble(&orbit.action(), &copies, &budget, &mut block_work).unwrap_or_else(single)
    };
    orbits
        .iter()
        .zip(copies)
        .filter(|(_, copies)| !copies.is_empty())
        .map(pieces)
        .collect()
}

fn assemble(
    action: &Action,
    copies: &[Vec<u32>],
    budget: &Budget,
    block_work: &mut usize,
) -> Result<Pieces, Stop> {
    let degree = action.degree();
    let rings = Rings::find(action, budget)?.unwrap_or_else(|| Rings {
        fold: 1,
        points: (0..degree as u32).collect(),
    });
    let points = rings
        .points
        .iter()
        .flat_map(|&at| copies.iter().map(move |copy| copy[at as usize]));
    let mut pieces = Pieces {
        fold: rings.fold * copies.len(),
        points: points.collect(),
        doubt: None,
    };
    if pieces.fold > limits::FOLD as usize {
        return Err(Stop::Limit("a piece would have too many stickers"));
    }
    let work = (degree * degree).saturating_mul(action.generators().len());
    // An orbit with all even permutations has no blocks, and that is quicker to show.
    if pieces.fold == 1
        && work <= MOST_BLOCK_WORK - *block_work
        && !giant::has_all_even(action, budget)?
    {
        *block_work += work;
        pieces.doubt = blocks::tower(action, budget)?
            .first()
            .map(|finest| Doubt::NotCyclic(finest.block_size()));
    }
    Ok(pieces)
}

fn orbits(points: &[u32], generators: &[&Motion]) -> Vec<Orbit> {
    let index: FxHashMap<u32, u32> = points.iter().copied().zip(0..).collect();
    let pairs = |motion: &Motion| -> Vec<(u32, u32)> {
        motion
            .steps()
            .iter()
            .map(|step| (index[&step.from.0], index[&step.to.0]))
            .collect()
    };
    let generators: Vec<_> = generators.iter().map(|motion| pairs(motion)).collect();
    let mut joined = UnionFind::<u32>::new(points.len());
    generators
        .iter()
        .flatten()
        .for_each(|&(from, to)| _ = joined.union(from, to));

    let (mut orbits, mut orbit_of_root) = (Vec::<Orbit>::new(), vec![None; points.len()]);
    // For each point, its orbit and its index there.
    let mut homes = Vec::with_capacity(points.len());
    for (&point, root) in points.iter().zip(joined.into_labeling()) {
        let orbit = *orbit_of_root[root as usize].get_or_insert_with(|| {
            orbits.push(Orbit::default());
            orbits.len() - 1
        });
        homes.push((orbit, orbits[orbit].points.len() as u32));
        orbits[orbit].points.push(point);
    }
    for (number, pairs) in (0..).zip(&generators) {
        for &(from, to) in pairs {
            let (orbit, at) = homes[from as usize];
            let (moves, step) = (&mut orbits[orbit].moves, (at, homes[to as usize].1));
            match moves.last_mut().filter(|last| last.0 == number) {
                Some((_, generator)) => generator.steps.push(step),
                None => moves.push((number, Generator::untwisted(vec![step]))),
            }
        }
    }
    orbits
}
