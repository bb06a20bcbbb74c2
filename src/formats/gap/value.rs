//! The values of a GAP file, as far as they are known without running it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::tokens::Token;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::model::Motion;

/// The code of an error about something that GAP could run but that is not read as data.
pub const NOT_DATA: &str = "not-data";

#[derive(Clone)]
pub enum Value<'a> {
    Integer(i64),
    Text,
    Permutation(Permutation<'a>),
    List(Rc<List<'a>>),
    Record(Rc<Record<'a>>),
    Group(Rc<[Permutation<'a>]>),
    /// Made by code, with the error to give if it is needed.
    Unknown(Rc<Diagnostic>, Contents),
}

/// A permutation of points, as a motion of places of fold 1 that are numbered like the points.
#[derive(Clone)]
pub struct Permutation<'a> {
    pub motion: Rc<Motion>,
    /// The variable or field that held it.
    pub name: Option<&'a str>,
    pub span: Span,
}

/// Where a command that is not run could have changed a list or a record.
pub type Change = Rc<Cell<Option<Span>>>;

pub struct List<'a> {
    pub items: Vec<Value<'a>>,
    /// Of lists and records within one another.
    pub depth: usize,
    /// Whether it holds nothing but numbers, permutations and groups.
    pub is_plain: bool,
    pub changed: Change,
}

pub struct Record<'a> {
    pub fields: RefCell<Vec<(Token<'a>, Value<'a>)>>,
    pub depth: usize,
    pub changed: Change,
}

/// What code could change beyond the variables that it names as its targets.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    #[default]
    Nothing,
    /// Any list or record.
    Lists,
    /// Any variable too.
    Everything,
}

/// What a value could be or hold.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    /// A list or record of the file's.
    pub has_lists: bool,
    /// Text, which could name a variable or a file.
    pub has_text: bool,
    /// A group or a permutation.
    pub may_be_group: bool,
    /// A function, with what calling it could change.
    pub function: Option<Reach>,
}

impl Contents {
    pub const ANYTHING: Self = Self {
        has_lists: true,
        has_text: true,
        may_be_group: true,
        function: None,
    };

    pub fn add(&mut self, other: Self) {
        self.has_lists |= other.has_lists;
        self.has_text |= other.has_text;
        self.may_be_group |= other.may_be_group;
        self.function = self.function.max(other.function);
    }
}

impl<'a> Value<'a> {
    pub fn contents(&self) -> Contents {
        match self {
            Self::Integer(_) => Contents::default(),
            Self::Text => Contents {
                has_text: true,
                ..Contents::default()
            },
            Self::Permutation(_) | Self::Group(_) => Contents {
                may_be_group: true,
                ..Contents::default()
            },
            Self::List(list) if list.is_plain => Contents {
                has_text: false,
                ..Contents::ANYTHING
            },
            Self::List(_) | Self::Record(_) => Contents::ANYTHING,
            Self::Unknown(_, contents) => *contents,
        }
    }

    pub fn depth(&self) -> usize {
        match self {
            Self::List(list) => list.depth,
            Self::Record(record) => record.depth,
            _ => 0,
        }
    }

    pub fn change(&self) -> Option<&Change> {
        match self {
            Self::List(list) => Some(&list.changed),
            Self::Record(record) => Some(&record.changed),
            _ => None,
        }
    }

    /// Fails if code made the value, or could have changed it.
    pub fn check_known(&self, span: Span) -> Result<(), Diagnostic> {
        match (self, self.change().and_then(|change| change.get())) {
            (Self::Unknown(error, _), _) => Err((**error).clone()),
            (_, None) => Ok(()),
            (_, Some(command)) => {
                let noun = if matches!(self, Self::List(_)) {
                    "list"
                } else {
                    "record"
                };
                Err(
                    not_data(format!("a command changes this {noun}, or could"), span)
                        .at(command, "this command"),
                )
            }
        }
    }

    pub fn items(&self, span: Span) -> Result<&[Self], Diagnostic> {
        self.check_known(span)?;
        match self {
            Self::List(list) => Ok(&list.items),
            _ => Err(not_data("expected a list", span)),
        }
    }

    pub fn field(&self, name: &str, span: Span) -> Result<Option<Self>, Diagnostic> {
        self.check_known(span)?;
        let Self::Record(record) = self else {
            return Ok(None);
        };
        let fields = record.fields.borrow();
        Ok(fields
            .iter()
            .rfind(|(own, _)| own.value == name)
            .map(|(_, value)| value.clone()))
    }

    /// What a group, or a list of permutations, is made of.
    pub fn generators(&self, span: Span) -> Result<Vec<Permutation<'a>>, Diagnostic> {
        match self {
            Self::Group(generators) => Ok(generators.to_vec()),
            Self::List(_) => self
                .items(span)?
                .iter()
                .map(|item| item.permutation(span).cloned())
                .collect(),
            _ => Ok(vec![self.permutation(span)?.clone()]),
        }
    }

    pub fn permutation(&self, span: Span) -> Result<&Permutation<'a>, Diagnostic> {
        self.check_known(span)?;
        match self {
            Self::Permutation(permutation) => Ok(permutation),
            _ => Err(not_data("expected a permutation", span)),
        }
    }

    /// A permutation takes the name that it is stored under.
    pub fn named(self, name: Token<'a>) -> Self {
        match self {
            Self::Permutation(own) => Self::Permutation(Permutation {
                name: Some(name.value),
                span: name.span,
                ..own
            }),
            other => other,
        }
    }
}

pub fn not_data(message: impl Into<String>, span: Span) -> Diagnostic {
    Diagnostic::error(NOT_DATA, message)
        .at(span, "cannot be read as data")
        .help("a GAP file is read, never run: have GAP print the generators, and paste them in")
}
