//! Works out the GAP expressions that are data: permutations, their products, lists, records and
//! groups.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::literals::{arithmetic, depth_around, faulty_literal, point, step, too_deep, unnamed};
use super::tokens::{Token, Tokens, is_name, is_number};
use super::value::{Change, List, Record, Value, not_data};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::Span;
use crate::base::text::quoted;
use crate::model::{Motion, PlaceId, Step};

/// What an item of a list takes to store, where a displaced point takes 1.
pub const ITEM_COST: usize = 4;

pub struct Evaluator<'a> {
    pub tokens: Tokens<'a>,
    pub variables: FxHashMap<&'a str, Value<'a>>,
    /// Those of the lists and records that nothing has changed yet, and perhaps of others.
    pub changes: Vec<Change>,
    pub depth: usize,
    pub stored: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            tokens: Tokens::new(text),
            variables: FxHashMap::default(),
            changes: Vec::new(),
            depth: 0,
            stored: 0,
        }
    }

    pub fn expression(&mut self) -> Result<Value<'a>, Diagnostic> {
        if self.depth == limits::NESTING {
            return Err(too_deep(self.tokens.current.span));
        }
        self.depth += 1;
        let value = self.sum();
        self.depth -= 1;
        value
    }

    /// The span from `start` to the last token read.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens.previous)
    }

    pub fn unexpected(&self, wanted: &str) -> Diagnostic {
        match self.tokens.current {
            Token { value: "", .. } => not_data(
                format!("expected {wanted}, but the file ends"),
                self.tokens.previous,
            ),
            Token { value, span } => not_data(
                format!("expected {wanted}, but found {}", quoted(value)),
                span,
            ),
        }
    }

    pub fn expect(&mut self, sign: &str) -> Result<(), Diagnostic> {
        if self.tokens.take(sign) {
            Ok(())
        } else {
            Err(self.unexpected(&quoted(sign)))
        }
    }

    pub fn spend(&mut self, steps: usize, span: Span) -> Result<(), Diagnostic> {
        self.stored = self.stored.saturating_add(steps);
        if self.stored > limits::STORED_STEPS {
            let error =
                Diagnostic::limit(limits::STORED_STEPS, "points in all the values of a file");
            return Err(error.at(span, "too much to work out"));
        }
        Ok(())
    }

    /// The product of powers of permutations.
    pub fn multiply(
        &mut self,
        factors: &[(&Value, i64)],
        span: Span,
    ) -> Result<Value<'a>, Diagnostic> {
        let mut total = Motion::default();
        for &(factor, power) in factors {
            let motion = &*factor.permutation(span)?.motion;
            self.spend(motion.steps().len(), span)?;
            total = if power == 1 {
                total.then(motion)
            } else {
                total.then(&motion.pow(power))
            };
        }
        Ok(unnamed(total, span))
    }

    fn sum(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.current.span;
        let mut value = self.product()?;
        while self.tokens.is("+") || self.tokens.is("-") && self.tokens.ahead(1) != ">" {
            let operation = if self.tokens.advance().value == "+" {
                i64::checked_add
            } else {
                i64::checked_sub
            };
            value = arithmetic(&value, &self.product()?, operation, self.since(start))?;
        }
        Ok(value)
    }

    fn product(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.current.span;
        let mut value = self.power()?;
        while self.tokens.is("*") || self.tokens.is("/") {
            let power = if self.tokens.advance().value == "*" {
                1
            } else {
                -1
            };
            let next = self.power()?;
            value = match value {
                Value::Integer(_) if power == 1 => {
                    arithmetic(&value, &next, i64::checked_mul, self.since(start))?
                }
                _ => self.multiply(&[(&value, 1), (&next, power)], self.since(start))?,
            };
        }
        Ok(value)
    }

    fn power(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.current.span;
        let base = self.selection()?;
        if !self.tokens.take("^") {
            return Ok(base);
        }
        match self.selection()? {
            Value::Integer(power) => self.multiply(&[(&base, power)], self.since(start)),
            other => self.multiply(&[(&other, -1), (&base, 1), (&other, 1)], self.since(start)),
        }
    }

    /// A value, perhaps followed by `[2]`, `.2` or `.field`.
    fn selection(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.current.span;
        let mut value = self.primary()?;
        while self.tokens.is("[") || self.tokens.is(".") {
            let is_bracket = self.tokens.advance().value == "[";
            if !is_bracket && is_name(self.tokens.current.value) {
                let field = value.field(self.tokens.advance().value, self.since(start))?;
                value =
                    field.ok_or_else(|| not_data("there is no such field", self.since(start)))?;
                continue;
            }
            let index = if is_bracket {
                self.expression()?
            } else {
                Value::Integer(self.number()?)
            };
            if is_bracket {
                self.expect("]")?;
            }
            let span = self.since(start);
            let picked = match (&value, index) {
                (Value::Group(all), Value::Integer(index @ 1..)) if !is_bracket => {
                    all.get(index as usize - 1).cloned().map(Value::Permutation)
                }
                (_, Value::Integer(index @ 1..)) => {
                    value.items(span)?.get(index as usize - 1).cloned()
                }
                _ => None,
            };
            value = picked.ok_or_else(|| not_data("there is no such item", span))?;
        }
        Ok(value)
    }

    fn number(&mut self) -> Result<i64, Diagnostic> {
        if !is_number(self.tokens.current.value) {
            return Err(self.unexpected("a number"));
        }
        let token = self.tokens.advance();
        token
            .value
            .parse()
            .map_err(|_| not_data("this number is too long", token.span))
    }

    fn primary(&mut self) -> Result<Value<'a>, Diagnostic> {
        let token = self.tokens.current;
        match token.value {
            "(" if self.is_at_cycle() => self.cycles(),
            "(" => {
                self.tokens.advance();
                let inner = self.expression()?;
                self.expect(")").map(|()| inner)
            }
            "[" => self.list(),
            "rec" => self.record(),
            text if text.starts_with('"') => {
                self.tokens.advance();
                Ok(Value::Text)
            }
            "-" if is_number(self.tokens.ahead(1)) => {
                self.tokens.advance();
                Ok(Value::Integer(-self.number()?))
            }
            text if is_number(text) => self.number().map(Value::Integer),
            text if is_name(text) && self.tokens.ahead(1) == "(" => self.call(),
            text if is_name(text) => {
                self.tokens.advance();
                let unknown =
                    || not_data(format!("{} is not defined above", quoted(text)), token.span);
                let value = self.variables.get(text).ok_or_else(unknown)?;
                // A function that is stored in a list or a record could be called unseen.
                if value.contents().function.is_some() {
                    value.check_known(token.span)?;
                }
                Ok(value.clone())
            }
            _ => Err(self.unexpected("a permutation")),
        }
    }

    fn is_at_cycle(&self) -> bool {
        let (first, second) = (self.tokens.ahead(1), self.tokens.ahead(2));
        if first == ")"
            || is_number(first)
                && (is_number(second) || second == ")" && self.tokens.ahead(3) == "(")
        {
            return true;
        }
        // A comma directly within the brackets tells a cycle from an expression.
        let (mut tokens, mut depth) = (self.tokens, 0);
        loop {
            match tokens.advance().value {
                "," if depth == 1 => return true,
                ")" | "]" if depth == 1 => return false,
                "" | ";" => return false,
                "(" | "[" => depth += 1,
                ")" | "]" => depth -= 1,
                _ => {}
            }
        }
    }

    /// GAP itself refuses a faulty literal, so such a fault is never skipped as code.
    fn cycles(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.current.span;
        let mut points = Vec::new();
        let steps = self.read_cycles(&mut points)?;
        points.sort_unstable();
        if let Some(pair) = points.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Diagnostic::error(
                "place-twice",
                format!("the point {} is used twice", pair[0].0.0),
            )
            .at(pair[1].1, "used again here")
            .at(pair[0].1, "first used here")
            .help(
                "cycles side by side must be disjoint; part generators with `,` and multiply \
                     with `*`",
            ));
        }
        Ok(unnamed(Motion::new(steps), self.since(start)))
    }

    fn read_cycles(&mut self, points: &mut Vec<(PlaceId, Span)>) -> Result<Vec<Step>, Diagnostic> {
        let mut steps = Vec::new();
        while self.tokens.take("(") {
            let first = points.len();
            while !self.tokens.take(")") {
                if points.len() > first && !self.tokens.take(",") {
                    return Err(faulty_literal(self.unexpected("`,` or `)`")));
                }
                let span = self.tokens.current.span;
                points.push((point(self.point_number()?, span)?, span));
                self.spend(1, span)?;
            }
            let cycle = &points[first..];
            steps.extend(
                cycle
                    .iter()
                    .zip(cycle.iter().cycle().skip(1))
                    .map(|(from, to)| step(from.0, to.0)),
            );
        }
        Ok(steps)
    }

    fn point_number(&mut self) -> Result<i64, Diagnostic> {
        let start = self.tokens;
        if !is_name(start.current.value) && !start.is("(") {
            let number = self.number().map_err(faulty_literal)?;
            if !matches!(
                self.tokens.current.value,
                "+" | "-" | "*" | "/" | "^" | "mod"
            ) {
                return Ok(number);
            }
            self.tokens = start;
        }
        let number = self.integer()?;
        if self.tokens.is("mod") {
            Err(self.unexpected("`,` or `)`"))
        } else {
            Ok(number)
        }
    }

    fn integer(&mut self) -> Result<i64, Diagnostic> {
        let start = self.tokens.current.span;
        match self.expression()? {
            Value::Integer(number) => Ok(number),
            other => other
                .check_known(start)
                .and(Err(not_data("expected a number", self.since(start)))),
        }
    }

    fn record(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.advance().span;
        self.expect("(")?;
        let mut fields = Vec::new();
        while is_name(self.tokens.current.value) {
            let name = self.tokens.advance();
            self.expect(":=")?;
            self.spend(ITEM_COST, name.span)?;
            fields.push((name, self.expression()?.named(name)));
            if !self.tokens.take(",") {
                break;
            }
        }
        self.expect(")")?;
        // One level is left free for the plain lists that may be stored in it later.
        let depth = depth_around(fields.iter().map(|(_, value)| value), self.since(start))? + 1;
        Ok(Value::Record(Rc::new(Record {
            fields: fields.into(),
            depth,
            changed: self.new_change(),
        })))
    }

    pub fn new_change(&mut self) -> Change {
        let change = Change::default();
        self.changes.push(Rc::clone(&change));
        change
    }

    fn list(&mut self) -> Result<Value<'a>, Diagnostic> {
        let start = self.tokens.advance().span;
        let mut items = self.items_until(&["]", ".."])?;
        if let ([Value::Integer(low)], true) = (&items[..], self.tokens.is("..")) {
            self.tokens.advance();
            let range = *low..=self.integer()?;
            self.spend(
                range.size_hint().0.saturating_mul(ITEM_COST),
                self.since(start),
            )?;
            items = range.map(Value::Integer).collect();
        }
        self.expect("]")?;
        self.new_list(items, self.since(start))
    }

    pub fn items_until(&mut self, ends: &[&str]) -> Result<Vec<Value<'a>>, Diagnostic> {
        let mut items = Vec::new();
        while !ends.contains(&self.tokens.current.value) {
            self.spend(ITEM_COST, self.tokens.current.span)?;
            items.push(self.expression()?);
            if !self.tokens.take(",") {
                break;
            }
        }
        Ok(items)
    }

    pub fn new_list(&mut self, items: Vec<Value<'a>>, span: Span) -> Result<Value<'a>, Diagnostic> {
        let depth = depth_around(items.iter(), span)?;
        let is_plain = items.iter().all(|item| !item.contents().has_text);
        Ok(Value::List(Rc::new(List {
            items,
            depth,
            is_plain,
            changed: self.new_change(),
        })))
    }
}
