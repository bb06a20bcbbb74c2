//! The indices of a puzzle's parts.

use crate::base::index::index_type;

index_type!(
    /// A kind of piece.
    KindId
);
index_type!(
    /// A place, or the piece that starts there. The places of a kind are numbered in a row.
    PlaceId
);
index_type!(
    /// A move, rotation or alias.
    MoveId
);

/// One slot of a place. Slots count clockwise from the reference slot, which is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub place: PlaceId,
    pub index: u32,
}
