//! The generated parser, and where the text that it reads stands in the file.

use crate::base::source::Span;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/words.pest"]
#[grammar = "grammar/puzzle.pest"]
#[grammar = "grammar/alg.pest"]
#[grammar = "grammar/assembly.pest"]
#[grammar = "grammar/cut.pest"]
pub struct Grammar;

/// Maps positions in the parsed text to spans of the file.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The text stands in the file, from this byte.
    At(usize),
    /// The text was unescaped from this span, so every part of it points at the whole.
    Within(Span),
}

impl Origin {
    pub fn span(self, start: usize, end: usize) -> Span {
        match self {
            Self::At(offset) => Span::new(offset + start, offset + end),
            Self::Within(span) => span,
        }
    }
}
