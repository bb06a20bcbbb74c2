//! What twsearch, ksolve+ and KPuzzle share: rows of labels and twists, and the names of moves.

mod reading;
pub mod shadows;
mod states;
mod turns;

pub use self::reading::{
    Convention, Entry, Mark, NO_LABEL, Rows, labels, labels_by_look, span_of, wrong_length,
};
pub use self::states::{StateBuilder, Wildcards};
pub use self::turns::{check_derived, parse_turns, role_by_name};
