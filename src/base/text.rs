//! Small helpers for putting numbers, lists and users' names into sentences.

use std::borrow::Cow;
use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) && text != "-" {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 place`, `2 places`. Only for nouns whose plural adds an s.
pub fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// `a, b and c`. Past `most` items the rest are counted instead.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    joined(items, most, "and")
}

/// `a, b or c`. Past `most` items the rest are counted instead.
pub fn alternatives<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    joined(items, most, "or")
}

fn joined<T: Display>(
    items: impl IntoIterator<Item = T>,
    most: usize,
    conjunction: &str,
) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(most + 1)
        .map(|item| item.to_string())
        .collect();
    let rest = items.count();
    if rest > 0 {
        shown[most] = format!("{} more", grouped(rest + 1));
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => format!("{} {conjunction} {last}", shown.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Whether a terminal would obey this character rather than show it.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of a user's text, safe to print: control characters are spelled out.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return Cow::Borrowed(text);
    }
    let spell = |c: char| {
        if is_command(c) {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    Cow::Owned(text.chars().map(spell).collect())
}

/// A user's text inside a message: printable, cut to a sane length and in backticks.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// The known name that `typed` is most likely a slip for, if any is close enough.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    const MOST_COMPARED: usize = 20_000;
    let length = typed.chars().count();
    if length > LONGEST_COMPARED {
        return None;
    }
    // Any two one-letter names are one edit apart, so those match only by letter case.
    let allowed = match length {
        0..=1 => 0,
        2..=5 => 1,
        _ => 2,
    };
    let typed = typed.to_lowercase();
    known
        .into_iter()
        .take(MOST_COMPARED)
        .filter(|name| name.chars().count().abs_diff(length) <= allowed)
        .map(|name| {
            let edits = strsim::osa_distance(&typed, &name.to_lowercase());
            (edits, name.chars().count().abs_diff(length), name)
        })
        .filter(|&(edits, ..)| edits <= allowed)
        .min_by_key(|&(edits, longer_by, _)| (edits, longer_by))
        .map(|(.., name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!(
            [grouped(12), grouped(1_234_567), grouped(-123_456)],
            ["12", "1,234,567", "-123,456"]
        );
    }

    #[test]
    fn long_lists_count_the_rest() {
        assert_eq!(listed(1..=1, 3), "1");
        assert_eq!(listed(1..=4, 3), "1, 2, 3 and 4");
        assert_eq!(listed(1..=9, 3), "1, 2, 3 and 6 more");
    }

    #[test]
    fn escape_sequences_are_spelled_out() {
        assert_eq!(quoted("a\u{1b}[2J"), "`a\\u{1b}[2J`");
    }

    #[test]
    fn one_letter_names_are_no_slips_for_each_other() {
        assert_eq!(closest("Q", ["U", "R"]), None);
        assert_eq!(closest("r", ["U", "R"]), Some("R"));
        assert_eq!(closest("UBX", ["UB", "UBR"]), Some("UBR"));
    }
}
