//! The general method: first solve the small units and every parity and sum at once, then each full unit by
//! 3-cycles.

use std::sync::Arc;

use num_integer::Integer;

use super::cycler::{Cycler, ROUNDS};
use super::setups::Setups;
use super::sorter::{LOOK_BACK, Sorter};
use super::table::Table;
use super::word::{Alphabet, Word};
use crate::analysis::Analysis;
use crate::analysis::goal::{Goal, Matcher};
use crate::analysis::projection::{Part, Projection, with_measures};
use crate::analysis::unit::UnitId;
use crate::budget::{Budget, Stopped};
use crate::group::Twisted;
use crate::linear::{Span, Sparse, sparse};
use crate::model::Board;

/// Up to this many pieces in all, a table gives shorter solutions than 3-cycles do.
const FEW_PIECES: usize = 24;
/// With up to three times as many, it still beats 3-cycles longer than this.
const LONG_CYCLE: usize = 60;
/// A longer 3-cycle may well have a short rival that disturbs the units of later stages.
const SHORT_CYCLE: usize = 12;
/// With more pieces than this, a long search for a 3-cycle that disturbs nothing is too slow.
const MANY_PIECES: usize = 400;
/// A step of the method failed on a state that the laws had passed.
pub const LOST: Stopped = Stopped::Beyond("the solver lost its way, which is a bug");

pub struct Plan<'a> {
    analysis: &'a Analysis<'a>,
    goal: &'a Goal,
    opening: Opening,
    stages: Vec<Stage<'a>>,
}

/// The sorting of one unit.
struct Stage<'a> {
    unit: UnitId,
    sorter: Sorter<'a>,
    /// If not, its 3-cycle disturbs the units of later stages.
    is_pure: bool,
    kept: Option<Setups>,
}

enum Opening {
    /// Only measures need mending, so the order of the moves does not matter.
    Linear {
        measures: Vec<(usize, u32)>,
        modulus: u32,
        span: Span,
    },
    Table {
        matcher: Matcher,
        table: Table,
    },
}

impl<'a> Plan<'a> {
    pub fn new(
        analysis: &'a Analysis,
        goal: &'a Goal,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (stages, tabled) = stages(analysis, alphabet, budget)?;
        let parts = with_measures(&analysis.structure, &tabled, &goal.known, budget)?;
        let opening = match linear_opening(analysis, &parts) {
            Some(linear) => linear,
            None => {
                let projection = Arc::new(Projection::new(&analysis.structure, parts, budget)?);
                let turns = projection.generators.iter().flat_map(|(number, perm)| {
                    alphabet.powers_of(*number).iter().map(|&turn| (turn, perm.pow(turn.power)))
                });
                let bytes = projection.chain.degree() * size_of::<u32>();
                budget.afford(2 * alphabet.turns.len().min(24 * projection.generators.len()) * bytes)?;
                let turns = turns.filter(|(_, perm)| !perm.is_identity()).collect();
                let table = Table::new(turns, &projection.chain.order(), budget)?;
                Opening::Table { matcher: goal.matcher(&analysis.structure, projection, budget)?, table }
            }
        };
        Ok(Self { analysis, goal, opening, stages })
    }

    /// `board` must be reachable.
    pub fn solve(&mut self, board: &Board, alphabet: &Alphabet, budget: &Budget) -> Result<Word, Stopped> {
        /// Set-up tables are kept for the next state only if the units are this few.
        const MOST_KEPT: usize = 100;
        let structure = &self.analysis.structure;
        let elements: Vec<_> =
            (0..structure.units.len()).map(|unit| self.goal.read(structure, unit, board)).collect();
        let mut word = self.open(&elements, alphabet, budget)?;
        let mut board = board.clone();
        alphabet.play(&word, &mut board, budget)?;
        let keeps_setups = self.stages.len() <= MOST_KEPT;
        for Stage { unit, sorter, is_pure, kept } in &mut self.stages {
            let sheet = &structure.units[*unit].sheet;
            let element = sheet.read_by_look(&board, &structure.slot_index, &self.goal.looks).ok_or(LOST)?;
            if !element.is_identity() {
                let setups = kept.take().map_or_else(|| sorter.setups(alphabet, budget), Ok)?;
                let tail = word.split_off(word.len().saturating_sub(LOOK_BACK));
                let looks = self.goal.units[*unit].as_ref();
                let sorting = sorter.undo(&setups, tail.clone(), element, looks, budget)?;
                if !*is_pure {
                    alphabet.play(&tail.inverse().then(&sorting), &mut board, budget)?;
                }
                word.append(&sorting);
                *kept = keeps_setups.then_some(setups);
            }
        }
        Ok(word)
    }

