//! Joins a cluster to one whose places are permuted alike.

use super::cluster::{Cluster, moves_touching};
use super::slot_map::{SlotMap, Twisting};
use crate::algebra::count::Count;
use crate::algebra::group::action::Action;
use crate::algebra::group::{Generator, Perm};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::MoveId;

/// `map` takes each place of the leader to the place of the follower that moves like it. Returns
/// the map of the two together, and the factor that their lock costs.
pub fn absorb(
    leader: &mut Cluster,
    follower: &Cluster,
    map: &Perm,
    budget: &Budget,
) -> Result<(SlotMap, Count), Stop> {
    let (size, own) = (leader.size(), follower.leader());
    let alone = |twisting: &Twisting| Twisting {
        members: vec![twisting.members[0].clone()],
        ..*twisting
    };
    leader.has_all_even |= follower.has_all_even;
    for number in 0..leader.slot_map.twistings.len() {
        if let Some(slots) = copied_slots(leader, number, follower, map, budget)? {
            let (twisting, member) = (
                &mut leader.slot_map.twistings[number],
                own.members[0].renumbered(slots.into_iter()),
            );
            let mut pair = alone(twisting);
            pair.members.push(member.clone());
            twisting.members.push(member);
            return Ok((
                SlotMap {
                    size,
                    twistings: vec![pair],
                },
                follower.configurations(),
            ));
        }
    }
    leader.moves = with_twists_of(leader, follower, map);
    let slots = map
        .images()
        .iter()
        .flat_map(|&place| place * own.fold..(place + 1) * own.fold);
    let twisting = Twisting {
        members: vec![own.members[0].renumbered(slots)],
        ..*own
    };
    let slot_map = SlotMap {
        size,
        twistings: vec![alone(leader.leader()), twisting.clone()],
    };
    leader.slot_map.twistings.push(twisting);
    Ok((slot_map, Count::factorial(size)))
}

/// For each slot of one of the leader's twistings, the follower's slot that moves like it, if the
/// twists allow.
fn copied_slots(
    leader: &Cluster,
    twisting: usize,
    follower: &Cluster,
    map: &Perm,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, Stop> {
    let (fold, their_fold) = (
        leader.slot_map.twistings[twisting].fold,
        follower.leader().fold,
    );
    if their_fold == 1 {
        return Ok(Some(
            map.images()
                .iter()
                .flat_map(|&place| std::iter::repeat_n(place, fold as usize))
                .collect(),
        ));
    } else if !fold.is_multiple_of(their_fold) {
        return Ok(None);
    }
    let degree = leader.size() * fold as usize;
    let steps: usize = leader
        .moves
        .iter()
        .chain(&follower.moves)
        .map(|(_, each)| each.steps.len())
        .sum();
    budget.afford(2 * steps * fold as usize * size_of::<(u32, u32)>())?;
    let on_slots = |cluster: &Cluster, twisting, fold| -> Vec<(u32, Generator)> {
        cluster
            .moves
            .iter()
            .map(|(number, element)| (number.0, element.on_slots(twisting, fold)))
            .collect()
    };
    let (own, theirs) = (
        on_slots(leader, twisting, fold),
        on_slots(follower, 0, their_fold),
    );
    let own = Action::new(degree, own.iter().map(|(number, perm)| (*number, perm)));
    let theirs = Action::new(
        follower.slot_count(),
        theirs.iter().map(|(number, perm)| (*number, perm)),
    );
    Ok(own.extend_map(&theirs, 0, map[0] * their_fold))
}

/// The leader's moves, with the follower's twists as one more twisting.
fn with_twists_of(leader: &Cluster, follower: &Cluster, map: &Perm) -> Vec<(MoveId, Generator)> {
    let (still, leader_of) = (Generator::default(), map.inverse());
    let moves = moves_touching([leader, follower])
        .into_iter()
        .map(|number| {
            let own = leader.generator(number).unwrap_or(&still);
            let theirs = follower.generator(number).unwrap_or(&still);
            let mut places: Vec<u32> = theirs
                .steps
                .iter()
                .map(|&(from, _)| leader_of[from])
                .collect();
            places.extend(own.steps.iter().map(|&(from, _)| from));
            places.sort_unstable();
            places.dedup();
            let mut twists = Vec::new();
            for twisting in 0..leader.slot_map.twistings.len() {
                twists.extend(places.iter().map(|&place| own.twist(twisting, place)));
            }
            twists.extend(places.iter().map(|&place| theirs.twist(0, map[place])));
            let steps = places
                .into_iter()
                .map(|place| (place, own.image(place)))
                .collect();
            (number, Generator { steps, twists })
        });
    moves.collect()
}
