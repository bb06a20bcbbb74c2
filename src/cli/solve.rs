//! `invariant solve`.

use std::path::PathBuf;

use super::check::warn_of_suspects;
use super::input::Reading;
use super::limits::Limits;
use super::states::States;
use super::{Finished, output};
use crate::analysis::{Alg, Solver, Verdict};
use crate::assembly::{self, Solution};
use crate::budget::{Budget, Stopped};
use crate::check::{Judged, Outcome, Status};
use crate::diagnostic::Diagnostic;
use crate::report::assembly::{solutions_json, solutions_text};
use crate::report::json::{Reasons, Report, SolutionJson};
use crate::report::solution;

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    states: States,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Finished {
    let mut loaded = arguments.reading.load(&arguments.file)?;
    let asked = arguments.states.read(&mut loaded)?;
    // Solving tests no claims and counts no arrangements.
    loaded.document.claims.clear();
    let assemblies = std::mem::take(&mut loaded.document.assemblies);
    if asked.is_none() && loaded.document.states.is_empty() && assemblies.is_empty() {
        let error = Diagnostic::error("no-states", "there is no state to solve");
        return Err(output::refuse(
            loaded.source.name(),
            error.help("give one with --alg, --state, --scrambles or --facelets"),
        ));
    }
    let states = asked.as_deref().unwrap_or(&loaded.document.states);
    let (outcome, solutions, built) = arguments.limits.within(loaded.started, |budget| {
        let outcome = Outcome::new(&loaded.document, Some(states), budget);
        let solutions = solve_all(&outcome, budget);
        (outcome, solutions, if asked.is_none() { assembly::solve(&assemblies, budget) } else { Vec::new() })
    });
    warn_of_suspects(&loaded.source, &outcome);
    let is_unfinished = solutions.iter().flatten().any(Result::is_err)
        || built.iter().any(|each| matches!(each, Solution::Undecided(_)));
    let status = outcome.status.max(if is_unfinished { Status::Undecided } else { Status::Fine });
    if !arguments.json {
        let text = solution::solutions(&outcome.analysis, &outcome.verdicts, &solutions)
            + &solutions_text(&assemblies, &built);
        return output::print(text.trim_start_matches('\n'), status);
    }
    let reasons = Reasons::new(&outcome);
    let mut report = Report::new(&loaded.source, &loaded.warnings, &outcome, &reasons);
    let entries = states.iter().zip(&solutions).map(|(state, solution)| SolutionJson {
        state: &state.name,
        moves: solution.as_ref().and_then(|found| Some(found.as_ref().ok()?.text.as_str())),
    });
    report.solutions = Some(entries.collect());
    report.arrangements = Some(solutions_json(&assemblies, &built));
    output::print_json(&report, status)
}

/// `None` for each state that is not known to be reachable.
fn solve_all(outcome: &Outcome, budget: &Budget) -> Vec<Option<Result<Alg, Stopped>>> {
    let mut solver = Solver::new(&outcome.analysis);
    let solve = |judged: &Judged| {
        (judged.verdict == Verdict::Reachable).then(|| solver.solve(&judged.state.state, budget))
    };
    outcome.verdicts.iter().map(solve).collect()
}
