//! The JSON forms of what was found out about assemblies. Counts are decimal strings.

use std::collections::BTreeMap;

use num_traits::Zero;
use schemars::JsonSchema;
use serde::Serialize;

use crate::assembly::{Colouring, Finding, Findings, Method, Solution};
use crate::model::assembly::{Assemblies, Assembly, Cell, Label, Piece, UpTo};

/// The arrangements of one assembly.
#[derive(Serialize, JsonSchema)]
pub struct AssemblyJson {
    name: String,
    /// With the region held still; null if undecided.
    arrangements: Option<String>,
    /// Null if undecided.
    up_to_rotation: Option<String>,
    /// Null if undecided.
    up_to_reflection: Option<String>,
    /// Why a count is null.
    undecided: Option<String>,
    /// How the arrangements were counted.
    method: Option<MethodJson>,
    /// Why there are no arrangements; null unless the count is 0.
    proof: Option<ProofJson>,
    /// The standard die that the assembly shows, if any.
    die: Option<DieJson>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum MethodJson {
    Colouring,
    Search,
    Sweep,
    Skeletons {
        solvable: Vec<SystemsJson>,
        /// Skeletons, whole or begun, whose system has no solution.
        inconsistent: String,
    },
}

/// Skeletons whose system over F2 has 2^dimension solutions.
#[derive(Serialize, JsonSchema)]
struct SystemsJson {
    skeletons: String,
    dimension: u32,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ProofJson {
    /// Every case was tried.
    Search,
    /// The region's weight differs from the solids' total.
    Colouring {
        modulus: u32,
        /// `[x, y, z, weight]` for each cell of the region.
        weights: Vec<[i32; 4]>,
        /// What each solid weighs wherever it lies.
        solids: BTreeMap<String, u32>,
        /// Whether that holds only for the placements that `put` and `show` allow.
        uses_rules: bool,
    },
}

#[derive(Serialize, JsonSchema)]
struct DieJson {
    /// `left-handed` or `right-handed`.
    hand: String,
    /// The label of the spots.
    label: String,
}

/// One arrangement of an assembly.
#[derive(Serialize, JsonSchema)]
pub struct ArrangementJson {
    assembly: String,
    /// Whether the assembly can be built; null if undecided.
    exists: Option<bool>,
    /// Null unless an arrangement was found.
    pieces: Option<Vec<PieceJson>>,
    /// Why there is none.
    proof: Option<ProofJson>,
    /// Why `exists` is null.
    undecided: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct PieceJson {
    solid: String,
    cells: Vec<[i32; 3]>,
    /// The faces that are not blank.
    labels: Vec<LabelJson>,
}

#[derive(Serialize, JsonSchema)]
struct LabelJson {
    cell: [i32; 3],
    /// `+x`, `-x`, `+y`, `-y`, `+z` or `-z`.
    side: String,
    label: String,
}

pub fn json(model: &Assemblies, findings: &Findings) -> Vec<AssemblyJson> {
    let describe = |(assembly, finding): (&Assembly, &Finding)| {
        let count = |up_to| finding.arrangements(up_to).ok().map(ToString::to_string);
        let is_impossible = finding.arrangements(None).is_ok_and(Zero::is_zero);
        AssemblyJson {
            name: assembly.name.clone(),
            arrangements: count(None),
            up_to_rotation: count(Some(UpTo::Rotation)),
            up_to_reflection: count(Some(UpTo::Reflection)),
            undecided: finding
                .up_to_reflection
                .as_ref()
                .err()
                .map(ToString::to_string),
            method: finding
                .count
                .as_ref()
                .ok()
                .map(|count| method(&count.method)),
            proof: is_impossible.then(|| proof(model, finding.colouring())),
            die: finding.die.map(|die| DieJson {
                hand: die.hand.to_string(),
                label: model.label_name(die.label).to_owned(),
            }),
        }
    };
    model
        .assemblies
        .iter()
        .zip(&findings.assemblies)
        .map(describe)
        .collect()
}

fn method(method: &Method) -> MethodJson {
    match method {
        Method::Colouring(_) => MethodJson::Colouring,
        Method::Search => MethodJson::Search,
        Method::Sweep => MethodJson::Sweep,
        Method::Skeletons(skeletons) => {
            let systems = |&(dimension, count): &(u32, u64)| SystemsJson {
                skeletons: count.to_string(),
                dimension,
            };
            let solvable = skeletons.solvable.iter().map(systems).collect();
            MethodJson::Skeletons {
                solvable,
                inconsistent: skeletons.inconsistent.to_string(),
            }
        }
    }
}

fn proof(model: &Assemblies, colouring: Option<&Colouring>) -> ProofJson {
    colouring.map_or(ProofJson::Search, |colouring| ProofJson::Colouring {
        modulus: colouring.modulus,
        weights: colouring
            .weights
            .iter()
            .map(|&(Cell([x, y, z]), weight)| [x, y, z, weight as i32])
            .collect(),
        solids: colouring
            .solids
            .iter()
            .map(|&(solid, weight)| (model.solids[solid].name.clone(), weight))
            .collect(),
        uses_rules: colouring.uses_rules,
    })
}

pub fn solutions_json(model: &Assemblies, solutions: &[Solution]) -> Vec<ArrangementJson> {
    let piece = |piece: &Piece| {
        let marked = piece
            .body
            .faces()
            .filter(|&(_, label)| label != Label::BLANK);
        let labels = marked.map(|(face, label)| LabelJson {
            cell: face.cell.0,
            side: face.side.to_string(),
            label: model.label_name(label).to_owned(),
        });
        let cells = piece.body.cells().map(|cell| cell.0).collect();
        PieceJson {
            solid: model.solids[piece.solid].name.clone(),
            cells,
            labels: labels.collect(),
        }
    };
    let describe = |(assembly, solution): (&Assembly, &Solution)| {
        let unknown = ArrangementJson {
            assembly: assembly.name.clone(),
            exists: None,
            pieces: None,
            proof: None,
            undecided: None,
        };
        match solution {
            Solution::Found(found) => ArrangementJson {
                exists: Some(true),
                pieces: Some(found.pieces.iter().map(piece).collect()),
                ..unknown
            },
            Solution::Impossible(colouring) => ArrangementJson {
                exists: Some(false),
                proof: Some(proof(model, colouring.as_ref())),
                ..unknown
            },
            Solution::Undecided(stopped) => ArrangementJson {
                undecided: Some(stopped.to_string()),
                ..unknown
            },
        }
    };
    model
        .assemblies
        .iter()
        .zip(solutions)
        .map(describe)
        .collect()
}
