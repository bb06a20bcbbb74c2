//! Makes pieces of the stickers that never move, for moves such as a slice that do move them.

use rustc_hash::FxHashSet;

use super::face::Face;
use super::ids::{MoveId, PlaceId, Slot};
use super::motion::{Motion, Step};
use super::puzzle::Puzzle;
use super::stickers::Stickers;
use crate::base::diagnostic::Diagnostic;

/// Adds a place for each `*` of the faces. Every move then carries those as it turns the puzzle in
/// the hand.
pub fn loosen_fixed_stickers(puzzle: &mut Puzzle) -> Result<(), Diagnostic> {
    let fixed = |face: &Face| {
        face.stickers
            .iter()
            .filter(|sticker| sticker.is_none())
            .count()
    };
    let counts: Vec<usize> = puzzle.faces.iter().map(fixed).collect();
    let mut names = fresh_names(puzzle, &counts).into_iter();
    if names.len() == 0 {
        return Ok(());
    }
    let is_taken = |name: &str| puzzle.kinds().iter().any(|kind| kind.name == name);
    let kind_name = unused("centre", is_taken);
    let kind = puzzle.add_kind(kind_name, 1, names.len(), |_| {
        names.next().unwrap_or_default()
    })?;
    let mut places = puzzle.kind(kind).places();
    let of_face: Vec<Vec<PlaceId>> = counts
        .iter()
        .map(|&count| places.by_ref().take(count).collect())
        .collect();

    let stickers = Stickers::new(puzzle);
    let carried = |hold: &Motion| {
        let journeys = stickers.faces_after(hold).into_iter().enumerate();
        let pairs = journeys.flat_map(|(from, to)| of_face[from].iter().zip(&of_face[to]));
        let steps: Vec<Step> = pairs
            .map(|(&from, &to)| Step {
                from,
                to,
                twist: 0,
                fold: 1,
            })
            .collect();
        let targets: FxHashSet<PlaceId> = steps.iter().map(|step| step.to).collect();
        // A rotation that does not take faces to faces cannot be followed.
        let is_sound =
            targets.len() == counts.iter().sum::<usize>() && steps.len() == targets.len();
        Motion::new(if is_sound { steps } else { Vec::new() })
    };
    let changes: Vec<(MoveId, Motion)> = puzzle
        .move_ids()
        .filter_map(|id| Some((id, carried(puzzle.hold_after(id)?))))
        .collect();
    for (id, change) in changes {
        puzzle.set_motion(id, puzzle.move_at(id).motion.then(&change));
        puzzle
            .notation
            .holds
            .entry(id)
            .and_modify(|hold| *hold = hold.then(&change));
    }
    for (number, places) in of_face.iter().enumerate() {
        let gaps = puzzle.faces[number]
            .stickers
            .iter_mut()
            .filter(|sticker| sticker.is_none());
        for (sticker, &place) in gaps.zip(places) {
            *sticker = Some(Slot { place, index: 0 });
        }
        for &place in places {
            puzzle.place_mut(place).look.class = places[0];
        }
    }
    Ok(())
}

/// Named after their faces.
fn fresh_names(puzzle: &Puzzle, counts: &[usize]) -> Vec<String> {
    let mut taken: FxHashSet<String> = puzzle
        .places()
        .iter()
        .map(|place| place.name.clone())
        .collect();
    let mut names = Vec::new();
    for (face, &count) in puzzle.faces.iter().zip(counts) {
        for number in 1..=count {
            let wanted = if count == 1 {
                face.name.clone()
            } else {
                format!("{}{number}", face.name)
            };
            names.push(unused(&wanted, |name| taken.contains(name)));
            taken.extend(names.last().cloned());
        }
    }
    names
}

fn unused(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = wanted.to_owned();
    while is_taken(&name) {
        name.push('_');
    }
    name
}
