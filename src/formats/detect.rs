//! Tells a file's format from its content. The name's extension only breaks ties.

use std::path::Path;

use super::format::Format;
use super::tws::Dialect;
use crate::base::source::Source;

/// Anything that is not recognised counts as a `.puzzle` file, so that the errors of that language
/// apply.
pub fn detect(source: &Source) -> Format {
    let Some(first) = statements(source.text()).next() else {
        return Format::Puzzle;
    };
    let name_length = first
        .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .unwrap_or(first.len());
    let (word, rest) = (&first[..name_length], first[name_length..].trim_start());
    let is_ours = has_extension(source, "puzzle");
    let is_twsearch = matches!(
        word,
        "Name" | "Set" | "Scramble" | "ScrambleAlg" | "ScrambleState" | "CPOS"
    );
    let is_gap = rest.starts_with(":=")
        || first.starts_with("gap>")
        || !is_ours && rest.starts_with(['(', '[']);
    let has_line = |wanted: fn(&str) -> bool| !is_ours && statements(source.text()).any(wanted);
    if first.starts_with('{') {
        Format::Kpuzzle
    } else if first.starts_with("<?xml") || first.starts_with("<puzzle") {
        Format::BurrTools
    } else if is_twsearch || !is_gap && has_line(declares_set) {
        match dialect(source) {
            Dialect::Twsearch => Format::Tws,
            Dialect::Ksolve => Format::Ksolve,
        }
    } else if is_gap
        || has_line(|line| {
            line.split(['#', '"', '`'])
                .next()
                .is_some_and(|code| code.contains(":="))
        })
    {
        Format::Gap
    } else if has_line(|line| {
        line.trim_start_matches(['{', ' '])
            .starts_with("\"orbits\"")
    }) {
        // JSON behind a comment or a fence, which gets JSON's error.
        Format::Kpuzzle
    } else {
        Format::Puzzle
    }
}

/// The trimmed lines that are neither blank nor comments.
pub fn statements(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub fn has_extension(source: &Source, wanted: &str) -> bool {
    Path::new(source.name())
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn declares_set(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    words
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case("Set"))
        && words
            .skip(1)
            .take(2)
            .filter(|word| word.parse::<u64>().is_ok())
            .count()
            == 2
}

fn dialect(source: &Source) -> Dialect {
    let (mut is_in_block, mut has_long_name) = (false, false);
    for line in statements(source.text()).filter(|line| !line.as_bytes()[0].is_ascii_digit()) {
        let mut words = line.split_ascii_whitespace();
        match words.next().unwrap_or_default() {
            "End" => is_in_block = false,
            _ if is_in_block => {}
            "Solved" | "Move" => is_in_block = true,
            "Name" => has_long_name = words.nth(1).is_some(),
            word => match Dialect::owning(word) {
                Some(dialect) => return dialect,
                None => continue,
            },
        }
    }
    if has_extension(source, "def") || has_long_name && !has_extension(source, "tws") {
        Dialect::Ksolve
    } else {
        Dialect::Twsearch
    }
}
