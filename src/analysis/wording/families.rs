//! Folds laws of one form into families, so that a huge puzzle's list stays short.

use std::mem::discriminant;

use crate::analysis::Analysis;
use crate::analysis::law::{LawId, Rule};
use crate::count::Count;
use crate::words::{grouped, listed};

/// A list of at most this many laws is shown in full.
const SHOWN_IN_FULL: usize = 12;
/// Fewer laws of one form than this are not folded.
const SMALLEST_FAMILY: usize = 3;

/// Laws in a row that differ only in the orbits that they name.
pub struct Family {
    pub members: Vec<LawId>,
    /// Of all the members together.
    pub factor: Count,
    /// Which orbits the members are about, and the first one's sentence.
    pub text: String,
}

impl Family {
    /// Such as "3", or "4–9".
    pub fn numbers(&self) -> String {
        match self.members[..] {
            [first, .., last] => format!("{}–{}", first + 1, last + 1),
            _ => (self.members[0] + 1).to_string(),
        }
    }
}

impl Analysis<'_> {
    /// Every law once, in order. If `fold` is false, or the list is short, each stands alone.
    pub fn families(&self, fold: bool) -> Vec<Family> {
        let form = |id: LawId| {
            (discriminant(&self.laws[id].rule), self.law_type(id), self.form(&self.laws[id].rule))
        };
        let ids: Vec<LawId> = (0..self.laws.len()).collect();
        let folds = |run: &[LawId]| fold && ids.len() > SHOWN_IN_FULL && run.len() >= SMALLEST_FAMILY;
        let runs = ids.chunk_by(|&a, &b| form(a) == form(b));
        runs.flat_map(|run| run.chunks(if folds(run) { run.len() } else { 1 }))
            .map(|run| self.family(run))
            .collect()
    }

    fn family(&self, members: &[LawId]) -> Family {
        let mut text = self.law_text(members[0]);
        if members.len() > 1 {
            let subjects = listed(members.iter().map(|&id| self.orbit_label(self.law_orbits(id)[0])), 3);
            text = format!("{} laws of one form, for {subjects}. The first: {text}", grouped(members.len()));
        }
        Family {
            members: members.to_vec(),
            factor: members.iter().map(|&id| &self.laws[id].factor).product(),
            text,
        }
    }

    /// Numbers that laws of one form share.
    fn form(&self, rule: &Rule) -> Vec<usize> {
        let (units, measures) = (&self.structure.units, &self.structure.measures);
        match rule {
            Rule::StayPut(_) | Rule::Apart(_) => Vec::new(),
            Rule::Orientation(ids) => vec![self.orbits.list[ids[0]].stride() as usize],
            Rule::Grouped(sheet) | Rule::Locked(sheet) => {
                vec![sheet.size, sheet.dials.len(), sheet.dials[0].fold as usize]
            }
            &Rule::Blocks { unit, level } => vec![units[unit].size(), units[unit].tower[level].count()],
            Rule::Equation(equation) => {
                let mut form: Vec<usize> =
                    equation.terms.iter().map(|&(id, _)| units[measures[id].unit].size()).collect();
                form.sort_unstable();
                form.push(equation.modulus as usize);
                form
            }
            Rule::Rest(rest) => rest.scope.iter().map(|part| part.degree(&self.structure)).collect(),
        }
    }
}
