//! Names for numbered places that a person can find on the puzzle: those of the file's comments, or
//! else the moves that touch the place, as in `UF` or `U_F_2R`, or else the kind and the number.

mod lettering;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::BuildHasher;

use self::lettering::order_letters;
use crate::model::{Kind, KindId, MoveId, PlaceId, Puzzle};

/// A name lists at most this many moves.
const MOST_MOVES: usize = 5;
/// The number of values that [`rank`] takes.
const RANKS: u8 = 4;

/// How fit a move is to name places, best first: `R`, then `BL`, then slices, then other short
/// names.
fn rank(name: &str, has_slices: bool) -> Option<u8> {
    let grip = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_capitals = !grip.is_empty() && grip.bytes().all(|byte| byte.is_ascii_uppercase());
    match name.len() {
        _ if has_slices && matches!(name, "M" | "E" | "S") => Some(2),
        1 if is_capitals => Some(0),
        ..=4 if is_capitals && grip == name => Some(1),
        ..=7 if is_capitals && grip != name => Some(2),
        1..=5 if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) => Some(3),
        _ => None,
    }
}

/// Single letters run together; longer words are parted by `_`.
pub fn joined<'a>(words: impl Iterator<Item = &'a str> + Clone) -> String {
    let is_letters = words
        .clone()
        .all(|word| word.len() == 1 && !word.as_bytes()[0].is_ascii_digit());
    let mut name = String::with_capacity(words.clone().map(|word| word.len() + 1).sum());
    for word in words {
        if !is_letters && !name.is_empty() {
            name.push('_');
        }
        name.push_str(word);
    }
    name
}

/// `wanted`, or else `wanted` with the lowest number after it that makes it new.
pub fn unused_name(wanted: String, is_taken: impl Fn(&str) -> bool) -> String {
    if !is_taken(&wanted) {
        return wanted;
    }
    (2u64..)
        .map(|number| format!("{wanted}_{number}"))
        .find(|name| !is_taken(name))
        .unwrap_or(wanted)
}

/// The best few generators that touch each place.
struct Touches<'a> {
    puzzle: &'a Puzzle,
    /// Each with its rank, in the order of rank and then of the file.
    moves: Vec<[(u8, MoveId); MOST_MOVES + 1]>,
    counts: Vec<u8>,
}

impl<'a> Touches<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.places().len();
        let mut touches = Self {
            puzzle,
            moves: vec![Default::default(); size],
            counts: vec![0; size],
        };
        // Among more faces than a cube's, `E` is a face too.
        let has_slices = puzzle
            .generators()
            .all(|(_, each)| rank(&each.name, true) != Some(0) || "UDLRFB".contains(&each.name));
        let mut ranked: Vec<_> = puzzle
            .generators()
            .filter_map(|(id, each)| Some((rank(&each.name, has_slices)?, id)))
            .collect();
        ranked.sort_unstable();
        for (rank, id) in ranked {
            for step in puzzle.move_at(id).motion.steps() {
                let count = &mut touches.counts[step.from.index()];
                if let Some(free) = touches.moves[step.from.index()].get_mut(usize::from(*count)) {
                    (*free, *count) = ((rank, id), *count + 1);
                }
            }
        }
        touches
    }

    fn of(&self, place: PlaceId, worst: u8) -> &[(u8, MoveId)] {
        let all = &self.moves[place.index()][..usize::from(self.counts[place.index()])];
        &all[..all.partition_point(|touch| touch.0 <= worst)]
    }

    /// The number of places that moves up to this rank tell apart, or `None` if they leave out a
    /// place that other moves touch, or would make a name too long.
    fn told_apart(&self, kind: &Kind, worst: u8, hashes: &mut Vec<u64>) -> Option<usize> {
        hashes.clear();
        for place in kind.places().filter(|place| self.counts[place.index()] > 0) {
            let moves = Some(self.of(place, worst))
                .filter(|moves| (1..=MOST_MOVES).contains(&moves.len()))?;
            hashes.push(FxBuildHasher.hash_one(moves));
        }
        hashes.sort_unstable();
        Some(hashes.chunk_by(u64::eq).count())
    }

    /// `None` if the moves say too little, as on a ring of beads.
    fn names(&self, kind: &Kind, hashes: &mut Vec<u64>) -> Option<Vec<String>> {
        let touched = kind
            .places()
            .filter(|place| self.counts[place.index()] > 0)
            .count();
        let (mut best, mut worst) = (0, 0);
        for rank in 0..RANKS {
            if let Some(count) = self
                .told_apart(kind, rank, hashes)
                .filter(|&count| count > best)
            {
                (best, worst) = (count, rank);
            }
            if best == touched {
                break;
            }
        }
        if best == 0 || best < touched && (best < 4 || best * 4 < touched) {
            return None;
        }
        let name = |(at, place)| {
            let moves = self
                .of(place, worst)
                .iter()
                .map(|touch| self.puzzle.move_at(touch.1).name.as_str());
            match joined(moves) {
                name if name.is_empty() => fallback(self.puzzle, kind, at),
                name if best < touched => format!("{name}_{}", at + 1),
                name => name,
            }
        };
        Some(kind.places().enumerate().map(name).collect())
    }
}

