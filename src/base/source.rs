//! The text of an input file, decoded the same way however it was saved, and positions in it.

use std::ops::Range;
use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A range of bytes in a [`Source`]'s text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    /// The span from the start of `self` to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A value and where it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

/// Named text in which every line ends in `\n` and every exotic blank is a plain space.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: tidy(text.into()),
            line_starts: OnceLock::new(),
        }
    }

    /// Reads UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Windows-1252.
    pub fn decode(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        let encoding = Encoding::for_bom(&bytes)
            .map(|(encoding, _)| encoding)
            .or_else(|| bare_utf16(&bytes));
        let text = match encoding {
            Some(encoding) => decoded(encoding, &bytes),
            None => String::from_utf8(bytes)
                .unwrap_or_else(|error| decoded(WINDOWS_1252, error.as_bytes())),
        };
        Self::new(name, text)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The span of `part`, which must be a slice of [`Self::text`].
    pub fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Span::new(start, start + part.len())
    }

    /// The line, counted from 1, on which `span` starts.
    pub fn line_number(&self, span: Span) -> usize {
        self.line_starts()
            .partition_point(|&start| start <= span.start)
    }

    /// The bytes of a line, counted from 1, without its line end.
    pub fn line(&self, number: usize) -> Range<usize> {
        let starts = self.line_starts();
        starts[number - 1] as usize
            ..starts
                .get(number)
                .map_or(self.text.len(), |&next| next as usize - 1)
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            std::iter::once(0)
                .chain(self.text.match_indices('\n').map(|(at, _)| at as u32 + 1))
                .collect()
        })
    }
}

#[cfg(not(all(feature = "web", target_family = "wasm")))]
fn decoded(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode(bytes).0.into_owned()
}

/// A browser has the same decoders built in, which spares the page's engine their tables.
#[cfg(all(feature = "web", target_family = "wasm"))]
fn decoded(encoding: &'static Encoding, bytes: &[u8]) -> String {
    web_sys::TextDecoder::new_with_label(encoding.name())
        .and_then(|decoder| decoder.decode_with_u8_array(bytes))
        .expect("every browser has these encodings")
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(256)];
    let zeros = |offset| {
        start
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 4 > start.len() => Some(UTF_16LE),
        (even, 0) if even * 4 > start.len() => Some(UTF_16BE),
        _ => None,
    }
}

fn tidy(text: String) -> String {
    if text.is_ascii()
        && !text
            .bytes()
            .any(|byte| matches!(byte, b'\r' | 0x0b | 0x0c | 0x1a))
    {
        return text;
    }
    // Control-Z ends files from DOS. A doubled CR comes from converting line ends twice.
    let text = text
        .trim_end_matches('\u{1a}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n");
    text.chars()
        .filter_map(|c| match c {
            '\r' | '\u{2028}' | '\u{2029}' | '\u{85}' => Some('\n'),
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => None,
            '\n' | '\t' => Some(c),
            _ if c.is_whitespace() => Some(' '),
            _ => Some(c),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 6] = [
            "\u{feff}café a\r\nb".into(),
            "café\u{a0}a\rb".into(),
            b"caf\xe9 a\nb\x1a".into(),
            utf16("\u{feff}café a\nb", u16::to_le_bytes),
            utf16("café a\nb", u16::to_le_bytes),
            utf16("café a\nb", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(Source::decode("f", file).text(), "café a\nb");
        }
    }
}
