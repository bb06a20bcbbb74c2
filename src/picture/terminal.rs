//! A net in the colours of a terminal, so that a slip in typing facelets is seen at once.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use textwrap::core::display_width;

use super::colour::Rgb;
use crate::base::text::{is_command, printable};
use crate::model::{Face, Outline, Shape};

/// A net of more stickers than this from side to side would not fit on a line.
const WIDEST: usize = 48;
/// Up to this many from side to side, each has room for its symbol between blanks.
const WIDEST_SPACED: usize = 28;
const MOST_STICKERS: usize = 1000;

/// `typed` holds each sticker's symbol and, if that is known, the face whose colour it stands for.
/// `None` if there are too many to take in.
pub fn net(faces: &[Face], typed: &[(char, Option<usize>)]) -> Option<String> {
    if typed.len() > MOST_STICKERS {
        return None;
    }
    let colours = Rgb::of_faces(faces);
    let cell = |&(symbol, face): &(char, Option<usize>), width: usize| {
        let colour = face.map_or(Rgb::BARE, |face| colours[face]);
        let style = Style::new()
            .bg_color(Some(nearest(colour).into()))
            .fg_color(Some(nearest(colour.ink()).into()));
        let symbol = if is_command(symbol) {
            "?".to_owned()
        } else {
            symbol.to_string()
        };
        let blanks = width.saturating_sub(display_width(&symbol));
        format!(
            "{style}{}{symbol}{}{style:#}",
            " ".repeat(blanks / 2),
            " ".repeat(blanks - blanks / 2)
        )
    };
    let mut rest = typed;
    let mut by_face = faces.iter().map(|face| {
        (
            face,
            rest.split_off(..face.stickers.len()).unwrap_or_default(),
        )
    });
    let Some(Grid {
        side,
        columns,
        positions,
    }) = Grid::new(faces)
    else {
        let longest = faces
            .iter()
            .map(|face| printable(&face.name).chars().count())
            .max()
            .unwrap_or(0);
        let line = |(face, own): (&Face, &[_])| {
            format!(
                "{:longest$} {}\n",
                printable(&face.name),
                own.iter().map(|each| cell(each, 3)).collect::<String>()
            )
        };
        return Some(by_face.map(line).collect());
    };
    let width = if columns * side <= WIDEST_SPACED {
        3
    } else {
        2
    };
    let mut bands = BTreeMap::<i32, Vec<Option<&[_]>>>::new();
    for ((row, column), (_, own)) in positions.into_iter().zip(&mut by_face) {
        bands.entry(row).or_insert_with(|| vec![None; columns])[column] = Some(own);
    }
    let band = |faces: &Vec<Option<&[_]>>| -> String {
        let part = |row: usize, own: Option<&[_]>| match own {
            Some(own) => own[row * side..][..side]
                .iter()
                .map(|each| cell(each, width))
                .collect(),
            None => " ".repeat(side * width),
        };
        let line = |row| {
            faces
                .iter()
                .map(|&own| part(row, own))
                .collect::<Vec<String>>()
                .join("  ")
        };
        (0..side)
            .map(|row| format!("{}\n", line(row).trim_end()))
            .collect()
    };
    Some(bands.values().map(band).collect::<Vec<_>>().join("\n"))
}

/// A net of equal, upright squares that lie on a grid.
struct Grid {
    side: usize,
    columns: usize,
    /// The row and column of each face.
    positions: Vec<(i32, usize)>,
}

impl Grid {
    fn new(faces: &[Face]) -> Option<Self> {
        let side = faces.first()?.stickers.len().isqrt();
        let position = |face: &Face| {
            let Outline { shape, x, y, turn } = face.outline?;
            let fits =
                shape == Shape::Square && face.stickers.len() == side * side && is_in_rows(face);
            (fits && [turn, x.fract(), y.fract()] == [0.0; 3]).then_some((y as i32, x as i32))
        };
        let mut found: Vec<(i32, i32)> = faces.iter().map(position).collect::<Option<_>>()?;
        let left = found.iter().map(|&(_, x)| x).min()?;
        let positions: Vec<_> = found
            .iter()
            .map(|&(y, x)| (y, (x - left) as usize))
            .collect();
        let columns = positions.iter().map(|&(_, column)| column + 1).max()?;
        found.sort_unstable();
        found.dedup();
        (found.len() == faces.len() && columns * side <= WIDEST).then_some(Self {
            side,
            columns,
            positions,
        })
    }
}

/// Whether no sticker has a slanting side.
fn is_in_rows(face: &Face) -> bool {
    face.polygons.iter().all(|polygon| {
        let mut sides = polygon.windows(2);
        sides.all(|ends| (0..2).any(|axis| (ends[0][axis] - ends[1][axis]).abs() < 1e-6))
    })
}

/// In the cube of 216 colours, which more terminals know than true colour and which no theme
/// changes.
fn nearest(colour: Rgb) -> Ansi256Color {
    let level = |channel: u8| {
        [48, 115, 155, 195, 235]
            .iter()
            .filter(|&&bound| channel >= bound)
            .count() as u8
    };
    Ansi256Color(
        16 + colour
            .channels()
            .into_iter()
            .fold(0, |code, channel| code * 6 + level(channel)),
    )
}
