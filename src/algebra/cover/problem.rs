//! The statement of an exact-cover problem.

use rustc_hash::{FxHashMap, FxHashSet};

/// A solution is a set of choices that covers each cell once, meets the quota of each kind, and
/// marks the two ends of each link with colours that agree.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    /// The sweep takes the cells in the order of their numbers.
    pub cells: usize,
    /// Of each kind.
    pub copies: Vec<Quota>,
    /// A kind that stands for empty space, and is so plentiful that the search does better to leave
    /// it out. Each of its choices has one cell, and no two share it.
    pub filler: Option<u32>,
    pub choices: Vec<Choice>,
    /// For each link, an index into `relations`. A link joins two cells, and every choice that
    /// covers just one of them marks it.
    pub links: Vec<u8>,
    pub relations: Vec<Relation>,
    /// A colour that agrees with every colour.
    pub wildcard: Option<u32>,
}

/// How many copies of a kind a solution may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub least: u32,
    /// [`u32::MAX`] if there is no upper end.
    pub most: u32,
}

impl Quota {
    pub const ANY: Self = Self {
        least: 0,
        most: u32::MAX,
    };

    pub const fn exactly(count: u32) -> Self {
        Self {
            least: count,
            most: count,
        }
    }

    pub fn exact(self) -> Option<u32> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn contains(self, count: u32) -> bool {
        (self.least..=self.most).contains(&count)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub kind: u32,
    /// The copies that it uses.
    pub amount: u32,
    /// In rising order; at least one.
    pub cells: Box<[u32]>,
    /// `(link, colour)`, in rising order.
    pub marks: Box<[(u32, u32)]>,
}

/// A symmetric relation between colours.
#[derive(Clone, Debug)]
pub enum Relation {
    Equal,
    Unequal,
    /// The lesser colour comes first.
    Pairs(FxHashSet<(u32, u32)>),
}

impl Choice {
    /// An allowance for this choice and for the tables that the engines keep about it.
    pub fn bytes(&self) -> usize {
        200 + 2 * (size_of_val(&*self.cells) + size_of_val(&*self.marks))
    }
}

impl Problem {
    pub fn agree(&self, link: u32, a: u32, b: u32) -> bool {
        if self.wildcard.is_some_and(|any| a == any || b == any) {
            return true;
        }
        match &self.relations[usize::from(self.links[link as usize])] {
            Relation::Equal => a == b,
            Relation::Unequal => a != b,
            Relation::Pairs(pairs) => pairs.contains(&(a.min(b), a.max(b))),
        }
    }

    /// Sorts the marks of a choice and drops the links that it marks at both ends. `None` if those
    /// clash.
    pub fn outward_marks(&self, mut marks: Vec<(u32, u32)>) -> Option<Box<[(u32, u32)]>> {
        marks.sort_unstable();
        let mut outward = Vec::with_capacity(marks.len());
        for ends in marks.chunk_by(|a, b| a.0 == b.0) {
            match *ends {
                [(link, a), (_, b)] if !self.agree(link, a, b) => return None,
                [mark] => outward.push(mark),
                _ => {}
            }
        }
        Some(outward.into())
    }

    pub(super) fn has_many_copies(&self) -> bool {
        self.most_pieces() > 2 * self.copies.len()
    }

    /// A bound on the choices in a solution.
    pub(super) fn most_pieces(&self) -> usize {
        let most = self.copies.iter().map(|quota| quota.most as usize);
        most.fold(0, usize::saturating_add).min(self.cells)
    }
}

/// A problem whose equal choices are merged into classes, which the engines work on.
pub struct Merged<'a> {
    pub problem: &'a Problem,
    /// The first choice of each class.
    pub firsts: Vec<u32>,
    pub class_of: Vec<u32>,
    /// The number of choices in each class.
    pub weights: Vec<u32>,
}

impl<'a> Merged<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let mut merged = Self {
            problem,
            firsts: Vec::new(),
            class_of: Vec::new(),
            weights: Vec::new(),
        };
        let mut classes = FxHashMap::default();
        for (index, choice) in (0..).zip(&problem.choices) {
            let class = *classes.entry(choice).or_insert_with(|| {
                merged.firsts.push(index);
                merged.weights.push(0);
                merged.firsts.len() as u32 - 1
            });
            merged.weights[class as usize] += 1;
            merged.class_of.push(class);
        }
        merged
    }

    /// Each choice in a class of its own.
    pub fn apart(problem: &'a Problem) -> Self {
        let all: Vec<u32> = (0..problem.choices.len() as u32).collect();
        Self {
            problem,
            weights: vec![1; all.len()],
            firsts: all.clone(),
            class_of: all,
        }
    }

    pub fn choice(&self, class: u32) -> &'a Choice {
        &self.problem.choices[self.firsts[class as usize] as usize]
    }

    pub fn classes(&self) -> impl Iterator<Item = (u32, &'a Choice)> + Clone {
        (0..self.firsts.len() as u32).map(|class| (class, self.choice(class)))
    }

    /// The classes that are not the filler's.
    pub fn solid_classes(&self) -> impl Iterator<Item = (u32, &'a Choice)> + Clone {
        self.classes()
            .filter(|(_, choice)| Some(choice.kind) != self.problem.filler)
    }

    pub fn originals(&self, classes: &[u32]) -> Vec<u32> {
        classes
            .iter()
            .map(|&class| self.firsts[class as usize])
            .collect()
    }
}
