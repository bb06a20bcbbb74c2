//! The cases of one step of a method.

use super::analysis::Analysis;
use super::diagnostic::Input;
use super::error::Error;
use super::puzzle::Puzzle;
use super::report::TextOptions;
use super::state::State;
use super::stopped::Stopped;
use crate::base::budget::Budget;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::formats::puzzle::{read_motion, read_places};
use crate::model::{Board, NamedState};
use crate::report::state_lists::{CasesJson, cases_text};
use crate::twisty::{
    Case, MOST_LOOKS, MOST_VARIANTS, are_few_enough, cases, powers, respects_looks,
};

/// Cases that the text lists, unless it is verbose.
const MOST_LISTED: usize = 60;

/// The reachable looks of some places with all others solved, sorted into cases.
pub struct Cases<'a> {
    puzzle: &'a Puzzle,
    list: Vec<Case>,
}

impl<'a> Analysis<'a> {
    /// `among` lists places or kinds. Two looks are one case if powers of the algs, played before
    /// and after, turn one into the other; an empty alg joins none.
    ///
    /// ```
    /// let (cube, budget) = (invariant::Puzzle::built_in("cube3").unwrap(), Default::default());
    /// let corners = cube.analyse(&budget).cases("URF UFL ULB UBR", "", "", &budget)??;
    /// assert_eq!(corners.examples().len(), 12 * 27);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cases(
        &self,
        among: &str,
        before: &str,
        after: &str,
        budget: &Budget,
    ) -> Result<Result<Cases<'a>, Stopped>, Error> {
        self.puzzle.need_pieces("cases")?;
        let puzzle = self.inner.puzzle;
        let input = Input::argument("among", among);
        let among = read_places(puzzle, input.text()).map_err(|error| Error::of(&input, error))?;
        if !are_few_enough(puzzle, &among) {
            let error =
                Diagnostic::limit(MOST_LOOKS, "looks of the places").at(input.whole(), "too many");
            return Err(Error::of(
                &input,
                error.help("name fewer, or make pieces `identical` or `unoriented`"),
            ));
        }
        let before = self.powers_of(&Input::argument("before", before), MOST_VARIANTS, true)?;
        let after = self.powers_of(
            &Input::argument("after", after),
            MOST_VARIANTS / before.len(),
            false,
        )?;
        let list = cases(&self.inner, &among, [&before, &after], budget);
        Ok(list
            .map(|list| Cases {
                puzzle: self.puzzle,
                list,
            })
            .map_err(Stopped::new))
    }

    fn powers_of(&self, alg: &Input, most: usize, comes_first: bool) -> Result<Vec<Board>, Error> {
        let puzzle = self.inner.puzzle;
        let refusal = |error: Diagnostic| Error::of(alg, error.at(alg.whole(), "this alg"));
        let motion =
            read_motion(puzzle, alg.text(), alg.whole()).map_err(|error| Error::of(alg, error))?;
        if comes_first && !respects_looks(puzzle, &motion) {
            let error = Diagnostic::error(
                "bad-alg",
                "played first, this does different things to states that look the same",
            );
            return Err(refusal(error.help(
                "it must take pieces that look alike to places whose pieces do too",
            )));
        }
        let most = most.min(limits::STORED_STEPS / puzzle.places().len());
        powers(puzzle, &motion, most)
            .ok_or_else(|| refusal(Diagnostic::limit(most, "for the order of this alg")))
    }
}

impl<'a> Cases<'a> {
    /// One look of each case. The solved case comes first.
    pub fn examples(&self) -> Vec<State<'a>> {
        let named = |(case, number): (&Case, usize)| {
            NamedState::new(format!("case{number}"), case.example.clone())
        };
        self.list
            .iter()
            .zip(1..)
            .map(|each| self.puzzle.named(named(each)))
            .collect()
    }

    /// The count, and the examples as `state` statements.
    pub fn text(&self, options: &TextOptions) -> String {
        cases_text(
            &self.puzzle.document.puzzle,
            &self.list,
            if options.verbose {
                usize::MAX
            } else {
                MOST_LISTED
            },
        )
    }

    /// One line of JSON.
    pub fn json(&self) -> String {
        serde_json::json!(CasesJson::new(&self.puzzle.document.puzzle, &self.list)).to_string()
    }
}
