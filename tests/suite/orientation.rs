//! Orbits, ambiguity and sums on random puzzles.

use serde_json::Value;

use crate::dice::for_all;
use crate::program::check;
use crate::samples::Sample;

fn orbits(report: &Value) -> impl Iterator<Item = &Value> {
    report["orbits"].as_array().unwrap().iter()
}

/// The kind and the place that a name such as `k1_4` stands for.
fn position(name: &Value) -> (usize, usize) {
    let (kind, place) = name.as_str().unwrap()[1..].split_once('_').unwrap();
    (kind.parse().unwrap(), place.parse().unwrap())
}

#[test]
fn ambiguity_agrees_with_repeating_the_move() {
    for_all(60, |dice| {
        let sample = Sample::random(dice, 9);
        let mut wanted = Vec::new();
        for (name, each) in ('A'..).zip(sample.moves()) {
            for (kind, rows) in each.iter().enumerate() {
                for place in 0..rows.len() {
                    let powers = std::iter::successors(Some(each.clone()), |power| {
                        Some(sample.product(power, &each))
                    });
                    let (turns, home) = (1..)
                        .zip(powers)
                        .find(|(_, power)| power[kind][place].0 == place)
                        .unwrap();
                    let twist = home[kind][place].1 as u64;
                    wanted.extend(
                        (twist != 0).then(|| (name.to_string(), (kind, place), turns, twist)),
                    );
                }
            }
        }
        let report = check(sample.text(), &["--json"]).json();
        let mut found: Vec<_> = (orbits(&report)
            .flat_map(|orbit| orbit["ambiguous"].as_array().unwrap()))
        .map(|each| {
            let name = each["move"].as_str().unwrap().to_owned();
            (
                name,
                position(&each["place"]),
                each["power"].as_u64().unwrap(),
                each["twist"].as_u64().unwrap(),
            )
        })
        .collect();
        found.sort();
        assert_eq!(found, wanted, "{}", sample.text());
    });
}

#[test]
fn each_sum_modulus_is_kept_and_is_the_greatest() {
    for_all(60, |dice| {
        let sample = Sample::random(dice, 9);
        let states: Vec<_> = sample
            .moves()
            .into_iter()
            .chain((0..8).map(|_| sample.scramble(dice)))
            .collect();
        for orbit in orbits(&check(sample.text(), &["--json"]).json()) {
            let places: Vec<_> = orbit["places"]
                .as_array()
                .unwrap()
                .iter()
                .map(position)
                .collect();
            let sums: Vec<usize> = states
                .iter()
                .map(|state| places.iter().map(|&(kind, at)| state[kind][at].1).sum())
                .collect();
            let fold = sample.kinds[places[0].0].fold;
            let greatest = (1..=fold)
                .rfind(|modulus| sums.iter().chain([&fold]).all(|sum| sum % modulus == 0));
            assert_eq!(orbit["sum_modulus"], greatest.unwrap(), "{}", sample.text());
            assert!(
                orbit["ambiguous"][0].is_object() || orbit["sum_modulus"] == fold,
                "Proposition 2 fails"
            );
        }
    });
}

#[test]
fn results_do_not_depend_on_reference_slots_or_the_order_of_places_and_moves() {
    let summary = |sample: &Sample| {
        let report = check(sample.text(), &["--json"]).json();
        let size = |list: &Value| list.as_array().unwrap().len();
        let row = |orbit: &Value| {
            (
                size(&orbit["places"]),
                orbit["fold"].as_u64(),
                orbit["sum_modulus"].as_u64(),
                size(&orbit["ambiguous"]),
            )
        };
        let mut rows: Vec<_> = orbits(&report).map(row).collect();
        rows.sort();
        (rows, report["order"].clone(), report["states"].clone())
    };
    for_all(60, |dice| {
        let sample = Sample::random(dice, 12).disguised(dice);
        let mut other = sample.clone();
        other.kinds.reverse();
        for kind in &mut other.kinds {
            *kind = kind.rewritten(&dice.order(kind.looks.len()), dice);
            kind.moves.reverse();
        }
        assert_eq!(summary(&sample), summary(&other), "{}", sample.text());
    });
}
