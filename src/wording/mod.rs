//! Laws, reasons, repairs and claims as sentences, from plain data and in the file's own names. The
//! text is not yet safe to print.

mod claims;
mod equation;
mod families;
mod formula;
mod law;
mod names;
mod reason;
mod repair;
mod suspects;

pub use self::claims::{claim_found, claim_wanted, describe_die};
pub use self::families::families;
pub use self::formula::formula;
pub use self::law::law_text;
pub use self::names::Names;
pub use self::reason::{Reason, reason};
pub use self::suspects::suspect_warning;
