//! Makes units simpler: stickers that travel together become one piece, and orbits that copy each other one unit.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::law::{Law, Rule};
use super::orbits::Orbits;
use super::sheet::{Cover, Dial, Sheet};
use super::unit::{Unit, moves_touching};
use crate::budget::{Budget, Stopped};
use crate::count::Count;
use crate::group::{Action, Generator, Perm, giant};
use crate::model::Look;

/// Notes which units reach all even permutations, and groups the stickers of those that do not.
pub fn group_stickers(units: &mut [Unit], laws: &mut Vec<Law>, budget: &Budget) -> Result<(), Stopped> {
    for unit in units.iter_mut().filter(|unit| unit.size() > 3) {
        unit.has_all_even = giant::has_all_even(&unit.action(), budget)?;
        if unit.has_all_even || unit.has_twists() {
            continue;
        }
        if let Some(symmetry) = unit.action().cyclic_symmetry(budget)? {
            let before = unit.configurations();
            *unit = grouped(unit, &symmetry);
            laws.push(Law {
                factor: before / &unit.configurations(),
                rule: Rule::Grouped(unit.sheet.clone()),
            });
            unit.has_all_even = giant::has_all_even(&unit.action(), budget)?;
        }
    }
    Ok(())
}

/// The unit whose pieces are the cycles of `symmetry`.
fn grouped(unit: &Unit, symmetry: &Perm) -> Unit {
    let (mut stickers, mut fold) = (Vec::new(), 1);
    symmetry.for_each_cycle(|cycle| {
        stickers.extend(cycle);
        fold = cycle.len() as u32;
    });
    let slot_of = Perm::new(stickers.clone()).inverse();
    let moves = unit.moves.iter().map(|(number, element)| {
        let first_stickers = element.journeys().filter(|&(from, _)| slot_of[from].is_multiple_of(fold));
        let mut journeys: Vec<_> =
            first_stickers.map(|(from, to)| (slot_of[from] / fold, slot_of[to])).collect();
        journeys.sort_unstable();
        let (steps, twists) =
            journeys.into_iter().map(|(from, slot)| ((from, slot / fold), slot % fold)).unzip();
        (*number, Generator { steps, twists })
    });
    let covers = vec![renumbered(&unit.sheet.dials[0].covers[0], stickers.iter().copied())];
    let sheet =
        Sheet { size: unit.size() / fold as usize, dials: vec![Dial { fold, is_grouped: true, covers }] };
    Unit::new(sheet, moves.collect())
}

fn renumbered(cover: &Cover, slots: impl Iterator<Item = u32>) -> Cover {
    Cover { orbit: cover.orbit, slots: slots.map(|slot| cover.slots[slot as usize]).collect() }
}

/// Merges units whose places are permuted alike. Units of one or two places are left to the equations.
pub fn merge_locked(
    units: &mut Vec<Unit>,
    orbits: &Orbits,
    looks: &[Look],
    laws: &mut Vec<Law>,
    budget: &Budget,
) -> Result<(), Stopped> {
    let mut candidates: Vec<usize> = (0..units.len()).filter(|&id| units[id].size() > 2).collect();
    // A dial can only copy one that is at least as fine. Laws name the leader, so it should be one that shows.
    candidates.sort_by_cached_key(|&id| {
        let dial = &units[id].sheet.dials[0];
        let orbit = &orbits.list[dial.covers[0].orbit];
        let hides_twists = orbit.places.iter().any(|place| looks[place.index()].visible < orbit.fold);
        let has_look_alikes = orbit.places.iter().any(|&place| looks[place.index()].class != place);
        (Reverse(dial.fold), hides_twists, has_look_alikes)
    });
    let mut leaders = FxHashMap::<u64, Vec<usize>>::default();
    let mut is_merged = vec![false; units.len()];
    let outcome = candidates.into_iter().try_for_each(|id| {
        let rivals = leaders.entry(units[id].action().fingerprint()).or_default();
        for &leader in rivals.iter() {
            budget.check()?;
            if let Some(map) = units[leader].action().map_onto(&units[id].action(), budget)? {
                let [leader, follower] =
                    units.get_disjoint_mut([leader, id]).expect("a unit is not its own rival");
                laws.push(absorb(leader, follower, &map, budget)?);
                is_merged[id] = true;
                return Ok(());
            }
        }
        rivals.push(id);
        Ok(())
    });
    let mut is_merged = is_merged.into_iter();
    units.retain(|_| is_merged.next() == Some(false));
    outcome
}

