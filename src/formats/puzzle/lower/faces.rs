//! `face` statements: the stickers, their colours and the net.

use rustc_hash::FxHashMap;

use super::places::PlaceNames;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::Spanned;
use crate::base::text::{counted, quoted};
use crate::formats::puzzle::syntax::ast;
use crate::model::{Face, Outline, Shape};

/// How far from the origin a face may lie, in side lengths.
const FARTHEST: f64 = 1000.0;

pub fn faces(
    statements: &[ast::Face],
    names: &PlaceNames,
    diagnostics: &mut Diagnostics,
) -> Vec<Face> {
    let (mut face_spans, mut sticker_spans) = (FxHashMap::default(), FxHashMap::default());
    let mut faces = Vec::new();
    for face in statements {
        if let Some(first) = face_spans.insert(face.name.value, face.name.span) {
            diagnostics.push(Diagnostic::duplicate("face", face.name, first));
        }
        let errors_before = diagnostics.errors.len();
        let mut stickers = Vec::new();
        for sticker in &face.stickers {
            let Some(place) = sticker else {
                stickers.push(None);
                continue;
            };
            for slot in names.slots(&[*place], diagnostics) {
                if let Some(first) = sticker_spans.insert(slot.value, slot.span) {
                    let error = Diagnostic::error("sticker-twice", "this slot has two stickers");
                    let help = "spell the place from the slot that lies on this face, like `RFU` \
                        or `a.east`";
                    diagnostics.push(
                        error
                            .at(slot.span, "the second")
                            .at(first, "the first")
                            .help(help),
                    );
                }
                stickers.push(Some(slot.value));
            }
        }
        if diagnostics.errors.len() == errors_before {
            let outline = face
                .outline
                .as_ref()
                .and_then(|each| diagnostics.keep(outline(each, stickers.len())));
            let colour = face
                .colour
                .as_ref()
                .and_then(|each| diagnostics.keep(colour(each)));
            faces.push(Face {
                name: face.name.value.to_owned(),
                colour,
                outline,
                stickers,
            });
        }
    }
    faces
}

fn colour(written: &Spanned<String>) -> Result<String, Diagnostic> {
    let is_valid = match written.value.strip_prefix('#') {
        Some(hex) => hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()),
        None => !written.value.is_empty() && written.value.chars().all(char::is_alphabetic),
    };
    is_valid
        .then(|| written.value.to_lowercase())
        .ok_or_else(|| {
            Diagnostic::error(
                "bad-colour",
                format!("{} is not a colour", quoted(&written.value)),
            )
            .at(written.span, "not a colour")
            .help("write a name such as `red`, or a code such as `\"#ff8800\"`")
        })
}

fn outline(written: &ast::Outline, stickers: usize) -> Result<Outline, Diagnostic> {
    let &ast::Outline {
        sides,
        x,
        y,
        turn,
        span,
    } = written;
    let is_square = stickers > 0 && stickers.isqrt().pow(2) == stickers;
    let (shape, fits, rule) = match sides {
        3 => (
            Shape::Triangle,
            is_square,
            "a triangle holds 1, 4, 9, 16, … stickers",
        ),
        4 => (
            Shape::Square,
            is_square || matches!(stickers, 5 | 8),
            "a square holds 1, 4, 9, 16, … stickers in rows, or 5 or 8 round a diamond",
        ),
        _ => (
            Shape::Pentagon,
            stickers == 11,
            "a pentagon holds 11 stickers",
        ),
    };
    if !fits {
        let message = format!("this shape cannot hold {}", counted(stickers, "sticker"));
        return Err(Diagnostic::error("sticker-count", message)
            .at(span, "the shape")
            .help(rule));
    }
    if [x, y, turn].iter().any(|number| number.abs() > FARTHEST) {
        return Err(
            Diagnostic::limit(FARTHEST, "for the position and turn of a face")
                .at(span, "too large"),
        );
    }
    Ok(Outline { shape, x, y, turn })
}
