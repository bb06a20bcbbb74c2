//! Many boards of one puzzle, at two bytes for a place where that is enough.

use crate::model::{Board, Occupant, PlaceId, Puzzle};

#[derive(Debug)]
pub struct PackedBoards {
    places: usize,
    /// The low bits of a code are the twist, and the rest the piece.
    twist_bits: u32,
    /// The 16-bit words of one code.
    width: usize,
    halves: Vec<u16>,
}

impl PackedBoards {
    pub fn new(puzzle: &Puzzle) -> Self {
        let bits = |count: usize| count.next_power_of_two().ilog2();
        let twist_bits = bits(
            puzzle
                .kinds()
                .iter()
                .map(|kind| kind.fold as usize)
                .max()
                .unwrap_or(1),
        );
        let width = (twist_bits + bits(puzzle.places().len()))
            .div_ceil(16)
            .max(1) as usize;
        Self {
            places: puzzle.places().len(),
            twist_bits,
            width,
            halves: Vec::new(),
        }
    }

    pub fn bytes_each(&self) -> usize {
        self.places * self.width * size_of::<u16>()
    }

    pub fn push(&mut self, board: &Board) {
        let codes = board
            .occupants()
            .iter()
            .map(|each| u64::from(each.piece.0) << self.twist_bits | u64::from(each.twist));
        if self.width == 1 {
            return self.halves.extend(codes.map(|code| code as u16));
        }
        for code in codes {
            self.halves
                .extend((0..self.width).map(|half| (code >> (16 * half)) as u16));
        }
    }

    pub fn get(&self, at: usize) -> Board {
        let own = &self.halves[at * self.places * self.width..][..self.places * self.width];
        let occupant = |code: u64| Occupant {
            piece: PlaceId((code >> self.twist_bits) as u32),
            twist: (code & ((1 << self.twist_bits) - 1)) as u32,
        };
        let joined = |halves: &[u16]| {
            halves
                .iter()
                .rfold(0, |code, &half| code << 16 | u64::from(half))
        };
        Board::new(match self.width {
            1 => own.iter().map(|&code| occupant(code.into())).collect(),
            width => own.chunks_exact(width).map(joined).map(occupant).collect(),
        })
    }
}
