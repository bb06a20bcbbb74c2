//! Each law in a plain sentence, followed by its test where it needs one.

use super::equation::equation_text;
use super::names::Names;
use super::orientation::{few_orientations, few_turns};
use super::subgroup::{Share, matched, subgroup};
use crate::base::text::{grouped, listed};
use crate::model::PlaceId;
use crate::twisty::{Law, OrbitId, Statement};

/// Groups of places that a sentence spells out before it counts the rest.
const GROUPS_SHOWN: usize = 8;
/// Other laws are read off blocks and rings, so those are listed up to this many places.
const GROUPED_PLACES_SHOWN: usize = 128;

pub fn law_text(names: Names, law: &Law) -> String {
    let mut sentence = match &law.statement {
        Statement::StayPut(orbits) => stay_put(names, orbits),
        Statement::Apart(orbits) => apart(names, orbits),
        Statement::Orientation(orbits) => few_orientations(names, orbits),
        Statement::Grouped { orbit, rings } => rigid_groups(names, *orbit, rings),
        Statement::Locked {
            follower,
            leader,
            with_twists,
            pairs,
        } => {
            let pairs = pairs
                .iter()
                .map(|&(own, other)| format!("{} with {}", names.place(own), names.place(other)));
            format!(
                "{} move {}in step with {}: {}",
                names.pieces(&[*follower]),
                if *with_twists { "and twist " } else { "" },
                names.pieces(&[*leader]),
                listed(pairs, GROUPS_SHOWN / 2)
            )
        }
        Statement::Blocks { pieces, blocks } => {
            let braced = |block: &Vec<PlaceId>| format!("{{{}}}", members(names, block));
            format!(
                "{} travel in groups of {}: {}",
                names.pieces_or_groups(*pieces),
                blocks[0].len(),
                listed(blocks.iter().map(braced), shown(blocks))
            )
        }
        Statement::Turns {
            orbit,
            groups,
            readings,
        } => few_turns(names, *orbit, groups, readings),
        Statement::Matched {
            follower,
            leader,
            matches,
        } => matched(names, *leader, *follower, matches),
        Statement::Equation { terms, modulus } => equation_text(names, terms, *modulus),
        Statement::Subgroup {
            subject,
            given,
            reached,
            order,
            test,
        } => {
            let allowed = reached.clone() * &law.factor;
            subgroup(
                names,
                subject,
                given,
                &Share {
                    reached,
                    allowed,
                    order,
                },
                test,
            )
        }
    };
    // Every sentence starts with a word of ours, never with a name.
    sentence[..1].make_ascii_uppercase();
    sentence + "."
}

fn stay_put(names: Names, orbits: &[OrbitId]) -> String {
    let verb = if orbits.len() == 1 {
        "never leaves its place"
    } else {
        "never leave their places"
    };
    format!("{} {verb}", names.pieces(orbits))
}

fn apart(names: Names, orbits: &[OrbitId]) -> String {
    let groups = orbits
        .iter()
        .map(|&id| names.braced(names.orbits.list[id].places.iter().copied()));
    let count = grouped(orbits.len());
    format!(
        "{} form {count} orbits that never mix: {}",
        names.pieces(orbits),
        listed(groups, GROUPS_SHOWN / 2)
    )
}

fn shown(groups: &[Vec<PlaceId>]) -> usize {
    GROUPS_SHOWN.max(GROUPED_PLACES_SHOWN / groups[0].len())
}

/// All of a group that may be one piece, and the first few of a larger one.
fn members(names: Names, group: &[PlaceId]) -> String {
    if group.len() > GROUPED_PLACES_SHOWN / 4 {
        return names.first_names(group.iter().copied());
    }
    let all: Vec<&str> = group.iter().map(|&place| names.place(place)).collect();
    all.join(" ")
}

fn rigid_groups(names: Names, orbit: OrbitId, rings: &[Vec<PlaceId>]) -> String {
    let pieces = names.pieces(&[orbit]);
    let ring = |ring: &Vec<PlaceId>| format!("({})", members(names, ring));
    let groups = listed(rings.iter().map(ring), shown(rings));
    match (rings.len(), rings[0].len()) {
        (1, _) => format!("{pieces} turn as one ring, always in the order {groups}"),
        (_, 2) => format!("{pieces} travel in pairs: {groups}"),
        (_, fold) => {
            format!("{pieces} travel in groups of {fold} that keep their cyclic order: {groups}")
        }
    }
}
