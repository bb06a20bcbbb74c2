//! The inner loop of the search, compiled for each width of bit mask.

use std::ops::ControlFlow;

use super::bits::Bits;
use super::list::List;
use super::tags::Tags;
use crate::algebra::cover::problem::{Choice, Merged};
use crate::base::budget::Budget;
use crate::base::stop::Stop;

const UNMARKED: u32 = u32::MAX;
/// Choices examined between two looks at the clock.
const CLOCK_INTERVAL: usize = 1 << 20;

/// The search tree, whatever the width of its masks. A node is named by the classes chosen on the
/// way to it.
pub trait Tree: Sync {
    fn open_classes(&self, start: &[u32]) -> Vec<u32>;

    /// The children of a node, or `None` if it is a solution.
    fn branches(&self, start: &[u32]) -> Option<Vec<u32>>;

    fn walk(
        &self,
        start: &[u32],
        steps: &mut u64,
        budget: &Budget,
        visitor: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stop>;
}

pub struct Table<'a, const W: usize> {
    merged: &'a Merged<'a>,
    root: List<W>,
    /// For each class, the marks that would clash with its own.
    bans: Vec<Bits<W>>,
    /// The cells and the kinds.
    to_cover: Bits<W>,
    /// The kinds with several copies. To branch on one would count each order of its copies.
    repeated: Bits<W>,
    /// Whether each class uses up all its items and bans nothing.
    is_plain: bool,
    /// Whether masks are not enough: a link without tags may close a class, or so may a lack of
    /// copies.
    has_conditions: bool,
}

/// The choices made so far.
struct Path<'a, const W: usize> {
    table: &'a Table<'a, W>,
    classes: Vec<u32>,
    copies_left: Vec<u32>,
    /// Of each link that is marked at just one end.
    colours: Vec<u32>,
}

impl<'a, const W: usize> Table<'a, W> {
    pub fn new(merged: &'a Merged<'a>, tags: Option<&Tags>) -> Self {
        let problem = merged.problem;
        let items_of = |choice: &Choice| {
            let cells = choice.cells.iter().map(|&cell| cell as usize);
            let marks = tags.into_iter().flat_map(|tags| tags.of(choice));
            Bits::of(
                cells
                    .chain([problem.cells + choice.kind as usize])
                    .chain(marks),
            )
        };
        let bans_of = |choice| {
            Bits::of(
                tags.into_iter()
                    .flat_map(|tags| tags.clashing(choice, problem)),
            )
        };
        let (classes, items) = merged
            .classes()
            .map(|(class, choice)| (class, items_of(choice)))
            .unzip();
        let bans = merged
            .classes()
            .map(|(_, choice)| bans_of(choice))
            .collect();
        let repeated = (problem.cells..)
            .zip(&problem.copies)
            .filter(|&(_, &copies)| copies > 1);
        let repeated = Bits::of(repeated.map(|(item, _)| item));
        let has_marks = merged.classes().any(|(_, choice)| !choice.marks.is_empty());
        let has_conditions =
            has_marks && tags.is_none() || merged.classes().any(|(_, choice)| choice.amount > 1);
        let to_cover = Bits::of(0..problem.cells + problem.copies.len());
        let is_plain = repeated.is_empty() && !has_marks && !has_conditions;
        Self {
            merged,
            root: List { items, classes },
            bans,
            to_cover,
            repeated,
            is_plain,
            has_conditions,
        }
    }

    /// The subtree below a node of a plain table, in masks of one word.
    fn narrowed(&self, list: List<W>, needed: Bits<W>) -> Table<'a, 1> {
        let root = List {
            items: list
                .items
                .iter()
                .map(|items| items.ranked_in(needed))
                .collect(),
            classes: list.classes,
        };
        let (to_cover, repeated) = (needed.ranked_in(needed), Bits::EMPTY);
        Table {
            merged: self.merged,
            root,
            bans: Vec::new(),
            to_cover,
            repeated,
            is_plain: true,
            has_conditions: false,
        }
    }

    /// The path to a node, its open classes and the items still needed. `None` if `start` clashes.
    fn node(&self, start: &[u32]) -> Option<(Path<'_, W>, List<W>, Bits<W>)> {
        let problem = self.merged.problem;
        let (copies_left, colours) = (problem.copies.clone(), vec![UNMARKED; problem.links.len()]);
        let mut path = Path {
            table: self,
            classes: Vec::new(),
            copies_left,
            colours,
        };
        let mut closed = Bits::EMPTY;
        for &class in start {
            let items = self.root.items[class as usize];
            if !(items & closed).is_empty() || self.has_conditions && !path.allows(class) {
                return None;
            }
            closed = closed | path.push(items, class);
        }
        let mut list = List::default();
        path.narrow(&self.root, closed, &mut list);
        Some((path, list, self.to_cover & !closed))
    }
}

