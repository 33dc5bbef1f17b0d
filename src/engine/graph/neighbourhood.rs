//! The boards within some moves of the start, of a puzzle of any size.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::move_graph::MoveGraph;
use super::solvable::Solvable;
use super::stored::{Boards, Node, Stored};
use crate::resources::{Buffer, Reservation};
use crate::{Board, Cell, Puzzle, Resources, Result};

/// Says which boards near the start a graph has. They are kept unpacked, at a byte a cell or five with numbers.
pub(in crate::engine) struct Neighbourhood<'a> {
    pub(in crate::engine) depth: u64,
    /// The fewest moves from a board to the goal. The graph cannot tell them, since the goal may lie beyond it.
    pub(in crate::engine) moves_left: &'a dyn Fn(&Board) -> Option<u32>,
    /// Whether a move belongs to the graph, by the moves left before it and after it.
    pub(in crate::engine) has_move: &'a dyn Fn(Option<u32>, Option<u32>) -> bool,
}

/// Beside its cells, a board takes its place in an `IndexSet` that may be half empty, and two heap blocks.
const BYTES_A_BOARD: usize = 2 * (size_of::<Board>() + 16) + 32;

impl Neighbourhood<'_> {
    /// Builds the boards by depth and in packed order, with all moves between them. It gives `None` as soon as they are
    /// more than `max_boards`.
    pub(in crate::engine) fn build(
        &self,
        puzzle: &Puzzle,
        max_boards: u64,
        resources: &Resources,
    ) -> Result<Option<MoveGraph>> {
        let start = puzzle.start();
        let bytes_a_board = BYTES_A_BOARD + start.cells().len() * if start.is_numbered() { 5 } else { 1 };
        let mut memory = Reservation::new(resources);
        let mut boards = IndexSet::<_, FxBuildHasher>::from_iter([start.clone()]);
        let mut layer = 0..1;
        for _ in 0..self.depth {
            let mut next_layer = IndexSet::<_, FxBuildHasher>::default();
            for index in layer {
                for next in self.successors(puzzle, &boards[index]) {
                    resources.check_stop()?;
                    if !boards.contains(&next) && next_layer.insert(next) {
                        memory.grow(bytes_a_board)?;
                    }
                    if (boards.len() + next_layer.len()) as u64 > max_boards {
                        return Ok(None);
                    }
                }
            }
            if next_layer.is_empty() {
                break;
            }
            next_layer.sort_unstable_by(|x, y| packed_order(x).cmp(packed_order(y)));
            layer = boards.len()..boards.len() + next_layer.len();
            boards.extend(next_layer);
        }

        let mut stored = Stored::new(Boards::Listed(Buffer::new(resources)), false, resources);
        stored.make_room(boards.len(), 0)?;
        for board in &boards {
            let node = stored.graph.add_node(0);
            if puzzle.is_goal(board) {
                stored.goals.push(node.index() as Node)?;
            }
        }
        for (source, board) in boards.iter().enumerate() {
            resources.check_stop()?;
            let targets: Vec<_> =
                self.successors(puzzle, board).filter_map(|next| boards.get_index_of(&next)).collect();
            stored.make_room(0, targets.len())?;
            for target in targets {
                stored.graph.add_edge((source as Node).into(), (target as Node).into(), ());
            }
        }
        let solvable = Solvable::given(boards.iter().map(self.moves_left), resources)?;
        stored.boards = Boards::Unpacked { boards, _memory: memory };
        Ok(Some(MoveGraph::with_solvable(puzzle.model(), stored, solvable)))
    }

    fn successors(&self, puzzle: &Puzzle, board: &Board) -> impl Iterator<Item = Board> {
        let before = (self.moves_left)(board);
        let all = puzzle.rules().moves(board).into_iter().map(|step| board.after(step));
        all.filter(move |next| (self.has_move)(before, (self.moves_left)(next)))
    }
}

/// Boards sort by this as they would if they were packed: by their gaps and then by their pieces, from the last cell on.
fn packed_order(board: &Board) -> impl Iterator<Item = impl Ord + use<>> {
    let cells = (0..board.cells().len()).rev();
    let gaps = cells.clone().map(|cell| (board.cells()[cell] == Cell::Gap, None));
    gaps.chain(cells.map(|cell| (false, board.kind(cell))))
}
