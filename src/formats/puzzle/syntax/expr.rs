//! Integer expressions in postfix order, so that no length of expression needs recursion to
//! evaluate.

use super::errors::too_deep;
use super::grammar::Rule;
use super::tree::Node;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Span, Spanned};

#[derive(Clone, Debug)]
pub struct Expr<'a> {
    pub postfix: Vec<Spanned<Operation<'a>>>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation<'a> {
    /// Decimal digits, perhaps grouped by commas.
    Number(&'a str),
    Name(&'a str),
    Add,
    Subtract,
    Multiply,
    /// Exactly.
    Divide,
    FloorDivide,
    /// What floor division leaves.
    Remainder,
    Negate,
    Raise,
    Factorial,
}

impl Operation<'_> {
    fn precedence(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 1,
            Self::Multiply | Self::Divide | Self::FloorDivide | Self::Remainder => 2,
            Self::Negate => 3,
            _ => 4,
        }
    }
}

impl<'a> Expr<'a> {
    /// Reads an `expr` or a `count`.
    pub(super) fn read(node: &Node<'a>) -> Result<Self, Diagnostic> {
        let mut postfix = Vec::new();
        shunt(node, 0, &mut postfix)?;
        let span = node
            .children()
            .last()
            .map_or(node.span(), |last| node.span().to(last.span()));
        Ok(Self { postfix, span })
    }

    /// Reads the `count` among the children of `parent`.
    pub(super) fn count_in(parent: &Node<'a>) -> Result<Self, Diagnostic> {
        Self::read(&parent.child(Rule::count))
    }
}

/// Dijkstra's shunting yard.
fn shunt<'a>(
    node: &Node<'a>,
    depth: usize,
    postfix: &mut Vec<Spanned<Operation<'a>>>,
) -> Result<(), Diagnostic> {
    if depth > limits::NESTING {
        let start = node.span().start as usize;
        return Err(too_deep().at(Span::new(start - 1, start), "too deep"));
    }
    let mut waiting: Vec<Spanned<Operation>> = Vec::new();
    let mut wants_operand = true;
    for child in node.children() {
        let value = match child.rule() {
            Rule::expr | Rule::count => {
                shunt(&child, depth + 1, postfix)?;
                wants_operand = false;
                continue;
            }
            Rule::digits | Rule::grouped_digits => Operation::Number(child.text()),
            Rule::name => Operation::Name(child.name().value),
            Rule::factorial => Operation::Factorial,
            Rule::minus if wants_operand => Operation::Negate,
            Rule::minus => Operation::Subtract,
            Rule::plus => Operation::Add,
            Rule::times => Operation::Multiply,
            Rule::divide => Operation::Divide,
            Rule::floor_divide => Operation::FloorDivide,
            Rule::remainder => Operation::Remainder,
            Rule::raise => Operation::Raise,
            _ => continue,
        };
        wants_operand = !matches!(
            value,
            Operation::Number(_) | Operation::Name(_) | Operation::Factorial
        );
        if wants_operand && !matches!(value, Operation::Negate | Operation::Raise) {
            while let Some(tighter) =
                waiting.pop_if(|top| top.value.precedence() >= value.precedence())
            {
                postfix.push(tighter);
            }
        }
        let queue = if wants_operand {
            &mut waiting
        } else {
            &mut *postfix
        };
        queue.push(Spanned {
            value,
            span: child.span(),
        });
    }
    postfix.extend(waiting.into_iter().rev());
    Ok(())
}
