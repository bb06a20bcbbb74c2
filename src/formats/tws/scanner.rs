//! The words and blocks that twsearch and ksolve+ files are made of. Nothing is allocated for a
//! word.

use rustc_hash::FxHashMap;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::source::{Span, Spanned};
use crate::base::text::quoted;
use crate::formats::rows::{Convention, Entry, Mark, Rows, span_of, wrong_length};
use crate::model::{Kind, KindId, Puzzle};

pub type Word<'a> = Spanned<&'a str>;

pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The words that begin a statement.
    keywords: &'static [&'static str],
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, keywords: &'static [&'static str]) -> Self {
        Self {
            text,
            at: 0,
            keywords,
        }
    }

    /// Moves to the next word, past blanks and comments, and says whether it is on another line.
    fn skip_blanks(&mut self) -> bool {
        let mut is_new_line = false;
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\t') => self.at += 1,
                Some(b'\n') => (self.at, is_new_line) = (self.at + 1, true),
                Some(b'#') => self.at = self.line_end(),
                _ => return is_new_line,
            }
        }
    }

    fn line_end(&self) -> usize {
        self.text[self.at..]
            .find('\n')
            .map_or(self.text.len(), |length| self.at + length)
    }

    fn slice(&self, start: usize, end: usize) -> Word<'a> {
        Spanned {
            value: &self.text[start..end],
            span: Span::new(start, end),
        }
    }

    pub fn peek(&mut self) -> Option<Word<'a>> {
        self.skip_blanks();
        let length = self.text.as_bytes()[self.at..]
            .iter()
            .take_while(|byte| !is_blank(**byte))
            .count();
        (length > 0).then(|| self.slice(self.at, self.at + length))
    }

    pub fn word(&mut self) -> Option<Word<'a>> {
        self.peek().inspect(|word| self.at = word.span.range().end)
    }

    /// The next word, which must be on this line; `what` names it for the error.
    pub fn argument(
        &mut self,
        keyword: Word,
        what: &str,
        example: &str,
    ) -> Result<Word<'a>, Diagnostic> {
        let (start, is_new_line) = (self.at, self.skip_blanks());
        (!is_new_line)
            .then(|| self.word())
            .flatten()
            .ok_or_else(|| {
                self.at = start;
                Diagnostic::error("syntax", format!("{} needs {what}", quoted(keyword.value)))
                    .at(keyword.span, "the line ends too soon")
                    .help(format!("write it like `{} {example}`", keyword.value))
            })
    }

    /// What is left of the line, without blanks at its ends.
    pub fn rest_of_line(&mut self) -> Word<'a> {
        let (line, end) = (&self.text[self.at..self.line_end()], self.line_end());
        self.at = end;
        let start = end - line.trim_start().len();
        self.slice(start, start + line.trim().len())
    }

    /// The text between here and the `End` that closes `opener`.
    pub fn body(&mut self, opener: Word) -> Result<Word<'a>, Diagnostic> {
        let start = self.at;
        loop {
            match self.peek() {
                Some(word) if word.value == "End" => {
                    self.at = word.span.range().end;
                    return Ok(self.slice(start, word.span.range().start));
                }
                // Short keywords could be the names of moves.
                Some(word) if word.value.len() < 4 || !self.keywords.contains(&word.value) => {
                    self.at = word.span.range().end;
                }
                found => return Err(unclosed(opener, found)),
            }
        }
    }

    pub fn is_at_statement(&mut self) -> bool {
        self.peek()
            .is_none_or(|word| self.keywords.contains(&word.value))
    }

    /// Skips to the next statement, after an error.
    pub fn recover(&mut self) {
        while !self.is_at_statement() {
            self.at = self.line_end();
        }
    }

    pub fn unknown_keyword(&self, word: Word) -> Diagnostic {
        Diagnostic::unknown(
            "unknown-keyword",
            "keyword",
            word,
            self.keywords.iter().copied(),
        )
    }

    /// The number that starts here, if the whole word is one.
    fn entry(&mut self) -> Option<Entry> {
        let bytes = self.text.as_bytes();
        let is_queried = *bytes.get(self.at)? == b'?';
        let is_negative = bytes.get(self.at + usize::from(is_queried)) == Some(&b'-');
        let digits = self.at + usize::from(is_queried) + usize::from(is_negative);
        let (mut end, mut value) = (digits, 0i64);
        while let Some(digit) = bytes
            .get(end)
            .filter(|byte| byte.is_ascii_digit() && end - digits < 18)
        {
            (end, value) = (end + 1, value * 10 + i64::from(digit - b'0'));
        }
        let mark = match (is_queried, end > digits) {
            (false, true) => Mark::Plain,
            (true, true) => Mark::Queried,
            (true, false) if !is_negative => Mark::Unknown,
            _ => return None,
        };
        bytes
            .get(end)
            .is_none_or(|&byte| is_blank(byte) || byte == b'#')
            .then(|| {
                let span = Span::new(std::mem::replace(&mut self.at, end), end);
                Entry {
                    value: if is_negative { -value } else { value },
                    mark,
                    span,
                }
            })
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\t')
}

fn unclosed(opener: Word, found: Option<Word>) -> Diagnostic {
    let error = Diagnostic::error(
        "syntax",
        format!("this {} block has no `End`", quoted(opener.value)),
    )
    .at(opener.span, "opened here")
    .help("close it with `End` on a line of its own");
    match found {
        Some(word) => error.at(word.span, "still open here"),
        None => error,
    }
}

