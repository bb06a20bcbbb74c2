//! Defines moves that may use each other in any order. Every input format comes through here.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::flatten::{flatten, moves_used};
use super::player::{Part, Played, Player};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::base::text::{listed, quoted};
use crate::model::{GuardedTurn, Motion, Move, MoveId, PlaceId, Puzzle, Role};

/// A longer alias is tested against the conditions as one move.
const LONGEST_ALIAS: usize = 1000;

#[derive(Clone)]
pub struct MoveDefinition<'a> {
    pub name: String,
    pub span: Span,
    pub role: Role,
    pub parts: Vec<Part<'a>>,
    /// See [`Move::sites`].
    pub sites: Vec<(PlaceId, Span)>,
}

/// Adds the moves in the order given. A name that is taken already is an error.
pub fn define_moves(
    puzzle: &mut Puzzle,
    definitions: Vec<MoveDefinition>,
    diagnostics: &mut Diagnostics,
) {
    let first = puzzle.moves().len();
    let Some(mut bodies) = declare(puzzle, definitions, diagnostics) else {
        return;
    };
    let uses = dependencies(puzzle, first, &bodies);
    let id = |node: &NodeIndex| MoveId::new(first + node.index());
    let mut player = Player::default();
    // Each component comes after those that it uses.
    for mut component in kosaraju_scc(&uses) {
        if diagnostics.is_full() {
            return;
        }
        component.sort_unstable();
        let node = component[0];
        if component.len() > 1 || uses.contains_edge(node, node) {
            let circle: Vec<MoveId> = component.iter().map(id).collect();
            diagnostics.push(circular(puzzle, &circle));
        } else {
            let body = std::mem::take(&mut bodies[node.index()]);
            diagnostics.keep(define(puzzle, &mut player, id(&node), body));
        }
    }
    if !puzzle.conditions.is_empty() {
        for (id, turns) in std::mem::take(&mut puzzle.notation.sequences) {
            if GuardedTurn::at_once(puzzle, &turns).is_none() {
                puzzle.made_of.insert(id, turns);
            }
        }
    }
}

/// Adds the moves with no motion yet, and gives their bodies; or `None` if they are too many.
fn declare<'a>(
    puzzle: &mut Puzzle,
    definitions: Vec<MoveDefinition<'a>>,
    diagnostics: &mut Diagnostics,
) -> Option<Vec<Vec<Part<'a>>>> {
    let mut bodies = Vec::new();
    for each in definitions {
        let (value, span) = (&*each.name, each.span);
        if puzzle.moves().len() == limits::MOVES {
            diagnostics.push(Diagnostic::limit(limits::MOVES, "moves").at(span, "one too many"));
            return None;
        } else if let Some(earlier) = puzzle.move_named(value) {
            let (name, earlier) = (Spanned { value, span }, puzzle.move_at(earlier).span);
            diagnostics.push(Diagnostic::duplicate("move", name, earlier));
        } else {
            puzzle.add_move(Move {
                name: each.name,
                role: each.role,
                motion: Motion::default(),
                span,
                sites: each.sites,
            });
            bodies.push(each.parts);
        }
    }
    Some(bodies)
}

fn define(
    puzzle: &mut Puzzle,
    player: &mut Player,
    id: MoveId,
    body: Vec<Part>,
) -> Result<(), Diagnostic> {
    let &Move { role, span, .. } = puzzle.move_at(id);
    if let [Part::Alg(alg)] = &body[..]
        && matches!(role, Role::Alias | Role::Notation)
        && let Some(turns) = flatten(puzzle, alg, LONGEST_ALIAS)
    {
        puzzle.notation.sequences.insert(id, turns);
    }
    let Played { motion, hold } = player.play_parts(puzzle, body, span)?;
    puzzle.set_motion(id, motion);
    if let Some(hold) = hold.filter(|_| role == Role::Notation) {
        puzzle.notation.holds.insert(id, hold);
    }
    Ok(())
}

fn circular(puzzle: &Puzzle, circle: &[MoveId]) -> Diagnostic {
    let names = listed(circle.iter().map(|&id| quoted(&puzzle.move_at(id).name)), 5);
    let message = match circle.len() {
        1 => format!("the move {names} is defined by itself"),
        _ => format!("the moves {names} are defined by each other"),
    };
    Diagnostic::error("circular-move", message)
        .at(puzzle.move_at(circle[0]).span, "circular definition")
        .help("break the circle by writing one definition as cycles")
}

/// An edge leads from each new move to every new move that its algs name.
fn dependencies(puzzle: &Puzzle, first: usize, bodies: &[Vec<Part>]) -> DiGraph<(), ()> {
    let mut graph = DiGraph::new();
    let nodes: Vec<NodeIndex> = bodies.iter().map(|_| graph.add_node(())).collect();
    for (&node, parts) in nodes.iter().zip(bodies) {
        let mut used = Vec::new();
        for part in parts {
            if let Part::Alg(alg) = part {
                moves_used(puzzle, alg, &mut used);
            }
        }
        used.sort_unstable();
        used.dedup();
        graph.extend_with_edges(
            used.iter()
                .filter_map(|id| Some((node, nodes[id.index().checked_sub(first)?]))),
        );
    }
    graph
}