/// The name that the place has already, or else its number.
fn fallback(puzzle: &Puzzle, kind: &Kind, at: usize) -> String {
    let own = &puzzle.places()[kind.first.index() + at].name;
    match puzzle.kinds().len() {
        _ if !own.is_empty() => own.clone(),
        1 => (at + 1).to_string(),
        _ => prefixed(kind, &(at + 1).to_string()),
    }
}

fn prefixed(kind: &Kind, name: &str) -> String {
    // A very long name would be stored once for every place.
    let prefix = kind
        .name
        .char_indices()
        .nth(24)
        .map_or(&kind.name[..], |(end, _)| &kind.name[..end]);
    [prefix, "_", name].concat()
}

/// Names every place, uniquely. `given` has the names that the file suggests for some kinds.
pub fn name_places(puzzle: &mut Puzzle, mut given: FxHashMap<KindId, Vec<String>>) {
    let (touches, mut hashes) = (Touches::new(puzzle), Vec::new());
    let mut names = Vec::with_capacity(puzzle.places().len());
    for (id, kind) in (0..).map(KindId).zip(puzzle.kinds()) {
        let chosen = given
            .remove(&id)
            .or_else(|| touches.names(kind, &mut hashes));
        let mut chosen = chosen.unwrap_or_else(|| {
            (0..kind.size)
                .map(|at| fallback(puzzle, kind, at))
                .collect()
        });
        let are_slots = order_letters(puzzle, kind, &mut chosen);
        names.extend(chosen.into_iter().map(|name| (name, are_slots)));
    }
    let mut seen = FxHashSet::with_capacity_and_hasher(names.len(), FxBuildHasher);
    if !names.iter().all(|(name, _)| seen.insert(name.as_str())) {
        tell_apart(puzzle, &mut names);
    }
    for (id, (name, are_slots)) in puzzle.place_ids().zip(names) {
        puzzle.place_mut(id).name = name;
        // Letters in an unknown order must not pass for the names of slots.
        if !are_slots && puzzle.fold(id) > 1 && puzzle.is_lettered(id) {
            puzzle.place_mut(id).slot_names =
                (0..puzzle.fold(id)).map(|slot| slot.to_string()).collect();
        }
    }
}

/// Puts the kind before the names of each kind that repeats an earlier name.
fn tell_apart(puzzle: &Puzzle, names: &mut [(String, bool)]) {
    let mut taken = FxHashSet::default();
    for kind in puzzle.kinds() {
        let names = &mut names[kind.first.index()..][..kind.size];
        let clashes = names.iter().any(|(name, _)| taken.contains(name));
        for (place, (name, _)) in kind.places().zip(names) {
            if clashes {
                *name = prefixed(kind, name);
            }
            if taken.contains(name) {
                *name = unused_name(format!("{name}_{}", place.0 + 1), |name| {
                    taken.contains(name)
                });
            }
            taken.insert(name.clone());
        }
    }
}

/// `a` to `w`, then `aa`. The last three letters would be taken for rotations.
pub fn letters(number: usize) -> String {
    const LETTERS: usize = 23;
    let earlier = if number < LETTERS {
        String::new()
    } else {
        letters(number / LETTERS - 1)
    };
    format!("{earlier}{}", char::from(b'a' + (number % LETTERS) as u8))
}
