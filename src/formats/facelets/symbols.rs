//! From typed text to one symbol for each sticker.

use rustc_hash::FxHashSet;

use super::layout::Layout;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Span, Spanned};
use crate::base::text::{counted, listed, printable};

/// One symbol for each sticker.
pub fn read_symbols(
    typed: Spanned<&str>,
    layout: &Layout,
) -> Result<Vec<Spanned<char>>, Diagnostic> {
    let (text, wanted) = (typed.value, layout.solved.len());
    let (whole, start) = (typed.span, typed.span.range().start);
    if wanted == 0 {
        let message = "this puzzle does not say in which order its stickers are typed";
        return Err(Diagnostic::error("no-faces", message)
            .at(whole, "cannot be read")
            .help(
                "use a `.puzzle` file with `face` statements; `invariant new cube3` prints one for \
             the 3x3x3",
            ));
    }
    // A variation selector follows some coloured squares.
    let is_gap = |c: char| c.is_whitespace() || c == '\u{fe0f}';
    let mut symbols: Vec<_> = (text.char_indices().filter(|&(_, c)| !is_gap(c)))
        .map(|(at, value)| Spanned {
            value,
            span: Span::new(start + at, start + at + value.len_utf8()),
        })
        .collect();
    let distinct = |symbols: &[Spanned<char>]| {
        symbols
            .iter()
            .map(|symbol| symbol.value)
            .collect::<FxHashSet<_>>()
            .len()
    };
    if symbols.len() > wanted && distinct(&symbols) > layout.colour_count() {
        symbols.retain(|symbol| !",;/|-\"'[]".contains(symbol.value));
    }
    if distinct(&symbols) > layout.colour_count() {
        symbols
            .iter_mut()
            .for_each(|symbol| symbol.value.make_ascii_uppercase());
    }
    if symbols.len() != wanted {
        let faces = layout
            .puzzle
            .faces
            .iter()
            .map(|face| format!("{} for {}", face.stickers.len(), printable(&face.name)));
        let message = format!(
            "this has {}, but the puzzle has {wanted}",
            counted(symbols.len(), "facelet")
        );
        return Err(Diagnostic::error("facelet-count", message)
            .at(whole, format!("wanted {}", counted(wanted, "symbol")))
            .help(format!(
                "type one symbol for each sticker: {}",
                listed(faces, 12)
            )));
    }
    Ok(symbols)
}
