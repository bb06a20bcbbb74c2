//! The part of the page about solids and assemblies.

use num_traits::One;

use super::parts::{FigureView, Headline};
use crate::assembly::{Finding, Findings, Method};
use crate::base::text::{counted, listed};
use crate::model::assembly::{Assemblies, Assembly, Touching};
use crate::picture::{Figure, solids};
use crate::report::captions::{colouring_proof, left_out};
use crate::wording::describe_die;

const MOST_ASSEMBLIES: usize = 12;
const MOST_NAMED: usize = 12;
/// Cells in the solids that are drawn, and in the layers of one assembly.
const MOST_CELLS: usize = 1_000;
/// A region of more cells is not drawn at all.
const LARGEST_REGION: usize = 4_000;

pub struct AssembliesView {
    pub summary: String,
    pub solids: Gallery,
    pub list: Vec<AssemblyView>,
    pub left_out: Option<String>,
}

pub struct AssemblyView {
    pub name: String,
    pub task: String,
    pub headlines: Vec<Headline>,
    /// How the count was proved, or why it was not.
    pub method: Option<String>,
    pub galleries: Vec<Gallery>,
}

/// Figures under one heading.
pub struct Gallery {
    pub heading: &'static str,
    pub paragraphs: Vec<String>,
    pub figures: Vec<FigureView>,
    pub left_out: Option<String>,
}

impl Gallery {
    fn new(heading: &'static str, paragraphs: Vec<String>, figures: Vec<Figure>) -> Self {
        Self {
            heading,
            paragraphs,
            figures: FigureView::all(figures),
            left_out: None,
        }
    }

    fn of_layers(
        heading: &'static str,
        paragraphs: Vec<String>,
        (figures, all): (Vec<Figure>, usize),
    ) -> Self {
        Self {
            left_out: left_out(all, figures.len(), "higher layer"),
            ..Self::new(heading, paragraphs, figures)
        }
    }
}

impl AssembliesView {
    pub fn new(model: &Assemblies, findings: &Findings) -> Self {
        let (figures, pieces) = (
            solids::solids(model, MOST_CELLS),
            model.solids.iter().map(|solid| solid.copies).sum(),
        );
        let is_marked = model.solids.iter().any(|solid| !solid.body.is_blank());
        let legend = is_marked.then(|| {
            "A marked solid is seen from two opposite corners, so that all six sides show."
                .to_owned()
        });
        let shown = model
            .assemblies
            .iter()
            .zip(&findings.assemblies)
            .take(MOST_ASSEMBLIES);
        Self {
            summary: format!(
                "{} with {} in all",
                counted(pieces, "piece"),
                counted(model.volume() as usize, "cell")
            ),
            solids: Gallery {
                left_out: left_out(model.solids.len(), figures.len(), "more solid"),
                ..Gallery::new("", legend.into_iter().collect(), figures)
            },
            list: shown
                .map(|(assembly, finding)| AssemblyView::new(model, assembly, finding))
                .collect(),
            left_out: left_out(
                model.assemblies.len(),
                MOST_ASSEMBLIES,
                "further assembly statement",
            ),
        }
    }
}

impl AssemblyView {
    fn new(model: &Assemblies, assembly: &Assembly, finding: &Finding) -> Self {
        let die = finding
            .die
            .map(|die| describe_die(model, die.hand, Some(die.label)).replace('`', ""));
        Self {
            name: assembly.name.clone(),
            task: task(model, assembly, die),
            headlines: headlines(finding),
            method: method(finding),
            galleries: galleries(model, assembly, finding),
        }
    }
}

