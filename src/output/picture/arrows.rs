//! The arrows that stand for the moves of a graph.

use std::collections::{HashMap, HashSet};

use crate::engine::{DetailedView, Edge, MoveGraph, Node};

/// A move, together with the move that takes it back if there is one.
pub(super) struct Arrow {
    pub(super) edge: Edge,
    pub(super) back: Option<Edge>,
    /// Whether either move is on a best solution.
    pub(super) is_optimal: bool,
}

/// One arrow for each pair of boards that a move joins. Of a move and its return, the one that goes down is drawn.
pub(super) fn arrows(details: &DetailedView, edges: &[Edge]) -> Vec<Arrow> {
    let optimal = optimal_moves(details);
    let by_ends: HashMap<_, _> = edges.iter().map(|&edge| ((edge.source, edge.target), edge)).collect();
    let place = |node| (details.level(node), node);
    let mut arrows = Vec::new();
    for &edge in edges {
        let (forth, back) = ((edge.source, edge.target), (edge.target, edge.source));
        let is_optimal = optimal.contains(&forth) || optimal.contains(&back);
        let back = by_ends.get(&back).copied();
        if back.is_none() || place(edge.source) < place(edge.target) {
            arrows.push(Arrow { edge, back, is_optimal });
        }
    }
    arrows
}

/// The moves of the shortest solutions or, where moves have costs, of the cheapest.
fn optimal_moves(details: &DetailedView) -> HashSet<(Node, Node)> {
    let (graph, puzzle) = (&details.view.graph, details.view.graph.puzzle());
    let left = |node| details.cost_left(node).or(graph.moves_left(node).map(u64::from));
    let mut optimal = HashSet::new();
    let mut reached = HashSet::from([MoveGraph::START]);
    let mut waiting = vec![MoveGraph::START];
    while let Some(source) = waiting.pop() {
        for edge in details.view.edges(source) {
            let through = left(edge.target).map(|left| left + puzzle.rules().cost(puzzle.start(), edge.step));
            if through.is_some() && through == left(source) {
                optimal.insert((source, edge.target));
                if reached.insert(edge.target) {
                    waiting.push(edge.target);
                }
            }
        }
    }
    optimal
}
