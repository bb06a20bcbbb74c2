//! The general method: first solve the small clusters and every parity and sum at once, then each
//! full cluster by 3-cycles.

use std::sync::Arc;

use num_integer::Integer;
use typed_index_collections::TiSlice;

use super::alphabet::Alphabet;
use super::sorter::LOOK_BACK;
use super::stages::{Stage, stages};
use super::word::Word;
use super::word_chain::WordChain;
use crate::algebra::group::Twisted;
use crate::algebra::linear::{RowSpace, Sparse, sparse};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::{Board, MoveId};
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::{Part, Projection, with_quantities};
use crate::twisty::looks::{Goal, Matcher};
use crate::twisty::reduce::{ClusterId, QuantityId};

/// A step of the method failed on a state that the laws had passed.
pub const LOST: Stop = Stop::Bug("the solver lost its way");

pub struct Plan<'a> {
    analysis: &'a Analysis<'a>,
    goal: &'a Goal,
    opening: Opening,
    stages: Vec<Stage<'a>>,
}

enum Opening {
    /// Only quantities need mending, so the order of the moves does not matter.
    Linear {
        quantities: Vec<(QuantityId, u32)>,
        modulus: u32,
        span: RowSpace,
    },
    Table {
        matcher: Matcher,
        table: WordChain,
    },
}

impl<'a> Plan<'a> {
    pub fn new(
        analysis: &'a Analysis,
        goal: &'a Goal,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (stages, tabled) = stages(analysis, alphabet, budget)?;
        let parts = with_quantities(&analysis.reduction, &tabled, &goal.known, budget)?;
        let opening = match linear_opening(analysis, &parts) {
            Some(linear) => linear,
            None => {
                let projection = Arc::new(Projection::new(&analysis.reduction, parts, budget)?);
                let turns = projection.generators.iter().flat_map(|(number, perm)| {
                    alphabet
                        .powers_of(*number)
                        .iter()
                        .map(|&turn| (turn, perm.pow(turn.power)))
                });
                let bytes = projection.chain.degree() * size_of::<u32>();
                budget.afford(
                    2 * alphabet.turns.len().min(24 * projection.generators.len()) * bytes,
                )?;
                let turns = turns.filter(|(_, perm)| !perm.is_identity()).collect();
                let table = WordChain::new(turns, &projection.chain.order(), budget)?;
                Opening::Table {
                    matcher: goal.matcher(&analysis.reduction, projection, budget)?,
                    table,
                }
            }
        };
        Ok(Self {
            analysis,
            goal,
            opening,
            stages,
        })
    }

    /// `board` must be reachable.
    pub fn solve(
        &mut self,
        board: &Board,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Word, Stop> {
        /// Set-up tables are kept for the next state only if the clusters are this few.
        const MOST_KEPT: usize = 100;
        let reduction = &self.analysis.reduction;
        let elements = self.goal.read_all(reduction, board);
        let mut word = self.open(&elements, alphabet, budget)?;
        let mut board = board.clone();
        alphabet.play(&word, &mut board, budget)?;
        let keeps_setups = self.stages.len() <= MOST_KEPT;
        for Stage {
            cluster,
            sorter,
            is_pure,
            kept,
        } in &mut self.stages
        {
            let slot_map = &reduction.clusters[*cluster].slot_map;
            let element = slot_map
                .read_by_look(&board, &reduction.slot_index, &self.goal.looks)
                .ok_or(LOST)?;
            if !element.is_identity() {
                let setups = kept
                    .take()
                    .map_or_else(|| sorter.setups(alphabet, budget), Ok)?;
                let tail = word.split_off(word.len().saturating_sub(LOOK_BACK));
                let looks = self.goal.clusters[*cluster].as_ref();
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
        elements: &TiSlice<ClusterId, Option<Twisted>>,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Result<Word, Stop> {
        let reduction = &self.analysis.reduction;
        match &self.opening {
            Opening::Table { matcher, table } => table
                .undo(&matcher.find(reduction, elements, budget)?.ok_or(LOST)?)
                .ok_or(LOST),
            Opening::Linear {
                quantities,
                modulus,
                span,
            } => {
                let values = quantities.iter().map(|&(id, own)| {
                    let quantity = &reduction.quantities[id];
                    let value = quantity.kind.of(
                        &reduction.clusters[quantity.cluster],
                        elements[quantity.cluster].as_ref()?,
                    )?;
                    Some(value % own * (modulus / own))
                });
                let exponents = span.reduce(sparse(
                    values.collect::<Option<Vec<u32>>>().ok_or(LOST)?,
                    *modulus,
                ));
                let turns = exponents.into_iter().map(|(tag, times)| {
                    Some(
                        alphabet
                            .powers_of(MoveId(tag.checked_sub(quantities.len() as u32)?))
                            .first()?
                            .raised(times.into()),
                    )
                });
                turns.collect::<Option<Word>>().ok_or(LOST)
            }
        }
    }
}

/// `None` unless every part is a quantity. Each move is tagged, so that reducing a state's values
/// counts the moves that cancel them.
fn linear_opening(analysis: &Analysis, parts: &[Part]) -> Option<Opening> {
    let quantity = |part: &Part| {
        if let Part::Quantity { id, modulus } = *part {
            Some((id, modulus))
        } else {
            None
        }
    };
    let quantities: Vec<(QuantityId, u32)> = parts.iter().map(quantity).collect::<Option<_>>()?;
    let modulus = quantities.iter().try_fold(1u32, |all, &(_, own)| {
        (all / all.gcd(&own)).checked_mul(own)
    })?;
    let mut rows = vec![Sparse::new(); analysis.puzzle.moves().len()];
    for (&(id, own), column) in quantities.iter().zip(0..) {
        for &(number, value) in analysis.reduction.quantities[id]
            .values
            .iter()
            .filter(|(_, value)| value % own != 0)
        {
            rows[number as usize].push((column, value % own * (modulus / own)));
        }
    }
    let mut span = RowSpace::new(modulus, quantities.len());
    for (mut row, tag) in rows
        .into_iter()
        .zip(quantities.len() as u32..)
        .filter(|(row, _)| !row.is_empty())
    {
        row.push((tag, 1));
        span.insert(row);
    }
    Some(Opening::Linear {
        quantities,
        modulus,
        span,
    })
}
