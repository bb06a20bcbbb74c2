//! Reads a description or a name, and writes the `.puzzle` file for it.

use super::known::KNOWN;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::{Source, Spanned};
use crate::base::text::{closest, quoted};
use crate::formats::puzzle::{
    products, read_depth, refusal, spell_depth, spell_string, write_puzzle,
};
use crate::formats::writing::{Losses, wrapped};
use crate::geometry::{Action, Design, Feature, MOST_PLANES, Planes, Refusal, Solid, cut};
use crate::model::{Document, Move};

/// A decimal that is longer than this stands for a number that it cannot spell.
const LONGEST_MEANT: usize = 10;
const EXAMPLE: &str = "a description is a solid and its cuts, like `c f 1/3 v 0`";

pub struct Description {
    title: Option<String>,
    design: Design,
    /// Of each depth.
    spellings: Vec<String>,
}

/// By its name or its first letter, in any letter case.
fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, typed: &str) -> Option<T> {
    let spells = |name: &str| {
        [name, &name[..1]]
            .iter()
            .any(|n| n.eq_ignore_ascii_case(typed))
    };
    all.iter().copied().find(|&each| spells(name(each)))
}

pub fn solid_named(word: Spanned<&str>) -> Result<Solid, Diagnostic> {
    let known = Solid::ALL.map(Solid::name).into_iter();
    named(&Solid::ALL, Solid::name, word.value)
        .ok_or_else(|| Diagnostic::unknown("unknown-solid", "regular solid", word, known))
}

pub fn feature_named(word: Spanned<&str>) -> Result<Feature, Diagnostic> {
    let known = Feature::ALL.map(Feature::name).into_iter();
    named(&Feature::ALL, Feature::name, word.value)
        .ok_or_else(|| Diagnostic::unknown("unknown-cut", "sort of cut", word, known))
}

impl Description {
    /// With one depth.
    pub fn new(solid: Solid, planes: Planes, spelling: String) -> Self {
        let planes = vec![planes];
        Self {
            title: None,
            design: Design { solid, planes },
            spellings: vec![spelling],
        }
    }

    /// A description, or the name of a well-known puzzle.
    pub fn read(source: &Source) -> Result<Self, Diagnostic> {
        let (text, whole) = (source.text().trim(), source.span_of(source.text()));
        if let Some((name, description)) = KNOWN.iter().find(|pair| are_alike(pair.0, text)) {
            let described = Self::described(&Source::new(*name, *description))?;
            return Ok(described.titled(name));
        } else if let Some(layers) = cube_layers(text) {
            let cube = Self::cube(layers).map_err(|error| error.at(whole, "too many layers"))?;
            return Ok(cube.titled(text));
        }
        let first = text.split_whitespace().next().unwrap_or_default();
        if named(&Solid::ALL, Solid::name, first).is_some() {
            return Self::described(source);
        }
        let message = format!("{} is no description and no known puzzle", quoted(text));
        let error = Diagnostic::error("unknown-puzzle", message).at(whole, "unknown");
        Err(match closest(text, KNOWN.iter().map(|pair| pair.0)) {
            Some(likely) => error.help(format!("did you mean {}?", quoted(likely))),
            None => error.help(format!("{EXAMPLE}; `invariant list` gives the names")),
        })
    }

    fn titled(self, title: &str) -> Self {
        let title = Some(title.to_owned());
        Self { title, ..self }
    }

    fn uncut(solid: Solid) -> Self {
        let planes = Vec::new();
        Self {
            title: None,
            design: Design { solid, planes },
            spellings: Vec::new(),
        }
    }

    fn cube(layers: usize) -> Result<Self, Diagnostic> {
        let mut cube = Self::uncut(Solid::Cube);
        if layers > MOST_PLANES {
            return Err(refusal(Refusal::TooManyPlanes, &cube.design));
        }
        for steps in (layers % 2..layers).step_by(2) {
            let (feature, depth) = (Feature::Face, steps as f64 / layers as f64);
            cube.design.planes.push(Planes { feature, depth });
            cube.spellings.push(spell_depth(depth));
        }
        Ok(cube)
    }

