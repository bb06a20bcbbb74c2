//! Turns of the whole puzzle: which states are one state held in several ways.

mod burnside;
mod fixed_looks;
mod holding;

pub use self::burnside::{UpToRotation, states_up_to_rotation};
pub use self::holding::{alg_order, look_however_held, other_holds, solving_hold};
