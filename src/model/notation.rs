//! What algs may name beyond the declared moves.

use rustc_hash::FxHashMap;

use super::ids::MoveId;
use super::motion::Motion;

/// Moves by name, each with a power. They commute, so a power of the whole is that of each.
pub type Spelling = Vec<(String, i64)>;

#[derive(Clone, Debug, Default)]
pub struct Notation {
    /// For each move of the role `Notation`, how it leaves the puzzle turned in the hand.
    pub holds: FxHashMap<MoveId, Motion>,
    /// The moves that an alias stands for. Conditions may come later, from a file that starts from
    /// this one, and each of these must then be possible in its turn.
    pub sequences: FxHashMap<MoveId, Vec<(MoveId, i64)>>,
    pub axes: Vec<Axis>,
    /// Names that a foreign file's own tool supplies.
    pub spellings: FxHashMap<String, Spelling>,
    pub states: FxHashMap<String, Motion>,
}

/// Parallel layers, which give their meaning to `2R`, `Rw`, `r`, `3Rw` and `2-3Rw`.
#[derive(Clone, Debug)]
pub struct Axis {
    pub near: String,
    pub far: Option<String>,
    /// From the near side, each as it turns with that side.
    pub layers: Spelling,
}