fn task(model: &Assemblies, assembly: &Assembly, die: Option<String>) -> String {
    let region = match assembly.region.as_box() {
        Some([x, y, z]) => format!("a box of {x} × {y} × {z}"),
        None => format!("a region of {}", counted(assembly.region.size(), "cell")),
    };
    let touching = match &assembly.touching {
        Touching::Anything => None,
        Touching::Equal => Some("Faces that touch must carry the same label.".to_owned()),
        Touching::Pairs(pairs) => {
            let pairs = pairs
                .iter()
                .map(|&(a, b)| format!("{}:{}", model.label_name(a), model.label_name(b)));
            Some(format!(
                "Only these labels may touch: {}.",
                listed(pairs, MOST_NAMED)
            ))
        }
    };
    let sentences = [
        Some(format!("Fill {region} with all the pieces.")),
        touching,
        assembly.show.as_ref().map(|_| {
            format!(
                "The outside must show {}.",
                die.as_deref().unwrap_or("the given labels")
            )
        }),
        (!assembly.different.is_empty()).then(|| {
            format!(
                "No label may repeat within {}.",
                counted(assembly.different.len(), "given set") + " of faces"
            )
        }),
        assembly
            .flat
            .then(|| "Pieces are never turned over.".to_owned()),
        (!assembly.puts.is_empty()).then(|| {
            format!(
                "The position of {} is given.",
                counted(assembly.puts.len(), "piece")
            )
        }),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn headlines(finding: &Finding) -> Vec<Headline> {
    let Ok(count) = finding.arrangements(None) else {
        return vec![Headline::new("undecided", "arrangements")];
    };
    let mut headlines = vec![Headline::count(
        count,
        if count.is_one() {
            "arrangement"
        } else {
            "arrangements"
        },
    )];
    let mut symmetries = 1;
    for (classes, label) in [
        (&finding.up_to_rotation, "up to rotation"),
        (&finding.up_to_reflection, "up to reflection"),
    ] {
        headlines.extend(match classes {
            // Without further symmetries the count would only be repeated.
            Ok(found) => (found.symmetries > std::mem::replace(&mut symmetries, found.symmetries))
                .then(|| Headline::count(&found.count, label)),
            Err(_) => Some(Headline::new("undecided", label)),
        });
    }
    headlines
}

fn method(finding: &Finding) -> Option<String> {
    let sentence = match finding.count.as_ref().map(|count| &count.method) {
        Err(why) => return Some(format!("The count is undecided: {why}.")),
        Ok(Method::Colouring(_)) => return None,
        Ok(Method::Search) => "The count comes from a search that leaves out no case.",
        Ok(Method::Sweep) => {
            "The count comes from a sweep across the region, which merges partial packings that \
             end alike."
        }
        Ok(Method::Skeletons(_)) => {
            "Along a straight run of cubes, one pair of opposite labels lies on the axis \
             throughout. Every choice of those pairs was listed, and for each a system of \
             equations mod 2 counts the ways round that they can lie."
        }
    };
    Some(sentence.to_owned())
}

fn galleries(model: &Assemblies, assembly: &Assembly, finding: &Finding) -> Vec<Gallery> {
    const WHY_NOT: &str = "Why it cannot be built";
    let (mut galleries, is_drawn) = (Vec::new(), assembly.region.size() <= LARGEST_REGION);
    match finding.colouring() {
        Some(colouring) if is_drawn && colouring.plainly.is_none() => {
            let layers = solids::colouring(model, colouring, MOST_CELLS);
            return vec![Gallery::of_layers(
                WHY_NOT,
                colouring_proof(model, colouring),
                layers,
            )];
        }
        Some(colouring) => galleries.push(Gallery::new(
            WHY_NOT,
            colouring_proof(model, colouring),
            Vec::new(),
        )),
        None => {}
    }
    match &finding.example {
        _ if !is_drawn => {
            let note = "It is too large to draw on this page.".to_owned();
            galleries.push(Gallery::new("The region", vec![note], Vec::new()));
        }
        None => galleries.push(Gallery::new(
            "The region",
            Vec::new(),
            solids::region(model, assembly),
        )),
        Some(example) => {
            let mut legend = "From above, with x to the right and y upwards.".to_owned();
            if example.pieces.iter().any(|piece| !piece.body.is_blank()) {
                legend += " The label on top of a cell is drawn in its middle, the four round it \
                    at its edges, and the one underneath in a dashed ring.";
            }
            galleries.push(Gallery::new(
                "One arrangement",
                Vec::new(),
                solids::arrangement(model, assembly, example),
            ));
            galleries.push(Gallery::of_layers(
                "Layer by layer",
                vec![legend],
                solids::arrangement_layers(model, example, MOST_CELLS),
            ));
        }
    }
    galleries
}
