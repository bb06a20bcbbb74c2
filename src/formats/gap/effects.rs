//! Works out what a statement that is not run could have changed.
//!
//! Whatever is not known to be harmless is assumed to do all that it could. Permutations and groups
//! cannot be changed, so that is less than it sounds: a function can reach a list only if it is
//! given one, and a variable only if the file defines the function or gives it text, such as the
//! name of a file to read.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builtins::{Builtin, builtin, is_named_like_a_question, makes_group};
use super::tokens::{Token, Tokens, is_name};
use super::value::{Contents, Reach, Value};
use crate::base::diagnostic::Diagnostic;

#[derive(Default)]
pub struct Effects<'a> {
    /// The variables that it sets.
    pub assigned: Vec<Token<'a>>,
    /// Those among them that a `for` runs through a list.
    pub counters: Vec<Token<'a>>,
    /// The variables whose list or record it changes.
    pub written: Vec<Token<'a>>,
    /// What else it could change.
    pub reach: Reach,
    /// Whether GAP could end there.
    pub may_stop: bool,
    /// What its value could hold.
    pub contents: Contents,
    /// The calls that make a group, each with whether it is sure to run once.
    pub groups: Vec<(Tokens<'a>, bool)>,
}

/// An open bracket.
#[derive(Default)]
struct Frame {
    callee: Option<Builtin>,
    calls_unknown: bool,
    is_call: bool,
    /// Whether a function of unknown effect is named here but not called.
    names_unknown: bool,
    contents: Contents,
}

struct Scan<'a, 'v> {
    variables: &'v FxHashMap<&'a str, Value<'a>>,
    /// Whether code that was not seen may have defined functions.
    trusts_nothing: bool,
    effects: Effects<'a>,
    frames: Vec<Frame>,
    blocks: usize,
    /// The parameters and local variables of each open function.
    functions: Vec<FxHashSet<&'a str>>,
    /// Names that get their values within the statement, from what else it names.
    bound: FxHashSet<&'a str>,
}

/// Moves `tokens` past one statement, with any blocks inside it. Functions that it defines count as
/// called.
pub fn of_statement<'a>(
    tokens: &mut Tokens<'a>,
    variables: &FxHashMap<&'a str, Value<'a>>,
    trusts_nothing: bool,
) -> Result<Effects<'a>, Diagnostic> {
    let (functions, bound, effects) = Default::default();
    let mut scan = Scan {
        variables,
        trusts_nothing,
        effects,
        frames: vec![Frame::default()],
        blocks: 0,
        functions,
        bound,
    };
    let opener = tokens.current;
    let mut first = *tokens;
    let mut previous = "";
    loop {
        let here = *tokens;
        let token = tokens.advance();
        let is_outermost = scan.blocks == 0 && scan.functions.is_empty();
        match token.value {
            "" | ";" if is_outermost => return Ok(scan.finish()),
            "" => {
                let error = Diagnostic::error("syntax", "the file ends inside this statement");
                return Err(error
                    .at(opener.span, "never closed")
                    .help("add the missing `od`, `fi` or `end`"));
            }
            "function" => scan.functions.push(names_until(tokens, ")")),
            "local" => scan
                .functions
                .last_mut()
                .into_iter()
                .for_each(|own| own.extend(names_until(tokens, ";"))),
            "end" => drop(scan.functions.pop()),
            "do" | "if" | "repeat" => scan.blocks += 1,
            "od" | "fi" | "until" => scan.blocks = scan.blocks.saturating_sub(1),
            "for" => {
                scan.effects.counters.push(tokens.current);
                scan.assign(tokens.current)
            }
            "(" | "[" | "{" => scan.open(previous, token.value),
            ")" | "]" | "}" => scan.close(),
            ":=" if previous == first.current.value && here.previous == first.current.span => {
                scan.assign(first.current)
            }
            // Within `rec(…)` or a call's options, this only names a field.
            ":=" if is_name(previous)
                && first.ahead(1) != "."
                && first.ahead(1) != "["
                && first.ahead(1) != "{" => {}
            ":=" => scan.write(first.current, has_one_selector(first)),
            text if text.starts_with('"') || text.starts_with('\'') => {
                scan.top().contents.has_text = true
            }
            name if is_name(name) && previous != "." && !tokens.is(":=") => {
                scan.name(here, is_outermost)
            }
            _ => {}
        }
        if matches!(
            token.value,
            ";" | "do" | "then" | "else" | "repeat" | "function" | "local"
        ) {
            first = *tokens;
        }
        previous = token.value;
    }
}

fn names_until<'a>(tokens: &mut Tokens<'a>, end: &str) -> FxHashSet<&'a str> {
    let all = std::iter::repeat_with(|| tokens.advance().value);
    all.take_while(|text| *text != end && !text.is_empty())
        .filter(|text| is_name(text))
        .collect()
}

/// Whether the target of an assignment is `a.b` or `a[…]`, and nothing deeper.
fn has_one_selector(mut target: Tokens) -> bool {
    target.advance();
    if target.take(".") {
        return target.ahead(1) == ":=";
    }
    while !matches!(target.advance().value, "]" | ":=" | "") {}
    target.is(":=")
}

