//! The pieces to point at when a state breaks a law.
//!
//! A stray or a turned piece is wrong by itself. An equation blames no one piece, so all that
//! count towards it are named: the twisted ones for a sum, the displaced ones for a parity.

use rustc_hash::FxHashSet;

use super::verdict::{Breach, Evidence};
use crate::model::{Board, PlaceId, Step};
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::LawType;
use crate::twisty::orbits::OrbitId;

/// Their places, sorted. A piece that merely stands in for a look-alike is never among them.
pub fn culprits(analysis: &Analysis, board: &Board, breaches: &[Breach]) -> Vec<PlaceId> {
    let mut places = Vec::new();
    for breach in breaches {
        if let Evidence::Stray { place, .. } | Evidence::Turned { place, .. } = breach.evidence {
            places.push(place);
        }
        let law_type = analysis.laws.list[breach.law].statement.law_type();
        analysis.laws.list[breach.law]
            .statement
            .orbits()
            .into_iter()
            .for_each(|id| places.extend(at_fault(analysis, board, id, law_type)));
    }
    places.sort_unstable();
    places.dedup();
    places
}

fn at_fault(analysis: &Analysis, board: &Board, id: OrbitId, law_type: LawType) -> Vec<PlaceId> {
    let (orbit, look) = (&analysis.orbits.list[id], |piece| {
        analysis.puzzle.place(piece).look
    });
    let at_home: FxHashSet<PlaceId> = orbit
        .places
        .iter()
        .map(|&piece| look(piece).class)
        .collect();
    let is_at_fault = |&to: &PlaceId| {
        let occupant = board.occupants()[to.index()];
        let (seen, wanted) = (look(occupant.piece), look(to));
        let is_displaced = seen.class != wanted.class;
        let is_twisted = seen.twist_seen(occupant.twist) != wanted.offset % seen.visible;
        let step = Step {
            from: occupant.piece,
            to,
            twist: occupant.twist,
            fold: orbit.fold,
        };
        match law_type {
            LawType::Orbit => !at_home.contains(&seen.class),
            // Loose stickers show how their piece is turned by their places.
            LawType::Orientation | LawType::Sum if orbit.fold == 1 => is_displaced,
            LawType::Orientation => {
                let looks_wrong = is_displaced || is_twisted;
                looks_wrong
                    && !analysis
                        .orbits
                        .natural_twist(&step)
                        .is_multiple_of(orbit.stride())
            }
            LawType::Sum => is_twisted,
            LawType::Parity => is_displaced,
            _ => is_displaced || is_twisted,
        }
    };
    orbit.places.iter().copied().filter(is_at_fault).collect()
}
