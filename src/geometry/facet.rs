//! Faces in space, found by folding up a net.

use super::solid::Solid;
use super::vector::Vector;
use crate::model::{FacePoint, Outline};

/// How far a face of a net may lie from its exact place, in sides, and from its turn, in degrees.
const SLACK: f64 = 0.02;
const SLACK_DEGREES: f64 = 1.0;

/// A face of a solid.
#[derive(Clone, Debug)]
pub struct Facet {
    /// Also its unit normal.
    pub centre: Vector,
    /// Clockwise from outside, as [`Shape::corner_angle`](crate::model::Shape) numbers them.
    pub corners: Vec<Vector>,
    /// The axes of a [`FacePoint`], each as long as a side.
    pub right: Vector,
    pub down: Vector,
}

impl Facet {
    fn new(solid: Solid, corners: Vec<Vector>) -> Self {
        let centre = Vector::middle(corners.iter().copied());
        let to_corner = (corners[0] - centre).unit() * solid.side();
        let up = to_corner.turned(centre, -solid.shape().corner_angle(0));
        Self {
            centre,
            corners,
            right: up.turned(centre, 90.0),
            down: -up,
        }
    }

    pub fn point(&self, [x, y]: FacePoint) -> Vector {
        self.centre + self.right * x + self.down * y
    }

    /// The middle of the side that follows this corner.
    pub fn side_middle(&self, side: usize) -> Vector {
        (self.corners[side] + self.corners[(side + 1) % self.corners.len()]) * 0.5
    }

    /// The face across `side`, which it knows as `its_side`. A half turn about the middle of that
    /// edge takes the one face to the other.
    fn neighbour(&self, solid: Solid, side: usize, its_side: usize) -> Self {
        let axis = self.side_middle(side).unit();
        let half_turned = |&corner: &Vector| axis * (2.0 * axis.dot(corner)) - corner;
        let mut corners: Vec<Vector> = self.corners.iter().map(half_turned).collect();
        corners.rotate_left(side);
        corners.rotate_right(its_side);
        Self::new(solid, corners)
    }
}

/// Folds a net into a regular solid, with its first face towards the viewer just as the net shows
/// it. `None` if it is not the net of one.
pub fn fold(net: &[Outline]) -> Option<Vec<Facet>> {
    let suits = |solid: &Solid| {
        solid.face_count() == net.len() && net.iter().all(|face| face.shape == solid.shape())
    };
    let solid = Solid::ALL.into_iter().find(suits)?;
    let mut facets = vec![None; net.len()];
    let mut waiting = vec![(0, front(solid, net[0].turn))];
    while let Some((face, facet)) = waiting.pop() {
        for side in 0..solid.shape().sides() {
            let unfolded = (0..net.len()).filter(|&other| facets[other].is_none());
            for other in unfolded {
                if let Some(its_side) = hinge(net[face], side, net[other]) {
                    waiting.push((other, facet.neighbour(solid, side, its_side)));
                }
            }
        }
        facets[face] = Some(facet);
    }
    let facets: Vec<Facet> = facets.into_iter().collect::<Option<_>>()?;
    let overlaps = |at: usize| {
        facets[..at]
            .iter()
            .any(|f| f.centre.is_at(facets[at].centre))
    };
    (!(0..facets.len()).any(overlaps)).then_some(facets)
}

fn front(solid: Solid, turn: f64) -> Facet {
    let shape = solid.shape();
    let top = Vector::Z + Vector::Y * (solid.side() * shape.circumradius());
    let corner = |number| top.turned(Vector::Z, turn + shape.corner_angle(number));
    Facet::new(solid, (0..shape.sides()).map(corner).collect())
}

/// The side of `other` that lies along this side of `face`, if one does.
fn hinge(face: Outline, side: usize, other: Outline) -> Option<usize> {
    let beyond = face.beyond(side);
    if (beyond.x - other.x).hypot(beyond.y - other.y) > SLACK {
        return None;
    }
    (0..other.shape.sides()).find(|&its_side| {
        let apart = (other.side_angle(its_side) - face.side_angle(side)).rem_euclid(360.0);
        (apart - 180.0).abs() < SLACK_DEGREES
    })
}
