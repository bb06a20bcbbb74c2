//! Homogeneous linear equations mod m, whose solutions are the colourings of a cover problem.
//!
//! Over Z/m a vector lies outside the span of the equations exactly when some solution is not
//! orthogonal to it. The cost is that of [`RowSpace`]: cubic in the number of unknowns at worst.

use crate::algebra::linear::{RowSpace, Sparse};
use crate::base::budget::Budget;
use crate::base::stop::Stop;

pub struct Equations {
    modulus: u32,
    unknowns: usize,
    span: RowSpace,
    /// The equations that did not follow from earlier ones.
    needed: Vec<Sparse>,
}

impl Equations {
    pub fn new(
        rows: impl IntoIterator<Item = Sparse>,
        unknowns: usize,
        modulus: u32,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (mut span, mut needed) = (RowSpace::new(modulus, unknowns), Vec::new());
        for row in rows {
            budget.check()?;
            let rest = span.reduce(row.clone());
            if !rest.is_empty() {
                span.insert(rest);
                needed.push(row);
            }
        }
        Ok(Self {
            modulus,
            unknowns,
            span,
            needed,
        })
    }

    pub fn imply(&self, row: Sparse) -> bool {
        self.span.contains(row)
    }

    /// Solutions that generate all the others.
    pub fn solutions(&self, budget: &Budget) -> Result<Vec<Vec<u32>>, Stop> {
        let height = self.needed.len() as u32;
        let mut columns = vec![Sparse::new(); self.unknowns];
        for (index, row) in (0..).zip(&self.needed) {
            row.iter()
                .for_each(|&(unknown, value)| columns[unknown as usize].push((index, value)));
        }
        let (mut span, mut solutions) =
            (RowSpace::new(self.modulus, self.needed.len()), Vec::new());
        for (unknown, mut column) in (0..).zip(columns) {
            budget.check()?;
            column.push((height + unknown, 1));
            for relation in span.insert(column) {
                let mut solution = vec![0; self.unknowns];
                relation
                    .into_iter()
                    .for_each(|(at, value)| solution[(at - height) as usize] = value);
                solutions.push(solution);
            }
        }
        Ok(solutions)
    }
}
