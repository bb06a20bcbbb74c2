//! The classes that are still open at a node of the search.

use std::iter::from_fn;

use super::bits::{Bits, Counters};

/// Each class with its items: its cells, its kind and perhaps its marks.
#[derive(Clone, Default)]
pub struct List<const W: usize> {
    pub items: Vec<Bits<W>>,
    pub classes: Vec<u32>,
}

/// The positions in a block of up to 64 entries that pass a test. Gathering them in a word first
/// spares the processor a branch for each entry.
#[inline(always)]
fn passing<const W: usize>(
    block: &[Bits<W>],
    test: impl Fn(Bits<W>) -> bool,
) -> impl Iterator<Item = usize> {
    let mut word = block
        .iter()
        .rfold(0, |word, &entry| 2 * word + u64::from(test(entry)));
    from_fn(move || {
        let at = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        at
    })
}

impl<const W: usize> List<W> {
    /// The entries that hold `item`.
    #[inline(always)]
    pub fn holders(&self, item: Bits<W>) -> impl Iterator<Item = (Bits<W>, u32)> {
        self.items
            .chunks(64)
            .zip(self.classes.chunks(64))
            .flat_map(move |(items, classes)| {
                passing(items, move |entry| !(entry & item).is_empty())
                    .map(|at| (items[at], classes[at]))
            })
    }

    /// The items of the entries that avoid `closed`. Most nodes are dead, and this tells so without
    /// a store.
    #[inline(always)]
    pub fn reach(&self, closed: Bits<W>) -> Bits<W> {
        self.items.iter().fold(Bits::EMPTY, |all, &entry| {
            all | entry.unless_meeting(closed)
        })
    }

    /// Takes the entries of `parent` that avoid `closed` and that `allows`, without a branch for
    /// each.
    #[inline(always)]
    pub fn refill(&mut self, parent: &Self, closed: Bits<W>, allows: impl Fn(u32) -> bool) {
        self.items.resize(parent.items.len(), Bits::EMPTY);
        self.classes.resize(parent.items.len(), 0);
        let (items, classes, mut len) = (&mut self.items[..], &mut self.classes[..], 0);
        for (&entry, &class) in parent.items.iter().zip(&parent.classes) {
            (items[len], classes[len]) = (entry, class);
            len += usize::from((entry & closed).is_empty() && allows(class));
        }
        self.items.truncate(len);
        self.classes.truncate(len);
    }

    /// The one of `items` with the fewest holders. A short list needs fewer binary digits to tell.
    /// Inlined, its counters would swell every frame of the recursion.
    #[inline(never)]
    pub fn scarcest(&self, items: Bits<W>) -> Bits<W> {
        if self.items.len() < 128 {
            Counters::<W, 5>::of(&self.items).scarcest(items)
        } else {
            Counters::<W, 10>::of(&self.items).scarcest(items)
        }
    }
}
