//! The cases of a step: the reachable looks of some places, with all others solved, up to the moves
//! that may come before and after.

use rustc_hash::FxHashMap;
use rustc_hash::FxHashSet;

use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, DontCare, KindId, Motion, Occupant, PlaceId, Puzzle};
use crate::twisty::analysis::Analysis;
use crate::twisty::judge::{Verdict, judge_partly};
use crate::twisty::shapes::verdict_on;

/// Looks of the places, reachable or not.
pub const MOST_LOOKS: usize = 100_000_000;
/// Pairs of powers.
pub const MOST_VARIANTS: usize = 10_000;
/// Each takes a level of the search.
const MOST_PLACES: usize = 1000;

pub struct Case {
    /// The first of its looks.
    pub example: Motion,
    /// How many looks it has.
    pub size: usize,
}

/// Whether listing the looks of the places is within the limit.
pub fn are_few_enough(puzzle: &Puzzle, among: &[PlaceId]) -> bool {
    let mut kinds = FxHashMap::<KindId, usize>::default();
    let mut classes = FxHashMap::<PlaceId, usize>::default();
    let mut digits = 0.0;
    for place in among.iter().map(|&id| puzzle.place(id)) {
        let [of_kind, alike] = [
            kinds.entry(place.kind).or_default(),
            classes.entry(place.look.class).or_default(),
        ]
        .map(|count| {
            *count += 1;
            *count as f64
        });
        digits += (of_kind / alike * f64::from(place.look.visible)).log10();
    }
    among.len() <= MOST_PLACES && digits <= (MOST_LOOKS as f64).log10()
}

/// `before` and `after` are all the powers of the two algs. The solved case comes first.
pub fn cases(
    analysis: &Analysis,
    among: &[PlaceId],
    [before, after]: [&[Board]; 2],
    budget: &Budget,
) -> Result<Vec<Case>, Stop> {
    let occupants = Board::solved(analysis.puzzle).occupants().to_vec();
    let mut search = Search {
        analysis,
        among,
        before,
        after,
        budget,
        occupants,
        seen: FxHashSet::default(),
        cases: Vec::new(),
        looks: 0,
    };
    search.fill(0)?;
    Ok(search.cases)
}

struct Search<'a> {
    analysis: &'a Analysis<'a>,
    among: &'a [PlaceId],
    before: &'a [Board],
    after: &'a [Board],
    budget: &'a Budget,
    occupants: Vec<Occupant>,
    seen: FxHashSet<Vec<(PlaceId, u32)>>,
    cases: Vec<Case>,
    looks: usize,
}

impl Search<'_> {
    /// Tries each class of piece that is left, in each twist that shows, at the place of this
    /// index.
    fn fill(&mut self, at: usize) -> Result<(), Stop> {
        let puzzle = self.analysis.puzzle;
        let Some(&place) = self.among.get(at) else {
            return self.examine();
        };
        let mut tried = Vec::new();
        for &other in &self.among[at..] {
            let piece = self.occupants[other.index()].piece;
            let own = puzzle.place(piece);
            if own.kind != puzzle.place(place).kind || tried.contains(&own.look.class) {
                continue;
            }
            tried.push(own.look.class);
            self.occupants.swap(place.index(), other.index());
            for twist in 0..own.look.visible {
                self.occupants[place.index()].twist = twist;
                self.fill(at + 1)?;
            }
            self.occupants.swap(place.index(), other.index());
        }
        Ok(())
    }

    fn examine(&mut self) -> Result<(), Stop> {
        let puzzle = self.analysis.puzzle;
        self.looks += 1;
        if self.looks.is_multiple_of(256) {
            self.budget
                .afford(self.seen.len() * (8 * self.among.len() + 80))?;
            self.budget.progress("listing the cases", None)?;
        }
        let board = Board::new(self.occupants.clone());
        if self.seen.contains(&self.key(&board)) || !self.is_reachable(&board)? {
            return Ok(());
        }
        let known = self.seen.len();
        for first in self.before {
            for last in self.after {
                let variant = first.then(&board, puzzle).then(last, puzzle);
                if self.keeps_the_others(&variant) && self.is_reachable(&variant)? {
                    self.seen.insert(self.key(&variant));
                }
            }
        }
        self.cases.push(Case {
            example: board.displacement(puzzle),
            size: self.seen.len() - known,
        });
        Ok(())
    }

    fn is_reachable(&self, board: &Board) -> Result<bool, Stop> {
        let analysis = self.analysis;
        let verdict = match analysis.shapes {
            None => judge_partly(analysis, board, &[], self.budget),
            Some(_) => verdict_on(
                analysis,
                &board.displacement(analysis.puzzle).into(),
                self.budget,
            ),
        };
        match verdict {
            Verdict::Undecided(why) => Err(why),
            verdict => Ok(verdict == Verdict::Reachable),
        }
    }

    fn key(&self, board: &Board) -> Vec<(PlaceId, u32)> {
        let seen = |place: &PlaceId| {
            let Occupant { piece, twist } = board.occupants()[place.index()];
            let look = self.analysis.puzzle.place(piece).look;
            (look.class, look.twist_seen(twist))
        };
        self.among.iter().map(seen).collect()
    }

    fn keeps_the_others(&self, board: &Board) -> bool {
        let free: Vec<DontCare> = self
            .among
            .iter()
            .map(|&place| DontCare {
                place,
                any_piece: true,
                any_twist: true,
            })
            .collect();
        board.looks_solved(self.analysis.puzzle, &free)
    }
}

/// All the powers of a motion, or `None` if they are more than `most`.
pub fn powers(puzzle: &Puzzle, motion: &Motion, most: usize) -> Option<Vec<Board>> {
    let order = usize::try_from(motion.order())
        .ok()
        .filter(|&order| order <= most)?;
    Some(
        (0..order)
            .map(|power| Board::showing(puzzle, &motion.pow(power as i64).into()))
            .collect(),
    )
}

/// Whether playing the motion first takes look-alike pieces to look-alikes, so that it does one
/// thing to one look.
pub fn respects_looks(puzzle: &Puzzle, motion: &Motion) -> bool {
    let mut images = FxHashMap::default();
    puzzle.place_ids().all(|piece| {
        let (to, twist) = motion.image(piece);
        let (own, other) = (puzzle.place(piece).look, puzzle.place(to).look);
        let image = (
            other.class,
            (own.offset + twist + own.visible - other.offset % own.visible) % own.visible,
        );
        own.visible == other.visible && *images.entry(own.class).or_insert(image) == image
    })
}
