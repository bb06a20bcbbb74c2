//! `--set n=1..10`, which stands for one run with each value.

use std::ops::RangeInclusive;

use crate::Error;

const MOST_RUNS: i128 = 10_000;

pub fn is_range(setting: &str) -> bool {
    setting.contains("..")
}

fn range(setting: &str) -> Result<(&str, RangeInclusive<i64>), Error> {
    let read = || {
        let (name, values) = setting.split_once('=')?;
        let (first, last) = values.split_once("..")?;
        Some((
            name.trim(),
            first.trim().parse().ok()?..=last.trim().parse().ok()?,
        ))
    };
    read()
        .filter(|(_, range)| !range.is_empty())
        .ok_or_else(|| {
            Error::new(
                "--set",
                "bad-range",
                "a range needs two whole numbers, the lesser first",
            )
            .with_help("write it like `n=1..10`")
        })
}

/// Every way to take one value from each range among `settings`, with the last running fastest.
pub fn combinations(settings: &[String]) -> Result<Vec<Vec<String>>, Error> {
    let mut all = vec![Vec::new()];
    for setting in settings.iter().filter(|setting| is_range(setting)) {
        let (name, values) = range(setting)?;
        let count = i128::from(*values.end()) - i128::from(*values.start()) + 1;
        if count * all.len() as i128 > MOST_RUNS {
            return Err(Error::new(
                "--set",
                "limit",
                "this is past the limit of 10,000 rows in a table",
            )
            .with_help("use shorter ranges"));
        }
        let extended = |row: &Vec<String>| {
            let with = |value| [row.clone(), vec![format!("{name}={value}")]].concat();
            values.clone().map(with).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(extended).collect();
    }
    Ok(all)
}
