//! `invariant explain`.

use std::ops::Range;
use std::path::PathBuf;

use super::input::Reading;
use super::limits::Limits;
use super::output::{print, refuse, reject};
use super::{Failure, Finished};
use crate::analysis::{Analysis, Orbit, few_twists};
use crate::check::Status;
use crate::diagnostic::Diagnostic;
use crate::lower::read_alg;
use crate::model::{Move, PlaceId, Puzzle, Role};
use crate::report::{proposition, solution};
use crate::source::{Source, Span, Spanned};

/// Orbits examined in one run.
const MOST_ORBITS: usize = 24;

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// Show the proof of Proposition 1 for this move or alg
    #[arg(long = "move", value_name = "MOVE")]
    chosen: Option<String>,
    /// Without --move: twist only pieces of this kind, or in the orbit of this place
    #[arg(long, value_name = "KIND_OR_PLACE", conflicts_with = "chosen")]
    orbit: Option<String>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let loaded = arguments.reading.load(&arguments.file)?;
    let puzzle = &loaded.document.puzzle;
    if puzzle.places().is_empty() {
        let error = Diagnostic::error("no-places", "only a puzzle with `pieces` has moves to explain");
        return Err(refuse(loaded.source.name(), error.help("`invariant check` explains an assembly")));
    } else if let Some(text) = &arguments.chosen {
        return print(&proposition::text(puzzle, &read_move(puzzle, text)?), Status::Fine);
    }
    let places = arguments.orbit.as_deref().map(|name| places_named(puzzle, name)).transpose()?;
    let (text, is_decided) = arguments.limits.within(loaded.started, |budget| {
        let analysis = Analysis::new(puzzle, budget);
        let is_wanted = |orbit: &Orbit| {
            places.as_ref().is_none_or(|wanted| orbit.places.iter().any(|at| wanted.contains(at)))
        };
        let list = analysis.orbits.list.iter().enumerate();
        let orbits: Vec<_> =
            list.filter(|(_, orbit)| orbit.orientations > 1 && is_wanted(orbit)).map(|(id, _)| id).collect();
        let found = few_twists(&analysis, &orbits[..orbits.len().min(MOST_ORBITS)], budget);
        let is_decided =
            found.iter().all(|each| each.one.is_ok() && each.two.as_ref().is_none_or(Result::is_ok));
        (solution::twists(&analysis, &found, orbits.len() - found.len()), is_decided)
    });
    print(&text, if is_decided { Status::Fine } else { Status::Undecided })
}

/// The places of a kind, or one place.
fn places_named(puzzle: &Puzzle, name: &str) -> Result<Range<PlaceId>, Failure> {
    let kinds = puzzle.kinds().iter().map(|kind| (kind.name.as_str(), kind.first, kind.size));
    let known = kinds.chain(puzzle.place_ids().map(|place| (puzzle.place(place).name.as_str(), place, 1)));
    let found = known.clone().find(|&(each, ..)| each == name);
    found.map(|(_, first, size)| first..PlaceId::new(first.index() + size)).ok_or_else(|| {
        let option = Source::new("--orbit", name);
        let name = Spanned { value: option.text(), span: option.span_of(option.text()) };
        reject(
            &option,
            Diagnostic::unknown("unknown-place", "kind or place", name, known.map(|(each, ..)| each)),
        )
    })
}

/// The value of `--move`: a move's name, or any alg.
pub fn read_move(puzzle: &Puzzle, text: &str) -> Result<Move, Failure> {
    if let Some(id) = puzzle.move_named(text) {
        return Ok(puzzle.move_at(id).clone());
    }
    let option = Source::new("--move", text);
    let motion = read_alg(puzzle, option.text(), Span::new(0, option.text().len()))
        .map_err(|error| reject(&option, error))?;
    Ok(Move {
        name: option.text().to_owned(),
        role: Role::Alias,
        motion,
        span: Span::default(),
        sites: Vec::new(),
    })
}
