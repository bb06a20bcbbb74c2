//! The values of quantities and equations on a state.

use num_integer::Integer;
use typed_index_collections::TiSlice;

use crate::twisty::laws::Equation;
use crate::twisty::reduce::QuantityId;

/// A quantity's value on a state, and the modulus up to which the state's look fixes it.
#[derive(Clone, Copy)]
pub struct Reading {
    pub value: u32,
    pub known: u32,
}

impl Equation {
    /// The left-hand side, and the divisor of the modulus up to which it is known.
    pub fn evaluate(&self, readings: &TiSlice<QuantityId, Reading>) -> Reading {
        let (mut value, mut known) = (0, self.modulus);
        for &(quantity, coefficient) in &self.terms {
            value += u64::from(coefficient) * u64::from(readings[quantity].value);
            known = known.gcd(
                &((u64::from(coefficient) * u64::from(readings[quantity].known)
                    % u64::from(self.modulus)) as u32),
            );
        }
        Reading {
            value: (value % u64::from(self.modulus)) as u32,
            known,
        }
    }
}
