//! Stage 3: a complete list of laws, whose factors lead from the reassemblies to the order.

mod confinement;
mod dependence;
mod equations;
mod guide;
mod law;
mod law_type;
mod matching;
mod part;
mod projection;
mod rule;
mod statement;
mod subgroups;
mod term;
mod test;

pub use self::dependence::{Column, by_prime, values_left};
pub use self::guide::Guide;
pub use self::law::{Law, LawId, Laws};
pub use self::law_type::LawType;
pub use self::matching::Matching;
pub use self::part::Part;
pub use self::projection::{Projection, flatten, with_quantities};
pub use self::rule::{Equation, Rule, Subgroup};
pub use self::statement::Statement;
pub use self::term::{Aspect, Pieces, Term, Value};
pub use self::test::{Figure, Test};
