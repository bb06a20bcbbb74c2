//! The few shapes of literal that Python and Mathematica share.

use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Source, Span, Spanned};

#[derive(Clone, Debug)]
pub enum Literal<'a> {
    Number(u32),
    Name(&'a str),
    /// In square or curly brackets.
    List(Vec<Spanned<Literal<'a>>>),
    /// Round brackets of numbers, side by side.
    Cycles(Vec<Vec<u32>>),
    Call(&'a str, Vec<Spanned<Literal<'a>>>),
    /// Quoted names, each with a value.
    Table(Vec<(&'a str, Spanned<Literal<'a>>)>),
}

pub struct Statement<'a> {
    pub name: Option<&'a str>,
    pub value: Spanned<Literal<'a>>,
}

pub struct Parser<'a> {
    source: &'a Source,
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// `text` must be part of the source.
    pub fn new(source: &'a Source, text: &'a str) -> Self {
        Self {
            source,
            rest: text,
            depth: 0,
        }
    }

    /// `None` at the end. Imports, and a session's prompts and results, are passed over.
    pub fn statement(&mut self) -> Result<Option<Statement<'a>>, Diagnostic> {
        let is_session = |line: &str| {
            ["sage:", ">>>", "In["]
                .iter()
                .any(|prompt| line.starts_with(prompt))
        };
        let has_prompts = is_session(self.source.text().trim_start());
        loop {
            self.skip(&[' ', '\t', '\n', ';', ',']);
            let start = self.source.line(self.source.line_number(self.here())).start;
            let line = self.source.text()[start..].trim_start();
            let is_import = ["from ", "import "]
                .iter()
                .any(|word| self.rest.starts_with(word));
            if self.rest.is_empty() {
                return Ok(None);
            } else if is_import || has_prompts && !is_session(line) {
                self.rest = self
                    .rest
                    .split_once('\n')
                    .map_or(&self.rest[self.rest.len()..], |(_, rest)| rest);
            } else if self.rest.starts_with("In[") {
                self.rest = self
                    .rest
                    .split_once(':')
                    .map_or(&self.rest[self.rest.len()..], |(_, rest)| {
                        rest.trim_start_matches('=')
                    });
            } else if !self.eat("sage:") && !self.eat(">>>") {
                break;
            }
        }
        let before = self.rest;
        let word = self.word();
        self.skip(&[' ', '\t']);
        let name = (!word.is_empty() && (self.eat(":=") || self.eat("=") || self.eat(":")))
            .then_some(word);
        if name.is_none() {
            self.rest = before;
        }
        let value = self.value()?;
        self.skip(&[' ', '\t']);
        match self.rest.starts_with(['\n', ';', ',']) || self.rest.is_empty() {
            true => Ok(Some(Statement { name, value })),
            false => Err(self.unexpected()),
        }
    }

    pub fn value(&mut self) -> Result<Spanned<Literal<'a>>, Diagnostic> {
        self.skip(&[' ', '\t', '\n']);
        let start = self.here();
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(
                Diagnostic::limit(limits::NESTING, "brackets inside one another")
                    .at(start, "too deep"),
            );
        }
        let value = match self.rest.chars().next() {
            Some('(') => Literal::Cycles(self.cycles()?),
            Some('{') if self.rest[1..].trim_start().starts_with(['\'', '"']) => self.table()?,
            Some('[' | '{') => Literal::List(self.items()?),
            Some('\'' | '"') => {
                Parser {
                    rest: self.string()?,
                    ..*self
                }
                .whole()?
                .value
            }
            Some('0'..='9') => Literal::Number(self.number()?),
            _ => self.named()?,
        };
        self.depth -= 1;
        Ok(Spanned {
            value,
            span: Span {
                end: self.here().start,
                ..start
            },
        })
    }

    /// One value, and nothing after it.
    pub fn whole(mut self) -> Result<Spanned<Literal<'a>>, Diagnostic> {
        let value = self.value()?;
        if self.rest.trim().is_empty() {
            Ok(value)
        } else {
            Err(self.unexpected())
        }
    }

    fn named(&mut self) -> Result<Literal<'a>, Diagnostic> {
        let name = self.word();
        let after_bracket = self.rest.get(1..).unwrap_or_default().trim_start();
        if name.is_empty() {
            Err(self.unexpected())
        } else if self.rest.starts_with('(')
            && after_bracket.starts_with(|c: char| c.is_ascii_digit())
        {
            let start = self.here();
            let value = Literal::Cycles(self.cycles()?);
            Ok(Literal::Call(name, vec![Spanned { value, span: start }]))
        } else if self.rest.starts_with(['(', '[']) {
            Ok(Literal::Call(name, self.items()?))
        } else {
            Ok(Literal::Name(name))
        }
    }

    fn cycles(&mut self) -> Result<Vec<Vec<u32>>, Diagnostic> {
        let mut cycles = Vec::new();
        while self.eat("(") {
            let mut cycle = Vec::new();
            while !self.ends_list(")") {
                cycle.push(self.number()?);
            }
            cycles.push(cycle);
            self.skip(&[' ']);
        }
        Ok(cycles)
    }

    fn items(&mut self) -> Result<Vec<Spanned<Literal<'a>>>, Diagnostic> {
        let closer = [("(", ")"), ("[", "]")]
            .into_iter()
            .find(|(opener, _)| self.rest.starts_with(opener))
            .map_or("}", |pair| pair.1);
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        while !self.ends_list(closer) {
            items.push(self.value()?);
        }
        Ok(items)
    }

    fn table(&mut self) -> Result<Literal<'a>, Diagnostic> {
        self.eat("{");
        let mut entries = Vec::new();
        while !self.ends_list("}") {
            let name = self.string()?;
            self.skip(&[' ']);
            if !self.eat(":") {
                return Err(self.unexpected());
            }
            entries.push((name, self.value()?));
        }
        Ok(Literal::Table(entries))
    }

    fn string(&mut self) -> Result<&'a str, Diagnostic> {
        let quote = self.rest.chars().next().filter(|c| matches!(c, '\'' | '"'));
        let (inside, rest) = quote
            .and_then(|quote| self.rest[1..].split_once(quote))
            .ok_or_else(|| self.unexpected())?;
        self.rest = rest;
        Ok(inside)
    }

    fn number(&mut self) -> Result<u32, Diagnostic> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        let number = digits.parse().map_err(|_| match length {
            0 => self.unexpected(),
            _ => Diagnostic::limit(u32::MAX, "for a point")
                .at(self.source.span_of(digits), "too large"),
        })?;
        self.rest = rest;
        Ok(number)
    }

    fn word(&mut self) -> &'a str {
        let length = self
            .rest
            .find(|c: char| !c.is_alphanumeric() && c != '_' && c != '.')
            .unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word
    }

    fn ends_list(&mut self, closer: &str) -> bool {
        self.skip(&[' ', '\t', '\n', ',']);
        self.eat(closer)
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest
            .strip_prefix(sign)
            .inspect(|rest| self.rest = rest)
            .is_some()
    }

    /// Also skips comments, and the prompts of lines that go on.
    fn skip(&mut self, signs: &[char]) {
        loop {
            self.rest = self.rest.trim_start_matches(signs);
            if self.rest.starts_with('#') {
                self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
            } else if let Some((_, rest)) = self
                .rest
                .strip_prefix("(*")
                .and_then(|comment| comment.split_once("*)"))
            {
                self.rest = rest;
            } else if !self.eat("....:") && !self.eat("... ") {
                return;
            }
        }
    }

    fn here(&self) -> Span {
        let length = self.rest.chars().next().map_or(0, char::len_utf8);
        self.source.span_of(&self.rest[..length])
    }

    fn unexpected(&self) -> Diagnostic {
        let message = if self.rest.is_empty() {
            "the list of permutations ends too soon"
        } else {
            "this is not part of a literal permutation"
        };
        Diagnostic::error("not-literal", message)
            .at(self.here(), "cannot be read")
            .help(
                "nothing \
            is run or worked out; write each generator as cycles, like `a = (1,2,3)(4,5)`",
            )
    }
}