    fn open(
        &self,
        elements: &[Option<Twisted>],
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Word, Stopped> {
        let structure = &self.analysis.structure;
        match &self.opening {
            Opening::Table { matcher, table } => {
                table.undo(&matcher.find(structure, elements, budget)?.ok_or(LOST)?).ok_or(LOST)
            }
            Opening::Linear { measures, modulus, span } => {
                let values = measures.iter().map(|&(id, own)| {
                    let measure = &structure.measures[id];
                    let value = measure
                        .quantity
                        .of(&structure.units[measure.unit], elements[measure.unit].as_ref()?)?;
                    Some(value % own * (modulus / own))
                });
                let exponents =
                    span.reduce(sparse(values.collect::<Option<Vec<u32>>>().ok_or(LOST)?, *modulus));
                let turns = exponents.into_iter().map(|(tag, times)| {
                    Some(
                        alphabet
                            .powers_of(tag.checked_sub(measures.len() as u32)?)
                            .first()?
                            .raised(times.into()),
                    )
                });
                turns.collect::<Option<Word>>().ok_or(LOST)
            }
        }
    }
}

/// The stages in the order of solving, and the units that are left to a table.
///
/// They are chosen from the last to the first. A commutator keeps every parity and sum, so it may disturb the full
/// units that are sorted after it, and the more of those there are, the shorter it can be.
fn stages<'a>(
    analysis: &'a Analysis,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Result<(Vec<Stage<'a>>, Vec<UnitId>), Stopped> {
    let units = &analysis.structure.units;
    let large: Vec<UnitId> = (0..units.len()).filter(|&id| !units[id].is_abelian()).collect();
    let pieces: usize = large.iter().map(|&id| units[id].size()).sum();
    let longest = if pieces > 3 * FEW_PIECES { usize::MAX } else { LONG_CYCLE };
    let mut pending: Vec<UnitId> =
        large.iter().copied().filter(|&id| units[id].is_full && pieces > FEW_PIECES).collect();
    let mut rounds = if pieces > MANY_PIECES && large.len() > 1 { 1 } else { ROUNDS };
    let mut stages: Vec<Stage> = Vec::new();
    let mut is_staged = vec![false; units.len()];
    while !pending.is_empty() {
        let is_pure = stages.is_empty();
        let rest = (!is_pure)
            .then(|| alphabet.ignoring(Cycler::new(analysis, alphabet).places_in(|unit| is_staged[unit])));
        let cycler = Cycler::new(analysis, rest.as_ref().unwrap_or(alphabet));
        let mut found = Vec::new();
        for &unit in &pending {
            let Some(cycle) = cycler.find(unit, rounds, budget)? else { continue };
            let length = cycle.len();
            if let Some(sorter) = Sorter::new(&units[unit], cycle).filter(|_| length <= longest) {
                found.push((length, Stage { unit, sorter, is_pure, kept: None }));
            }
        }
        let shortest = found.iter().map(|&(length, _)| length).min();
        if shortest.is_none() && rounds == ROUNDS {
            break;
        }
        found
            .retain(|&(length, _)| pieces > MANY_PIECES || length <= SHORT_CYCLE || Some(length) == shortest);
        for (_, stage) in &found {
            is_staged[stage.unit] = true;
        }
        stages.splice(..0, found.into_iter().map(|(_, stage)| stage));
        pending.retain(|&unit| !is_staged[unit]);
        rounds = ROUNDS;
    }
    Ok((stages, large.into_iter().filter(|&id| !is_staged[id]).collect()))
}

/// `None` unless every part is a measure. Each move is tagged, so that reducing a state's values counts the moves
/// that cancel them.
fn linear_opening(analysis: &Analysis, parts: &[Part]) -> Option<Opening> {
    let measure =
        |part: &Part| if let Part::Measure { id, modulus } = *part { Some((id, modulus)) } else { None };
    let measures: Vec<(usize, u32)> = parts.iter().map(measure).collect::<Option<_>>()?;
    let modulus = measures.iter().try_fold(1u32, |all, &(_, own)| (all / all.gcd(&own)).checked_mul(own))?;
    let mut rows = vec![Sparse::new(); analysis.puzzle.moves().len()];
    for (&(id, own), column) in measures.iter().zip(0..) {
        for &(number, value) in
            analysis.structure.measures[id].values.iter().filter(|(_, value)| value % own != 0)
        {
            rows[number as usize].push((column, value % own * (modulus / own)));
        }
    }
    let mut span = Span::new(modulus, measures.len());
    for (mut row, tag) in rows.into_iter().zip(measures.len() as u32..).filter(|(row, _)| !row.is_empty()) {
        row.push((tag, 1));
        span.insert(row);
    }
    Some(Opening::Linear { measures, modulus, span })
}
