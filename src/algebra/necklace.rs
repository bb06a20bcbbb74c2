//! Sequences up to rotation, such as the colours round a piece.
//!
//! Source: Shiloach, 1981. Two candidate starts race each other, in linear time.

use std::cmp::Ordering;

pub struct Necklace<T> {
    /// The least of the sequence's rotations.
    pub beads: Vec<T>,
    /// The first index of the sequence at which `beads` starts.
    pub start: u32,
    /// The smallest rotation that changes nothing.
    pub period: u32,
}

impl<T: Ord> Necklace<T> {
    pub fn new(mut beads: Vec<T>) -> Self {
        let (start, period) = least_rotation(beads.len(), |a, b| beads[a].cmp(&beads[b]));
        beads.rotate_left(start as usize);
        Self {
            beads,
            start,
            period,
        }
    }
}

/// The first start of the least rotation of `length` beads, and their period. `compare` is given
/// two indices.
pub fn least_rotation(length: usize, compare: impl Fn(usize, usize) -> Ordering) -> (u32, u32) {
    let (mut first, mut second, mut matched) = (0, 1, 0);
    while second < length && matched < length {
        match compare((first + matched) % length, (second + matched) % length) {
            Ordering::Equal => matched += 1,
            Ordering::Less => (second, matched) = (second + matched + 1, 0),
            Ordering::Greater => {
                first = second.max(first + matched + 1);
                (second, matched) = (first + 1, 0);
            }
        }
    }
    let period = if matched == length {
        second - first
    } else {
        length
    };
    (first as u32, period as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_sequence_agrees_with_trying_all_rotations() {
        for length in 1..=7 {
            for code in 0..3u32.pow(length) {
                let beads: Vec<u32> = (0..length).map(|at| code / 3u32.pow(at) % 3).collect();
                let rotated = |by: &u32| [&beads[*by as usize..], &beads[..*by as usize]].concat();
                let start = (0..length).min_by_key(rotated).unwrap();
                let period = (1..=length).find(|by| rotated(by) == beads).unwrap();
                let found = Necklace::new(beads.clone());
                assert_eq!(
                    (found.beads, found.start, found.period),
                    (rotated(&start), start, period)
                );
            }
        }
    }
}
