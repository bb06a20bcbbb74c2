//! M-orbits: the places that a piece visits as one move M is repeated. Every report and claim gets
//! them from here.

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, VisitMap};

use crate::model::{Cycle, Motion};

/// The components of the move's graph, each walked from its lowest place. A place that the move
/// leaves alone is not listed.
pub fn m_orbits(motion: &Motion) -> Vec<Cycle> {
    let steps = motion.steps();
    let mut graph = DiGraph::<(), ()>::with_capacity(steps.len(), steps.len());
    for _ in steps {
        graph.add_node(());
    }
    for (at, step) in steps.iter().enumerate() {
        let next = motion.position(step.to).unwrap_or(at);
        graph.add_edge(NodeIndex::new(at), NodeIndex::new(next), ());
    }
    let mut walk = Dfs::empty(&graph);
    let mut found = Vec::new();
    for start in graph.node_indices() {
        if !walk.discovered.is_visited(&start) {
            walk.move_to(start);
            let visits = std::iter::from_fn(|| walk.next(&graph));
            found.push(Cycle(visits.map(|node| steps[node.index()]).collect()));
        }
    }
    found
}
