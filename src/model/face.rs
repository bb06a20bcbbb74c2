//! The stickers of a puzzle, face by face: the order of a facelet string, and the net of its
//! pictures.

use std::f64::consts::PI;

use super::ids::Slot;

/// A point of a face before it is turned: in sides from its middle, with y downwards.
pub type FacePoint = [f64; 2];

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
    /// One for each sticker; or none, if the stickers lie as [`Shape`] describes.
    pub polygons: Vec<Vec<FacePoint>>,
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

impl Shape {
    pub fn sides(self) -> usize {
        match self {
            Self::Triangle => 3,
            Self::Square => 4,
            Self::Pentagon => 5,
        }
    }

    pub fn inradius(self) -> f64 {
        0.5 / (PI / self.sides() as f64).tan()
    }

    pub fn circumradius(self) -> f64 {
        0.5 / (PI / self.sides() as f64).sin()
    }

    /// Degrees clockwise from straight up. Corner 0 is the apex, or a square's top left.
    pub fn corner_angle(self, corner: usize) -> f64 {
        let first = if self == Self::Square { -45.0 } else { 0.0 };
        first + 360.0 * corner as f64 / self.sides() as f64
    }

    pub fn corner(self, corner: usize) -> FacePoint {
        let (sin, cos) = self.corner_angle(corner).to_radians().sin_cos();
        [sin * self.circumradius(), -cos * self.circumradius()]
    }
}

impl Outline {
    /// The direction of the side that follows this corner, in degrees clockwise from straight up.
    pub fn side_angle(self, side: usize) -> f64 {
        let shape = self.shape;
        self.turn + f64::midpoint(shape.corner_angle(side), shape.corner_angle(side + 1))
    }

    /// A face of the same shape that lies along this side.
    pub fn beyond(self, side: usize) -> Self {
        let (sin, cos) = self.side_angle(side).to_radians().sin_cos();
        let apart = 2.0 * self.shape.inradius();
        let flip = 180.0 * (self.shape.sides() % 2) as f64;
        Self {
            x: self.x + sin * apart,
            y: self.y - cos * apart,
            turn: (self.turn + flip) % 360.0,
            ..self
        }
    }

    /// With its position as [`to_net_precision`] gives it.
    pub fn rounded(self) -> Self {
        let [x, y] = [self.x, self.y].map(to_net_precision);
        Self { x, y, ..self }
    }
}

/// To four places, which is finer than any picture shows, and with no negative zero.
pub fn to_net_precision(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}
