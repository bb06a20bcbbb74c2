//! Rows of numbers and wrapped lines.

use std::fmt::Display;

use crate::model::{Kind, KindId, Motion, Puzzle, Step};

/// The steps of a motion, kind by kind.
pub fn touched_kinds<'a>(
    puzzle: &'a Puzzle,
    motion: &'a Motion,
) -> impl Iterator<Item = (KindId, &'a [Step])> {
    let kind = |step: &Step| puzzle.place(step.from).kind;
    motion
        .steps()
        .chunk_by(move |a, b| kind(a) == kind(b))
        .map(move |steps| (kind(&steps[0]), steps))
}

/// A move's rows for one kind: where each piece comes from, counted from 0, and the twist at the
/// place that `twist_at` picks.
pub fn move_rows(
    kind: &Kind,
    steps: &[Step],
    twist_at: fn(&Step) -> usize,
) -> (Vec<usize>, Vec<u32>) {
    let first = kind.first.index();
    let (mut sources, mut twists): (Vec<usize>, _) = ((0..kind.size).collect(), vec![0; kind.size]);
    for step in steps {
        sources[step.to.index() - first] = step.from.index() - first;
        twists[twist_at(step) - first] = step.twist;
    }
    (sources, twists)
}

/// The items with `separator` between them.
pub fn row<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    use std::fmt::Write;
    items
        .into_iter()
        .enumerate()
        .fold(String::new(), |mut text, (at, item)| {
            // Writing to a string cannot fail.
            _ = write!(text, "{}{item}", if at == 0 { "" } else { separator });
            text
        })
}

/// `head` and then the words, broken into indented lines of a readable width.
pub fn wrapped(head: &str, words: impl IntoIterator<Item = impl AsRef<str>>, gap: &str) -> String {
    const WIDTH: usize = 100;
    let (mut text, mut line_start) = (head.to_owned(), 0);
    for word in words {
        if text.len() - line_start + word.as_ref().len() >= WIDTH {
            line_start = text.len() + 1;
            text.push_str("\n    ");
        } else {
            text.push_str(if text.len() == head.len() { " " } else { gap });
        }
        text.push_str(word.as_ref());
    }
    text + "\n"
}
