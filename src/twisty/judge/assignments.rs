//! The ways to decide which piece is to meet the demands of which place.

use rustc_hash::FxHashMap;

use crate::model::{Board, DontCare, Look, Occupant, PlaceId, Puzzle};

/// What a place asks of the piece that ends there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Demand {
    /// `None` if any piece of the kind will do.
    class: Option<PlaceId>,
    wants_twist: bool,
}

/// The ways to give each piece a demand that it can meet, filling every demand.
pub struct Assignments<'a> {
    puzzle: &'a Puzzle,
    /// By place.
    demands: Vec<Demand>,
    /// For each class: its pieces, and a ticket for each, which is a demand for that class or
    /// `None` for an open place.
    classes: Vec<(Vec<PlaceId>, Vec<Option<Demand>>)>,
    /// For each kind, and each of its pieces with no ticket in turn, whether its open place wants
    /// the twist.
    open: Vec<Vec<bool>>,
    /// For each kind, and each of its open places that want the twist, how much of one the piece to
    /// end there shows.
    shown: Vec<Vec<u32>>,
}

impl<'a> Assignments<'a> {
    pub fn new(puzzle: &'a Puzzle, dont_care: &[DontCare]) -> Self {
        let mut dont_care = dont_care.iter().peekable();
        let mut demands = Vec::new();
        let mut classes = vec![(Vec::new(), Vec::new()); puzzle.places().len()];
        let mut open = vec![Vec::new(); puzzle.kinds().len()];
        for (id, place) in puzzle.place_ids().zip(puzzle.places()) {
            let free = dont_care.next_if(|free| free.place == id);
            let class = free
                .is_none_or(|free| !free.any_piece)
                .then_some(place.look.class);
            let can_show = if class.is_some() {
                place.look.visible
            } else {
                puzzle.fold(id)
            } > 1;
            let demand = Demand {
                class,
                wants_twist: can_show && free.is_none_or(|free| !free.any_twist),
            };
            let (pieces, tickets) = &mut classes[place.look.class.index()];
            pieces.push(id);
            tickets.push(class.and(Some(demand)));
            open[place.kind.index()].extend(class.is_none().then_some(demand.wants_twist));
            demands.push(demand);
        }
        classes.retain(|(pieces, _)| !pieces.is_empty());
        for (_, tickets) in &mut classes {
            tickets.sort_unstable();
        }
        for wants in &mut open {
            wants.sort_unstable();
        }
        let mut assignments = Self {
            puzzle,
            demands,
            classes,
            open,
            shown: Vec::new(),
        };
        assignments.start_showing();
        assignments
    }

    /// Each piece, with the demand that it is to meet.
    fn given(&self) -> impl Iterator<Item = (PlaceId, Demand)> {
        let mut open: Vec<_> = self
            .open
            .iter()
            .map(|wants| wants.iter().copied())
            .collect();
        let tickets = self
            .classes
            .iter()
            .flat_map(|(pieces, tickets)| pieces.iter().zip(tickets));
        tickets.map(move |(&piece, ticket)| {
            let wants = &mut open[self.puzzle.place(piece).kind.index()];
            (
                piece,
                ticket.unwrap_or_else(|| Demand {
                    class: None,
                    wants_twist: wants.next() == Some(true),
                }),
            )
        })
    }

    fn start_showing(&mut self) {
        let mut shown = vec![Vec::new(); self.open.len()];
        for (piece, _) in self
            .given()
            .filter(|(_, demand)| demand.class.is_none() && demand.wants_twist)
        {
            let place = self.puzzle.place(piece);
            shown[place.kind.index()].push(place.look.visible);
        }
        for amounts in &mut shown {
            amounts.sort_unstable();
        }
        self.shown = shown;
    }

    /// Returns false after the last assignment.
    pub fn advance(&mut self) -> bool {
        if self.shown.iter_mut().any(|amounts| next_order(amounts)) {
            return true;
        }
        let goes_on = self.open.iter_mut().any(|wants| next_order(wants))
            || self
                .classes
                .iter_mut()
                .any(|(_, tickets)| next_order(tickets));
        self.start_showing();
        goes_on
    }

    /// Looks under which two places are alike when they demand the same.
    pub fn demands(&self) -> Vec<Look> {
        let mut shown: Vec<_> = self
            .shown
            .iter()
            .map(|amounts| amounts.iter().copied())
            .collect();
        let mut first = FxHashMap::default();
        let look = |(id, &demand): (PlaceId, &Demand)| {
            let place = self.puzzle.place(id);
            let visible = match demand {
                Demand {
                    wants_twist: false, ..
                } => 1,
                Demand { class: None, .. } => shown[place.kind.index()].next().unwrap_or(1),
                _ => place.look.visible,
            };
            let class = *first
                .entry((place.kind, demand.class, visible))
                .or_insert(id);
            Look {
                class,
                offset: place.look.offset % visible,
                visible,
            }
        };
        self.puzzle
            .place_ids()
            .zip(&self.demands)
            .map(look)
            .collect()
    }

    /// The board with each piece renamed to a place that has its demand.
    pub fn recast(&self, looks: &[Look], board: &Board) -> Board {
        let puzzle = self.puzzle;
        let mut unclaimed = FxHashMap::<_, Vec<PlaceId>>::default();
        for ((id, demand), look) in puzzle.place_ids().zip(&self.demands).zip(looks) {
            unclaimed
                .entry((puzzle.place(id).kind, demand.class, look.visible))
                .or_default()
                .push(id);
        }
        let mut new_names = vec![PlaceId::default(); looks.len()];
        for (piece, demand) in self.given() {
            let own = puzzle.place(piece);
            let visible = if demand.wants_twist {
                own.look.visible
            } else {
                1
            };
            let places = unclaimed.get_mut(&(own.kind, demand.class, visible));
            new_names[piece.index()] = places.and_then(Vec::pop).unwrap_or(piece);
        }
        let renamed = board.occupants().iter().map(|&Occupant { piece, twist }| {
            let (new_name, fold) = (new_names[piece.index()], puzzle.fold(piece));
            let twist = (twist + puzzle.place(piece).look.offset + fold
                - looks[new_name.index()].offset)
                % fold;
            Occupant {
                piece: new_name,
                twist,
            }
        });
        Board::new(renamed.collect())
    }
}

/// Steps to the next order of a multiset. After the last it returns to the first, and says false.
fn next_order<T: Ord>(items: &mut [T]) -> bool {
    let rise = items.windows(2).rposition(|pair| pair[0] < pair[1]);
    if let Some(rise) = rise {
        let larger = items
            .iter()
            .rposition(|item| *item > items[rise])
            .unwrap_or(rise);
        items.swap(rise, larger);
    }
    items[rise.map_or(0, |rise| rise + 1)..].reverse();
    rise.is_some()
}