    /// The text must not be blank.
    fn described(source: &Source) -> Result<Self, Diagnostic> {
        let words: Vec<Spanned<&str>> = (source.text().split_whitespace())
            .map(|value| Spanned {
                value,
                span: source.span_of(value),
            })
            .collect();
        let mut description = Self::uncut(solid_named(words[0])?);
        if let Some(extra) = words.get(2 * MOST_PLANES) {
            let error = refusal(Refusal::TooManyPlanes, &description.design);
            return Err(error.at(extra.span, "too many"));
        }
        for pair in words[1..].chunks(2) {
            let feature = feature_named(pair[0])?;
            let &[_, Spanned { value, span }] = pair else {
                let error = Diagnostic::error("syntax", "this cut has no depth");
                return Err(error.at(pair[0].span, "wanted a number next").help(EXAMPLE));
            };
            let depth = read_depth(value, span).map_err(|error| error.help(EXAMPLE))?;
            let is_rounded = value.len() > LONGEST_MEANT && value.parse::<f64>().is_ok();
            let exact = is_rounded.then(|| spell_depth(depth));
            let exact = exact.filter(|exact| !exact.contains('.'));
            // A comment is no part of a depth, and would swallow what follows it.
            let typed = value.split('#').next().unwrap_or_default();
            description.spellings.push(exact.unwrap_or(typed.into()));
            description.design.planes.push(Planes { feature, depth });
        }
        Ok(description)
    }

    fn statement(&self) -> String {
        let planes = self.design.planes.iter().zip(&self.spellings);
        let planes = planes.map(|(planes, depth)| format!("{} {depth}", planes.feature.name()));
        let head = format!("cut {} {{", self.design.solid.name());
        format!("{} }}\n", wrapped(&head, planes, "  ").trim_end())
    }

    /// The file with the `cut` statement.
    pub fn file(&self) -> String {
        let title = self.title.iter();
        let title = title.map(|title| format!("puzzle {}\n\n", spell_string(title)));
        format!(
            "{}# A depth is a distance from the centre. The faces are at 1.\n\
             # Only turns that keep the solid's shape count: nothing jumbles.\n{}",
            title.collect::<String>(),
            self.statement()
        )
    }

    /// The file with the plain statements that the `cut` stands for.
    pub fn plain_file(&self) -> Result<String, Diagnostic> {
        let mut made = cut(&self.design).map_err(|why| refusal(why, &self.design))?;
        for turn in &mut made.turns {
            let role = turn.action.role();
            let (Action::Generator(motion) | Action::Rotation(motion)) = &mut turn.action else {
                continue;
            };
            made.puzzle.add_move(Move {
                name: turn.name.clone(),
                role,
                motion: std::mem::take(motion),
                span: Default::default(),
                sites: Vec::new(),
            });
        }
        let document = Document {
            title: self.title.clone(),
            puzzle: made.puzzle,
            ..Document::default()
        };
        let losses = &mut Losses {
            format: "",
            diagnostics: &mut Diagnostics::default(),
        };
        let statement = self.statement();
        let origin: String = statement
            .lines()
            .map(|line| format!("# {line}\n"))
            .collect();
        let statements = write_puzzle(&document, losses);
        Ok(format!("{origin}\n{statements}\n{}", products(&made.turns)))
    }
}

/// Letter case, blanks, hyphens and apostrophes make no difference to a name.
fn are_alike(name: &str, typed: &str) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    letters(name).eq_ignore_ascii_case(&letters(typed))
}

/// The N of `NxNxN`.
fn cube_layers(name: &str) -> Option<usize> {
    let sizes: Vec<&str> = name.split(['x', 'X', '×']).collect();
    let is_number = !sizes[0].is_empty() && sizes[0].bytes().all(|byte| byte.is_ascii_digit());
    (is_number && sizes == [sizes[0]; 3]).then(|| sizes[0].parse().unwrap_or(usize::MAX))
}
