//! Big counts: products, factorials and their display.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed};

use crate::base::text::grouped;

/// Multiplies in a balanced tree, which is far faster than from left to right when the result is
/// huge.
pub fn product(factors: impl IntoIterator<Item = BigUint>) -> BigUint {
    let mut pending: Vec<BigUint> = Vec::new();
    for mut factor in factors {
        while let Some(smaller) = pending.pop_if(|last| last.bits() <= factor.bits()) {
            factor *= smaller;
        }
        pending.push(factor);
    }
    pending
        .into_iter()
        .rfold(BigUint::one(), |total, factor| total * factor)
}

pub fn factorial(n: usize) -> BigUint {
    let mut words = vec![1u64];
    for factor in 2..=n as u64 {
        let last = words.len() - 1;
        match words[last].checked_mul(factor) {
            Some(word) => words[last] = word,
            None => words.push(factor),
        }
    }
    product(words.into_iter().map(BigUint::from))
}

pub fn power(base: u32, exponent: usize) -> BigUint {
    BigUint::from(base).pow(exponent as u32)
}

/// The primes that divide `n`, each with the highest power of it that does.
pub fn prime_powers(mut n: u32) -> Vec<(u32, u32)> {
    let mut found = Vec::new();
    let mut prime = 2;
    while n > 1 {
        if u64::from(prime) * u64::from(prime) > u64::from(n) {
            prime = n;
        }
        let mut power = 1;
        while n.is_multiple_of(prime) {
            n /= prime;
            power *= prime;
        }
        if power > 1 {
            found.push((prime, power));
        }
        prime += 1;
    }
    found
}

/// Decimal digits as `4.33e19`, rounded to three figures.
pub fn scientific(digits: &str) -> String {
    let leading = digits
        .bytes()
        .chain([b'0'; 4])
        .take(4)
        .fold(0, |n, digit| n * 10 + u32::from(digit - b'0'));
    let (figures, exponent) = match (leading + 5) / 10 {
        1000 => (100, digits.len()),
        figures => (figures, digits.len() - 1),
    };
    format!("{}.{:02}e{exponent}", figures / 100, figures % 100)
}

/// A count for the screen: in full while that fits on a line, else its ends and its length.
pub fn on_screen(count: &BigUint) -> String {
    let digits = count.to_string();
    match digits.len() {
        ..=12 => grouped(digits),
        13..=48 => format!("{} ({})", grouped(&digits), scientific(&digits)),
        length => {
            let (head, tail) = (&digits[..12], &digits[length - 6..]);
            format!(
                "{head}…{tail} ({}, {} digits)",
                scientific(&digits),
                grouped(length)
            )
        }
    }
}

/// [`on_screen`], for a claimed count, which may be negative.
pub fn signed_on_screen(number: &BigInt) -> String {
    format!(
        "{}{}",
        if number.is_negative() { "-" } else { "" },
        on_screen(number.magnitude())
    )
}

/// A count inside a sentence or a table: in full up to twelve digits, else to three figures.
pub fn brief(count: &BigUint) -> String {
    let digits = count.to_string();
    if digits.len() <= 12 {
        grouped(digits)
    } else {
        scientific(&digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn factorials_match_a_plain_loop() {
        for n in [0, 1, 20, 21, 300] {
            assert_eq!(factorial(n), (1..=n).map(BigUint::from).product());
        }
    }

    #[test]
    fn prime_powers_multiply_back() {
        assert_eq!(prime_powers(360), [(2, 8), (3, 9), (5, 5)]);
        assert_eq!(prime_powers(9973), [(9973, 9973)]);
    }

    #[test]
    fn rounding_carries_into_the_exponent() {
        assert_eq!(scientific("43252003274489856000"), "4.33e19");
        assert_eq!(scientific("99960"), "1.00e5");
    }
}
