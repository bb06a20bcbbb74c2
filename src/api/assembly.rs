//! Counting, building and designing assemblies.

use super::error::Error;
use super::number::Number;
use super::puzzle::Puzzle;
use super::stopped::Stopped;
use crate::assembly;
use crate::assembly::Solution;
use crate::base::budget::Budget;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::quoted;
use crate::model::assembly::{Assemblies, Piece};
use crate::report::assembly::puzzle_file;

/// The answer to a request for one arrangement of an assembly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Packing<'a> {
    /// One arrangement, the same on every run.
    Found(Vec<PlacedSolid<'a>>),
    /// Proved to have none.
    Impossible,
    /// Neither is proved.
    Undecided(Stopped),
}

/// One piece of an arrangement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlacedSolid<'a> {
    /// The name of its solid.
    pub solid: &'a str,
    /// The x, y and z of each cell that it fills.
    pub cells: Vec<[i32; 3]>,
}

impl Puzzle {
    /// The names of the solids.
    pub fn solids(&self) -> impl ExactSizeIterator<Item = &str> {
        self.document
            .assemblies
            .solids
            .iter()
            .map(|solid| solid.name.as_str())
    }

    /// The names of the assemblies.
    pub fn assemblies(&self) -> impl ExactSizeIterator<Item = &str> {
        self.document
            .assemblies
            .assemblies
            .iter()
            .map(|assembly| assembly.name.as_str())
    }

    /// Each assembly's name and its number of arrangements, with the region held still.
    ///
    /// ```
    /// let text = "solid domino copies 3 { (0,0,0) (1,0,0) } assembly strip { fill box(3, 2, 1) }";
    /// let dominoes = invariant::Puzzle::load("strip.puzzle", text)?;
    /// let (name, count) = dominoes.arrangements(&Default::default()).remove(0);
    /// assert_eq!((name, count?.to_u128()), ("strip", Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arrangements(&self, budget: &Budget) -> Vec<(&str, Result<Number, Stopped>)> {
        let findings = assembly::analyse(&self.document.assemblies, &[], budget);
        let counts = findings.assemblies.iter().map(|finding| {
            finding
                .arrangements(None)
                .cloned()
                .map(Number)
                .map_err(Stopped::new)
        });
        self.assemblies().zip(counts).collect()
    }

    /// Each assembly's name and one way to build it, found without counting them all.
    pub fn packings(&self, budget: &Budget) -> Vec<(&str, Packing<'_>)> {
        let model = &self.document.assemblies;
        let placed = |piece: &Piece| PlacedSolid {
            solid: &model.solids[piece.solid].name,
            cells: piece.body.cells().map(|cell| cell.0).collect(),
        };
        let packings = assembly::solve(model, budget)
            .into_iter()
            .map(|solution| match solution {
                Solution::Found(found) => Packing::Found(found.pieces.iter().map(placed).collect()),
                Solution::Impossible(_) => Packing::Impossible,
                Solution::Undecided(why) => Packing::Undecided(Stopped::new(why)),
            });
        self.assemblies().zip(packings).collect()
    }

    /// Marks blank solids so that every assembly can be built, in exactly one way if `unique`. The
    /// result is a `.puzzle` file, or `None` if no marking will do. It is an error if the solids
    /// are marked already.
    pub fn design(
        &self,
        unique: bool,
        budget: &Budget,
    ) -> Result<Result<Option<String>, Stopped>, Error> {
        let blank = &self.document.assemblies;
        check_brief(blank).map_err(|error| self.refusal(error))?;
        let write = |marked: Assemblies| {
            puzzle_file(
                self.name(),
                &marked,
                &assembly::analyse(&marked, &[], budget),
            )
        };
        let found = assembly::design(blank, unique, budget).map_err(Stopped::new);
        Ok(found.map(|found| found.map(write)))
    }
}

fn check_brief(blank: &Assemblies) -> Result<(), Diagnostic> {
    if blank.assemblies.is_empty() {
        let error = Diagnostic::error(
            "nothing-to-design",
            "this file has no `assembly` to design for",
        );
        Err(error.help("`invariant new twice-dice-blank` prints a file to start from"))
    } else if let Some(solid) = blank.solids.iter().find(|solid| !solid.body.is_blank()) {
        let error = Diagnostic::error(
            "marked-solid",
            format!("the solid {} already has labels", quoted(&solid.name)),
        );
        Err(error.help("a design starts from blank solids; ask for labels with `show` or `put`"))
    } else {
        Ok(())
    }
}
