//! Errors and warnings, as JavaScript sees them.

use invariant::{Claim, Diagnostic, Error, Span};
use serde::Serialize;

#[derive(Serialize)]
pub struct Problem {
    code: String,
    message: String,
    help: Option<String>,
    /// The line and column of its start, and those of its end.
    span: Option<[usize; 4]>,
}

/// Why a request got no answer.
pub struct Refusal(pub Vec<Problem>);

impl Problem {
    pub fn list(diagnostics: &[Diagnostic]) -> Vec<Self> {
        let problems = diagnostics.iter().map(|each| Self {
            code: each.code().to_owned(),
            message: each.message().to_owned(),
            help: each.help().map(str::to_owned),
            span: each.span().map(ends),
        });
        problems.collect()
    }

    pub fn of_failed(claim: &Claim) -> Self {
        Self {
            code: "failed-claim".to_owned(),
            message: format!("this expects {}", claim.wanted),
            help: Some(format!("found {}", claim.found)),
            span: Some(ends(claim.span)),
        }
    }
}

pub fn ends(span: Span) -> [usize; 4] {
    [span.line, span.column, span.end_line, span.end_column]
}

impl Refusal {
    pub fn bad_request(why: impl ToString) -> Self {
        Error::new("request", "bad-request", why.to_string()).into()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(Problem::list(error.diagnostics()))
    }
}
