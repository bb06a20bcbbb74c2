//! Numbers as a book would print them.

/// `4.33e19` as `4.33 × 10¹⁹`, and `3^8` as `3⁸`. Only for counts and their formulas, which hold no
/// words.
pub fn typeset(text: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (mut set, mut is_exponent) = (String::new(), false);
    for sign in text.chars() {
        match (sign, sign.to_digit(10)) {
            (_, Some(digit)) if is_exponent => set.push(RAISED[digit as usize]),
            ('e', _) => set.push_str(" × 10"),
            ('^', _) => {}
            _ => set.push(sign),
        }
        is_exponent = matches!(sign, 'e' | '^') || (is_exponent && sign.is_ascii_digit());
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exponents_are_raised() {
        assert_eq!(
            typeset("12! · 2^12 / (4.33e19 · 1,024)"),
            "12! · 2¹² / (4.33 × 10¹⁹ · 1,024)"
        );
    }
}
