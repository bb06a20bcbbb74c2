//! Permutation groups. Nothing here knows about puzzles.

pub mod action;
pub mod blocks;
mod chain;
mod generator;
pub mod giant;
mod perm;
mod sampler;
mod search;
pub mod uniform;
mod wreath;

pub use action::Action;
pub use chain::Chain;
pub use generator::Generator;
pub use perm::Perm;
pub use sampler::Sampler;
pub use search::Colouring;
pub use wreath::Twisted;
