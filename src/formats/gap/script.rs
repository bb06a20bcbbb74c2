//! Goes through a GAP file's statements, and keeps those that are data.
//!
//! Code is skipped. Whatever it could have set or changed becomes unknown, and is an error if it is
//! needed.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::builtins::{Builtin, builtin, makes_group};
use super::effects;
use super::effects::Effects;
use super::evaluator::Evaluator;
use super::tokens::{Token, Tokens, is_name};
use super::value::{Contents, NOT_DATA, Reach, Value, not_data};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::{Span, Spanned};
use crate::base::text::quoted;

/// What is known when the file ends.
pub struct Script<'a> {
    /// The variables and the fields of their records, in the order of their last assignments.
    pub variables: Vec<Variable<'a>>,
    /// Groups that no variable holds, as in `Size(Group(a, b))`.
    pub loose_groups: Vec<Spanned<Value<'a>>>,
    /// Permutations and lists that stand alone.
    pub loose_values: Vec<Spanned<Value<'a>>>,
    /// The variables that code set, with the error for each.
    pub skipped: Vec<(Token<'a>, Rc<Diagnostic>)>,
}

pub struct Variable<'a> {
    pub name: Token<'a>,
    pub value: Value<'a>,
    /// Whether it ever held a group whose generators the file lists.
    pub was_group: bool,
}

struct Reader<'a> {
    evaluator: Evaluator<'a>,
    script: Script<'a>,
    assigned: Vec<Token<'a>>,
    /// The number of those that a command has since spoilt.
    spoilt: usize,
    groups: FxHashSet<&'a str>,
    /// The variables that only loops have set, as their own. Nobody expects those to be read.
    counters: FxHashSet<&'a str>,
    /// Whether code that was not seen may have defined functions.
    trusts_nothing: bool,
    /// The first statement at which GAP might have ended.
    possible_end: Option<Span>,
}

impl<'a> Script<'a> {
    pub fn read(text: &'a str, diagnostics: &mut Diagnostics) -> Self {
        let (variables, loose_groups, loose_values, skipped) = Default::default();
        let mut reader = Reader {
            evaluator: Evaluator::new(text),
            script: Self {
                variables,
                loose_groups,
                loose_values,
                skipped,
            },
            assigned: Vec::new(),
            spoilt: 0,
            groups: FxHashSet::default(),
            counters: FxHashSet::default(),
            trusts_nothing: false,
            possible_end: None,
        };
        loop {
            let start = reader.evaluator.tokens;
            if start.is("")
                || builtin(start.current.value) == Some(Builtin::Exit)
                || diagnostics.is_full()
            {
                return reader.finish();
            } else if let Err(error) = reader.statement() {
                diagnostics.push(error);
                reader.evaluator.tokens = start;
                while !matches!(reader.evaluator.tokens.advance().value, ";" | "") {}
            }
        }
    }
}

impl<'a> Reader<'a> {
    fn statement(&mut self) -> Result<(), Diagnostic> {
        let start = self.evaluator.tokens;
        if is_name(start.current.value) && start.ahead(1) == ":=" {
            return self.assignment();
        } else if start.ahead(1) == "." && start.ahead(3) == ":=" && self.field_assignment()? {
            return Ok(());
        } else if start.is("(") || start.is("[") {
            let value = self.data(&[";", ",", ""])?;
            let is_read = value.is_ok();
            let value = value.unwrap_or_else(|error| Value::Unknown(error, Contents::ANYTHING));
            self.script.loose_values.push(Spanned {
                value,
                span: start.current.span,
            });
            if is_read {
                return Ok(());
            }
        }
        self.evaluator.tokens = start;
        let effects = self.code()?;
        self.take_effect(&effects, start.current.span)
    }

