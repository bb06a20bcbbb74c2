//! Every format, to and from the model. `docs/formats.md` describes the conventions of other tools.

pub mod catalogue;
mod convert;
mod detect;
mod facelets;
mod format;
mod gap;
mod kpuzzle;
pub mod load;
mod naming;
pub mod puzzle;
mod rows;
mod scrambles;
mod tws;
mod writing;

pub use self::convert::write;
pub use self::facelets::{read_facelets, typed_facelets};
pub use self::format::{Format, Target};
pub use self::scrambles::read_scrambles;
