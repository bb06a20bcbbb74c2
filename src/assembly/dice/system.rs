//! Sparse linear equations over F2. Each is solved for its highest unknown, and those of dice stay
//! a few terms long, so the cost is close to linear.

/// An unknown as a sum of lower ones.
#[derive(Clone, Copy)]
struct Solved {
    start: u32,
    end: u32,
    is_odd: bool,
}

#[derive(Default)]
pub struct System {
    solved: Vec<Option<Solved>>,
    /// The terms of all the sums, one after another.
    terms: Vec<u32>,
    /// The equation that is being added.
    pending: Vec<u32>,
}

fn toggle(set: &mut Vec<u32>, unknown: u32) {
    match set.iter().position(|&other| other == unknown) {
        Some(at) => _ = set.swap_remove(at),
        None => set.push(unknown),
    }
}

fn take_highest(set: &mut Vec<u32>) -> Option<u32> {
    let at = (0..set.len()).max_by_key(|&at| set[at])?;
    Some(set.swap_remove(at))
}

impl System {
    /// Drops all equations.
    pub fn reset(&mut self, unknowns: usize) {
        self.solved.clear();
        self.solved.resize(unknowns, None);
        self.terms.clear();
    }

    /// Adds the equation that the sum of `unknowns` is odd, or even. False if it contradicts the
    /// rest.
    pub fn add(&mut self, unknowns: impl Iterator<Item = u32>, mut is_odd: bool) -> bool {
        for unknown in unknowns {
            toggle(&mut self.pending, unknown);
        }
        let (start, mut highest) = (self.terms.len() as u32, None);
        while let Some(unknown) = take_highest(&mut self.pending) {
            match self.solved[unknown as usize] {
                Some(sum) => {
                    is_odd ^= sum.is_odd;
                    for &term in &self.terms[sum.start as usize..sum.end as usize] {
                        toggle(&mut self.pending, term);
                    }
                }
                None if highest.is_none() => highest = Some(unknown),
                None => self.terms.push(unknown),
            }
        }
        let Some(highest) = highest else {
            return !is_odd;
        };
        let end = self.terms.len() as u32;
        self.solved[highest as usize] = Some(Solved { start, end, is_odd });
        true
    }

    pub fn is_free(&self, unknown: usize) -> bool {
        self.solved[unknown].is_none()
    }

    /// Works out the other unknowns from the free ones.
    pub fn complete(&self, values: &mut [bool]) {
        for (unknown, sum) in self.solved.iter().enumerate() {
            if let Some(Solved { start, end, is_odd }) = *sum {
                let terms = self.terms[start as usize..end as usize].iter();
                values[unknown] = terms.fold(is_odd, |sum, &term| sum ^ values[term as usize]);
            }
        }
    }
}
