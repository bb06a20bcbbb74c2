//! Stage 3: a complete list of laws, whose factors lead from the reassemblies to the order.

mod confinement;
mod dependence;
mod equations;
mod law;
mod law_type;
mod part;
mod projection;
mod rule;
mod statement;
mod subgroups;

pub use self::dependence::{Column, by_prime, values_left};
pub use self::law::{Law, LawId, Laws};
pub use self::law_type::LawType;
pub use self::part::Part;
pub use self::projection::{Projection, flatten, with_quantities};
pub use self::rule::{Equation, Rule, Subgroup};
pub use self::statement::{Aspect, Pieces, Statement, Term, Value};
