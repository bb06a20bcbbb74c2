//! The orbit graph for Graphviz: a node for each place and an edge for each step of each generator.
//! Its components are the orbits.

use petgraph::dot::Dot;
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};

use super::canvas::legible;
use super::colour::Rgb;
use crate::model::Puzzle;
use crate::twisty::m_orbits;

/// Dark enough for thin lines on white.
const MOVE_COLOURS: [u32; 8] = [
    0x1c5fc4, 0xc0262d, 0x17753a, 0xad4e00, 0x7d3cc8, 0x0b7c85, 0xb5248f, 0x5c6570,
];

struct Edge {
    label: String,
    colour: Rgb,
    is_ambiguous: bool,
}

impl std::fmt::Display for Edge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.label)
    }
}

pub fn dot(puzzle: &Puzzle) -> String {
    // petgraph escapes quotes and backslashes, but Graphviz also reads entities.
    let label = |name: &str| legible(name).replace('&', "&amp;");
    let (mut graph, mut is_ambiguous) = (DiGraph::new(), vec![false; puzzle.places().len()]);
    puzzle
        .places()
        .iter()
        .for_each(|place| _ = graph.add_node(label(&place.name)));
    for ((_, each), &colour) in puzzle.generators().zip(MOVE_COLOURS.iter().cycle()) {
        for cycle in m_orbits(&each.motion) {
            let comes_home_twisted = cycle.is_ambiguous();
            for step in cycle.0 {
                let twist = if step.twist == 0 {
                    String::new()
                } else {
                    format!(" +{}", step.twist)
                };
                let edge = Edge {
                    label: label(&each.name) + &twist,
                    colour: Rgb(colour),
                    is_ambiguous: comes_home_twisted,
                };
                graph.add_edge(step.from.0.into(), step.to.0.into(), edge);
                is_ambiguous[step.from.index()] |= comes_home_twisted;
            }
        }
    }
    let edge_style = |_, edge: EdgeReference<Edge>| {
        let Edge {
            colour,
            is_ambiguous,
            ..
        } = edge.weight();
        format!(
            "color = \"{colour}\" fontcolor = \"{colour}\" {}",
            if *is_ambiguous { "penwidth = 3 " } else { "" }
        )
    };
    let node_style = |_, (place, _): (NodeIndex, &String)| {
        if is_ambiguous[place.index()] {
            "style = filled fillcolor = \"#ffe9d1\" "
        } else {
            ""
        }
        .to_owned()
    };
    Dot::with_attr_getters(&graph, &[], &edge_style, &node_style).to_string()
}
