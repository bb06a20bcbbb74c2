//! Values from their parts, and the errors of those that cannot be made.

use std::rc::Rc;

use super::value::{Permutation, Value, not_data};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::Span;
use crate::model::{Motion, PlaceId, Step};

pub fn depth_around<'v, 'a: 'v>(
    parts: impl Iterator<Item = &'v Value<'a>>,
    span: Span,
) -> Result<usize, Diagnostic> {
    let depth = parts.map(Value::depth).max().unwrap_or(0) + 1;
    if depth > limits::NESTING {
        Err(too_deep(span))
    } else {
        Ok(depth)
    }
}

pub fn arithmetic<'a>(
    left: &Value,
    right: &Value,
    operation: fn(i64, i64) -> Option<i64>,
    span: Span,
) -> Result<Value<'a>, Diagnostic> {
    left.check_known(span).and(right.check_known(span))?;
    let (&Value::Integer(left), &Value::Integer(right)) = (left, right) else {
        return Err(not_data("expected two numbers", span));
    };
    operation(left, right)
        .map(Value::Integer)
        .ok_or_else(|| not_data("this number is too long", span))
}

pub fn faulty_literal(error: Diagnostic) -> Diagnostic {
    Diagnostic::error("syntax", error.message)
        .at(error.labels[0].span, "unexpected")
        .help("write a permutation like `(1,2,3)(4,5)`")
}

pub fn point(number: i64, span: Span) -> Result<PlaceId, Diagnostic> {
    match u32::try_from(number) {
        Ok(0) => Err(Diagnostic::error("wrong-base", "there is no point 0")
            .at(span, "GAP counts from 1")
            .help("add 1 to every point")),
        Ok(point) => Ok(PlaceId(point)),
        Err(_) => Err(Diagnostic::limit(u32::MAX, "for a point").at(span, "too large")),
    }
}

pub fn step(from: PlaceId, to: PlaceId) -> Step {
    Step {
        from,
        to,
        twist: 0,
        fold: 1,
    }
}

pub fn unnamed<'a>(motion: Motion, span: Span) -> Value<'a> {
    Value::Permutation(Permutation {
        motion: Rc::new(motion),
        name: None,
        span,
    })
}

pub fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::limit(limits::NESTING, "brackets inside one another").at(span, "too deep")
}
