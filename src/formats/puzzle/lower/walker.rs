//! Plays algs move by move, on a puzzle whose moves are not always possible.

use rustc_hash::FxHashSet;

use super::player::{Part, Played, Player};
use super::turn_names::{Meaning, bracketed_wide, declared, one_turn, resolve, without_length};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::base::text::{alternatives, listed, quoted};
use crate::formats::puzzle::syntax::{Alg, Item, Term};
use crate::model::{
    Blockage, Board, Direction, Guard, GuardedTurn, Motion, MoveId, PlaceId, Puzzle, Role,
};

impl Player {
    /// Like [`Self::play_parts`], for parts that start from the solved puzzle. A blocked move is an
    /// error.
    pub fn play_state(
        &mut self,
        puzzle: &Puzzle,
        parts: Vec<Part>,
        span: Span,
    ) -> Result<Played, Diagnostic> {
        if puzzle.conditions.is_empty() {
            return self.play_parts(puzzle, parts, span);
        }
        self.spend(puzzle.places().len(), span)?;
        let mut walker = Walker {
            player: self,
            puzzle,
            guard: Guard::new(puzzle),
            pieces: Board::solved(puzzle),
            hold: None,
        };
        for part in parts {
            match part {
                Part::Motion(motion) => walker.pieces.apply(&motion),
                Part::Alg(alg) => walker.items(without_length(puzzle, &alg), false)?,
            }
        }
        let played = Played {
            motion: walker.pieces.displacement(puzzle),
            hold: walker.hold,
        };
        self.store(&played, span)?;
        Ok(played)
    }
}

struct Walker<'a> {
    player: &'a mut Player,
    puzzle: &'a Puzzle,
    guard: Guard,
    pieces: Board,
    hold: Option<Motion>,
}

/// What one turn costs, where a step played on a board costs 1.
const TURN_COST: usize = 100;