/// `map` takes each place of the leader to the place of the follower that moves like it.
fn absorb(leader: &mut Unit, follower: &Unit, map: &Perm, budget: &Budget) -> Result<Law, Stopped> {
    let (size, own) = (leader.size(), &follower.sheet.dials[0]);
    let alone = |dial: &Dial| Dial { covers: vec![dial.covers[0].clone()], ..*dial };
    leader.has_all_even |= follower.has_all_even;
    for number in 0..leader.sheet.dials.len() {
        if let Some(slots) = copied_slots(leader, number, follower, map, budget)? {
            let (dial, cover) =
                (&mut leader.sheet.dials[number], renumbered(&own.covers[0], slots.into_iter()));
            let mut pair = alone(dial);
            pair.covers.push(cover.clone());
            dial.covers.push(cover);
            return Ok(Law {
                factor: follower.configurations(),
                rule: Rule::Locked(Sheet { size, dials: vec![pair] }),
            });
        }
    }
    let (still, leader_of) = (Generator::default(), map.inverse());
    let moves = moves_touching([&*leader, follower]).into_iter().map(|number| {
        let own = leader.generator(number).unwrap_or(&still);
        let theirs = follower.generator(number).unwrap_or(&still);
        let mut places: Vec<u32> = theirs.steps.iter().map(|&(from, _)| leader_of[from]).collect();
        places.extend(own.steps.iter().map(|&(from, _)| from));
        places.sort_unstable();
        places.dedup();
        let mut twists = Vec::new();
        for dial in 0..leader.sheet.dials.len() {
            twists.extend(places.iter().map(|&place| own.twist(dial, place)));
        }
        twists.extend(places.iter().map(|&place| theirs.twist(0, map[place])));
        let steps = places.into_iter().map(|place| (place, own.image(place))).collect();
        (number, Generator { steps, twists })
    });
    leader.moves = moves.collect();
    let slots = map.images().iter().flat_map(|&place| place * own.fold..(place + 1) * own.fold);
    let dial = Dial { covers: vec![renumbered(&own.covers[0], slots)], ..*own };
    let sheet = Sheet { size, dials: vec![alone(&leader.sheet.dials[0]), dial.clone()] };
    leader.sheet.dials.push(dial);
    Ok(Law { factor: Count::factorial(size), rule: Rule::Locked(sheet) })
}

/// For each slot of one of the leader's dials, the follower's slot that moves like it, if the twists allow.
fn copied_slots(
    leader: &Unit,
    dial: usize,
    follower: &Unit,
    map: &Perm,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, Stopped> {
    let (fold, their_fold) = (leader.sheet.dials[dial].fold, follower.sheet.dials[0].fold);
    if their_fold == 1 {
        return Ok(Some(
            map.images().iter().flat_map(|&place| std::iter::repeat_n(place, fold as usize)).collect(),
        ));
    } else if !fold.is_multiple_of(their_fold) {
        return Ok(None);
    }
    let degree = leader.size() * fold as usize;
    let steps: usize = leader.moves.iter().chain(&follower.moves).map(|(_, each)| each.steps.len()).sum();
    budget.afford(2 * steps * fold as usize * size_of::<(u32, u32)>())?;
    let on_slots = |unit: &Unit, dial, fold| -> Vec<(u32, Generator)> {
        unit.moves.iter().map(|(number, element)| (*number, element.on_slots(dial, fold))).collect()
    };
    let (own, theirs) = (on_slots(leader, dial, fold), on_slots(follower, 0, their_fold));
    let own = Action::new(degree, own.iter().map(|(number, perm)| (*number, perm)));
    let theirs = Action::new(follower.slot_count(), theirs.iter().map(|(number, perm)| (*number, perm)));
    Ok(own.extend_map(&theirs, 0, map[0] * their_fold))
}
