//! Everything that checking one document finds, as data for the reports.

use super::claims::{Tested, test_assembly, test_twisty};
use super::status::Status;
use crate::assembly;
use crate::assembly::Findings;
use crate::base::budget::Budget;
use crate::model::{Claim, Document, NamedState, Subject};
use crate::twisty::{
    Analysis, Fault, Suspect, Verdict, faults, has_rows_of_a_move, judge, suspects,
};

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
    /// States that are `asked` about are judged instead of the document's own, and must be
    /// reachable.
    pub fn new(document: &'a Document, asked: Option<&'a [NamedState]>, budget: &Budget) -> Self {
        let mut outcome = Self::of_states(document, asked, budget);
        let about_assemblies = document
            .claims
            .iter()
            .filter_map(|claim| match &claim.subject {
                Subject::Assembly(about) => Some(about),
                Subject::Twisty(_) => None,
            });
        outcome.assemblies = assembly::analyse(
            &document.assemblies,
            &about_assemblies.collect::<Vec<_>>(),
            budget,
        );
        for claim in &document.claims {
            let tested = outcome.test(claim, asked.is_none(), budget);
            outcome.status = outcome.status.max(Status::of(tested.holds));
            outcome.claims.push((claim, tested));
        }
        outcome
    }

    /// Like [`Self::new`], but tests no claims and counts no arrangements.
    pub fn of_states(
        document: &'a Document,
        asked: Option<&'a [NamedState]>,
        budget: &Budget,
    ) -> Self {
        let analysis = Analysis::new(&document.puzzle, budget);
        let verdicts = judge_all(&analysis, asked.unwrap_or(&document.states), budget);
        let demanded = verdicts.iter().filter(|_| asked.is_some());
        let status = demanded
            .map(|judged| Status::of(judged.verdict.is_reachable()))
            .max();
        Self {
            document,
            suspects: suspects(document, &analysis.orbits),
            analysis,
            verdicts,
            assemblies: Findings::default(),
            claims: Vec::new(),
            status: status.unwrap_or(Status::Fine),
        }
    }

    fn test(&self, claim: &Claim, has_own_verdicts: bool, budget: &Budget) -> Tested {
        let verdict_on = |state: usize| match has_own_verdicts {
            true => self.verdicts[state].verdict.clone(),
            false => judge(&self.analysis, &self.document.states[state].state, budget),
        };
        let tested = match &claim.subject {
            Subject::Twisty(about) => test_twisty(&self.analysis, about, verdict_on, budget),
            Subject::Assembly(about) => {
                test_assembly(&self.assemblies.assemblies[about.assembly], &about.property)
            }
        };
        Tested {
            holds: tested.holds.map(|holds| holds != claim.negated),
            ..tested
        }
    }
}

fn judge_all<'a>(
    analysis: &Analysis,
    states: &'a [NamedState],
    budget: &Budget,
) -> Vec<Judged<'a>> {
    // A state costs time in proportion to the puzzle, so the clock is read once in so many places.
    let batch = (20_000 / (analysis.puzzle.places().len() + 1)).max(1);
    let mut time_left = Ok(());
    let judge_one = |(at, named): (usize, &'a NamedState)| {
        if at > 0 && at % batch == 0 {
            time_left = budget.progress("judging states", Some(at as f64 / states.len() as f64));
        }
        let verdict = time_left.map_or_else(Verdict::Undecided, |()| {
            judge(analysis, &named.state, budget)
        });
        let has_rows_of_a_move =
            named.from_rows && has_rows_of_a_move(analysis, &named.state, &verdict, budget);
        let faults = faults(analysis, &named.state, &verdict, budget);
        Judged {
            state: named,
            verdict,
            faults,
            has_rows_of_a_move,
        }
    };
    states.iter().enumerate().map(judge_one).collect()
}
