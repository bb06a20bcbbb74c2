//! Points and directions of space: x to the right, y up and z towards the viewer.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Vector {
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);

    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub fn middle(points: impl ExactSizeIterator<Item = Self>) -> Self {
        let share = 1.0 / points.len() as f64;
        points.fold(Self::default(), Add::add) * share
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// For the corners and middles of a solid, which either coincide or lie far apart.
    pub fn is_at(self, other: Self) -> bool {
        (self - other).dot(self - other) < 1e-6
    }

    /// Clockwise, as seen from where the unit vector `axis` points.
    pub fn turned(self, axis: Self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let along = axis * axis.dot(self);
        along + (self - along) * cos + self.cross(axis) * sin
    }

    /// The clockwise angle about the unit vector `axis` from `start` to here, as a share of a turn.
    pub fn bearing(self, axis: Self, start: Self) -> f64 {
        let ahead = start - axis * axis.dot(start);
        (self.dot(ahead.cross(axis)).atan2(self.dot(ahead)) / TAU).rem_euclid(1.0)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}
