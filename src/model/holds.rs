//! The ways to hold a puzzle: the group that its rotations generate.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

use super::ids::MoveId;
use super::motion::Motion;
use super::puzzle::Puzzle;
use super::state::Board;
use super::stickers::Stickers;
use crate::base::stop::Stop;

/// Ways to hold the puzzle, times its places.
const MOST_STORED: usize = 30_000_000;
const MOST_HOLDS: usize = 20_000;

#[derive(Debug)]
pub struct Holds {
    /// The first is the puzzle as it stands, and each takes no more rotations than those after it.
    pub list: Vec<Hold>,
    by_hash: FxHashMap<u64, Vec<usize>>,
}

#[derive(Debug)]
pub struct Hold {
    /// The solved puzzle, held this way.
    pub board: Board,
    /// Whether stickers that never move tell it from the first. If not, it is the same look held
    /// another way.
    pub shows: bool,
    /// The hold before the last rotation, and that rotation with its power.
    last: Option<(usize, MoveId, i64)>,
}

impl Holds {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Stop> {
        let mut holds = Self {
            list: Vec::new(),
            by_hash: FxHashMap::default(),
        };
        holds.add(Board::solved(puzzle), None);
        let mut next = 0;
        while next < holds.list.len() {
            for (id, rotation) in puzzle.rotations() {
                let mut board = holds.list[next].board.clone();
                for power in 1.. {
                    board.apply(&rotation.motion);
                    if holds.find(&board).is_some() {
                        break;
                    } else if holds.list.len()
                        >= MOST_HOLDS.min(MOST_STORED / puzzle.places().len())
                    {
                        return Err(Stop::Limit(
                            "the rotations give too many ways to hold the puzzle",
                        ));
                    }
                    holds.add(
                        Board::new(board.occupants().to_vec()),
                        Some((next, id, power)),
                    );
                }
            }
            next += 1;
        }
        if holds.list.len() > 1
            && puzzle
                .faces
                .iter()
                .any(|face| face.stickers.contains(&None))
        {
            let stickers = Stickers::new(puzzle);
            for hold in &mut holds.list {
                hold.shows = stickers.show_rotation(&hold.board);
            }
        }
        Ok(holds)
    }

    fn add(&mut self, board: Board, last: Option<(usize, MoveId, i64)>) {
        self.by_hash
            .entry(fingerprint(&board))
            .or_default()
            .push(self.list.len());
        self.list.push(Hold {
            board,
            shows: false,
            last,
        });
    }

    pub fn find(&self, board: &Board) -> Option<usize> {
        let mut alike = self.by_hash.get(&fingerprint(board))?.iter().copied();
        alike.find(|&at| self.list[at].board.occupants() == board.occupants())
    }

    /// The holds that nothing fixed gives away, the first among them.
    pub fn unseen(&self) -> impl Iterator<Item = &Board> + Clone {
        self.list
            .iter()
            .filter(|hold| !hold.shows)
            .map(|hold| &hold.board)
    }

    /// Few rotations that make `motion`, if any do.
    pub fn spell(&self, puzzle: &Puzzle, motion: &Motion) -> Option<Vec<(MoveId, i64)>> {
        let mut board = Board::solved(puzzle);
        board.apply(motion);
        let steps = std::iter::successors(self.list[self.find(&board)?].last, |&(earlier, ..)| {
            self.list[earlier].last
        });
        let mut turns: Vec<_> = steps
            .map(|(_, id, power)| (id, nearest_power(&puzzle.move_at(id).motion, power)))
            .collect();
        turns.reverse();
        Some(turns)
    }
}

/// A few places tell the holds of a real puzzle apart, however large it is.
fn fingerprint(board: &Board) -> u64 {
    let occupants = board.occupants();
    let sample: Vec<_> = occupants.iter().step_by(occupants.len() / 64 + 1).collect();
    FxBuildHasher.hash_one(sample)
}

fn nearest_power(motion: &Motion, power: i64) -> i64 {
    let order = i64::try_from(motion.order()).unwrap_or(i64::MAX);
    if power > order / 2 {
        power - order
    } else {
        power
    }
}
