//! Short solutions for states near solved: a table of the nearest states, met by a search from the
//! other side.
//!
//! The search is breadth first for as long as its layers fit a fixed amount of work, and the
//! solution is then a shortest one. After that it follows only the boards with the fewest pieces
//! out of place. Boards are compared by hash, so the caller must replay the result.

use rustc_hash::{FxHashMap, FxHashSet};

use super::alphabet::Alphabet;
use super::word::{Turn, Word};
use crate::algebra::group::action::mix;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, Look, Occupant, PlaceId, Puzzle};

/// Pieces moved, and boards kept, in one layer of the table.
const TABLE_STEPS: usize = 12_000_000;
const TABLE_BOARDS: usize = 120_000;
/// Pieces moved in one whole layer of a search; a narrowed layer gets a tenth.
const SEARCH_STEPS: usize = 4_000_000;
const NARROW_LAYERS: usize = 14;
const MOST_LAYERS: usize = 40;

pub struct Near<'a> {
    looks: &'a [Look],
    turns: Vec<Turn>,
    /// The work of trying every turn on one board.
    steps_per_board: usize,
    /// For each board near solved, the last turn that led to it and the board before that.
    table: FxHashMap<u64, Option<(Turn, u64)>>,
}

struct Node {
    board: Board,
    score: Score,
    path: Vec<Turn>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    misplaced: usize,
    hash: u64,
}

/// A board one turn on from a node, not yet laid out.
struct Child {
    score: Score,
    parent: usize,
    turn: usize,
}

impl<'a> Near<'a> {
    pub fn new(
        puzzle: &Puzzle,
        looks: &'a [Look],
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let turns = alphabet.turns.clone();
        let moved = |turn: &Turn| puzzle.move_at(turn.generator).motion.steps().len();
        let steps_per_board = turns.iter().map(moved).sum::<usize>() + looks.len();
        let mut near = Self {
            looks,
            turns,
            steps_per_board,
            table: FxHashMap::default(),
        };
        let mut layer = vec![near.root(Board::solved(puzzle))];
        let mut table = FxHashMap::from_iter([(layer[0].score.hash, None)]);
        for _ in 0..MOST_LAYERS {
            let mut children = near.children(&layer, alphabet, budget)?;
            children.retain(|child| {
                let known = table.len();
                table.entry(child.score.hash).or_insert(Some((
                    near.turns[child.turn],
                    layer[child.parent].score.hash,
                )));
                table.len() > known
            });
            if children.len() * steps_per_board > TABLE_STEPS
                || children.len() * near.turns.len() > TABLE_BOARDS
            {
                break;
            }
            layer = near.lay_out(&layer, &children, alphabet);
        }
        near.table = table;
        Ok(near)
    }

    pub fn solve(
        &self,
        board: &Board,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Option<Word>, Stop> {
        let mut layer = vec![self.root(board.clone())];
        let mut seen = FxHashSet::from_iter([layer[0].score.hash]);
        if let Some(way) = self.way_home(layer[0].score.hash) {
            return Ok(Some(way));
        }
        let (mut width, mut narrow_layers) = (
            (SEARCH_STEPS / self.steps_per_board).min(TABLE_BOARDS / 16),
            0,
        );
        for _ in 0..MOST_LAYERS {
            let mut children = self.children(&layer, alphabet, budget)?;
            let meetings = children.iter().filter_map(|child| {
                let way = self.way_home(child.score.hash)?;
                Some(
                    layer[child.parent]
                        .path
                        .iter()
                        .copied()
                        .chain([self.turns[child.turn]])
                        .collect::<Word>()
                        .then(&way),
                )
            });
            let shortest = meetings.min_by_key(Word::len);
            if shortest.is_some() || narrow_layers == NARROW_LAYERS {
                return Ok(shortest);
            }
            children.retain(|child| seen.insert(child.score.hash));
            if narrow_layers > 0 || children.len() > width {
                width = if narrow_layers == 0 {
                    (width / 10).max(2)
                } else {
                    width
                };
                narrow_layers += 1;
                children.sort_unstable_by_key(|child| child.score);
                children.truncate(width);
            }
            layer = self.lay_out(&layer, &children, alphabet);
        }
        Ok(None)
    }

    fn way_home(&self, hash: u64) -> Option<Word> {
        let steps =
            std::iter::successors(*self.table.get(&hash)?, |(_, earlier)| self.table[earlier]);
        Some(steps.map(|(turn, _)| turn.inverse()).collect())
    }

    /// What one occupant adds to the score of a board: nothing, if it looks right.
    fn part(&self, place: PlaceId, occupant: Occupant) -> Score {
        let (look, wanted) = (
            self.looks[occupant.piece.index()],
            self.looks[place.index()],
        );
        match (look.class, look.twist_seen(occupant.twist)) {
            seen if seen == (wanted.class, wanted.offset) => Score {
                misplaced: 0,
                hash: 0,
            },
            seen => Score {
                misplaced: 1,
                hash: mix((place, seen, 1u32)),
            },
        }
    }

    fn root(&self, board: Board) -> Node {
        let parts = (0..)
            .zip(board.occupants())
            .map(|(place, &occupant)| self.part(PlaceId(place), occupant));
        let add = |sum: Score, part: Score| Score {
            misplaced: sum.misplaced + part.misplaced,
            hash: sum.hash ^ part.hash,
        };
        Node {
            score: parts.fold(
                Score {
                    misplaced: 0,
                    hash: 0,
                },
                add,
            ),
            board,
            path: Vec::new(),
        }
    }

    fn children(
        &self,
        layer: &[Node],
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Vec<Child>, Stop> {
        let mut children = Vec::new();
        for (parent, node) in layer.iter().enumerate() {
            let occupants = node.board.occupants();
            let before: Vec<Score> = (0..)
                .zip(occupants)
                .map(|(place, &each)| self.part(PlaceId(place), each))
                .collect();
            for (turn, &each) in self.turns.iter().enumerate() {
                if turn.is_multiple_of(32) {
                    budget.check()?;
                }
                let motion = alphabet.motion(each);
                let score = motion.steps().iter().fold(node.score, |score, step| {
                    let Occupant { piece, twist } = occupants[step.from.index()];
                    let (old, new) = (
                        before[step.from.index()],
                        self.part(
                            step.to,
                            Occupant {
                                piece,
                                twist: twist + step.twist,
                            },
                        ),
                    );
                    Score {
                        misplaced: score.misplaced + new.misplaced - old.misplaced,
                        hash: score.hash ^ old.hash ^ new.hash,
                    }
                });
                children.push(Child {
                    score,
                    parent,
                    turn,
                });
            }
        }
        Ok(children)
    }

    fn lay_out(&self, layer: &[Node], children: &[Child], alphabet: &Alphabet) -> Vec<Node> {
        let node = |child: &Child| {
            let (parent, turn) = (&layer[child.parent], &self.turns[child.turn]);
            let mut board = parent.board.clone();
            board.apply(&alphabet.motion(*turn));
            Node {
                board,
                score: child.score,
                path: [&parent.path[..], &[*turn]].concat(),
            }
        };
        children.iter().map(node).collect()
    }
}
