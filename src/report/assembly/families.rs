//! The families of skeletons as a sum, from which a formula for the count can be read.

use crate::assembly::{Family, Skeletons};
use crate::base::text::{counted, grouped, listed};

pub const EXPLANATION: &str = "A skeleton gives each straight run of cubes its pair of opposite \
    labels. In a family of skeletons each run has at most two pairs to choose from, so those \
    choices and the ways round that the pairs lie are one linear system over F2.";

pub const HEADER: [&str; 5] = [
    "Runs with one pair",
    "Families",
    "Skeletons",
    "Ways round",
    "Arrangements",
];

pub fn rows(skeletons: &Skeletons) -> Vec<[String; 5]> {
    let is_by_axes = skeletons.families.iter().any(|family| family.axes() > 0);
    let row = |family: &Family| {
        let axes = ["x", "y", "z"].into_iter().zip(family.kept);
        let kept = match family.axes() {
            0 if is_by_axes => "along no axis".to_owned(),
            0 => "-".to_owned(),
            _ => format!(
                "all along {}",
                listed(axes.filter(|axis| axis.1).map(|axis| axis.0), 3)
            ),
        };
        let (sign, systems) = (
            if family.is_subtracted() { '-' } else { '+' },
            grouped(family.systems),
        );
        [
            kept,
            systems.clone(),
            format!("2^{} each", family.choices),
            format!("2^{}", family.signs),
            format!("{sign} {systems} · 2^{}", family.choices + family.signs),
        ]
    };
    skeletons.families.iter().map(row).collect()
}

/// What follows the rows.
pub fn conclusion(skeletons: &Skeletons) -> String {
    let families = &skeletons.families;
    let sentences = [
        families
            .iter()
            .any(|family| family.is_subtracted())
            .then(|| {
                "Skeletons that keep a pair along several axes are counted once, by inclusion and \
             exclusion."
                    .to_owned()
            }),
        families
            .iter()
            .all(|family| family.axes() > 0)
            .then(|| "A search finds no other skeleton.".to_owned()),
        Some(match skeletons.inconsistent {
            0 => "Every system was solved, and all are consistent.".to_owned(),
            count => format!(
                "Every system was solved, and {} had no solution.",
                counted(count as usize, "other")
            ),
        }),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
