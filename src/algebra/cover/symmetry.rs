//! The solutions that a symmetry fixes, as a smaller problem of the same sort.
//!
//! A fixed solution is made of whole orbits of choices, and covers whole orbits of cells. The cost
//! is linear in the size of the problem.

use petgraph::unionfind::UnionFind;

use super::problem::{Choice, Problem, Quota};

/// Permutations of the cells and of the choices that send solutions to solutions.
#[derive(Clone, Debug)]
pub struct Symmetry {
    pub cells: Vec<u32>,
    pub choices: Vec<u32>,
}

impl Symmetry {
    pub fn of(group: &dyn Group, symmetry: usize, problem: &Problem) -> Self {
        let (cells, choices) = (0..problem.cells as u32, 0..problem.choices.len() as u32);
        Self {
            cells: cells.map(|cell| group.cell(symmetry, cell)).collect(),
            choices: choices
                .map(|choice| group.choice(symmetry, choice))
                .collect(),
        }
    }

    /// Precondition: each choice of `problem` uses one copy.
    pub fn fixed_problem(&self, problem: &Problem) -> Problem {
        let cell_orbits = cycles(&self.cells);
        let mut orbit_of = vec![0; problem.cells];
        for (orbit, cells) in (0..).zip(&cell_orbits) {
            cells
                .iter()
                .for_each(|&cell| orbit_of[cell as usize] = orbit);
        }
        let (kind_of, copies) = self.kind_orbits(problem);
        let (links, relations) = (problem.links.clone(), problem.relations.clone());
        let mut fixed = Problem {
            cells: cell_orbits.len(),
            copies,
            filler: problem.filler.map(|kind| kind_of[kind as usize]),
            wildcard: problem.wildcard,
            choices: Vec::new(),
            links,
            relations,
        };
        for orbit in cycles(&self.choices) {
            let members = || orbit.iter().map(|&index| &problem.choices[index as usize]);
            let mut cells: Vec<u32> = members()
                .flat_map(|choice| choice.cells.iter().copied())
                .collect();
            let (kind, amount) = (
                kind_of[problem.choices[orbit[0] as usize].kind as usize],
                orbit.len() as u32,
            );
            cells.sort_unstable();
            if amount > fixed.copies[kind as usize].most
                || cells.windows(2).any(|pair| pair[0] == pair[1])
            {
                continue;
            }
            cells
                .iter_mut()
                .for_each(|cell| *cell = orbit_of[*cell as usize]);
            cells.sort_unstable();
            cells.dedup();
            let marks = problem.outward_marks(
                members()
                    .flat_map(|choice| choice.marks.iter().copied())
                    .collect(),
            );
            fixed.choices.extend(marks.map(|marks| Choice {
                kind,
                amount,
                cells: cells.into(),
                marks,
            }));
        }
        fixed
    }

    /// An orbit of choices draws evenly on the kinds that the symmetry exchanges, so those count as
    /// one.
    fn kind_orbits(&self, problem: &Problem) -> (Vec<u32>, Vec<Quota>) {
        let mut joined = UnionFind::new(problem.copies.len());
        for (choice, &image) in problem.choices.iter().zip(&self.choices) {
            joined.union(choice.kind, problem.choices[image as usize].kind);
        }
        let (mut numbers, mut copies) = (vec![None; problem.copies.len()], Vec::new());
        let mut kind_of = joined.into_labeling();
        for (root, own) in kind_of.iter_mut().zip(&problem.copies) {
            *root = *numbers[*root as usize].get_or_insert_with(|| {
                copies.push(Quota::exactly(0));
                copies.len() as u32 - 1
            });
            let sum = &mut copies[*root as usize];
            sum.least += own.least;
            sum.most = sum.most.saturating_add(own.most);
        }
        (kind_of, copies)
    }
}

/// In the order of their least members.
fn cycles(permutation: &[u32]) -> Vec<Vec<u32>> {
    let mut seen = vec![false; permutation.len()];
    let from = |mut at: u32| {
        let mut cycle = Vec::new();
        while !std::mem::replace(&mut seen[at as usize], true) {
            cycle.push(at);
            at = permutation[at as usize];
        }
        cycle
    };
    (0..permutation.len() as u32)
        .map(from)
        .filter(|cycle| !cycle.is_empty())
        .collect()
}

/// Symmetries of a problem that form a group, by their numbers. Most images are never asked for, so
/// none is worked out before it is.
pub trait Group {
    fn order(&self) -> usize;

    fn cell(&self, symmetry: usize, cell: u32) -> u32;

    fn choice(&self, symmetry: usize, choice: u32) -> u32;
}

/// The identity alone.
pub struct Trivial;

impl Group for Trivial {
    fn order(&self) -> usize {
        1
    }

    fn cell(&self, _: usize, cell: u32) -> u32 {
        cell
    }

    fn choice(&self, _: usize, choice: u32) -> u32 {
        choice
    }
}