/// Reads blocks of set names and their rows.
#[derive(Default)]
pub struct BlockReader<'a> {
    kinds: FxHashMap<&'a str, KindId>,
    /// Where each kind was last named in a block.
    last_named: Vec<Span>,
    entries: Vec<Entry>,
    /// The index in `entries` at which each line starts.
    line_starts: Vec<usize>,
    /// Set if the file ended inside a block that may end so.
    pub warning: Option<Diagnostic>,
}

/// How the block that is being read is written.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub opener: Word<'a>,
    pub convention: Convention,
    /// Whether, as in ksolve+, a row may run over several lines and the file's last `End` may be
    /// missing.
    pub is_lax: bool,
}

impl<'a> BlockReader<'a> {
    /// Kinds must be declared in order. Returns where the name was declared before, if it was.
    pub fn declare(&mut self, name: &'a str) -> Option<KindId> {
        if let Some(&earlier) = self.kinds.get(name) {
            return Some(earlier);
        }
        self.kinds.insert(name, KindId::new(self.last_named.len()));
        self.last_named.push(Span::default());
        None
    }

    /// The next kind's rows, or `None` at the block's `End`.
    pub fn next_rows(
        &mut self,
        scanner: &mut Scanner,
        puzzle: &Puzzle,
        block: Block,
    ) -> Result<Option<Rows<'_>>, Diagnostic> {
        let Some(word) = scanner.peek() else {
            let error = unclosed(block.opener, None);
            if !block.is_lax {
                return Err(error);
            }
            let warning = Diagnostic {
                severity: Severity::Warning,
                code: "missing-end",
                ..error
            };
            self.warning = Some(
                warning.help("it is read to the end of the file; check that nothing was cut off"),
            );
            return Ok(None);
        };
        let id = match self.kinds.get(word.value) {
            _ if word.value == "End" => None,
            Some(&id) => Some(id),
            None if scanner.is_at_statement() => return Err(unclosed(block.opener, Some(word))),
            None => return Err(unknown_set(word, puzzle)),
        };
        scanner.at = word.span.range().end;
        let Some(id) = id else { return Ok(None) };
        let earlier = std::mem::replace(&mut self.last_named[id.index()], word.span);
        if earlier.start > block.opener.span.start {
            return Err(
                Diagnostic::duplicate("set", word, earlier).help("a block lists each set once")
            );
        }
        let kind = puzzle.kind(id);
        self.read_numbers(scanner, kind.size);
        let is_number =
            |next: &Word| looks_numeric(next.value) && !self.kinds.contains_key(next.value);
        if let Some(next) = scanner
            .peek()
            .filter(is_number)
            .filter(|_| self.entries.len() <= 2 * kind.size)
        {
            return Err(Diagnostic::error(
                "syntax",
                format!("expected a number, but found {}", quoted(next.value)),
            )
            .at(next.span, "not a number of up to 18 digits")
            .help("a row is whole numbers with blanks between them"));
        }
        self.check_lengths(kind, word, block.is_lax)?;
        let (labels, twists) = self.entries.split_at(kind.size);
        Ok(Some(Rows {
            kind: id,
            labels,
            twists,
            moduli: &[],
            convention: block.convention,
        }))
    }

    fn read_numbers(&mut self, scanner: &mut Scanner, size: usize) {
        self.entries.clear();
        self.line_starts.clear();
        // Reading on a little past two rows lets the error give a row's true length.
        while self.entries.len() < 2 * size + 10_000 {
            let is_new_line = scanner.skip_blanks();
            let Some(entry) = scanner.entry() else { return };
            if is_new_line || self.entries.is_empty() {
                self.line_starts.push(self.entries.len());
            }
            self.entries.push(entry);
        }
    }

    fn check_lengths(&self, kind: &Kind, name: Word, wraps: bool) -> Result<(), Diagnostic> {
        let (size, total) = (kind.size, self.entries.len());
        let has_two_rows =
            total == 2 * size && (self.line_starts.len() == 1 || self.line_starts.contains(&size));
        if wraps && (total == size || has_two_rows) {
            return Ok(());
        }
        let ends = self.line_starts.iter().skip(1).chain([&total]);
        let mut lines = self
            .line_starts
            .iter()
            .zip(ends)
            .map(|(&start, &end)| &self.entries[start..end]);
        if let Some(line) = lines.clone().find(|line| line.len() != size) {
            let error = wrong_length(kind, line.len(), span_of(line));
            return Err(match !wraps && (total == size || has_two_rows) {
                true => error
                    .help("twsearch wants each row on one line; ksolve+ lets rows wrap")
                    .flag_help(
                        "twsearch wants each row on one line; `--from ksolve` lets rows wrap",
                    ),
                false => error,
            });
        }
        let (fault, span) = match lines.nth(2) {
            Some(third) => ("a third row", span_of(third)),
            None if total == 0 => ("no rows", name.span),
            None => return Ok(()),
        };
        Err(Diagnostic::error(
            "row-count",
            format!("the set {} has {fault}", quoted(name.value)),
        )
        .at(span, fault)
        .help("after a set's name comes a row of pieces, and perhaps a row of twists"))
    }
}

fn looks_numeric(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '?' | '-' | '+' | '−' | '–' | ','))
}

fn unknown_set(word: Word, puzzle: &Puzzle) -> Diagnostic {
    if looks_numeric(word.value) {
        return Diagnostic::error("syntax", "this row belongs to no set")
            .at(word.span, "expected the name of a set")
            .help("put the set's name on the line before");
    }
    let known = puzzle.kinds().iter().map(|kind| kind.name.as_str());
    Diagnostic::unknown("unknown-set", "set", word, known.chain(["End"]))
}
