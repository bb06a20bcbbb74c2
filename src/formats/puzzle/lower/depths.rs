//! The real arithmetic of a `cut` statement's depths.

use num_traits::ToPrimitive;

use super::arithmetic::Scope;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::formats::puzzle::syntax::cut::{DepthExpr, Join, Operand, parse_depth};

/// A depth on its own, which stands at `span`.
pub fn read_depth(text: &str, span: Span) -> Result<f64, Diagnostic> {
    evaluate(&parse_depth(text, span)?, &Scope::default())
}

pub fn evaluate(depth: &DepthExpr, scope: &Scope) -> Result<f64, Diagnostic> {
    let undefined = |message| {
        Diagnostic::error("arithmetic", message)
            .at(depth.span, "no number results")
            .help("a depth is a distance from the centre, such as `1/3` or `1/sqrt(3)`")
    };
    let (mut sum, mut term) = (0.0, 0.0);
    for factor in &depth.factors {
        let size = match &factor.operand {
            Operand::Number(number) => *number,
            Operand::Name(name) => {
                let value = scope.get(name.value).ok_or_else(|| scope.unknown(*name))?;
                value.to_f64().unwrap_or(f64::INFINITY)
            }
            Operand::Bracket(inner) => evaluate(inner, scope)?,
            Operand::Root(inner) => match evaluate(inner, scope)? {
                ..0.0 => return Err(undefined("a negative number has no square root")),
                square => square.sqrt(),
            },
        };
        let value = if factor.is_negated { -size } else { size };
        match factor.join {
            Join::Add => (sum, term) = (sum + term, value),
            Join::Multiply => term *= value,
            Join::Divide if value == 0.0 => return Err(undefined("this divides by zero")),
            Join::Divide => term /= value,
        }
    }
    let total = Some(sum + term).filter(|total| total.is_finite());
    total.ok_or_else(|| undefined("this number is too large"))
}
