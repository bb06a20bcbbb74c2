//! The `.puzzle` language, whose algs and moves every other format uses too.

mod lower;
mod move_list;
mod speller;
mod syntax;
mod write;

pub use self::lower::{
    MoveDefinition, Part, Player, Setting, choose_generators, define_moves, read_alg, read_puzzle,
    read_setting, read_state,
};
pub use self::move_list::MoveList;
pub use self::speller::cycle_speller;
pub use self::syntax::{Alg, Item, Term, parse_alg, spell_name, spell_string, spell_turn};
pub use self::write::write_puzzle;
