//! Chooses the clusters that are sorted by 3-cycles, and their order.

use typed_index_collections::TiSlice;
use typed_index_collections::TiVec;
use typed_index_collections::ti_vec;

use super::alphabet::Alphabet;
use super::cycler::{Cycler, ROUNDS};
use super::setups::Setups;
use super::sorter::Sorter;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::analysis::Analysis;
use crate::twisty::reduce::ClusterId;
/// Up to this many pieces in all, a table gives shorter solutions than 3-cycles do.
const FEW_PIECES: usize = 24;
/// With up to three times as many, it still beats 3-cycles longer than this.
const LONG_CYCLE: usize = 60;
/// A longer 3-cycle may well have a short rival that disturbs the clusters of later stages.
const SHORT_CYCLE: usize = 12;
/// With more pieces than this, a long search for a 3-cycle that disturbs nothing is too slow.
const MANY_PIECES: usize = 400;

/// The sorting of one cluster.
pub struct Stage<'a> {
    pub cluster: ClusterId,
    pub sorter: Sorter<'a>,
    /// If not, its 3-cycle disturbs the clusters of later stages.
    pub is_pure: bool,
    pub kept: Option<Setups>,
}

/// The stages in the order of solving, and the clusters that are left to a table.
///
/// They are chosen from the last to the first. A commutator keeps every parity and sum, so it may
/// disturb the full clusters that are sorted after it, and the more of those there are, the shorter
/// it can be.
pub fn stages<'a>(
    analysis: &'a Analysis,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Result<(Vec<Stage<'a>>, Vec<ClusterId>), Stop> {
    let clusters = &analysis.reduction.clusters;
    let large: Vec<ClusterId> = clusters
        .keys()
        .filter(|&id| !clusters[id].is_abelian())
        .collect();
    let pieces: usize = large.iter().map(|&id| clusters[id].size()).sum();
    let mut pending: Vec<ClusterId> = large
        .iter()
        .copied()
        .filter(|&id| clusters[id].is_full && pieces > FEW_PIECES)
        .collect();
    let mut rounds = if pieces > MANY_PIECES && large.len() > 1 {
        1
    } else {
        ROUNDS
    };
    let mut stages: Vec<Stage> = Vec::new();
    let mut is_staged: TiVec<ClusterId, bool> = ti_vec![false; clusters.len()];
    while !pending.is_empty() {
        let mut found = candidates(analysis, alphabet, &pending, &is_staged, rounds, budget)?;
        found.retain(|&(length, _)| length <= LONG_CYCLE || pieces > 3 * FEW_PIECES);
        let shortest = found.iter().map(|&(length, _)| length).min();
        if shortest.is_none() && rounds == ROUNDS {
            break;
        }
        found.retain(|&(length, _)| {
            pieces > MANY_PIECES || length <= SHORT_CYCLE || Some(length) == shortest
        });
        for (_, stage) in &found {
            is_staged[stage.cluster] = true;
        }
        stages.splice(..0, found.into_iter().map(|(_, stage)| stage));
        pending.retain(|&cluster| !is_staged[cluster]);
        rounds = ROUNDS;
    }
    Ok((
        stages,
        large.into_iter().filter(|&id| !is_staged[id]).collect(),
    ))
}

/// A stage for each pending cluster that has a 3-cycle, with its length. It may disturb the staged
/// clusters.
fn candidates<'a>(
    analysis: &'a Analysis,
    alphabet: &Alphabet,
    pending: &[ClusterId],
    is_staged: &TiSlice<ClusterId, bool>,
    rounds: usize,
    budget: &Budget,
) -> Result<Vec<(usize, Stage<'a>)>, Stop> {
    let is_pure = !is_staged.contains(&true);
    let staged_places = || Cycler::new(analysis, alphabet).places_in(|cluster| is_staged[cluster]);
    let rest = (!is_pure).then(|| alphabet.ignoring(staged_places()));
    let cycler = Cycler::new(analysis, rest.as_ref().unwrap_or(alphabet));
    let mut found = Vec::new();
    for &cluster in pending {
        let Some(cycle) = cycler.find(cluster, rounds, budget)? else {
            continue;
        };
        let length = cycle.len();
        let sorter = Sorter::new(&analysis.reduction.clusters[cluster], cycle);
        found.extend(sorter.map(|sorter| {
            (
                length,
                Stage {
                    cluster,
                    sorter,
                    is_pure,
                    kept: None,
                },
            )
        }));
    }
    Ok(found)
}
