//! A count as a product that a person can follow.

use crate::twisty::{Factored, LikeClusters};

/// Such as `8! · 3^8 · 12! · 2^12 / 12`, or the prime factors where that would explain nothing.
pub fn formula(
    Factored {
        count,
        clusters,
        divisor,
    }: &Factored,
) -> Option<String> {
    // Dividing by an odd lump that outweighs the count itself tells a reader nothing.
    let below = divisor
        .spelled_out()
        .filter(|_| divisor.log10_of_small_factors() <= count.log10());
    let Some(below) = below else {
        return count
            .prime_factors()
            .map(|primes| primes.join(" · "))
            .filter(|text| !text.is_empty());
    };
    let factors: Vec<String> = clusters.iter().flat_map(ways_to_rebuild).collect();
    let above = if factors.is_empty() {
        "1".to_owned()
    } else {
        factors.join(" · ")
    };
    Some(match &below[..] {
        [] => above,
        [only] => format!("{above} / {only}"),
        several => format!("{above} / ({})", several.join(" · ")),
    })
}

fn ways_to_rebuild(LikeClusters { size, folds, count }: &LikeClusters) -> Vec<String> {
    let mut factors = match (size, count) {
        (1, _) => Vec::new(),
        (_, 1) => vec![format!("{size}!")],
        _ => vec![format!("({size}!)^{count}")],
    };
    for fold in folds.iter().filter(|&&fold| fold > 1) {
        factors.push(match size * count {
            1 => fold.to_string(),
            pieces => format!("{fold}^{pieces}"),
        });
    }
    factors
}
