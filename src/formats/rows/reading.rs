//! Rows of labels and twists, in which twsearch, ksolve+ and KPuzzle all write moves and states.
//!
//! A move's first row says where each place's piece **comes from**. The formats differ in whether
//! numbers start at 0 or 1, and in whether a twist is listed at the place that the piece leaves or
//! enters.

use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::base::text::{counted, quoted};
use crate::model::{Kind, KindId, Look, PlaceId, Puzzle, Step};

/// The label that pieces share when a solved state gives them `?`.
pub const NO_LABEL: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// `?3`
    Queried,
    /// `?`, whose value is 0.
    Unknown,
}

/// One number of a row.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub value: i64,
    pub mark: Mark,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Convention {
    /// The number of the first place.
    pub base: i64,
    /// Whether a move lists each twist at the place that the piece leaves.
    pub twists_by_source: bool,
    /// Whether a twist outside `0..fold` is reduced rather than refused.
    pub reduces_twists: bool,
}

impl Convention {
    pub const KPUZZLE: Self = Self {
        base: 0,
        twists_by_source: false,
        reduces_twists: true,
    };
}

/// What one move or state says about one kind. Each row is as long as the kind, or else is left
/// out.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub kind: KindId,
    pub labels: &'a [Entry],
    pub twists: &'a [Entry],
    /// KPuzzle's `orientationMod`.
    pub moduli: &'a [Entry],
    pub convention: Convention,
}

pub fn span_of(row: &[Entry]) -> Span {
    row.first()
        .zip(row.last())
        .map_or_else(Span::default, |(first, last)| first.span.to(last.span))
}

pub fn wrong_length(kind: &Kind, found: usize, span: Span) -> Diagnostic {
    let (name, places) = (quoted(&kind.name), counted(kind.size, "place"));
    Diagnostic::error(
        "row-length",
        format!(
            "this row has {}, but {name} has {places}",
            counted(found, "number")
        ),
    )
    .at(span, format!("wanted {}", counted(kind.size, "number")))
    .help("give one number for each place")
}

