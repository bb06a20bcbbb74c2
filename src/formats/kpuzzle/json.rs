//! JSON values that remember where they stand. serde_json checks the text once; each level is taken
//! apart only when it is asked for, so nesting costs no stack.

use std::borrow::Cow;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span, Spanned};
use crate::base::text::{alternatives, quoted};
use crate::formats::rows::{Entry, Mark};

#[derive(Clone, Copy)]
pub struct Json<'a> {
    source: &'a Source,
    text: &'a str,
}

pub struct Member<'a> {
    pub key: Spanned<Cow<'a, str>>,
    pub value: Json<'a>,
}

impl Member<'_> {
    pub fn name(&self) -> Spanned<&str> {
        Spanned {
            value: &self.key.value,
            span: self.key.span,
        }
    }
}

pub struct Object<'a> {
    pub members: Vec<Member<'a>>,
    /// The opening brace.
    pub span: Span,
}

/// The values of a file, which may hold several in a row. Nothing follows an error.
pub fn values(source: &Source) -> impl Iterator<Item = Result<Json<'_>, Diagnostic>> {
    let stream = serde_json::Deserializer::from_str(source.text()).into_iter::<&RawValue>();
    stream.map(move |value| match value {
        Ok(raw) => Ok(Json {
            source,
            text: raw.get(),
        }),
        Err(error) => Err(syntax_error(source, &error)),
    })
}

fn syntax_error(source: &Source, error: &serde_json::Error) -> Diagnostic {
    let text = source.text();
    let line = source.line(error.line().max(1));
    let near = if error.is_eof() {
        text.trim_end().len()
    } else {
        line.start + error.column()
    };
    let start = (0..near.min(text.len()))
        .rfind(|&at| text.is_char_boundary(at))
        .unwrap_or(0);
    let length = text[start..].chars().next().map_or(0, char::len_utf8);
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    Diagnostic::error("syntax", format!("this is not JSON: {cause}"))
        .at(Span::new(start, start + length), "here")
        .help(
            "JSON has keys in straight double quotes, no comments, and no comma before `]` or `}`",
        )
}

impl<'a> Json<'a> {
    pub fn span(self) -> Span {
        self.source.span_of(self.text)
    }

    pub fn is_array(self) -> bool {
        self.text.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    fn part(self, raw: &'a RawValue) -> Self {
        Self {
            text: raw.get(),
            ..self
        }
    }

    fn expected(self, what: &str, example: &str) -> Diagnostic {
        let first_line = self.text.lines().next().unwrap_or(self.text);
        Diagnostic::error(
            "syntax",
            format!("expected {what}, but found {}", quoted(first_line)),
        )
        .at(self.source.span_of(first_line), "unexpected")
        .help(format!("write it like `{example}`"))
    }

    /// A key may not repeat, as all but one of its values would be lost.
    pub fn object(self) -> Result<Object<'a>, Diagnostic> {
        let pairs = serde_json::Deserializer::from_str(self.text).deserialize_map(Pairs);
        let (mut members, mut seen) = (Vec::new(), FxHashMap::default());
        for (key, value) in pairs.map_err(|_| self.expected("an object", "{\"key\": …}"))? {
            let member = Member {
                key: self.part(key).string()?,
                value: self.part(value),
            };
            if let Some(first) = seen.insert(member.key.value.clone(), member.key.span) {
                return Err(Diagnostic::duplicate("key", member.name(), first));
            }
            members.push(member);
        }
        Ok(Object {
            members,
            span: self.source.span_of(&self.text[..1]),
        })
    }

    pub fn array(self) -> Result<impl ExactSizeIterator<Item = Self>, Diagnostic> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.text).map_err(|_| self.expected("a list", "[0, 1, 2]"))?;
        Ok(items.into_iter().map(move |raw| self.part(raw)))
    }

    /// The text between the quotes, and its span.
    pub fn string(self) -> Result<Spanned<Cow<'a, str>>, Diagnostic> {
        let fault = || self.expected("a string", "\"text\"");
        let inside = self
            .text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .ok_or_else(fault)?;
        let value = match inside.contains('\\') {
            true => Cow::Owned(serde_json::from_str(self.text).map_err(|_| fault())?),
            false => Cow::Borrowed(inside),
        };
        Ok(Spanned {
            value,
            span: self.source.span_of(inside),
        })
    }

    pub fn integer(self) -> Result<Entry, Diagnostic> {
        // Some languages write every number as `2.0`.
        let value = self.text.strip_suffix(".0").unwrap_or(self.text).parse();
        let value = value.map_err(|_| self.expected("a whole number of up to 18 digits", "3"))?;
        Ok(Entry {
            value,
            mark: Mark::Plain,
            span: self.span(),
        })
    }
}

impl<'a> Object<'a> {
    /// The value of the first of these keys that is there and is not `null`.
    pub fn get(&self, keys: &[&str]) -> Option<Json<'a>> {
        let value = |key: &&str| self.members.iter().find(|member| member.key.value == *key);
        keys.iter()
            .filter_map(value)
            .map(|member| member.value)
            .find(|value| value.text != "null")
    }

    pub fn need(&self, keys: &[&str]) -> Result<Json<'a>, Diagnostic> {
        self.get(keys).ok_or_else(|| {
            Diagnostic::error(
                "missing-key",
                format!("this object has no {}", quoted(keys[0])),
            )
            .at(self.span, "in this object")
            .help(format!(
                "add {}",
                alternatives(keys.iter().map(|key| quoted(key)), 3)
            ))
        })
    }

    /// The members whose keys are not among `known`.
    pub fn others(&self, known: &[&str]) -> impl Iterator<Item = &Member<'a>> {
        self.members
            .iter()
            .filter(|member| !known.contains(&&*member.key.value))
    }
}

struct Pairs;

impl<'a> Visitor<'a> for Pairs {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
