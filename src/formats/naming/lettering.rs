//! Puts the letters of names such as `FUR` into the order of the place's slots, which no file
//! states.
//!
//! A turn of the face `U` keeps each `U` sticker on that face. So one place's letters fix those of
//! its neighbours, and the letters of a whole orbit follow in time linear in its size. They are
//! fixed only up to one twist of every piece at once, which no move or state can see.

use crate::model::{Kind, Motion, PlaceId, Puzzle};

/// For each place, the slot of each of its letters.
type Slots = Vec<[Option<u32>; 3]>;

struct Lettering<'a> {
    puzzle: &'a Puzzle,
    kind: &'a Kind,
    names: &'a [String],
}

/// Returns whether the letters of `names` now spell the slots; if not, they are left as they were.
pub fn order_letters(puzzle: &Puzzle, kind: &Kind, names: &mut [String]) -> bool {
    let is_letters = |name: &String| {
        name.len() == kind.fold as usize && name.bytes().all(|letter| letter.is_ascii_alphabetic())
    };
    if !(2..=3).contains(&kind.fold) || !names.iter().all(is_letters) {
        return false;
    }
    let lettering = Lettering {
        puzzle,
        kind,
        names,
    };
    let seeds: &[[u32; 3]] = if kind.fold == 2 {
        &[[0, 1, 0]]
    } else {
        &[[0, 1, 2], [0, 2, 1]]
    };
    let mut fitting = seeds.iter().filter_map(|seed| lettering.spread(*seed));
    let (Some(slots), None) = (fitting.next(), fitting.next()) else {
        return false;
    };
    let spellings = |shift: u32| -> Vec<String> {
        let spell = |(name, slots): (&String, &[Option<u32>; 3])| {
            let mut letters: Vec<_> = slots
                .iter()
                .flatten()
                .map(|slot| (slot + shift) % kind.fold)
                .zip(name.chars())
                .collect();
            letters.sort_unstable();
            letters.into_iter().map(|(_, letter)| letter).collect()
        };
        names.iter().zip(&slots).map(spell).collect()
    };
    // People measure twists from as few faces as they can, and by choice from the top.
    let reference_faces = |names: &Vec<String>| {
        let faces = names
            .iter()
            .fold(0u128, |faces, name| faces | 1 << name.as_bytes()[0]);
        (faces.count_ones(), faces & 1 << b'U' == 0)
    };
    let best = (0..kind.fold)
        .map(spellings)
        .min_by_key(reference_faces)
        .unwrap_or_default();
    names
        .iter_mut()
        .zip(best)
        .for_each(|(name, spelling)| *name = spelling);
    true
}

impl Lettering<'_> {
    fn turn(&self, place: usize, letter: usize) -> Option<&Motion> {
        let id = self
            .puzzle
            .move_named(&self.names[place][letter..=letter])?;
        Some(&self.puzzle.move_at(id).motion)
    }

    /// The slots that follow if the best-known place has `seed`, provided that all follow and
    /// agree.
    fn spread(&self, seed: [u32; 3]) -> Option<Slots> {
        let (fold, first) = (self.kind.fold, self.kind.first);
        let letters = fold as usize;
        let turns = |place: &usize| {
            (0..letters)
                .filter_map(|letter| self.turn(*place, letter))
                .count()
        };
        let start = (0..self.kind.size).rev().max_by_key(turns)?;
        let mut slots: Slots = vec![[None; 3]; self.kind.size];
        let mut pending: Vec<_> = (0..letters)
            .map(|letter| (start, letter, seed[letter]))
            .collect();
        while let Some((place, letter, slot)) = pending.pop() {
            match slots[place][letter] {
                Some(known) if known == slot => continue,
                None if !slots[place].contains(&Some(slot)) => slots[place][letter] = Some(slot),
                _ => return None,
            }
            let mut open = (0..letters).filter(|&other| slots[place][other].is_none());
            if let (Some(last), None) = (open.next(), open.next()) {
                pending.push((
                    place,
                    last,
                    (0..fold).find(|free| !slots[place].contains(&Some(*free)))?,
                ));
            }
            if let Some(motion) = self.turn(place, letter) {
                let (to, twist) = motion.image(PlaceId::new(first.index() + place));
                let to = to.index() - first.index();
                let same = self.names[to].find(&self.names[place][letter..=letter])?;
                pending.push((to, same, (slot + twist) % fold));
            }
        }
        slots
            .iter()
            .all(|place| place[..letters].iter().all(Option::is_some))
            .then_some(slots)
    }
}
