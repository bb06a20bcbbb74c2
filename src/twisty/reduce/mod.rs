//! Stage 2: from orbits to clusters, and the quantities that add up under the moves.

mod cluster;
mod fullness;
mod locking;
mod merging;
mod quantity;
mod reduction;
mod slot_map;
mod turning;

pub use self::cluster::{Cluster, ClusterId, moves_touching};
pub use self::merging::MergeKind;
pub use self::quantity::{Quantity, QuantityId, QuantityKind};
pub use self::reduction::Reduction;
pub use self::slot_map::{SlotMap, Twisting};
pub use self::turning::Turning;
