//! The declared moves that an alg is made of.

use super::turn_names::{Meaning, declared, resolve};
use crate::formats::puzzle::syntax::{Alg, Term};
use crate::model::{MoveId, Puzzle};

/// Appends every move that `alg` names. Unknown names are left for playing to report.
pub fn moves_used(puzzle: &Puzzle, alg: &Alg, used: &mut Vec<MoveId>) {
    for item in &alg.0 {
        match &item.term {
            Term::Turn(name) => {
                for (meaning, _) in resolve(puzzle, name, item).unwrap_or_default() {
                    if let Meaning::Move(id) = meaning {
                        used.push(id);
                    }
                }
            }
            Term::Group(inner) => moves_used(puzzle, inner, used),
            Term::Commutator(a, b) | Term::Conjugate(a, b) => {
                moves_used(puzzle, a, used);
                moves_used(puzzle, b, used);
            }
        }
    }
}

/// The alg as powers of single moves, unless a name is not a declared one or that takes more than
/// `most` of them.
pub fn flatten(puzzle: &Puzzle, alg: &Alg, most: usize) -> Option<Vec<(MoveId, i64)>> {
    let inverse = |turns: &[(MoveId, i64)]| {
        turns
            .iter()
            .rev()
            .map(|&(id, power)| (id, -power))
            .collect::<Vec<_>>()
    };
    let mut flat = Vec::new();
    for item in &alg.0 {
        let once = match &item.term {
            Term::Turn(name) => {
                flat.push(declared(puzzle, name, item.power)?);
                continue;
            }
            Term::Group(inner) => flatten(puzzle, inner, most)?,
            Term::Commutator(a, b) | Term::Conjugate(a, b) => {
                let (a, b) = (flatten(puzzle, a, most)?, flatten(puzzle, b, most)?);
                let last = if matches!(item.term, Term::Commutator(..)) {
                    inverse(&b)
                } else {
                    Vec::new()
                };
                [&a[..], &b, &inverse(&a), &last].concat()
            }
        };
        let length = once
            .len()
            .checked_mul(usize::try_from(item.power.unsigned_abs()).ok()?)?;
        if length > most.saturating_sub(flat.len()) {
            return None;
        }
        flat.extend(
            if item.power < 0 { inverse(&once) } else { once }
                .into_iter()
                .cycle()
                .take(length),
        );
    }
    Some(flat)
}
