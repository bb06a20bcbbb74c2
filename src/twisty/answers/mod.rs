//! Questions about particular states, on any puzzle: with conditions or without, and however it is
//! held.

mod assessment;
mod cases;
mod random;
mod solutions;
mod spoiling;

pub use self::assessment::{Assessment, Remark, assess};
pub use self::cases::{
    Case, MOST_LOOKS, MOST_VARIANTS, are_few_enough, cases, powers, respects_looks,
};
pub use self::random::Scrambler;
pub use self::solutions::solve_states;
pub use self::spoiling::Spoiler;
