//! The laws that follow from the orbits alone: where a piece can go, and how it can sit there.

use std::collections::BTreeMap;

use super::rule::{Restriction, Rule};
use crate::algebra::count::Count;
use crate::twisty::orbits::{OrbitId, Orbits};

pub fn laws(orbits: &Orbits) -> Vec<Restriction> {
    let (mut places, mut orientations) = (Vec::new(), Vec::new());
    let size = |&id: &OrbitId| orbits.list[id].places.len();
    let ids: Vec<OrbitId> = orbits.list.keys().collect();
    for kind in ids.chunk_by(|&a, &b| orbits.list[a].kind == orbits.list[b].kind) {
        let (fixed, moving): (Vec<OrbitId>, Vec<OrbitId>) =
            kind.iter().partition(|id| size(id) == 1);
        let movable: usize = moving.iter().map(size).sum();
        if !fixed.is_empty() && kind.len() > 1 {
            let factor = Count::factorial(movable + fixed.len()) / &Count::factorial(movable);
            places.push(Restriction {
                factor,
                rule: Rule::StayPut(fixed),
            });
        }
        if moving.len() > 1 {
            let within: Count = moving.iter().map(|id| Count::factorial(size(id))).product();
            places.push(Restriction {
                factor: Count::factorial(movable) / &within,
                rule: Rule::Apart(moving),
            });
        }
        let mut alike = BTreeMap::<_, Vec<OrbitId>>::new();
        for &id in kind.iter().filter(|&&id| orbits.list[id].stride() > 1) {
            alike
                .entry((size(&id) > 1, orbits.list[id].stride()))
                .or_default()
                .push(id);
        }
        for ((_, stride), ids) in alike {
            let factor = Count::of(stride as usize).pow(ids.iter().map(size).sum());
            orientations.push(Restriction {
                factor,
                rule: Rule::Orientation(ids),
            });
        }
    }
    places.extend(orientations);
    places
}
