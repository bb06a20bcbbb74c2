//! Reads a GAP file as data: its generators become moves, and its points the stickers of pieces.

use rustc_hash::{FxHashMap, FxHashSet};

use super::script::Script;
use super::stickers::{Slots, from_points};
use super::tokens;
use super::value::Value;
use crate::algebra::necklace::Necklace;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::{Source, Spanned};
use crate::model::{Document, Look, Puzzle, Slot};

pub fn read_gap(source: &Source, group: Option<&str>, diagnostics: &mut Diagnostics) -> Document {
    let text = tokens::with_lines_joined(source.text());
    let script = Script::read(&text, diagnostics);
    if diagnostics.has_errors() {
        return Document::default();
    }
    let puzzle = puzzle(&script, source, group, diagnostics);
    Document {
        puzzle: diagnostics.keep(puzzle).unwrap_or_default(),
        ..Document::default()
    }
}

fn puzzle(
    script: &Script,
    source: &Source,
    group: Option<&str>,
    diagnostics: &mut Diagnostics,
) -> Result<Puzzle, Diagnostic> {
    let generators = script.generators(source, group, diagnostics)?;
    let mut puzzle = from_points(&generators, &script.permutations(), diagnostics)?;
    if let Some(classes) = script.variable("ip") {
        let slots = puzzle.points.clone();
        set_looks(&mut puzzle, &slots, classes)?;
    }
    Ok(puzzle)
}

/// PuzzleGeometry's `ip` lists sets of points, and states look the same when each set lies in the
/// same places.
fn set_looks(
    puzzle: &mut Puzzle,
    slots: &Slots,
    classes: Spanned<&Value>,
) -> Result<(), Diagnostic> {
    let fault = |message: &str| {
        Diagnostic::error("bad-classes", message)
            .at(classes.span, "read as the classes of identical pieces")
            .help("write it like `ip := [[1, 4], [7]];`, or rename the variable")
    };
    let (mut colours, mut seen) = (FxHashMap::default(), FxHashSet::default());
    classes.value.check_known(classes.span)?;
    let malformed = || fault("`ip` must be a list of lists of points");
    for (colour, class) in classes
        .value
        .items(classes.span)
        .map_err(|_| malformed())?
        .iter()
        .enumerate()
    {
        for item in class.items(classes.span).map_err(|_| malformed())? {
            let &Value::Integer(point) = item else {
                return Err(malformed());
            };
            if !seen.insert(point) {
                return Err(fault(&format!("`ip` lists the point {point} twice")));
            }
            colours.extend(
                u32::try_from(point)
                    .ok()
                    .and_then(|point| Some((*slots.get(&point)?, colour))),
            );
        }
    }
    let mut firsts = FxHashMap::default();
    for place in puzzle.place_ids() {
        let round = (0..puzzle.fold(place)).map(|index| {
            colours
                .get(&Slot { place, index })
                .copied()
                .unwrap_or(usize::MAX)
        });
        let Necklace {
            beads,
            start,
            period,
        } = Necklace::new(round.collect());
        let class = *firsts
            .entry((puzzle.place(place).kind, beads))
            .or_insert(place);
        puzzle.place_mut(place).look = Look {
            class,
            offset: start,
            visible: period,
        };
    }
    Ok(())
}
