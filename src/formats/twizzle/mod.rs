//! Twizzle's descriptions of cut puzzles, such as `c f 0.333`, and the well-known puzzles by name.

mod description;
mod known;

pub use self::description::{Description, feature_named, solid_named};
pub use self::known::{KNOWN, known_within};