impl<'a> Scan<'a, '_> {
    fn top(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    fn is_local(&self, name: &str) -> bool {
        self.functions.iter().any(|own| own.contains(name))
    }

    fn raise(&mut self, reach: Reach) {
        self.effects.reach = self.effects.reach.max(reach);
    }

    fn assign(&mut self, name: Token<'a>) {
        if !self.is_local(name.value) {
            self.bound.insert(name.value);
            self.effects.assigned.push(name);
        }
    }

    /// `is_shallow` if only the variable's own list changes, and none inside it.
    fn write(&mut self, name: Token<'a>, is_shallow: bool) {
        let is_hidden = self.is_local(name.value) || self.bound.contains(name.value);
        match self.variables.get(name.value) {
            Some(Value::List(_) | Value::Record(_)) if is_shallow && !is_hidden => {
                self.effects.written.push(name)
            }
            Some(value) if !is_hidden && !value.contents().has_lists => {}
            _ => self.raise(Reach::Lists),
        }
    }

    fn name(&mut self, here: Tokens<'a>, is_outermost: bool) {
        let (name, is_called) = (here.current.value, here.ahead(1) == "(");
        if here.ahead(1) == "-" && here.ahead(2) == ">" {
            self.bound.insert(name);
            return;
        }
        let variable = self.variables.get(name);
        if self.is_local(name) || self.bound.contains(name) {
            self.top().contents.add(Contents::ANYTHING);
        } else if variable.is_none() {
            match self.known(name) {
                Some(Builtin::Exit | Builtin::Interruption) => self.effects.may_stop = true,
                Some(Builtin::ListWriter)
                    if is_called
                        && is_name(here.ahead(2))
                        && matches!(here.ahead(3), "," | ")") =>
                {
                    self.write(
                        Token {
                            value: here.ahead(2),
                            span: here.current.span,
                        },
                        true,
                    );
                }
                Some(Builtin::ListWriter) => self.raise(Reach::Lists),
                Some(_) if makes_group(name) && is_called => {
                    self.effects.groups.push((here, is_outermost))
                }
                Some(_) => {}
                None if name == "Unbind" && here.ahead(3) == ")" => {
                    self.assign(Token {
                        value: here.ahead(2),
                        span: here.current.span,
                    });
                }
                None if self.trusts_nothing => self.raise(Reach::Everything),
                // `last` and its like hold earlier results.
                None if name.starts_with("last") => self.top().contents.add(Contents::ANYTHING),
                None => self.top().names_unknown |= !is_called,
            }
        }
        if let Some(value) = variable.filter(|_| !self.is_local(name)) {
            self.top().contents.add(value.contents());
            let reach = value.contents().function;
            self.raise(reach.map_or(Reach::Nothing, |reach| {
                if self.trusts_nothing {
                    Reach::Everything
                } else {
                    reach
                }
            }));
        }
    }

    fn known(&self, name: &str) -> Option<Builtin> {
        builtin(name)
            .or((!self.trusts_nothing && is_named_like_a_question(name))
                .then_some(Builtin::Measure))
    }

    fn open(&mut self, previous: &str, bracket: &str) {
        let callee = self
            .known(previous)
            .filter(|_| !self.variables.contains_key(previous));
        let is_call = bracket == "("
            && (is_name(previous) || matches!(previous, ")" | "]"))
            && callee != Some(Builtin::Keyword);
        // The file's own functions, and those that it passes around, were weighed where they were
        // named.
        let is_own = self
            .variables
            .get(previous)
            .is_some_and(|value| value.contents().function.is_some())
            || self.is_local(previous)
            || previous == "Unbind";
        let calls_unknown = is_call && callee.is_none() && !is_own;
        if previous == "Unbind" {
            self.raise(Reach::Lists);
        }
        self.frames.push(Frame {
            callee,
            calls_unknown,
            is_call,
            ..Frame::default()
        });
    }

    fn close(&mut self) {
        let depth = self.frames.len();
        let Some(mut frame) = self.frames.pop_if(|_| depth > 1) else {
            return;
        };
        if frame.calls_unknown || frame.is_call && frame.names_unknown {
            if frame.contents.has_text {
                self.raise(Reach::Everything);
            } else if frame.contents.has_lists {
                self.raise(Reach::Lists);
            }
            frame.contents.has_text = true;
        } else if !frame.is_call {
            self.top().names_unknown |= frame.names_unknown;
        }
        let contents = match frame.callee.filter(|_| frame.is_call) {
            Some(Builtin::Measure) => Contents::default(),
            Some(Builtin::Describer) => Contents {
                has_text: true,
                ..Contents::default()
            },
            Some(Builtin::Builder) => Contents {
                has_text: frame.contents.has_text,
                may_be_group: true,
                ..Contents::default()
            },
            _ => Contents {
                may_be_group: frame.is_call || frame.contents.may_be_group,
                ..frame.contents
            },
        };
        self.top().contents.add(contents);
    }

    fn finish(mut self) -> Effects<'a> {
        while self.frames.len() > 1 {
            self.close();
        }
        let Frame {
            mut contents,
            names_unknown,
            ..
        } = std::mem::take(self.top());
        if names_unknown {
            contents.add(Contents {
                function: Some(Reach::Everything),
                ..Contents::ANYTHING
            });
        }
        Effects {
            contents,
            ..self.effects
        }
    }
}
