//! Everything that checking one document finds, as data for the reports.

use crate::analysis::{Analysis, Fault, Suspect, Verdict, suspects};
use crate::assembly::{self, Findings};
use crate::budget::Budget;
use crate::model::{Claim, Document, NamedState, Subject, Tested};

/// How a run ended. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    Undecided,
    Failed,
    BadInput,
}

impl Status {
    pub fn of(holds: Option<bool>) -> Self {
        match holds {
            Some(true) => Self::Fine,
            Some(false) => Self::Failed,
            None => Self::Undecided,
        }
    }
}

pub struct Outcome<'a> {
    pub document: &'a Document,
    pub analysis: Analysis<'a>,
    pub suspects: Vec<Suspect>,
    pub verdicts: Vec<Judged<'a>>,
    pub assemblies: Findings,
    /// With any `not` applied.
    pub claims: Vec<(&'a Claim, Tested)>,
    pub status: Status,
}

pub struct Judged<'a> {
    pub state: &'a NamedState,
    pub verdict: Verdict,
    /// One for each law that it breaks.
    pub faults: Vec<Fault>,
    /// Whether it is unreachable, but would be reachable with its twists listed by source.
    pub has_rows_of_a_move: bool,
}

impl<'a> Outcome<'a> {
    /// States that are `asked` about are judged instead of the document's own, and must be reachable.
    pub fn new(document: &'a Document, asked: Option<&'a [NamedState]>, budget: &Budget) -> Self {
        let analysis = Analysis::new(&document.puzzle, budget);
        let states = asked.unwrap_or(&document.states);
        let verdicts = judge_all(&analysis, states, budget);
        let about_assemblies = document.claims.iter().filter_map(|claim| match &claim.subject {
            Subject::Assembly(about) => Some(about),
            Subject::Twisty(_) => None,
        });
        let assemblies =
            assembly::analyse(&document.assemblies, &about_assemblies.collect::<Vec<_>>(), budget);
        let verdict_on = |state: usize| match asked {
            None => verdicts[state].verdict.clone(),
            Some(_) => analysis.judge(&document.states[state].state, budget),
        };
        let test = |claim: &'a Claim| {
            let tested = match &claim.subject {
                Subject::Twisty(about) => analysis.test(about, verdict_on, budget),
                Subject::Assembly(about) => assemblies.test(about),
            };
            let wanted =
                if claim.negated { format!("anything but {}", tested.wanted) } else { tested.wanted };
            (
                claim,
                Tested {
                    holds: tested.holds.map(|holds| holds != claim.negated),
                    wanted,
                    found: tested.found,
                },
            )
        };
        let claims: Vec<_> = document.claims.iter().map(test).collect();
        let demanded =
            verdicts.iter().filter(|_| asked.is_some()).map(|judged| judged.verdict.is_reachable());
        let status = claims.iter().map(|(_, tested)| tested.holds).chain(demanded).map(Status::of).max();
        let suspects = suspects(document, &analysis.orbits);
        Self {
            document,
            analysis,
            suspects,
            verdicts,
            assemblies,
            claims,
            status: status.unwrap_or(Status::Fine),
        }
    }
}

fn judge_all<'a>(analysis: &Analysis, states: &'a [NamedState], budget: &Budget) -> Vec<Judged<'a>> {
    // A state costs time in proportion to the puzzle, so the clock is read once in so many places.
    let batch = (20_000 / (analysis.puzzle.places().len() + 1)).max(1);
    let mut time_left = Ok(());
    let judge = |(at, named): (usize, &'a NamedState)| {
        if at > 0 && at % batch == 0 {
            time_left = budget.progress("judging states", Some(at as f64 / states.len() as f64));
        }
        let verdict = time_left.map_or_else(Verdict::Undecided, |()| analysis.judge(&named.state, budget));
        let has_rows_of_a_move =
            named.from_rows && analysis.has_rows_of_a_move(&named.state, &verdict, budget);
        let faults = analysis.faults(&named.state, &verdict, budget);
        Judged { state: named, verdict, faults, has_rows_of_a_move }
    };
    states.iter().enumerate().map(judge).collect()
}
