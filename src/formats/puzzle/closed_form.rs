//! Spells a depth exactly, if it is one of the numbers that the regular solids give rise to.

use num_integer::Integer;

/// The forms that are tried lie so thinly that a match this close is hardly ever chance; and if it
/// is, the form still cuts the same puzzle.
const CLOSE: f64 = 2e-13;
const LARGEST_DENOMINATOR: i64 = 1000;
const MOST_ROOTS_OF_FIVE: i64 = 200;

/// Such as `1/3`, `1/sqrt(3)`, `sqrt(5)-2` or `sqrt((5+2*sqrt(5))/15)`. Failing that, a decimal.
pub fn spell_depth(depth: f64) -> String {
    closed_form(depth).unwrap_or_else(|| format!("{depth:.15}").trim_end_matches('0').to_owned())
}

fn closed_form(depth: f64) -> Option<String> {
    let (sign, square) = (if depth < 0.0 { "-" } else { "" }, depth * depth);
    if let Some((above, below)) = fraction(depth) {
        return Some(over(above.to_string(), below));
    } else if depth.abs() < 1e-4 {
        // Its square is too small to be told from others.
        return None;
    } else if let Some((above, below)) = fraction(square) {
        return Some(format!("{sign}{}", root_of_fraction(above, below)));
    }
    golden(depth).or_else(|| Some(format!("{sign}sqrt({})", golden(square)?)))
}

/// The whole number that is `denominator` times some number, given a close value of that product.
fn whole(product: f64, denominator: i64) -> Option<i64> {
    ((product - product.round()).abs() < CLOSE * denominator as f64).then_some(product.round() as _)
}

fn fraction(number: f64) -> Option<(i64, i64)> {
    (1..=LARGEST_DENOMINATOR).find_map(|below| Some((whole(number * below as f64, below)?, below)))
}

fn over(above: String, below: i64) -> String {
    match below {
        1 => above,
        _ => format!("{above}/{below}"),
    }
}

fn roots(count: i64, of: i64) -> String {
    match count {
        1 => format!("sqrt({of})"),
        _ => format!("{count}*sqrt({of})"),
    }
}

fn root_of_fraction(above: i64, below: i64) -> String {
    if above.isqrt().pow(2) == above {
        return format!("{}/sqrt({below})", above.isqrt());
    }
    let product = above * below;
    let mut factors = (1..=product.isqrt()).rev();
    let outside = factors.find(|root| product % root.pow(2) == 0).unwrap_or(1);
    let common = outside.gcd(&below);
    let above = roots(outside / common, product / outside.pow(2));
    over(above, below / common)
}

/// As (a + b √5) / c.
fn golden(number: f64) -> Option<String> {
    let counts = || (1..=MOST_ROOTS_OF_FIVE).flat_map(|count| [count, -count]);
    let (a, b, c) = (1..=LARGEST_DENOMINATOR).find_map(|c| {
        let rest = |b| number * c as f64 - b as f64 * 5f64.sqrt();
        counts().find_map(|b| Some((whole(rest(b), c)?, b, c)))
    })?;
    let roots = roots(b.abs(), 5);
    let sum = match (a > 0, b > 0) {
        (false, true) => format!("{roots}{a}"),
        (_, true) => format!("{a}+{roots}"),
        (_, false) => format!("{a}-{roots}"),
    };
    Some(if c == 1 { sum } else { format!("({sum})/{c}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twizzle_s_decimals_are_recognised() {
        let depths = [
            (0.0, "0"),
            (-0.428571428571429, "-3/7"),
            (0.577350269189626, "1/sqrt(3)"),
            (0.433012701892219, "sqrt(3)/4"),
            (0.447213595499989, "1/sqrt(5)"),
            (0.23606797749979, "sqrt(5)-2"),
            (0.61803398874989, "(sqrt(5)-1)/2"),
            (0.937962370425399, "sqrt((25-10*sqrt(5))/3)"),
            (0.123456789012, "0.123456789012"),
        ];
        for (depth, spelled) in depths {
            assert_eq!(spell_depth(depth), spelled);
        }
    }
}
