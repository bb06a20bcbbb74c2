//! Stage 1: orbits, M-orbits, ambiguous places and orientation sums.

mod m_orbits;
mod orbit;
mod suspects;

pub use self::m_orbits::m_orbits;
pub use self::orbit::{Ambiguity, Effect, Orbit, OrbitId, Orbits};
pub use self::suspects::{Suspect, suspects};
