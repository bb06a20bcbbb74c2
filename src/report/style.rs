//! Colour and layout for the terminal. Reports always hold colour codes; they are dropped
//! afterwards if they must be.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default();

/// Fixed, so that a report does not depend on the terminal.
pub const WIDTH: usize = 100;

pub fn painted(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Without its colour codes. Users' text is made printable first, so every escape here starts one
/// of ours.
pub fn plain(text: &str) -> String {
    let mut pieces = text.split('\u{1b}');
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, after)| after));
    first.into_iter().chain(rest).collect()
}

/// A tick, a cross or a question mark.
pub fn mark(holds: Option<bool>) -> String {
    match holds {
        Some(true) => painted(GOOD, '✓'),
        Some(false) => painted(BAD, '✗'),
        None => painted(UNSURE, '?'),
    }
}

/// Text in the making. Users' words must be made printable before they are added.
#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.0.push_str(text.as_ref().trim_end());
        self.0.push('\n');
    }

    /// Starts a section, after a blank line.
    pub fn heading(&mut self, title: &str) {
        self.line(format!("\n{}", painted(HEADING, title)));
    }

    /// Wraps `text` after `lead`, and keeps the later lines clear of it.
    pub fn paragraph(&mut self, lead: &str, text: &str) {
        if display_width(lead) + text.len() <= WIDTH {
            self.0.push_str(lead);
            return self.line(text);
        }
        let indent = " ".repeat(display_width(lead));
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(text, options)
            .into_iter()
            .for_each(|line| self.line(line));
    }

    /// The first row is the header. Columns whose number is in `numeric` are set flush right.
    pub fn table(&mut self, rows: &[Vec<String>], numeric: &[usize]) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell| display_width(cell))
                .max()
        };
        let widths: Vec<usize> = (0..columns)
            .map(|column| width(column).unwrap_or(0))
            .collect();
        for (number, row) in rows.iter().enumerate() {
            let cells = row
                .iter()
                .zip(&widths)
                .enumerate()
                .map(|(column, (cell, width))| {
                    let gap = " ".repeat(width - display_width(cell));
                    if numeric.contains(&column) {
                        gap + cell
                    } else {
                        format!("{cell}{gap}")
                    }
                });
            let text = format!("  {}", cells.collect::<Vec<_>>().join("  "));
            self.line(if number == 0 {
                painted(FAINT, text.trim_end())
            } else {
                text
            });
        }
    }

    pub fn append(&mut self, text: &str) {
        self.0.push_str(text);
    }

    pub fn finish(self) -> String {
        self.0
    }
}
