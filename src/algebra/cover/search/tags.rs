//! Gives each mark that occurs a bit of its own, so that masks can enforce the links too.

use std::collections::BTreeSet;

use crate::algebra::cover::problem::{Choice, Problem};

pub struct Tags {
    /// The bit of the first mark.
    first: usize,
    /// In rising order.
    marks: Vec<(u32, u32)>,
}

impl Tags {
    /// `None` if they would not fit between bit `first` and bit `bits`.
    pub fn new(problem: &Problem, first: usize, bits: usize) -> Option<Self> {
        let mut marks = BTreeSet::new();
        for choice in &problem.choices {
            marks.extend(choice.marks.iter().copied());
            (first + marks.len() <= bits).then_some(())?;
        }
        Some(Self {
            first,
            marks: marks.into_iter().collect(),
        })
    }

    /// One past the last bit.
    pub fn end(&self) -> usize {
        self.first + self.marks.len()
    }

    pub fn of(&self, choice: &Choice) -> impl Iterator<Item = usize> {
        choice
            .marks
            .iter()
            .map(|mark| self.first + self.marks.partition_point(|other| other < mark))
    }

    /// The marks on the links of `choice` that disagree with its own.
    pub fn clashing(&self, choice: &Choice, problem: &Problem) -> impl Iterator<Item = usize> {
        choice.marks.iter().flat_map(move |&(link, colour)| {
            let start = self.marks.partition_point(|&(other, _)| other < link);
            let on_link = (self.first + start..)
                .zip(&self.marks[start..])
                .take_while(move |(_, mark)| mark.0 == link);
            on_link
                .filter(move |(_, mark)| !problem.agree(link, colour, mark.1))
                .map(|(bit, _)| bit)
        })
    }
}
