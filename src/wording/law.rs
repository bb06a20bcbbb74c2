//! Each law in one plain sentence.

use super::equation::equation_text;
use super::names::Names;
use crate::algebra::count::Count;
use crate::base::text::{grouped, listed};
use crate::model::PlaceId;
use crate::twisty::{Aspect, Law, OrbitId, Statement};

/// Groups of places that a sentence spells out before it counts the rest.
const GROUPS_SHOWN: usize = 8;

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
            let groups = blocks
                .iter()
                .map(|block| names.braced(block.iter().copied()));
            format!(
                "{} travel in groups of {}: {}",
                names.pieces_or_groups(*pieces),
                blocks[0].len(),
                listed(groups, GROUPS_SHOWN)
            )
        }
        Statement::Equation { terms, modulus } => equation_text(names, terms, *modulus),
        Statement::Subgroup {
            subject,
            given,
            reached,
            order,
        } => subgroup(
            names,
            subject,
            given,
            [reached, &(reached.clone() * &law.factor), order],
        ),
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

fn few_orientations(names: Names, orbits: &[OrbitId]) -> String {
    let (first, pieces) = (&names.orbits.list[orbits[0]], names.pieces(orbits));
    let verb = if first.fold == 2 { "flip" } else { "twist" };
    let mut places = orbits.iter().flat_map(|&id| &names.orbits.list[id].places);
    let keeps_reference_slots = places.all(|&place| {
        names
            .orbits
            .natural_slot(place)
            .is_multiple_of(first.stride())
    });
    match (first.orientations, keeps_reference_slots) {
        (1, true) => format!("{pieces} cannot {verb}"),
        (1, false) => {
            format!(
                "{pieces} cannot {verb} in place: each can sit in a given place in only one way"
            )
        }
        (_, true) => format!("{pieces} can twist only by multiples of {}", first.stride()),
        (ways, false) => format!(
            "each of {pieces} can sit in a given place in only {ways} of its {} orientations, {} \
             steps apart",
            first.fold,
            first.stride()
        ),
    }
}

fn rigid_groups(names: Names, orbit: OrbitId, rings: &[Vec<PlaceId>]) -> String {
    let pieces = names.pieces(&[orbit]);
    let groups = listed(
        rings
            .iter()
            .map(|ring| names.in_a_ring(ring.iter().copied())),
        GROUPS_SHOWN,
    );
    match (rings.len(), rings[0].len()) {
        (1, _) => format!("{pieces} turn as one ring, always in the order {groups}"),
        (_, 2) => format!("{pieces} travel in pairs: {groups}"),
        (_, fold) => {
            format!("{pieces} travel in groups of {fold} that keep their cyclic order: {groups}")
        }
    }
}

fn subgroup(
    names: Names,
    subject: &Aspect,
    given: &[Aspect],
    [reached, allowed, order]: [&Count; 3],
) -> String {
    let name = |aspect: &Aspect| match aspect {
        Aspect::State(pieces) | Aspect::Places(pieces) => names.pieces_or_groups(*pieces),
        Aspect::Value(pieces, value) => names.value(*pieces, value).to_string(),
    };
    let (own, partners) = (name(subject), listed(given.iter().map(name), 4));
    let share = format!("{} of the {}", reached.brief(), allowed.brief());
    let order = format!("the group on them has order {}", order.brief());
    match (given, subject, reached.is_one()) {
        ([], Aspect::Places(_), _) => {
            format!("{own} reach only {share} arrangements that the other laws allow")
        }
        ([], _, true) => format!("the places of {own} dictate their twists ({order})"),
        ([], _, false) => format!(
            "in any one arrangement, {own} reach only {share} patterns of twists that the other \
             laws allow ({order})"
        ),
        (_, _, true) => format!("the state of {partners} dictates {own} ({order})"),
        (_, _, false) => format!(
            "given the state of {partners}, only {share} states that the other laws allow are \
             left to {own} ({order})"
        ),
    }
}
