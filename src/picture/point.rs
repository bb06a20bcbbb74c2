//! Points of the plane, with y downwards as in SVG.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// `degrees` clockwise from straight up.
    pub fn polar(length: f64, degrees: f64) -> Self {
        at(0.0, -length).turned(degrees)
    }

    pub fn middle(points: &[Self]) -> Self {
        points
            .iter()
            .fold(Self::default(), |sum, &point| sum + point)
            * (1.0 / points.len() as f64)
    }

    /// Clockwise about the origin.
    pub fn turned(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        at(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }
}

/// A polygon, scaled about its middle.
pub fn shrunk(polygon: &[Point], share: f64) -> Vec<Point> {
    let middle = Point::middle(polygon);
    polygon
        .iter()
        .map(|&corner| middle.towards(corner, share))
        .collect()
}

/// Clockwise from the top left.
pub fn rectangle(corner: Point, size: Point) -> Vec<Point> {
    vec![
        corner,
        corner + at(size.x, 0.0),
        corner + size,
        corner + at(0.0, size.y),
    ]
}

/// To a tenth of a pixel. The nudge keeps exact halves, which are common, from depending on a
/// platform's sines.
pub fn rounded(number: f64) -> f64 {
    (number * 10.0 + 1e-6).round() / 10.0 + 0.0
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", rounded(self.x), rounded(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        at(self.x * factor, self.y * factor)
    }
}
