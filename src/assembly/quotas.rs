//! What the size of a region says about the numbers of pieces and of empty cells.

use super::rules::Rules;
use crate::algebra::cover::Quota;
use crate::model::assembly::Copies;

/// Empty cells are placed like pieces if at most one optional cell in this many stays empty.
const SCARCE: u64 = 4;

pub struct Quotas {
    pub kinds: Vec<Quota>,
    pub empty: Quota,
    /// Whether empty cells are so few that a search should spend them with care.
    pub is_tight: bool,
}

impl Quotas {
    /// Precondition: the fewest copies of each kind have the volume of the region.
    pub fn exact(rules: &Rules) -> Self {
        let least = rules.kinds.iter().map(|kind| kind.copies.least);
        Self {
            kinds: least.map(|copies| quota(copies, copies)).collect(),
            empty: Quota::exactly(0),
            is_tight: true,
        }
    }

    /// An end of a range that the region enforces anyway is dropped, so that no engine keeps count
    /// of it. `None` if no choice of pieces has a size that suits the region.
    pub fn new(rules: &Rules) -> Option<Self> {
        let size = rules.assembly.region.size() as u64;
        let optional = rules.optional_cells().count() as u64;
        let sizes = rules
            .kinds
            .iter()
            .map(|kind| kind.copies.times(kind.size()));
        let volume: Copies = sizes.sum();
        let left_over = Copies {
            least: size.saturating_sub(volume.most),
            most: size.checked_sub(volume.least)?.min(optional),
        };
        let empty = left_over.shared_with(rules.assembly.empty)?;
        let slack = size - volume.least;
        let lone = rules.kinds.len() == 1;
        let kinds = rules.kinds.iter().map(|kind| {
            let Copies { least, most } = kind.copies;
            let fitting = least + slack / kind.size() as u64;
            match most.min(fitting) {
                // The cells decide how many copies a lone kind has, and a sweep need not count.
                2.. if lone && empty.most == 0 => Quota::ANY,
                most if most == least || most < fitting || most == 1 => quota(least, most),
                _ => quota(least, u64::MAX),
            }
        });
        let is_tight = SCARCE * empty.most <= optional;
        Some(Self {
            kinds: kinds.collect(),
            empty: match is_tight || empty != left_over {
                true => quota(empty.least, empty.most),
                false => Quota::ANY,
            },
            is_tight,
        })
    }
}

fn quota(least: u64, most: u64) -> Quota {
    let [least, most] = [least, most].map(|end| u32::try_from(end).unwrap_or(u32::MAX));
    Quota { least, most }
}
