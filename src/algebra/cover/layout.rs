//! Packs the small numbers that make up a state of the sweep into words.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Some bits of a state, all in one word.
#[derive(Clone, Copy, Default)]
pub struct Field {
    word: u32,
    shift: u32,
    mask: u32,
}

impl Field {
    pub fn get(self, state: &[u64]) -> u32 {
        (state[self.word as usize] >> self.shift) as u32 & self.mask
    }

    pub fn set(self, state: &mut [u64], value: u32) {
        state[self.word as usize] ^= u64::from(self.get(state) ^ (value & self.mask)) << self.shift;
    }
}

/// Hands out the bits of a state.
#[derive(Default)]
pub struct Layout {
    pub bits: u32,
}

impl Layout {
    pub fn field(&mut self, largest: u32) -> Field {
        let width = largest.max(1).ilog2() + 1;
        if self.bits % 64 + width > 64 {
            self.bits = self.bits.next_multiple_of(64);
        }
        let field = Field {
            word: self.bits / 64,
            shift: self.bits % 64,
            mask: u32::MAX >> (32 - width),
        };
        self.bits += width;
        field
    }

    /// A field for each span of positions, shared between spans that do not meet. No span, no bits.
    pub fn shared_fields(&mut self, spans: &[Option<(u32, u32)>], largest: u32) -> Vec<Field> {
        let mut in_order: Vec<_> = spans
            .iter()
            .zip(0..)
            .filter_map(|(span, at)| Some(((*span)?, at)))
            .collect();
        in_order.sort_unstable();
        let (mut fields, mut busy) = (vec![Field::default(); spans.len()], BinaryHeap::new());
        for ((start, end), at) in in_order {
            fields[at] = match busy.peek() {
                Some(&Reverse((until, owner))) if until < start => {
                    busy.pop();
                    fields[owner]
                }
                _ => self.field(largest),
            };
            busy.push(Reverse((end, at)));
        }
        fields
    }
}
