//! Witnesses in words: what was found, and what the law needs instead.

use super::names::Names;
use super::orientation::{allowed_readings, reading};
use super::subgroup::{aspects, figure};
use crate::base::text::{alternatives, counted, listed};
use crate::model::{PlaceId, Slot};
use crate::twisty::{Aspect, Clue, Grain, Statement};

const MOST_NAMED: usize = 16;

/// `None` if the clue is not about a law of this form.
pub fn found_and_needed(names: Names, law: &Statement, clue: &Clue) -> Option<(String, String)> {
    Some(match (clue, law) {
        (
            Clue::Forced {
                settled,
                grain,
                home,
                found,
                allowed,
            },
            Statement::Subgroup { given, test, .. },
        ) => {
            let at = |slot: &Slot| position(names, *grain, *slot);
            let (name, allowed) = (
                names.place(home.place),
                alternatives(allowed.iter().map(at), MOST_NAMED),
            );
            let what = match grain {
                Grain::Face => format!("the face from {}", at(home)),
                Grain::Piece => format!("the piece from {name}"),
                Grain::Group => format!("the group from {name}"),
            };
            let premise = premise(names, given, test.are_places_given, settled, *grain);
            (
                format!("{what} at {}", at(found)),
                format!("it at {allowed}{premise}"),
            )
        }
        (
            &Clue::Mismatched {
                home,
                leader_at,
                follower_at,
            },
            Statement::Matched { matches, .. },
        ) => (
            format!(
                "the pieces from {} on {}, but those from {} on {}",
                figure(names, &matches[home].0),
                figure(names, &matches[leader_at].0),
                figure(names, &matches[home].1),
                figure(names, &matches[follower_at].1)
            ),
            format!("the latter on {}", figure(names, &matches[leader_at].1)),
        ),
        (
            Clue::Misread {
                group,
                reading: shown,
                others,
            },
            Statement::Turns {
                groups, readings, ..
            },
        ) => {
            let places = figure(names, &vec![groups[*group].clone()]);
            let more = match others {
                0 => String::new(),
                _ => format!(", and {} misturned", counted(*others, "other group")),
            };
            (
                format!("{} at {places}{more}", reading(shown)),
                allowed_readings(readings),
            )
        }
        _ => return None,
    })
}

fn position(names: Names, grain: Grain, slot: Slot) -> String {
    let place = names.place(slot.place);
    match grain {
        Grain::Face => format!("{place}.{}", names.puzzle.slot_name(slot)),
        Grain::Piece => place.to_owned(),
        Grain::Group => format!("the group of {place}"),
    }
}

/// Such as ", with the pieces from A and B where they are".
fn premise(
    names: Names,
    given: &[Aspect],
    is_of_twists: bool,
    settled: &[PlaceId],
    grain: Grain,
) -> String {
    let mut premises = Vec::new();
    if is_of_twists {
        premises.push("all pieces where they are".to_owned());
    } else if !given.is_empty() {
        premises.push(format!("{} as found", aspects(names, given)));
    }
    let noun = if grain == Grain::Group {
        "group"
    } else {
        "piece"
    };
    let how = if grain == Grain::Face { "as" } else { "where" };
    let places = listed(settled.iter().map(|&place| names.place(place)), MOST_NAMED);
    match settled.len() {
        0 => {}
        1 => premises.push(format!("the {noun} from {places} {how} it is")),
        _ => premises.push(format!("the {noun}s from {places} {how} they are")),
    }
    match premises.is_empty() {
        true => String::new(),
        false => format!(", with {}", premises.join(", and ")),
    }
}
