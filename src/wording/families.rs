//! Folds laws of one form into families, so that a huge puzzle's list stays short.

use std::mem::discriminant;

use typed_index_collections::TiSlice;

use super::law::law_text;
use super::names::Names;
use crate::algebra::count::Count;
use crate::base::text::{grouped, listed};
use crate::twisty::{Aspect, Law, LawId, OrbitId, Statement};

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
            [first, .., last] => format!("{}–{}", first.number(), last.number()),
            _ => self.members[0].number().to_string(),
        }
    }
}

/// Every law once, in order. If `fold` is false, or the list is short, each stands alone.
pub fn families(names: Names, laws: &TiSlice<LawId, Law>, fold: bool) -> Vec<Family> {
    let form = |id: LawId| {
        let statement = &laws[id].statement;
        (
            discriminant(statement),
            statement.law_type(),
            sizes(names, statement),
        )
    };
    let ids: Vec<LawId> = laws.keys().collect();
    let folds = |run: &[LawId]| fold && ids.len() > SHOWN_IN_FULL && run.len() >= SMALLEST_FAMILY;
    let runs = ids.chunk_by(|&a, &b| form(a) == form(b));
    let families = runs.flat_map(|run| run.chunks(if folds(run) { run.len() } else { 1 }));
    families
        .map(|members| family(names, laws, members))
        .collect()
}

fn family(names: Names, laws: &TiSlice<LawId, Law>, members: &[LawId]) -> Family {
    let mut text = law_text(names, &laws[members[0]]);
    if members.len() > 1 {
        let subject = |&id: &LawId| names.orbit_label(laws[id].statement.orbits()[0]);
        let subjects = listed(members.iter().map(subject), 3);
        text = format!(
            "{} laws of one form, for {subjects}. The first: {text}",
            grouped(members.len())
        );
    }
    let factor = members.iter().map(|&id| &laws[id].factor).product();
    Family {
        members: members.to_vec(),
        factor,
        text,
    }
}

/// Numbers that laws of one form share.
fn sizes(names: Names, statement: &Statement) -> Vec<usize> {
    let orbit = |id: OrbitId| &names.orbits.list[id];
    match statement {
        Statement::StayPut(_) | Statement::Apart(_) => Vec::new(),
        Statement::Orientation(ids) => vec![orbit(ids[0]).stride() as usize],
        Statement::Matched { matches, .. } => vec![matches.len()],
        Statement::Turns { groups, .. }
        | Statement::Grouped { rings: groups, .. }
        | Statement::Blocks { blocks: groups, .. } => {
            vec![groups.len(), groups[0].len()]
        }
        Statement::Locked {
            leader,
            with_twists,
            pairs,
            ..
        } => {
            vec![
                pairs.len(),
                usize::from(*with_twists),
                orbit(*leader).orientations as usize,
            ]
        }
        Statement::Equation { terms, modulus } => {
            let mut sizes: Vec<usize> = terms.iter().map(|term| term.pieces.count).collect();
            sizes.sort_unstable();
            sizes.push(*modulus as usize);
            sizes
        }
        Statement::Subgroup { subject, given, .. } => {
            let size = |aspect: &Aspect| match aspect {
                Aspect::State(pieces) => pieces.count * orbit(pieces.orbit).orientations as usize,
                Aspect::Places(pieces) => pieces.count,
                Aspect::Value(..) => 1,
            };
            given.iter().chain([subject]).map(size).collect()
        }
    }
}