impl<const W: usize> Path<'_, W> {
    fn allows(&self, class: u32) -> bool {
        let choice = self.table.merged.choice(class);
        choice.amount <= self.copies_left[choice.kind as usize]
            && choice.marks.iter().all(|&(link, colour)| {
                let other = self.colours[link as usize];
                other == UNMARKED || self.table.merged.problem.agree(link, colour, other)
            })
    }

    /// Returns the items that the class uses up or bans.
    #[inline(always)]
    fn push(&mut self, items: Bits<W>, class: u32) -> Bits<W> {
        self.classes.push(class);
        if self.table.is_plain {
            return items;
        }
        let choice = self.table.merged.choice(class);
        self.toggle_marks(choice);
        self.copies_left[choice.kind as usize] -= choice.amount;
        let kept = if self.copies_left[choice.kind as usize] == 0 {
            Bits::EMPTY
        } else {
            self.table.repeated
        };
        items & self.table.to_cover & !kept | self.table.bans[class as usize]
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some(class) = self.classes.pop().filter(|_| !self.table.is_plain) {
            let choice = self.table.merged.choice(class);
            self.toggle_marks(choice);
            self.copies_left[choice.kind as usize] += choice.amount;
        }
    }

    /// Its own inverse. Once both ends of a link are marked no open class reads it, so its value is
    /// free.
    fn toggle_marks(&mut self, choice: &Choice) {
        if self.table.has_conditions {
            choice
                .marks
                .iter()
                .for_each(|&(link, colour)| self.colours[link as usize] ^= UNMARKED ^ colour);
        }
    }

    #[inline(always)]
    fn narrow(&self, parent: &List<W>, closed: Bits<W>, list: &mut List<W>) {
        if self.table.has_conditions {
            list.refill(parent, closed, |class| self.allows(class))
        } else {
            list.refill(parent, closed, |_| true)
        }
    }
}

struct Walk<'a, const W: usize> {
    path: Path<'a, W>,
    steps: u64,
    since_clock: usize,
    budget: &'a Budget,
    visitor: &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>,
}

impl<const W: usize> Walk<'_, W> {
    /// Ends in `Err(None)` if the visitor breaks off. `spare` has a list for each level below.
    fn descend(
        &mut self,
        list: &List<W>,
        needed: Bits<W>,
        spare: &mut [List<W>],
    ) -> Result<(), Option<Stop>> {
        let Some((child, spare)) = spare.split_first_mut() else {
            return Ok(());
        };
        let item = list.scarcest(needed & !self.path.table.repeated);
        for (items, class) in list.holders(item) {
            self.tick(list.items.len())?;
            let closed = self.path.push(items, class);
            let needed = needed & !closed;
            if needed.is_empty() {
                (self.visitor)(&self.path.classes)
                    .continue_value()
                    .ok_or(None)?;
            } else if (needed & !list.reach(closed)).is_empty() {
                self.path.narrow(list, closed, child);
                self.descend(child, needed, spare)?;
            }
            self.path.pop();
        }
        Ok(())
    }

    #[inline(always)]
    fn tick(&mut self, examined: usize) -> Result<(), Stop> {
        self.steps = self.steps.checked_sub(1).ok_or(Stop::OutOfSteps)?;
        self.since_clock += examined;
        if self.since_clock > CLOCK_INTERVAL {
            self.since_clock = 0;
            self.budget.check()?;
        }
        Ok(())
    }
}

impl<const W: usize> Tree for Table<'_, W> {
    fn open_classes(&self, start: &[u32]) -> Vec<u32> {
        self.node(start)
            .map(|(_, list, _)| list.classes)
            .unwrap_or_default()
    }

    fn branches(&self, start: &[u32]) -> Option<Vec<u32>> {
        let Some((_, list, needed)) = self.node(start) else {
            return Some(Vec::new());
        };
        let item = list.scarcest(needed & !self.repeated);
        (!needed.is_empty()).then(|| list.holders(item).map(|(_, class)| class).collect())
    }

    fn walk(
        &self,
        start: &[u32],
        steps: &mut u64,
        budget: &Budget,
        visitor: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stop> {
        let Some((path, list, needed)) = self.node(start) else {
            return Ok(ControlFlow::Continue(()));
        };
        if needed.is_empty() {
            return Ok(visitor(start));
        } else if W > 1 && self.is_plain && needed.len() <= 64 {
            let mut whole = |rest: &[u32]| visitor(&[start, rest].concat());
            return self
                .narrowed(list, needed)
                .walk(&[], steps, budget, &mut whole);
        }
        let mut walk = Walk {
            path,
            steps: *steps,
            since_clock: 0,
            budget,
            visitor,
        };
        let outcome = walk.descend(
            &list,
            needed,
            &mut vec![List::default(); self.merged.problem.cells],
        );
        *steps = walk.steps;
        match outcome {
            Ok(()) => Ok(ControlFlow::Continue(())),
            Err(None) => Ok(ControlFlow::Break(())),
            Err(Some(stopped)) => Err(stopped),
        }
    }
}
