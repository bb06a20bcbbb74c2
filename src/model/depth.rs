//! What a front end needs to know of a `cut` statement. The analyses do not.

use std::ops::Range;

use crate::base::source::Span;

/// One depth of a `cut`.
#[derive(Clone, Debug)]
pub struct Depth {
    /// `face`, `edge` or `vertex`.
    pub feature: &'static str,
    pub value: f64,
    /// The values that are worth trying.
    pub range: Range<f64>,
    pub span: Span,
}
