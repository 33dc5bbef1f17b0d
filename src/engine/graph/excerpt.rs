//! A part of a move graph, built without the rest.

use std::collections::BTreeMap;

use super::move_graph::MoveGraph;
use super::stored::{Boards, Node, Stored, Stretch};
use crate::puzzle::Packed;
use crate::resources::Buffer;
use crate::{Board, Puzzle, Resources, Result};

/// Says which boards a part has. They may have up to 128 cells.
pub(in crate::engine) struct Excerpt<'a> {
    /// Whether a board in a layer belongs to the part. No such board may belong to two layers.
    pub(in crate::engine) holds: &'a dyn Fn(&Board, usize) -> bool,
    /// Whether the boards one move out of the part are shown too, without their own moves.
    pub(in crate::engine) with_exits: bool,
    /// Whether layers count moves, rather than the distance travelled.
    pub(in crate::engine) by_moves: bool,
}

/// A move into a layer that is still to be added.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    board: Packed<u128>,
    /// The start has none.
    source: Option<Node>,
}

impl Excerpt<'_> {
    /// Builds the start and the part, by layer and in packed order. It gives `None` as soon as they are more than
    /// `max_boards`.
    pub(in crate::engine) fn build(
        &self,
        puzzle: &Puzzle,
        max_boards: u64,
        resources: &Resources,
    ) -> Result<Option<MoveGraph>> {
        let mut stored = Stored::new(Boards::Listed(Buffer::new(resources)), true, resources);
        let start = Arrival { board: Packed::wide(puzzle.start()), source: None };
        let mut arrivals_by_layer = BTreeMap::from([(0, Buffer::collect([start], resources)?)]);
        while let Some((layer, mut arrivals)) = arrivals_by_layer.pop_first() {
            arrivals.sort_unstable();
            let stretch = add_layer(&mut stored, &arrivals)?;
            if u64::from(stretch.nodes.end) > max_boards {
                return Ok(None);
            }
            for node in stretch.nodes.clone() {
                resources.check_stop()?;
                let board = stored.board(node, puzzle.start());
                if puzzle.is_goal(&board) {
                    stored.goals.push(node)?;
                } else if (self.holds)(&board, layer) {
                    for (next, next_layer) in self.successors(puzzle, &board, layer) {
                        let arrivals = arrivals_by_layer.entry(next_layer).or_insert_with(|| Buffer::new(resources));
                        arrivals.push(Arrival { board: Packed::wide(&next), source: Some(node) })?;
                    }
                }
            }
            stored.layers.push(vec![stretch]);
        }
        MoveGraph::new(puzzle.model(), stored, resources).map(Some)
    }

    /// The boards one move on that are shown, each with its layer.
    fn successors(&self, puzzle: &Puzzle, board: &Board, layer: usize) -> Vec<(Board, usize)> {
        let mut shown = Vec::new();
        for step in puzzle.rules().moves(board) {
            let next = board.after(step);
            let next_layer = layer + if self.by_moves { 1 } else { step.distance(board, puzzle.rules()) };
            if self.with_exits || (self.holds)(&next, next_layer) {
                shown.push((next, next_layer));
            }
        }
        shown
    }
}

/// Adds a node for each board of the sorted arrivals, and an edge for each move.
fn add_layer(stored: &mut Stored, arrivals: &[Arrival]) -> Result<Stretch> {
    let by_board = arrivals.chunk_by(|x, y| x.board == y.board);
    stored.make_room(by_board.clone().count(), arrivals.len())?;
    let first_node = stored.next_node();
    let first_edge = stored.next_edge();
    let Boards::Listed(boards) = &mut stored.boards else { unreachable!("an excerpt lists its boards") };
    for arrivals in by_board {
        boards.push(arrivals[0].board)?;
        let node = stored.graph.add_node(0);
        for source in arrivals.iter().filter_map(|arrival| arrival.source) {
            stored.graph.add_edge(source.into(), node, ());
        }
    }
    Ok(Stretch { nodes: first_node..stored.next_node(), edges: first_edge..stored.next_edge() })
}
