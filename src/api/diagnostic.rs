//! Errors and warnings, with where they point.

use std::sync::Arc;

use crate::base::source::{Source, Spanned};
use crate::base::{diagnostic, source};
use crate::report::diagnostics::render;

/// One thing that is wrong or suspicious in an input.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(super) input: Input,
    pub(super) inner: diagnostic::Diagnostic,
}

/// A stretch of an input. Lines and columns count from 1, columns in characters, and the end is not
/// included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The line on which it starts.
    pub line: usize,
    /// Its first column.
    pub column: usize,
    /// The line on which it ends.
    pub end_line: usize,
    /// The column after its last.
    pub end_column: usize,
}

/// Text that diagnostics can point into.
#[derive(Clone, Debug)]
pub(super) struct Input {
    pub source: Arc<Source>,
    /// Whether it is no file but an argument, which the program takes as the flag of the same name.
    is_argument: bool,
}

impl Input {
    pub fn file(source: Source) -> Self {
        Self {
            source: Arc::new(source),
            is_argument: false,
        }
    }

    /// For a diagnostic about a file as a whole.
    pub fn named(name: &str) -> Self {
        Self::file(Source::new(name, ""))
    }

    pub fn argument(name: &str, text: &str) -> Self {
        Self {
            source: Arc::new(Source::new(name, text)),
            is_argument: true,
        }
    }

    pub fn text(&self) -> &str {
        self.source.text()
    }

    pub fn whole(&self) -> source::Span {
        self.source.span_of(self.text())
    }

    pub fn spanned(&self) -> Spanned<&str> {
        Spanned {
            value: self.text(),
            span: self.whole(),
        }
    }

    pub fn own(&self, list: impl IntoIterator<Item = diagnostic::Diagnostic>) -> Vec<Diagnostic> {
        list.into_iter()
            .map(|inner| Diagnostic {
                input: self.clone(),
                inner,
            })
            .collect()
    }

    pub fn locate(&self, span: source::Span) -> Span {
        let position = |at: u32| {
            let line = self.source.line_number(source::Span { start: at, end: at });
            let before = self.text().get(self.source.line(line).start..at as usize);
            (line, before.map_or(0, |text| text.chars().count()) + 1)
        };
        let ((line, column), (end_line, end_column)) = (position(span.start), position(span.end));
        Span {
            line,
            column,
            end_line,
            end_column,
        }
    }
}

impl Diagnostic {
    /// A stable name, such as `unknown-place` or `suspect-move`.
    pub fn code(&self) -> &str {
        self.inner.code
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.inner.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.inner.help.as_deref()
    }

    /// The name of the file, or of the argument, that it is about.
    pub fn input_name(&self) -> &str {
        self.input.source.name()
    }

    /// `None` if it is about the input as a whole.
    pub fn span(&self) -> Option<Span> {
        self.inner.span().map(|span| self.input.locate(span))
    }

    /// The list as the `invariant` program shows it: with source lines, colour codes, and hints
    /// that name its flags.
    pub fn for_terminal(list: &[Self]) -> String {
        let of_one_input = |run: &[Self]| {
            let Input {
                source,
                is_argument,
            } = &run[0].input;
            let name = format!("{}{}", if *is_argument { "--" } else { "" }, source.name());
            let worded: Vec<_> = run.iter().map(|each| each.inner.naming_flags()).collect();
            render(&name, source, &worded)
        };
        list.chunk_by(|a, b| Arc::ptr_eq(&a.input.source, &b.input.source))
            .map(of_one_input)
            .collect()
    }
}
