//! One board under judgement, and the laws found broken so far.

use typed_index_collections::TiVec;

use super::verdict::{Breach, Evidence};
use crate::algebra::group::Twisted;
use crate::model::Board;
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::{LawId, Part};
use crate::twisty::looks::Goal;
use crate::twisty::reduce::ClusterId;

pub struct Trial<'a> {
    pub analysis: &'a Analysis<'a>,
    pub goal: &'a Goal,
    pub board: &'a Board,
    /// `None` for a cluster that cannot be read.
    pub elements: TiVec<ClusterId, Option<Twisted>>,
    pub breaches: Vec<Breach>,
}

impl<'a> Trial<'a> {
    pub fn new(analysis: &'a Analysis, goal: &'a Goal, board: &'a Board) -> Self {
        let elements = goal.read_all(&analysis.reduction, board);
        Self {
            analysis,
            goal,
            board,
            elements,
            breaches: Vec::new(),
        }
    }

    /// Whether the board's look tells all about a part.
    pub fn can_see(&self, part: Part) -> bool {
        let cluster = part.cluster(&self.analysis.reduction);
        let looks = self.goal.clusters[cluster].as_ref();
        match part {
            _ if self.elements[cluster].is_none() => false,
            _ if looks.is_some_and(|looks| looks.blocks_tell_all()) => true,
            Part::Cluster(_) => looks.is_none(),
            Part::Places(_) => looks.is_none_or(|looks| looks.alike_pair().is_none()),
            Part::Quantity { id, modulus } => self.goal.known[id] == modulus,
        }
    }

    pub fn blame(&mut self, law: LawId, evidence: Evidence) {
        self.breaches.push(Breach { law, evidence });
    }

    pub fn blame_jointly(&mut self, laws: impl IntoIterator<Item = LawId>) {
        for law in laws {
            self.blame(law, Evidence::Jointly);
        }
    }
}
