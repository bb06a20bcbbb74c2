//! The converse of the Corollary: moves that twist just one piece of an orbit, or just two.

use super::alphabet::Alphabet;
use super::tables::Tables;
use super::word::Turns;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, Look, Motion, PlaceId, State, Step};
use crate::twisty::analysis::Analysis;
use crate::twisty::judge::{Verdict, judge_board};
use crate::twisty::looks::Goal;
use crate::twisty::orbits::{Orbit, OrbitId};

/// What can be twisted in one orbit while the rest of the puzzle stays as it is.
pub struct FewTwists {
    pub orbit: OrbitId,
    /// `Ok(None)` means that no such moves exist.
    pub one: Result<Option<Witness>, Stop>,
    /// Sought only if one piece cannot be twisted by a single step.
    pub two: Option<Result<Option<Witness>, Stop>>,
}

pub struct Witness {
    /// Each place, with its clockwise twist.
    pub twists: Vec<(PlaceId, u32)>,
    pub moves: Turns,
}

/// Here every piece and twist counts, whether it can be seen or not.
pub fn few_twists(analysis: &Analysis, orbits: &[OrbitId], budget: &Budget) -> Vec<FewTwists> {
    let puzzle = analysis.puzzle;
    let looks = puzzle
        .place_ids()
        .map(|class| Look {
            class,
            offset: 0,
            visible: puzzle.fold(class),
        })
        .collect();
    let goal = analysis.goal_with(looks);
    let mut search = Search {
        analysis,
        goal: &goal,
        alphabet: Alphabet::new(puzzle, budget),
        tables: Tables::new(analysis, &goal),
        budget,
    };
    let examine = |&id: &OrbitId| {
        let orbit = &analysis.orbits.list[id];
        let one =
            search.first_reachable(amounts(orbit).map(|amount| vec![(orbit.places[0], amount)]));
        let is_enough = matches!(&one, Ok(Some(witness)) if witness.twists[0].1 == orbit.stride());
        let two = (!is_enough && !orbit.is_fixed()).then(|| search.first_reachable(pairs(orbit)));
        FewTwists {
            orbit: id,
            one,
            two,
        }
    };
    orbits.iter().map(examine).collect()
}

/// The twists that can be made form a group, so it is enough to try divisors of the fold, on one
/// first place.
fn amounts(orbit: &Orbit) -> impl Iterator<Item = u32> {
    (1..orbit.fold).filter(|&amount| {
        orbit.fold.is_multiple_of(amount) && amount.is_multiple_of(orbit.stride())
    })
}

/// Twists that cancel come first. Where the sum law allows it, others follow.
fn pairs(orbit: &Orbit) -> impl Iterator<Item = Vec<(PlaceId, u32)>> {
    let fold = orbit.fold;
    let totals = (0..fold).step_by(orbit.sum_modulus as usize);
    let both = totals.flat_map(move |total| {
        amounts(orbit).map(move |first| (first, (total + fold - first) % fold))
    });
    both.filter(|&(_, second)| second != 0 && second.is_multiple_of(orbit.stride()))
        .flat_map(move |(first, second)| {
            orbit.places[1..]
                .iter()
                .map(move |&other| vec![(orbit.places[0], first), (other, second)])
        })
}

struct Search<'a> {
    analysis: &'a Analysis<'a>,
    goal: &'a Goal,
    alphabet: Result<Alphabet<'a>, Stop>,
    tables: Tables<'a>,
    budget: &'a Budget,
}

impl Search<'_> {
    fn first_reachable(
        &mut self,
        candidates: impl Iterator<Item = Vec<(PlaceId, u32)>>,
    ) -> Result<Option<Witness>, Stop> {
        for twists in candidates {
            self.budget.check()?;
            if let Some(moves) = self.moves_for(&twists)? {
                return Ok(Some(Witness { twists, moves }));
            }
        }
        Ok(None)
    }

    fn moves_for(&mut self, twists: &[(PlaceId, u32)]) -> Result<Option<Turns>, Stop> {
        let puzzle = self.analysis.puzzle;
        let steps = twists.iter().map(|&(place, twist)| Step {
            from: place,
            to: place,
            twist,
            fold: puzzle.fold(place),
        });
        // What solves the opposite twists makes these.
        let board = Board::showing(puzzle, &State::from(Motion::new(steps.collect()).inverse()));
        match judge_board(self.analysis, self.goal, &board, self.budget) {
            Verdict::Unreachable(_) => Ok(None),
            Verdict::Undecided(why) => Err(why),
            Verdict::Reachable => {
                let alphabet = self.alphabet.as_ref().map_err(|why| *why)?;
                let is_home = |board: &Board| board.displacement(puzzle).is_identity();
                let word = self
                    .tables
                    .solve(alphabet, &board, &board, is_home, self.budget)?;
                Ok(Some(word.powers()))
            }
        }
    }
}