impl Walker<'_> {
    fn items(&mut self, items: &[Item], backwards: bool) -> Result<(), Diagnostic> {
        for at in 0..items.len() {
            let item = &items[if backwards { items.len() - 1 - at } else { at }];
            self.item(item, backwards)?;
        }
        Ok(())
    }

    fn item(&mut self, item: &Item, backwards: bool) -> Result<(), Diagnostic> {
        let wide;
        // Each with whether it is played backwards.
        let algs: Vec<(&Alg, bool)> = match &item.term {
            Term::Turn(name) => return self.named(name, item, backwards),
            Term::Group(inner) => {
                wide = bracketed_wide(self.puzzle, inner);
                vec![(wide.as_ref().unwrap_or(inner), false)]
            }
            Term::Conjugate(a, b) => vec![(a, false), (b, false), (a, true)],
            Term::Commutator(a, b) => vec![(a, false), (b, false), (a, true), (b, true)],
        };
        let backwards = backwards != (item.power < 0);
        for _ in 0..item.power.unsigned_abs() {
            self.player.spend(TURN_COST, item.span)?;
            for at in 0..algs.len() {
                let (alg, is_inverse) = algs[if backwards { algs.len() - 1 - at } else { at }];
                self.items(&alg.0, is_inverse != backwards)?;
            }
        }
        Ok(())
    }

    fn named(&mut self, name: &str, item: &Item, backwards: bool) -> Result<(), Diagnostic> {
        let mut meanings = resolve(self.puzzle, name, item)?;
        if backwards {
            meanings = meanings
                .into_iter()
                .rev()
                .map(|(meaning, power)| (meaning, -power))
                .collect();
        }
        let turn = Spanned {
            value: name,
            span: item.span,
        };
        if meanings.len() > 1 && one_turn(self.puzzle, name, item.power).is_some() {
            let layer = |&(meaning, power)| match meaning {
                Meaning::Move(id) => Some((id, power)),
                _ => None,
            };
            let layers: Vec<_> = meanings.iter().filter_map(layer).collect();
            if let Some(wide) = GuardedTurn::at_once(self.puzzle, &layers) {
                self.player.spend(20 * wide.touched.len(), item.span)?;
                return self.make(&wide, &layers, turn);
            }
        }
        for (meaning, power) in meanings {
            match meaning {
                Meaning::Move(id) => self.turn(id, power, turn, 0)?,
                Meaning::State(motion) => {
                    self.player
                        .repeat(&mut self.pieces, motion, power, item.span)?
                }
                Meaning::Slide(way) => {
                    for _ in 0..power.unsigned_abs() {
                        self.slide(if power < 0 { way.opposite() } else { way }, turn)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn turn(
        &mut self,
        id: MoveId,
        power: i64,
        written: Spanned<&str>,
        depth: usize,
    ) -> Result<(), Diagnostic> {
        let puzzle = self.puzzle;
        self.player.spend(
            TURN_COST + 20 * puzzle.move_at(id).motion.steps().len(),
            written.span,
        )?;
        if let Some(parts) = puzzle.made_of.get(&id).filter(|_| depth < limits::NESTING) {
            for _ in 0..power.unsigned_abs() {
                self.player.spend(TURN_COST, written.span)?;
                for at in 0..parts.len() {
                    let (part, own) = parts[if power < 0 { parts.len() - 1 - at } else { at }];
                    self.turn(part, own * power.signum(), written, depth + 1)?;
                }
            }
            return Ok(());
        }
        self.make(
            &GuardedTurn::new(puzzle, id, power),
            &[(id, power)],
            written,
        )
    }

    /// Makes one step, which consists of `parts`.
    fn make(
        &mut self,
        turn: &GuardedTurn,
        parts: &[(MoveId, i64)],
        written: Spanned<&str>,
    ) -> Result<(), Diagnostic> {
        let puzzle = self.puzzle;
        let is_free = turn.power == 0 || puzzle.move_at(turn.id).role == Role::Rotation;
        if !is_free && let Some(blockage) = self.guard.blockage(&self.pieces, turn) {
            return Err(self.blocked(written, blockage));
        }
        self.pieces.apply(&turn.motion);
        for &(id, power) in parts {
            if let Some(hold) = puzzle.hold_after(id) {
                self.hold = Some(self.hold.take().unwrap_or_default().then(&hold.pow(power)));
            }
        }
        Ok(())
    }

    fn slide(&mut self, way: Direction, written: Spanned<&str>) -> Result<(), Diagnostic> {
        let puzzle = self.puzzle;
        self.player.spend(puzzle.places().len(), written.span)?;
        let is_gap = |place: PlaceId| {
            self.guard
                .is_gap(self.pieces.occupants()[place.index()].piece)
        };
        let pairs = puzzle
            .conditions
            .neighbours(way)
            .filter(|&(from, to)| is_gap(to) && !is_gap(from));
        let names: Vec<String> = pairs
            .map(|(from, to)| format!("{}>{}", puzzle.place(from).name, puzzle.place(to).name))
            .collect();
        match &names[..] {
            [only] => declared(puzzle, only, 1)
                .map_or(Ok(()), |(id, power)| self.turn(id, power, written, 0)),
            [] => Err(refusal(
                written,
                format!(
                    "no piece has a gap to slide into in the direction {}",
                    way.name
                ),
            )),
            _ => Err(Diagnostic::error(
                "ambiguous-moves",
                format!("several pieces can slide in the direction {}", way.name),
            )
            .at(written.span, "which one?")
            .help(format!(
                "write {}",
                alternatives(names.iter().map(|name| quoted(name)), 4)
            ))),
        }
    }

    fn blocked(&self, written: Spanned<&str>, blockage: Blockage) -> Diagnostic {
        let name = |place: PlaceId| quoted(&self.puzzle.place(place).name);
        let cause = match blockage {
            Blockage::NoGap(place) => format!("there is no gap at {}", name(place)),
            Blockage::Forbidden { piece, place } => format!(
                "it would take the piece {} to {}, where it is forbidden",
                name(piece),
                name(place)
            ),
            Blockage::Bond(bond) => {
                let pieces = self.puzzle.conditions.bonds[bond].pieces();
                let homes: FxHashSet<PlaceId> = pieces.clone().collect();
                let is_held =
                    |place: &PlaceId| homes.contains(&self.pieces.occupants()[place.index()].piece);
                let places: FxHashSet<PlaceId> = self.puzzle.place_ids().filter(is_held).collect();
                let now = listed(self.puzzle.place_ids().filter(is_held).map(name), 8);
                let now = if places == homes {
                    String::new()
                } else {
                    format!(", now at {now}")
                };
                format!(
                    "it would break the bond of {}{now}",
                    listed(pieces.map(name), 8)
                )
            }
        };
        refusal(written, cause)
    }
}

fn refusal(written: Spanned<&str>, cause: String) -> Diagnostic {
    Diagnostic::error(
        "blocked-move",
        format!("the move {} is blocked: {cause}", quoted(written.value)),
    )
    .at(written.span, "not possible here")
    .help("an alg is played from the solved puzzle; check the moves before this one")
}