    /// The value of the rest of the statement, or why that is not data. A fault that GAP would
    /// refuse is an error.
    fn data(&mut self, ends: &[&str]) -> Result<Result<Value<'a>, Rc<Diagnostic>>, Diagnostic> {
        let value = match self.evaluator.expression() {
            Err(error) if error.code == NOT_DATA => return Ok(Err(error.into())),
            value => value?,
        };
        let tokens = self.evaluator.tokens;
        if is_name(tokens.current.value) && tokens.ahead(1) == ":=" {
            let error = Diagnostic::error("syntax", "this statement does not end");
            return Err(error
                .at(tokens.previous, "expected `;` after this")
                .help("end every statement with `;`"));
        } else if !ends.contains(&tokens.current.value) {
            return Ok(Err(self.evaluator.unexpected("`;`").into()));
        }
        self.evaluator.tokens.advance();
        Ok(Ok(value))
    }

    fn code(&mut self) -> Result<Effects<'a>, Diagnostic> {
        effects::of_statement(
            &mut self.evaluator.tokens,
            &self.evaluator.variables,
            self.trusts_nothing,
        )
    }

    fn assignment(&mut self) -> Result<(), Diagnostic> {
        let name = self.evaluator.tokens.advance();
        self.evaluator.tokens.advance();
        let start = self.evaluator.tokens;
        let mut value = match self.data(&[";", ""])? {
            Ok(value) => value.named(name),
            Err(error) => {
                self.evaluator.tokens = start;
                self.script.skipped.push((name, Rc::clone(&error)));
                Value::Unknown(error, self.computed(name, start)?)
            }
        };
        if let Some(end) = self
            .possible_end
            .filter(|_| self.evaluator.variables.contains_key(name.value))
        {
            let error = not_data(
                format!("GAP may end before {} is set again", quoted(name.value)),
                end,
            );
            value = Value::Unknown(
                error.into(),
                Contents {
                    function: value.contents().function,
                    ..Contents::ANYTHING
                },
            );
        }
        if makes_group(start.current.value) {
            self.groups.insert(name.value);
        }
        self.set(name, value);
        Ok(())
    }

    /// Skips the code that computes a variable, and says what that could then hold.
    fn computed(&mut self, name: Token<'a>, start: Tokens<'a>) -> Result<Contents, Diagnostic> {
        let is_function = start.is("function") || start.ahead(1) == "-" && start.ahead(2) == ">";
        if is_function && !self.evaluator.variables.contains_key(name.value) {
            // Calling itself adds nothing to what a function does.
            let itself = Contents {
                function: Some(Reach::Nothing),
                ..Contents::default()
            };
            self.evaluator.variables.insert(
                name.value,
                Value::Unknown(not_data("", name.span).into(), itself),
            );
            let effects = self.code();
            self.evaluator.variables.remove(name.value);
            return Ok(function_contents(&effects?));
        }
        let mut effects = self.code()?;
        if is_function {
            return Ok(function_contents(&effects));
        }
        // What is computed from a listed group may be the very group that the file is about.
        for (_, stands_alone) in &mut effects.groups {
            *stands_alone &= !effects.contents.may_be_group;
        }
        self.take_effect(&effects, name.span)?;
        Ok(effects.contents)
    }

    /// Returns whether `record.field := value` could be carried out.
    fn field_assignment(&mut self) -> Result<bool, Diagnostic> {
        let [name, _, field, _] = [(); 4].map(|()| self.evaluator.tokens.advance());
        let Some(Value::Record(record)) = self.evaluator.variables.get(name.value).cloned() else {
            return Ok(false);
        };
        // Nothing deep is stored, so that no record comes to hold itself.
        let value = self
            .data(&[";", ""])?
            .ok()
            .filter(|value| value.depth() <= 1 && self.possible_end.is_none());
        Ok(value
            .map(|value| record.fields.borrow_mut().push((field, value.named(field))))
            .is_some())
    }

    fn set(&mut self, name: Token<'a>, value: Value<'a>) {
        self.assigned.push(name);
        self.counters.remove(name.value);
        let old = self.evaluator.variables.insert(name.value, value);
        // Other functions may call the one that is replaced.
        self.trusts_nothing |= old.is_some_and(|old| old.contents().function.is_some());
    }

    fn take_effect(&mut self, effects: &Effects<'a>, statement: Span) -> Result<(), Diagnostic> {
        for name in &effects.written {
            if let Some(change) = self
                .evaluator
                .variables
                .get(name.value)
                .and_then(Value::change)
            {
                change.set(change.get().or(Some(name.span)));
            }
        }
        // A function that is stored in a list or a record could be called unseen.
        let stores = !effects.written.is_empty() || effects.reach == Reach::Lists;
        self.trusts_nothing |= stores && effects.contents.function == Some(Reach::Everything);
        if effects.reach >= Reach::Lists {
            for change in self.evaluator.changes.drain(..) {
                change.set(change.get().or(Some(statement)));
            }
        }
        if effects.reach == Reach::Everything {
            self.spoil_variables(statement);
        }
        let contents = Contents {
            function: effects.contents.function,
            ..Contents::ANYTHING
        };
        for &name in &effects.assigned {
            let error = Rc::new(not_data(
                format!("{} is set by code", quoted(name.value)),
                name.span,
            ));
            let is_counter = effects.counters.iter().any(|each| each.span == name.span);
            let held_data = self.evaluator.variables.contains_key(name.value)
                && !self.counters.contains(name.value);
            if is_counter && !held_data && effects.groups.is_empty() {
                self.set(name, Value::Unknown(error, contents));
                self.counters.insert(name.value);
                continue;
            }
            self.script.skipped.push((name, Rc::clone(&error)));
            let is_group = |(call, _): &(Tokens, bool)| {
                call.previous.start > name.span.start && call.previous.start <= name.span.end + 2
            };
            if effects.groups.iter().any(is_group) {
                self.groups.insert(name.value);
            }
            self.set(name, Value::Unknown(error, contents));
        }
        if effects.may_stop {
            self.possible_end.get_or_insert(statement);
        }
        self.loose_groups(effects)
    }

    fn spoil_variables(&mut self, statement: Span) {
        self.trusts_nothing = true;
        for name in &self.assigned[self.spoilt..] {
            let error = not_data(
                format!("this command could change {}", quoted(name.value)),
                statement,
            )
            .help(
                "a GAP file is read, never run: remove the command, or move it above the \
                    generators",
            );
            let Some(value) = self.evaluator.variables.get_mut(name.value) else {
                continue;
            };
            if matches!(value, Value::Group(_)) {
                self.groups.insert(name.value);
            }
            *value = Value::Unknown(
                error.into(),
                Contents {
                    function: value.contents().function,
                    ..Contents::ANYTHING
                },
            );
        }
        self.spoilt = self.assigned.len();
    }

    fn loose_groups(&mut self, effects: &Effects<'a>) -> Result<(), Diagnostic> {
        let resume = self.evaluator.tokens;
        let mut read_up_to = 0;
        for &(call, runs_once) in &effects.groups {
            let span = call.current.span;
            if span.start < read_up_to {
                continue;
            }
            self.evaluator.tokens = call;
            let group = if runs_once {
                self.evaluator.call()
            } else {
                Err(not_data("code decides what becomes of this group", span))
            };
            read_up_to = self.evaluator.tokens.current.span.start;
            let value = match group {
                Err(error) if error.code == NOT_DATA => {
                    Value::Unknown(error.into(), Contents::ANYTHING)
                }
                group => group?,
            };
            self.script.loose_groups.push(Spanned { value, span });
        }
        self.evaluator.tokens = resume;
        Ok(())
    }

    fn finish(mut self) -> Script<'a> {
        let mut seen = FxHashSet::default();
        for &name in self
            .assigned
            .iter()
            .rev()
            .filter(|name| seen.insert(name.value) && !self.counters.contains(name.value))
        {
            let value = self.evaluator.variables[name.value].clone();
            if let Value::Record(record) = &value {
                let (fields, mut seen) = (record.fields.borrow(), FxHashSet::default());
                for (field, own) in fields
                    .iter()
                    .rev()
                    .filter(|(field, _)| seen.insert(field.value))
                {
                    let unknown = |error: Diagnostic| Value::Unknown(error.into(), own.contents());
                    let known = value
                        .check_known(field.span)
                        .map_or_else(unknown, |()| own.clone());
                    let was_group = matches!(own, Value::Group(_));
                    self.script.variables.push(Variable {
                        name: *field,
                        value: known,
                        was_group,
                    });
                }
            }
            let was_group = self.groups.contains(name.value) || matches!(value, Value::Group(_));
            self.script.variables.push(Variable {
                name,
                value,
                was_group,
            });
        }
        self.script.variables.reverse();
        self.script
    }
}

fn function_contents(body: &Effects) -> Contents {
    let reach = match body {
        _ if !body.assigned.is_empty() || body.may_stop => Reach::Everything,
        _ if !body.written.is_empty() => body.reach.max(Reach::Lists),
        _ => body.reach,
    };
    Contents {
        function: Some(reach),
        may_be_group: false,
        ..Contents::ANYTHING
    }
}
