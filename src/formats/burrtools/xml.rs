//! Gzip and XML, with errors that point into the text.

use std::io::Read;

use flate2::read::MultiGzDecoder;
use roxmltree::{Document, Node, ParsingOptions};

use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Source, Span};
use crate::base::text::{grouped, printable, quoted};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Elements, texts and comments in one file.
const MOST_NODES: u32 = 5_000_000;
/// A saved disassembly nests once for each piece that comes off.
const MOST_NESTED: usize = 500;

/// The bytes themselves, unless they are gzipped.
pub fn unpacked(bytes: Vec<u8>) -> Result<Vec<u8>, Diagnostic> {
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Ok(bytes);
    }
    let mut unpacked = Vec::new();
    let mut decoder = MultiGzDecoder::new(&bytes[..]).take(limits::FILE_BYTES as u64 + 1);
    match decoder.read_to_end(&mut unpacked) {
        Ok(size) if size > limits::FILE_BYTES => Err(Diagnostic::limit(
            limits::FILE_BYTES,
            "bytes in a file, once it is unpacked",
        )),
        Ok(_) => Ok(unpacked),
        Err(error) => Err(Diagnostic::error(
            "bad-gzip",
            format!("this gzip file is damaged: {error}"),
        )
        .help("copy or save it again")),
    }
}

pub fn parse(source: &Source) -> Result<Document<'_>, Diagnostic> {
    let text = source.text();
    check_nesting(text)?;
    let options = ParsingOptions {
        nodes_limit: MOST_NODES,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, options).map_err(|error| {
        if error == roxmltree::Error::NodesLimitReached {
            return Diagnostic::limit(MOST_NODES, "XML nodes");
        }
        let at = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                text.trim_end().len()
            }
            _ => {
                let line = source.line(error.pos().row.max(1) as usize);
                let mut columns = text[line.clone()].char_indices();
                let column = columns.nth(error.pos().col.saturating_sub(1) as usize);
                column.map_or(line.end, |(offset, _)| line.start + offset)
            }
        };
        let why: String = error.to_string().chars().take(200).collect();
        Diagnostic::error(
            "syntax",
            format!("this is not sound XML: {}", printable(&why)),
        )
        .at(Span::new(at, at), "here")
        .help("save the puzzle again from BurrTools")
    })
}

/// The parser recurses, so depth is bounded first.
fn check_nesting(text: &str) -> Result<(), Diagnostic> {
    let (mut depth, mut at) = (0usize, 0);
    while let Some(offset) = text[at..].find('<') {
        let (start, rest) = (at + offset, &text[at + offset..]);
        let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        let skipped = skipped.iter().find(|(opener, _)| rest.starts_with(opener));
        let length = match skipped {
            Some((opener, closer)) => rest[opener.len()..]
                .find(closer)
                .map(|end| opener.len() + end),
            None => tag_length(rest),
        };
        let Some(length) = length else { break };
        if rest.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if skipped.is_none() && !rest[..length].ends_with('/') {
            depth += 1;
        }
        if depth > MOST_NESTED {
            let error = Diagnostic::limit(MOST_NESTED, "elements inside one another");
            return Err(error.at(Span::new(start, start + 1), "too deep"));
        }
        at = start + length;
    }
    Ok(())
}

/// The bytes before the `>` that ends a tag.
fn tag_length(tag: &str) -> Option<usize> {
    let mut quote = None;
    tag.bytes().position(|byte| {
        match quote {
            Some(open) if open == byte => quote = None,
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            _ => {}
        }
        quote.is_none() && byte == b'>'
    })
}

/// The opening of an element, such as `<voxel`.
pub fn span(node: Node) -> Span {
    let start = node.range().start;
    Span::new(start, start + usize::from(node.is_element()))
}

pub fn child<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| child.has_tag_name(name))
}

/// The elements called `name` within the child called `list`.
pub fn listed<'a>(node: Node<'a, 'a>, list: &str, name: &'a str) -> Vec<Node<'a, 'a>> {
    let all = child(node, list)
        .into_iter()
        .flat_map(|list| list.children());
    all.filter(|each| each.has_tag_name(name)).collect()
}

/// An attribute that is a whole number of at most `most`, if it is there.
pub fn optional_number(node: Node, name: &str, most: u64) -> Result<Option<u64>, Diagnostic> {
    let read = |text: &str| match text.trim().parse::<u64>() {
        Ok(number) if number <= most => Ok(number),
        _ => Err(
            Diagnostic::error("bad-number", format!("`{name}` cannot be {}", quoted(text)))
                .at(span(node), "in this element")
                .help(format!("it is a whole number from 0 to {}", grouped(most))),
        ),
    };
    node.attribute(name).map(read).transpose()
}

pub fn number(node: Node, name: &str, most: u64) -> Result<u64, Diagnostic> {
    optional_number(node, name, most)?.ok_or_else(|| {
        let element = quoted(node.tag_name().name());
        Diagnostic::error(
            "missing-attribute",
            format!("this {element} has no `{name}`"),
        )
        .at(span(node), "in this element")
        .help("save the puzzle again from BurrTools")
    })
}
