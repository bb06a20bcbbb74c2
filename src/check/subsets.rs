//! The analyses of the subsets of moves that claims name, each made when it is first needed.

use std::cell::OnceCell;

use crate::base::budget::Budget;
use crate::model::{Document, Puzzle};
use crate::twisty::Analysis;
use crate::twisty::analyse;

pub struct Subsets<'a> {
    puzzles: &'a [Puzzle],
    analyses: Vec<OnceCell<Analysis<'a>>>,
    budget: &'a Budget,
}

impl<'a> Subsets<'a> {
    pub fn new(document: &'a Document, budget: &'a Budget) -> Self {
        let analyses = document.subsets.iter().map(|_| OnceCell::new()).collect();
        Self {
            puzzles: &document.subsets,
            analyses,
            budget,
        }
    }

    pub fn analysis(&self, subset: usize) -> &Analysis<'a> {
        self.analyses[subset].get_or_init(|| analyse(&self.puzzles[subset], self.budget))
    }
}
