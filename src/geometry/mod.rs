//! Twisty puzzles cut from the regular solids by planes. It knows no syntax.
//!
//! The solid has its centre at the origin and its faces at distance 1. Every plane comes with all
//! its images under the solid's rotations, so one face is cut and the others are copies of it. From
//! there on all is combinatorial: a sticker is known by the slice that holds it on each axis.

mod axes;
mod custom;
mod cut;
mod facet;
mod pattern;
mod pieces;
mod places;
mod solid;
mod special;
mod symmetry;
#[cfg(test)]
mod tests;
mod turns;
mod vector;

pub use self::axes::{Design, Planes};
pub use self::cut::cut;
pub use self::facet::fold;
pub use self::pattern::{MOST_PLANES, MOST_STICKERS, Refusal};
pub use self::solid::{Feature, Solid};
pub use self::special::{Sliver, Stretch, stretches};
pub use self::turns::{Action, Turn};
pub use self::vector::Vector;
