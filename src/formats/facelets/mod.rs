//! Reads a state typed in sticker by sticker, in the order of the puzzle's `face` statements.

mod colours;
mod layout;
mod matching;
mod orbits;
mod order;
mod proofread;
mod symbols;
mod typed;

use self::layout::{Layout, face_letters};
use self::order::COMMON_ORDERS;
pub use self::order::Order;
pub use self::proofread::doubtful_stickers;
use self::symbols::read_symbols;
pub use self::typed::typed_facelets;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::Spanned;
use crate::base::text::quoted;
use crate::model::{Board, Puzzle, State, Stickers};

/// `order` is that of the typed stickers, if not the file's. `None` comes with an error.
pub fn read_facelets(
    text: Spanned<&str>,
    puzzle: &Puzzle,
    order: Option<&Order>,
    diagnostics: &mut Diagnostics,
) -> Option<State> {
    let layout = Layout::new(puzzle);
    let typed = diagnostics.keep(read_symbols(text, &layout))?;
    let symbols = order.map_or_else(|| typed.clone(), |order| order.sorted(&typed));
    let mut own = Diagnostics::default();
    let state = fit(&layout, &symbols, &mut own);
    if state.is_none()
        && let Some(cause) = likelier_cause(&layout, &typed, &symbols)
    {
        diagnostics.push(cause.at(text.span, "these stickers"));
        return None;
    }
    for diagnostic in own.errors.into_iter().chain(own.warnings) {
        diagnostics.push(diagnostic);
    }
    state
}

fn fit(layout: &Layout, symbols: &[Spanned<char>], diagnostics: &mut Diagnostics) -> Option<State> {
    let colours = colours::read(layout, symbols, diagnostics);
    let colours = diagnostics.keep(colours)?;
    matching::state(layout, symbols, &colours, diagnostics)
}

/// Stickers that fit no pieces are more often typed in another order than wrong.
fn likelier_cause(
    layout: &Layout,
    typed: &[Spanned<char>],
    symbols: &[Spanned<char>],
) -> Option<Diagnostic> {
    const MOST_STICKERS: usize = 2000;
    const MOST_CENTRES: usize = 12;
    let fits = |symbols: &[Spanned<char>]| {
        symbols.len() <= MOST_STICKERS
            && fit(layout, symbols, &mut Diagnostics::default()).is_some()
    };
    let orders = COMMON_ORDERS
        .iter()
        .filter_map(|name| Some((name, Order::named(layout.puzzle, name).ok()?)));
    if let Some((name, _)) = orders
        .into_iter()
        .find(|(_, order)| fits(&order.sorted(typed)))
    {
        let message = format!(
            "these stickers fit no pieces as they stand, but they do in the layout {}",
            quoted(name)
        );
        return Some(
            Diagnostic::error("other-layout", message)
                .help("if that is how they were typed, name that layout")
                .flag_help(format!(
                    "if that is how they were typed, add `--layout {name}`"
                )),
        );
    }
    let centres = &layout.fixed[..if layout.fixed.len() <= MOST_CENTRES {
        layout.fixed.len()
    } else {
        0
    }];
    let mut pairs = centres.iter().flat_map(|&a| {
        centres
            .iter()
            .filter(move |&&b| a < b)
            .map(move |&b| (a, b))
    });
    let (a, b) = pairs.find(|&(a, b)| {
        let mut exchanged = symbols.to_vec();
        exchanged.swap(a, b);
        fits(&exchanged)
    })?;
    let [a, b] = [a, b].map(|sticker| quoted(&layout.puzzle.faces[layout.solved[sticker]].name));
    let message = format!(
        "two centres are exchanged: the other stickers would fit if those of {a} and {b} changed \
         places"
    );
    Some(
        Diagnostic::error("bad-centres", message).help(
            "centres cannot move; check how they were typed, or whether their caps were swapped",
        ),
    )
}

/// Whether the text is a string of about as many symbols as the puzzle has stickers, rather than a
/// name or an alg.
pub fn is_facelets(puzzle: &Puzzle, text: &str) -> bool {
    const SLIPS: usize = 3;
    let wanted: usize = puzzle.faces.iter().map(|face| face.stickers.len()).sum();
    let symbols = || {
        text.chars()
            .filter(|c| !c.is_whitespace() && *c != '\u{fe0f}')
    };
    let is_plain = symbols().all(|c| c.is_alphabetic() || !c.is_ascii())
        || symbols().all(|c| c.is_ascii_digit());
    let has_long_words = text.split_whitespace().all(|word| word.chars().count() > 3);
    wanted > 2 * SLIPS && symbols().count().abs_diff(wanted) <= SLIPS && is_plain && has_long_words
}

/// The stickers of a board, as [`read_facelets`] reads them. `None` if the puzzle has none, or a
/// piece lacks one.
pub fn spell_facelets(puzzle: &Puzzle, stickers: &Stickers, board: &Board) -> Option<String> {
    let letters = face_letters(puzzle);
    let symbol = |face: Option<usize>| letters.get(face?).copied();
    stickers
        .shown(board)
        .into_iter()
        .map(symbol)
        .collect::<Option<String>>()
        .filter(|text| !text.is_empty())
}
