//! The five regular solids: their measures, and their faces' names, colours and nets.

use std::f64::consts::PI;
use std::ops::Range;

use crate::model::{Outline, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Tetrahedron,
    Cube,
    Octahedron,
    Dodecahedron,
    Icosahedron,
}

/// What a plane faces: the middle of a face, the middle of an edge, or a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Face,
    Edge,
    Vertex,
}

impl Feature {
    pub const ALL: [Self; 3] = [Self::Face, Self::Edge, Self::Vertex];

    pub fn name(self) -> &'static str {
        match self {
            Self::Face => "face",
            Self::Edge => "edge",
            Self::Vertex => "vertex",
        }
    }
}

/// A face of a solid, as the net shows it.
pub struct NamedFace {
    pub name: &'static str,
    pub colour: &'static str,
    pub outline: Outline,
}

/// How a solid unfolds. The lists are words parted by blanks.
struct Unfolding {
    /// In facelet order, as Twizzle names them.
    faces: &'static str,
    colours: &'static str,
    /// The face at the origin, and its turn.
    root: (&'static str, f64),
    /// A face that is laid already, and what hangs on each of its sides; `-` is nothing.
    hinges: &'static [(&'static str, &'static str)],
}

const TETRAHEDRON: Unfolding = Unfolding {
    faces: "F L R D",
    colours: "green red blue yellow",
    root: ("F", 0.0),
    hinges: &[("F", "R D L")],
};

const CUBE: Unfolding = Unfolding {
    faces: "U R F D L B",
    colours: "white red green yellow orange blue",
    root: ("F", 0.0),
    hinges: &[("F", "U R D L"), ("R", "- B")],
};

const OCTAHEDRON: Unfolding = Unfolding {
    faces: "U F R L D BB BR BL",
    colours: "white green red purple yellow blue grey orange",
    root: ("U", 180.0),
    hinges: &[("U", "L - R"), ("R", "BR F"), ("BR", "- BB D"), ("D", "BL")],
};

const DODECAHEDRON: Unfolding = Unfolding {
    faces: "U F L BL BR R C A I BF E D",
    colours: "white green purple yellow blue red cream cyan orange lime pink grey",
    root: ("U", 0.0),
    hinges: &[
        ("U", "BR R F L BL"),
        ("R", "- - - E"),
        ("E", "- D"),
        ("D", "C - BF I A"),
    ],
};

const ICOSAHEDRON: Unfolding = Unfolding {
    faces: "U G J M Q F R E I S B K O P L C H D N A",
    colours: "white blue pink brown cyan green red cream teal gold navy lime magenta silver \
              purple orange violet yellow turquoise grey",
    root: ("F", 180.0),
    hinges: &[
        ("F", "L U R"),
        ("R", "E C"),
        ("E", "- G I"),
        ("I", "S H"),
        ("S", "- J B"),
        ("B", "K D"),
        ("K", "- M"),
        ("L", "- A P"),
        ("P", "O Q"),
        ("O", "- N"),
    ],
};

impl Solid {
    pub const ALL: [Self; 5] = [
        Self::Tetrahedron,
        Self::Cube,
        Self::Octahedron,
        Self::Dodecahedron,
        Self::Icosahedron,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tetrahedron => "tetrahedron",
            Self::Cube => "cube",
            Self::Octahedron => "octahedron",
            Self::Dodecahedron => "dodecahedron",
            Self::Icosahedron => "icosahedron",
        }
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Cube => Shape::Square,
            Self::Dodecahedron => Shape::Pentagon,
            _ => Shape::Triangle,
        }
    }

    pub fn face_count(self) -> usize {
        self.unfolding().faces.split(' ').count()
    }

    /// The turns about an axis through the feature that make a whole turn.
    pub fn order(self, feature: Feature) -> usize {
        match (feature, self) {
            (Feature::Face, _) => self.shape().sides(),
            (Feature::Edge, _) => 2,
            (Feature::Vertex, Self::Octahedron) => 4,
            (Feature::Vertex, Self::Icosahedron) => 5,
            (Feature::Vertex, _) => 3,
        }
    }

    /// The length of an edge.
    pub fn side(self) -> f64 {
        let half_angle = |feature| PI / self.order(feature) as f64;
        let half_dihedral =
            (half_angle(Feature::Vertex).cos() / half_angle(Feature::Face).sin()).asin();
        1.0 / (half_dihedral.tan() * self.shape().inradius())
    }

    /// From the centre to the feature.
    pub fn reach(self, feature: Feature) -> f64 {
        match feature {
            Feature::Face => 1.0,
            Feature::Edge => (self.side() * self.shape().inradius()).hypot(1.0),
            Feature::Vertex => (self.side() * self.shape().circumradius()).hypot(1.0),
        }
    }

    /// What lies across the centre from the feature.
    pub fn opposite(self, feature: Feature) -> Feature {
        match (self, feature) {
            (Self::Tetrahedron, Feature::Face) => Feature::Vertex,
            (Self::Tetrahedron, Feature::Vertex) => Feature::Face,
            _ => feature,
        }
    }

    /// The depths that are worth trying. Where like faces like, a sign changes nothing.
    pub fn depths(self, feature: Feature) -> Range<f64> {
        match self.opposite(feature) {
            same if same == feature => 0.0..self.reach(feature),
            other => -self.reach(other)..self.reach(feature),
        }
    }

    fn unfolding(self) -> &'static Unfolding {
        match self {
            Self::Tetrahedron => &TETRAHEDRON,
            Self::Cube => &CUBE,
            Self::Octahedron => &OCTAHEDRON,
            Self::Dodecahedron => &DODECAHEDRON,
            Self::Icosahedron => &ICOSAHEDRON,
        }
    }

    /// In facelet order. Twizzle gives some faces other names on a puzzle whose faces turn.
    pub fn faces(self, faces_turn: bool) -> Vec<NamedFace> {
        let (unfolding, outlines) = (self.unfolding(), self.outlines());
        let described = unfolding.faces.split(' ').zip(unfolding.colours.split(' '));
        let face = |(name, colour)| NamedFace {
            name: if faces_turn {
                self.turning_name(name)
            } else {
                name
            },
            colour,
            outline: outline_of(&outlines, name),
        };
        described.map(face).collect()
    }

    fn turning_name(self, name: &'static str) -> &'static str {
        match (self, name) {
            (Self::Octahedron, "BB") | (Self::Dodecahedron, "BF") => "B",
            (Self::Dodecahedron, "C") => "FR",
            (Self::Dodecahedron, "A") => "FL",
            (Self::Dodecahedron, "I") => "DL",
            (Self::Dodecahedron, "E") => "DR",
            _ => name,
        }
    }

    fn outlines(self) -> Vec<(&'static str, Outline)> {
        let (shape, (root, turn)) = (self.shape(), self.unfolding().root);
        let (x, y) = (0.0, 0.0);
        let mut laid = vec![(root, Outline { shape, x, y, turn })];
        for &(parent, children) in self.unfolding().hinges {
            let parent = outline_of(&laid, parent);
            let hung = children.split(' ').enumerate();
            let hung = hung.filter(|&(_, child)| child != "-");
            laid.extend(hung.map(|(side, child)| (child, parent.beyond(side))));
        }
        laid
    }
}

fn outline_of(laid: &[(&str, Outline)], name: &str) -> Outline {
    let found = laid.iter().find(|(each, _)| *each == name);
    found
        .expect("every face of a net hangs on an earlier one")
        .1
}
