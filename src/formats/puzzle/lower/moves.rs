//! Defines moves that may use each other in any order. Every input format comes through here.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::flatten::{flatten, moves_used};
use super::player::{Part, Played, Player};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::base::text::{listed, quoted};
use crate::model::{Motion, Move, MoveId, PlaceId, Puzzle, Role};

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
    let mut bodies = Vec::new();
    for MoveDefinition {
        name,
        span,
        role,
        parts,
        sites,
    } in definitions
    {
        if puzzle.moves().len() == limits::MOVES {
            return diagnostics
                .push(Diagnostic::limit(limits::MOVES, "moves").at(span, "one too many"));
        } else if let Some(earlier) = puzzle.move_named(&name) {
            let earlier = puzzle.move_at(earlier).span;
            diagnostics.push(Diagnostic::duplicate(
                "move",
                Spanned { value: &name, span },
                earlier,
            ));
        } else {
            puzzle.add_move(Move {
                name,
                role,
                motion: Motion::default(),
                span,
                sites,
            });
            bodies.push(parts);
        }
    }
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
        let span = puzzle.move_at(id(&node)).span;
        if component.len() > 1 || uses.contains_edge(node, node) {
            let names = listed(
                component
                    .iter()
                    .map(|node| quoted(&puzzle.move_at(id(node)).name)),
                5,
            );
            let message = match component.len() {
                1 => format!("the move {names} is defined by itself"),
                _ => format!("the moves {names} are defined by each other"),
            };
            let error = Diagnostic::error("circular-move", message).at(span, "circular definition");
            diagnostics.push(error.help("break the circle by writing one definition as cycles"));
            continue;
        }
        // Under conditions, each move of an alias must be possible in its turn.
        if let [Part::Alg(alg)] = &bodies[node.index()][..]
            && !puzzle.conditions.is_empty()
            && matches!(puzzle.move_at(id(&node)).role, Role::Alias | Role::Notation)
        {
            puzzle
                .made_of
                .extend(flatten(puzzle, alg, LONGEST_ALIAS).map(|turns| (id(&node), turns)));
        }
        if let Some(Played { motion, hold }) = diagnostics.keep(player.play_parts(
            puzzle,
            std::mem::take(&mut bodies[node.index()]),
            span,
        )) {
            puzzle.set_motion(id(&node), motion);
            let hold = hold.filter(|_| puzzle.move_at(id(&node)).role == Role::Notation);
            puzzle
                .notation
                .holds
                .extend(hold.map(|hold| (id(&node), hold)));
        }
    }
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
