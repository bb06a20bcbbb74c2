//! The converse of the Corollary: moves that twist just one piece of an orbit, or just two.

use super::alphabet::Alphabet;
use super::tables::Tables;
use super::word::Turns;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, Look, Motion, PlaceId, State, Step};
use crate::twisty::analysis::Analysis;
use crate::twisty::judge::{Verdict, judge_board};
use crate::twisty::orbits::OrbitId;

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
    let (alphabet, mut tables) = (Alphabet::new(puzzle, budget), Tables::new(analysis, &goal));
    let mut first_reachable = |candidates: &mut dyn Iterator<Item = Vec<(PlaceId, u32)>>| {
        for twists in candidates {
            budget.check()?;
            let step = |&(place, twist): &(PlaceId, u32)| Step {
                from: place,
                to: place,
                twist,
                fold: puzzle.fold(place),
            };
            // What solves the opposite twists makes these.
            let board = Board::showing(
                puzzle,
                &State::from(Motion::new(twists.iter().map(step).collect()).inverse()),
            );
            match judge_board(analysis, &goal, &board, budget) {
                Verdict::Unreachable(_) => {}
                Verdict::Undecided(why) => return Err(why),
                Verdict::Reachable => {
                    let is_home = |board: &Board| board.displacement(puzzle).is_identity();
                    let word = tables.solve(
                        alphabet.as_ref().map_err(|why| *why)?,
                        &board,
                        &board,
                        is_home,
                        budget,
                    )?;
                    return Ok(Some(Witness {
                        twists,
                        moves: word.powers(),
                    }));
                }
            }
        }
        Ok(None)
    };
    let examine = |&id: &OrbitId| {
        let orbit = &analysis.orbits.list[id];
        // The twists that can be made form a group, so it is enough to try divisors of the fold,
        // and one first place.
        let (first, fold) = (orbit.places[0], orbit.fold);
        let amounts = (1..fold)
            .filter(|&amount| fold.is_multiple_of(amount) && amount.is_multiple_of(orbit.stride()));
        let one = first_reachable(&mut amounts.clone().map(|amount| vec![(first, amount)]));
        let is_enough = matches!(&one, Ok(Some(witness)) if witness.twists[0].1 == orbit.stride())
            || orbit.is_fixed();
        let others = || orbit.places[1..].iter().copied();
        let opposite = amounts.clone().flat_map(|amount| {
            others().map(move |other| vec![(first, amount), (other, fold - amount)])
        });
        // Where the sum law allows it, the two twists need not cancel.
        let unequal = amounts.flat_map(|amount| {
            let totals = (orbit.sum_modulus..fold).step_by(orbit.sum_modulus as usize);
            let seconds = totals.map(move |total| (total + fold - amount) % fold);
            let seconds =
                seconds.filter(|&second| second != 0 && second.is_multiple_of(orbit.stride()));
            seconds.flat_map(move |second| {
                others().map(move |other| vec![(first, amount), (other, second)])
            })
        });
        let mut pairs = opposite.chain(unequal);
        FewTwists {
            orbit: id,
            one,
            two: (!is_enough).then(|| first_reachable(&mut pairs)),
        }
    };
    orbits.iter().map(examine).collect()
}
