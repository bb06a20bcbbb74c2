//! Facelets as they were typed, before any piece is looked for, so that even faulty ones can be
//! shown.

use super::colours;
use super::layout::Layout;
use super::order::Order;
use super::symbols::read_symbols;
use crate::base::diagnostic::Diagnostics;
use crate::base::source::{Span, Spanned};
use crate::model::Puzzle;

/// Each sticker's symbol and, if it can be told, the face whose colour that stands for. `None` if
/// the number of symbols is wrong.
pub fn typed_facelets(
    text: &str,
    puzzle: &Puzzle,
    order: Option<&Order>,
) -> Option<Vec<(char, Option<usize>)>> {
    let layout = Layout::new(puzzle);
    let typed = read_symbols(
        Spanned {
            value: text,
            span: Span::default(),
        },
        &layout,
    )
    .ok()?;
    let symbols = order.map_or_else(|| typed.clone(), |order| order.sorted(&typed));
    let colours = colours::read(&layout, &symbols, &mut Diagnostics::default()).ok();
    // If one symbol is foreign, the others may still be the faces' names.
    let by_name = |symbol: char| {
        puzzle
            .faces
            .iter()
            .position(|face| face.name.chars().eq([symbol]))
    };
    let face = |sticker: usize, symbol| {
        colours
            .as_ref()
            .map(|all| all[sticker])
            .or_else(|| by_name(symbol))
    };
    Some(
        symbols
            .iter()
            .enumerate()
            .map(|(sticker, symbol)| (symbol.value, face(sticker, symbol.value)))
            .collect(),
    )
}
