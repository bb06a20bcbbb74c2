//! The stickers of a puzzle, face by face: the order of a facelet string, and the net of its
//! pictures.

use super::ids::Slot;

/// The stickers that share a colour on the solved puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub name: String,
    /// As written: a colour's name, or `#rrggbb`.
    pub colour: Option<String>,
    pub outline: Option<Outline>,
    /// `None` is a sticker that never moves, such as a cube's centre. No slot appears twice in a
    /// puzzle.
    pub stickers: Vec<Option<Slot>>,
}

/// Where a face lies in the net. Its sides have length 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    pub shape: Shape,
    /// The centre: x to the right and y downwards.
    pub x: f64,
    pub y: f64,
    /// Degrees clockwise. At 0 the face stands on a side.
    pub turn: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// n² stickers, by rows from the top left. Or 5, as on a skewb: the centre, then the corners
    /// clockwise from the top left. Or 8, as on a helicopter cube: each of those corners, and then
    /// the triangle inside it.
    Square,
    /// n² stickers, by rows of 1, 3, 5, … from the apex.
    Triangle,
    /// 11 stickers: the centre, then corners and edges in turn, clockwise from the top corner.
    Pentagon,
}
