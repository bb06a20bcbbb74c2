//! Errors and warnings about an input, as plain data. `report::diagnostics` draws them.

use std::fmt::Display;

use super::limits;
use super::source::{Span, Spanned};
use super::text::{alternatives, closest, grouped, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// One thing wrong or suspicious. Users' text goes into it through [`quoted`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A stable name in kebab case, such as `unknown-place`.
    pub code: &'static str,
    pub message: String,
    /// The first label is the fault itself; any others give context.
    pub labels: Vec<Spanned<String>>,
    pub help: Option<String>,
    /// What the program says instead. The message and the help above name no flag, as the library
    /// has none.
    pub with_flags: Option<Box<WithFlags>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WithFlags {
    pub message: Option<String>,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            labels: Vec::new(),
            help: None,
            with_flags: None,
        }
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(code, message)
        }
    }

    /// Input past a stated limit: `what` completes "the limit of 1,000 …".
    pub fn limit(figure: impl Display, what: &str) -> Self {
        Self::error(
            "limit",
            format!("this is past the limit of {} {what}", grouped(figure)),
        )
    }

    /// A name that nothing declares, with the likeliest slip or else the names that exist.
    pub fn unknown<'a>(
        code: &'static str,
        noun: &str,
        name: Spanned<&str>,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Self {
        let help = match closest(name.value, known.clone()) {
            Some(likely) => format!("did you mean {}?", quoted(likely)),
            None if known.clone().next().is_none() => format!("no {noun} is declared"),
            None => format!("use {}", alternatives(known.map(LazyQuote), 8)),
        };
        Self::error(code, format!("there is no {noun} {}", quoted(name.value)))
            .at(name.span, format!("unknown {noun}"))
            .help(help)
    }

    /// A name declared twice in one name space.
    pub fn duplicate(noun: &str, name: Spanned<&str>, first: Span) -> Self {
        Self::error(
            "duplicate-name",
            format!("the {noun} {} is declared twice", quoted(name.value)),
        )
        .at(name.span, "declared again here")
        .at(first, "first declared here")
        .help("rename or remove one of them")
    }

    #[must_use]
    pub fn at(mut self, span: Span, label: impl Into<String>) -> Self {
        self.labels.push(Spanned {
            value: label.into(),
            span,
        });
        self
    }

    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    #[must_use]
    pub fn flag_message(mut self, message: impl Into<String>) -> Self {
        self.with_flags.get_or_insert_default().message = Some(message.into());
        self
    }

    #[must_use]
    pub fn flag_help(mut self, help: impl Into<String>) -> Self {
        self.with_flags.get_or_insert_default().help = Some(help.into());
        self
    }

    /// As the program words it.
    pub fn naming_flags(&self) -> Self {
        let mut worded = self.clone();
        let WithFlags { message, help } = *worded.with_flags.take().unwrap_or_default();
        Self {
            message: message.unwrap_or(worded.message),
            help: help.or(worded.help),
            ..worded
        }
    }

    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }
}

/// Quotes a name only if it is shown, as most names of a long list are not.
struct LazyQuote<'a>(&'a str);

impl Display for LazyQuote<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&quoted(self.0))
    }
}

/// The errors and warnings of one file, up to [`limits::ERRORS`] of each.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    past_limit: bool,
}

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let (full, is_limit) = (self.is_full(), diagnostic.code == "limit");
        match diagnostic.severity {
            Severity::Error if !full => self.errors.push(diagnostic),
            Severity::Warning if self.warnings.len() < limits::ERRORS => {
                self.warnings.push(diagnostic)
            }
            _ => {}
        }
        self.past_limit |= is_limit;
    }

    /// Keeps the error of `result`, if it has one, so that reading can go on.
    pub fn keep<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether a reader should give up: it has found enough errors, or the input is past a limit.
    pub fn is_full(&self) -> bool {
        self.past_limit || self.errors.len() >= limits::ERRORS
    }
}

/// The result of a reader that collects its errors, or the first of those.
pub fn first_error<T>(read: impl FnOnce(&mut Diagnostics) -> T) -> Result<T, Diagnostic> {
    let mut diagnostics = Diagnostics::default();
    let result = read(&mut diagnostics);
    diagnostics
        .errors
        .into_iter()
        .next()
        .map_or(Ok(result), Err)
}
