//! Finds a likely slip among permutations of stickers: one move that tears apart the pieces that
//! the others keep.

use rustc_hash::FxHashSet;

use super::pieces::{Pieces, find_pieces};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{listed, quoted};
use crate::model::{Motion, Move, PlaceId};

/// Fewer moves than this often keep pieces by chance.
const FEWEST_OTHERS: usize = 3;
/// The pieces are sought again without each move.
const MOST_WORK: usize = 1_000_000;

/// The index of the move, and the pieces that only it tears. `None` unless there is exactly one.
pub fn lone_tearer(
    points: &[u32],
    moves: &[&Motion],
    orbits: &[Pieces],
) -> Option<(usize, Pieces)> {
    let loose: FxHashSet<u32> = orbits
        .iter()
        .filter(|orbit| orbit.fold == 1)
        .flat_map(|orbit| orbit.points.iter().copied())
        .collect();
    let size: usize = moves.iter().map(|each| each.steps().len()).sum();
    if loose.is_empty() || moves.len() <= FEWEST_OTHERS || size * moves.len() > MOST_WORK {
        return None;
    }
    let mut culprits = (0..moves.len()).filter_map(|left_out| {
        let others = [&moves[..left_out], &moves[left_out + 1..]].concat();
        let without = find_pieces(points, &others);
        let has_same_orbits = without.len() <= orbits.len();
        let is_new = |found: &Pieces| {
            found.fold > 1
                && found.points.len() > 2 * found.fold
                && found.points.iter().all(|point| loose.contains(point))
        };
        let moving = |found: &Pieces| {
            others
                .iter()
                .filter(|each| {
                    found
                        .points
                        .iter()
                        .any(|&point| each.position(PlaceId(point)).is_some())
                })
                .count()
        };
        let found = without
            .into_iter()
            .find(|found| has_same_orbits && is_new(found) && moving(found) >= FEWEST_OTHERS)?;
        Some((left_out, found))
    });
    culprits.next().filter(|_| culprits.next().is_none())
}

pub fn tearing_warning(culprit: &Move, pieces: &Pieces) -> Diagnostic {
    let message = format!(
        "{} alone tears apart pieces of {} stickers that the other moves keep whole, such as the \
         one with {}",
        quoted(&culprit.name),
        pieces.fold,
        listed(&pieces.points[..pieces.fold], 6)
    );
    Diagnostic::warning("suspect-move", message)
        .at(culprit.span, "this move")
        .help("look for a cycle that is written backwards, or two points that are exchanged")
}
