//! The calls that only put data together, such as `Group` and `PermList`.

use super::builtins::makes_group;
use super::evaluator::{Evaluator, ITEM_COST};
use super::literals::{step, unnamed};
use super::value::{Permutation, Value, not_data};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::base::text::quoted;
use crate::model::{Motion, PlaceId};

impl<'a> Evaluator<'a> {
    /// The generators of all of `parts`.
    pub fn gather(
        &mut self,
        parts: &[Value<'a>],
        span: Span,
    ) -> Result<Vec<Permutation<'a>>, Diagnostic> {
        let mut all = Vec::new();
        for part in parts {
            let size = match part {
                Value::List(list) => list.items.len(),
                Value::Group(generators) => generators.len(),
                _ => 1,
            };
            self.spend(size * ITEM_COST, span)?;
            all.extend(part.generators(span)?);
        }
        Ok(all)
    }

    pub fn call(&mut self) -> Result<Value<'a>, Diagnostic> {
        const FUNCTIONS: [&str; 5] = [
            "PermList",
            "Comm",
            "Inverse",
            "GeneratorsOfGroup",
            "Concatenation",
        ];
        let function = self.tokens.advance();
        let refusal = || {
            not_data(
                format!(
                    "this use of {} would have to be run",
                    quoted(function.value)
                ),
                function.span,
            )
        };
        if !makes_group(function.value) && !FUNCTIONS.contains(&function.value) {
            return Err(refusal());
        }
        self.expect("(")?;
        let arguments = self.items_until(&[")"])?;
        self.expect(")")?;
        let span = self.since(function.span);
        match (function.value, &arguments[..]) {
            ("Comm", [a, b]) => self.multiply(&[(a, -1), (b, -1), (a, 1), (b, 1)], span),
            ("Inverse", [a]) => self.multiply(&[(a, -1)], span),
            ("PermList", [images]) => self.by_images(images.items(span)?, span),
            ("GeneratorsOfGroup", [Value::Group(_)]) => {
                let items = self
                    .gather(&arguments, span)?
                    .into_iter()
                    .map(Value::Permutation)
                    .collect();
                self.new_list(items, span)
            }
            ("Concatenation", [_, _, ..]) => {
                let mut items = Vec::new();
                for list in &arguments {
                    self.spend(list.items(span)?.len() * ITEM_COST, span)?;
                    items.extend_from_slice(list.items(span)?);
                }
                self.new_list(items, span)
            }
            // The other argument is the parent group, or the identity.
            ("Subgroup", [_, list])
            | ("Group" | "GroupWithGenerators" | "GroupByGenerators", [list @ Value::List(_), _]) => {
                Ok(Value::Group(
                    self.gather(std::slice::from_ref(list), span)?.into(),
                ))
            }
            ("Group" | "GroupWithGenerators" | "GroupByGenerators", _) => {
                Ok(Value::Group(self.gather(&arguments, span)?.into()))
            }
            _ => Err(refusal()),
        }
    }

    fn by_images(&mut self, images: &[Value], span: Span) -> Result<Value<'a>, Diagnostic> {
        self.spend(images.len(), span)?;
        let (mut steps, mut taken) = (Vec::new(), vec![false; images.len()]);
        for (from, image) in (1..).zip(images) {
            let to = if let &Value::Integer(to @ 1..) = image {
                to as usize
            } else {
                usize::MAX
            };
            if taken
                .get_mut(to - 1)
                .is_none_or(|taken| std::mem::replace(taken, true))
            {
                return Err(
                    Diagnostic::error("bad-move", "this list is not a permutation")
                        .at(span, format!("item {from} is out of range, or a repeat"))
                        .help(format!("list each of 1 to {} once", images.len())),
                );
            }
            steps.push(step(PlaceId(from), PlaceId::new(to)));
        }
        Ok(unnamed(Motion::new(steps), span))
    }
}