impl Rows<'_> {
    /// The row to blame for a move's twists.
    pub fn site(&self) -> Span {
        span_of(if self.twists.is_empty() {
            self.labels
        } else {
            self.twists
        })
    }

    pub fn twist(&self, at: usize, fold: u32) -> Result<u32, Diagnostic> {
        let Some(entry) = self.twists.get(at) else {
            return Ok(0);
        };
        if (0..i64::from(fold)).contains(&entry.value) {
            Ok(entry.value as u32)
        } else if self.convention.reduces_twists {
            Ok(entry.value.rem_euclid(fold.into()) as u32)
        } else {
            Err(Diagnostic::error(
                "bad-twist",
                format!("a twist of {} is out of range", entry.value),
            )
            .at(entry.span, format!("the modulus is {fold}"))
            .help(format!("use a twist from 0 to {}", fold - 1)))
        }
    }

    /// The label at a place, counted from 0.
    pub fn label(&self, at: usize) -> Result<u32, Diagnostic> {
        let (entry, base) = (self.labels[at], self.convention.base);
        if entry.mark == Mark::Unknown {
            return Ok(NO_LABEL);
        } else if entry.value < base {
            return Err(
                Diagnostic::error("bad-label", format!("{} is not a label", entry.value))
                    .at(entry.span, format!("these labels count from {base}"))
                    .help(match entry.value {
                        0 => {
                            "add 1 to every label, or use `StartState` or `ScrambleState`, which \
                        count from 0"
                        }
                        _ => "a label cannot be negative",
                    }),
            );
        }
        let label = u32::try_from(entry.value - base)
            .ok()
            .filter(|&label| label != NO_LABEL);
        label.ok_or_else(|| {
            Diagnostic::limit(NO_LABEL - 1, "for a label").at(entry.span, "too large")
        })
    }

    /// The modulus up to which a state shows the twist at a place.
    pub fn visible(&self, at: usize, fold: u32) -> Result<u32, Diagnostic> {
        match self.moduli.get(at) {
            None if self
                .twists
                .get(at)
                .is_some_and(|entry| entry.mark != Mark::Plain) =>
            {
                Ok(1)
            }
            None | Some(Entry { value: 0, .. }) => Ok(fold),
            Some(entry) if entry.value > 0 && i64::from(fold) % entry.value == 0 => {
                Ok(entry.value as u32)
            }
            Some(entry) => Err(Diagnostic::error(
                "bad-modulus",
                format!("{} does not divide the number of orientations", entry.value),
            )
            .at(entry.span, format!("there are {fold}"))
            .help(format!("use a divisor of {fold}, or 0 for all of them"))),
        }
    }

    /// Reads the rows as part of a move. `taken` is scratch space.
    pub fn append_steps(
        &self,
        puzzle: &Puzzle,
        steps: &mut Vec<Step>,
        taken: &mut Vec<bool>,
    ) -> Result<(), Diagnostic> {
        let kind = puzzle.kind(self.kind);
        if let Some(entry) = self
            .labels
            .iter()
            .chain(self.twists)
            .find(|entry| entry.mark != Mark::Plain)
        {
            return Err(Diagnostic::error("bad-move", "a move cannot hold `?`")
                .at(entry.span, "not a number")
                .help("a move says exactly what it does; `?` belongs in states"));
        }
        taken.clear();
        taken.resize(kind.size, false);
        let place = |at: usize| PlaceId::new(kind.first.index() + at);
        for (to, entry) in self.labels.iter().enumerate() {
            let from = usize::try_from(entry.value.saturating_sub(self.convention.base))
                .unwrap_or(usize::MAX);
            if taken
                .get_mut(from)
                .is_none_or(|taken| std::mem::replace(taken, true))
            {
                return Err(self.no_permutation(kind, to));
            }
            let twist = self.twist(
                if self.convention.twists_by_source {
                    from
                } else {
                    to
                },
                kind.fold,
            )?;
            if from != to || twist != 0 {
                steps.push(Step {
                    from: place(from),
                    to: place(to),
                    twist,
                    fold: kind.fold,
                });
            }
        }
        Ok(())
    }

    fn no_permutation(&self, kind: &Kind, at: usize) -> Diagnostic {
        let (entry, base) = (self.labels[at], self.convention.base);
        let last = base + kind.size as i64 - 1;
        let mut values: Vec<i64> = self.labels.iter().map(|entry| entry.value).collect();
        values.sort_unstable();
        let other_base = 1 - base;
        if values
            .iter()
            .copied()
            .eq(other_base..other_base + kind.size as i64)
        {
            let message =
                format!("this row counts from {other_base}, but here rows count from {base}");
            return Diagnostic::error("wrong-base", message)
                .at(entry.span, format!("wanted {base} to {last}"))
                .help(match base {
                    0 => "subtract 1 from every number of the row",
                    _ => {
                        "add 1 to every number; twsearch's `MoveTransformation` counts from 0, \
                          but also lists each twist at the place that the piece enters"
                    }
                });
        }
        let missing = (base..=last)
            .find(|value| values.binary_search(value).is_err())
            .unwrap_or(base);
        let fault = if (base..=last).contains(&entry.value) {
            "is here twice"
        } else {
            "is out of range"
        };
        Diagnostic::error(
            "bad-move",
            format!("this row of {} is not a permutation", quoted(&kind.name)),
        )
        .at(entry.span, format!("{} {fault}", entry.value))
        .help(format!(
            "list each of {base} to {last} once: {missing} is missing"
        ))
    }

    /// Reads the rows as the solved state, which sets the labels and looks of the kind's pieces.
    pub fn set_solved(&self, puzzle: &mut Puzzle) -> Result<(), Diagnostic> {
        let (first, fold) = (
            puzzle.kind(self.kind).first.index(),
            puzzle.kind(self.kind).fold,
        );
        let mut pieces = Vec::with_capacity(self.labels.len());
        for at in 0..self.labels.len() {
            pieces.push((self.label(at)?, self.visible(at, fold)?, at));
        }
        pieces.sort_unstable();
        // `orientationMod` can tell equal labels apart, but twsearch's `?` cannot.
        let clash = pieces
            .windows(2)
            .find(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1);
        if let Some(pair) = clash.filter(|_| self.moduli.is_empty()) {
            return Err(Diagnostic::error(
                "mixed-wildcards",
                "pieces with one label disagree about `?`",
            )
            .at(self.twists[pair[0].2].span, "this twist is hidden")
            .at(self.twists[pair[1].2].span, "this one is not")
            .help("hide the twist of all of them or of none, or give them different labels"));
        }
        for alike in pieces.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            for &(label, visible, at) in alike {
                let offset = self.twist(at, fold)? % visible;
                let place = puzzle.place_mut(PlaceId::new(first + at));
                place.look = Look {
                    class: PlaceId::new(first + alike[0].2),
                    offset,
                    visible,
                };
                place.label = Some(label);
            }
        }
        Ok(())
    }
}

/// The label, from 0, by which rows call each piece of a kind: the file's own, or else the looks
/// numbered in the order of the places.
pub fn labels(puzzle: &Puzzle, kind: &Kind) -> Vec<u32> {
    let own: Option<Vec<u32>> = kind.places().map(|id| puzzle.place(id).label).collect();
    own.unwrap_or_else(|| labels_by_look(puzzle, kind))
}

pub fn labels_by_look(puzzle: &Puzzle, kind: &Kind) -> Vec<u32> {
    let (mut labels, mut looks) = (Vec::with_capacity(kind.size), 0);
    for id in kind.places() {
        let class = puzzle.place(id).look.class;
        labels.push(if class == id {
            looks
        } else {
            labels[class.index() - kind.first.index()]
        });
        looks += u32::from(class == id);
    }
    labels
}
