//! From a document to its findings.

mod claims;
mod outcome;
mod solutions;
mod status;

pub use self::claims::{Found, Tested};
pub use self::outcome::{Judged, Outcome};
pub use self::solutions::Solutions;
pub use self::status::Status;
