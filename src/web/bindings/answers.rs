//! Takes each request to the library.

use invariant::{AssemblyPicture, Budget, Catalogue, ListOptions, Picture, Puzzle};
use serde_json::{Value, json};

use crate::problem::{Problem, Refusal, ends};
use crate::request::{Question, Request};
use crate::session::Session;
use crate::{painting, play, toy};

/// As JSON.
pub fn answer(request: Request, budget: &Budget) -> Result<String, Refusal> {
    let Request::About { file, question } = request else {
        return Ok(catalogue().to_string());
    };
    let session = Session::of(file)?;
    let puzzle = session.puzzle();
    let answer = match question {
        Question::Check => return Ok(puzzle.check(budget).json()),
        Question::Count { assembly } => {
            return Ok(puzzle
                .clone()
                .with_assembly(&assembly)?
                .check(budget)
                .json());
        }
        Question::Arrangements { assembly, limit } => {
            return arrangements(&puzzle.clone().with_assembly(&assembly)?, limit, budget);
        }
        Question::Outline => outline(puzzle),
        Question::Review => review(puzzle, budget),
        Question::Convert(target) => {
            let converted = puzzle.convert(target)?;
            json!({ "text": converted.text, "warnings": Problem::list(&converted.warnings) })
        }
        Question::Inspect(position) => play::inspect(&session, &position, budget)?,
        Question::Solve(position) => play::solve(&session, &position, budget)?,
        Question::Cheat(position, cheat) => play::cheat(puzzle, &position, &cheat)?,
        Question::Scramble { seed } => play::scramble(&session, seed, budget)?,
        Question::Proofread(facelets) => painting::proofread(puzzle, &facelets),
        Question::Colouring { assembly } => {
            let picture = Picture::Assembly(Some(&assembly), AssemblyPicture::Colouring);
            json!(puzzle.draw(picture, budget)?.ok())
        }
    };
    Ok(answer.to_string())
}

fn catalogue() -> Value {
    let entries = Catalogue::entries().iter();
    entries
        .map(|entry| json!({ "name": entry.name, "summary": entry.summary, "text": entry.text }))
        .collect()
}

/// What the file holds, found with no search.
fn outline(puzzle: &Puzzle) -> Value {
    let depths = puzzle.depths().into_iter().map(|each| {
        let range = [each.range.start, each.range.end];
        json!({ "by": each.by, "value": each.value, "range": range, "span": ends(each.span) })
    });
    json!({
        "title": puzzle.name(),
        "places": puzzle.places().len(),
        "assemblies": puzzle.assemblies().collect::<Vec<_>>(),
        "solids": puzzle.solids().collect::<Vec<_>>(),
        "depths": depths.collect::<Vec<_>>(),
        "warnings": Problem::list(puzzle.diagnostics()),
        "toy": toy::toy(puzzle),
    })
}

/// The report as a page, and what to underline in the file.
fn review(puzzle: &Puzzle, budget: &Budget) -> Value {
    let report = puzzle.check(budget).with_galleries(budget);
    let claims = report.claims();
    let failed = claims.iter().filter(|claim| claim.holds == Some(false));
    json!({
        "html": report.html(),
        "suspects": Problem::list(&report.suspects()),
        "failed": failed.map(Problem::of_failed).collect::<Vec<_>>(),
    })
}

fn arrangements(puzzle: &Puzzle, limit: u64, budget: &Budget) -> Result<String, Refusal> {
    let (mut options, mut json) = (ListOptions::default(), Vec::new());
    options.limit = Some(limit);
    let written = puzzle.listing(options)?.write_json(budget, &mut json);
    written.expect("writing to memory cannot fail");
    Ok(String::from_utf8(json).expect("JSON is UTF-8"))
}
