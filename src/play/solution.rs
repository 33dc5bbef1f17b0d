//! Solutions as streams of moves, in dictionary order.

use super::construction::Construction;
use super::distances::Searched;
use super::odometer::Odometer;
use crate::engine::{MoveGraph, Node, PathCounts};
use crate::{Error, Move, Piece, Puzzle, Resources, Result, Rules, Solutions};

/// The shortest solution whose list of (from, to) is smallest in dictionary order, or `None` if the
/// puzzle has no solution.
///
/// A classic row with one gap is solved by construction, in constant time a move and one byte a
/// cell. Any other puzzle needs its whole move graph.
///
/// # Errors
/// If a graph is needed and the board has more than 64 cells, or memory runs out.
pub fn solve(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Solution>> {
    first_solution(puzzle, resources).map_err(Error::in_words)
}

/// [`solve`], with typed errors.
pub(crate) fn first_solution(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Solution>> {
    Solution::find(puzzle, None, resources)
}

/// The moves of a solution, produced as they are asked for.
pub struct Solution {
    puzzle: Puzzle,
    position: Position,
    odometer: Odometer,
    /// The side that must make the first move.
    first: Option<Piece>,
    has_begun: bool,
}

/// The board in hand, in a form that tells its safe moves at once, so that no solution is sought in vain.
enum Position {
    OnRow(Construction),
    InGraph { graph: Box<MoveGraph>, node: Node, shortest_only: bool },
}

impl Solution {
    /// As [`first_solution`], among the solutions in which this side moves first.
    pub(crate) fn find(puzzle: &Puzzle, first: Option<Piece>, resources: &Resources) -> Result<Option<Self>> {
        let position = if puzzle.rules() == Rules::CLASSIC && puzzle.one_gap_sides().is_some() {
            Position::OnRow(Construction::new(puzzle.start()))
        } else {
            let graph = Box::new(Searched::new(puzzle, resources)?.graph);
            Position::InGraph { graph, node: MoveGraph::START, shortest_only: true }
        };
        let exists = puzzle.start() == puzzle.goal()
            || match &position {
                Position::OnRow(_) => first.is_none_or(|side| puzzle.start().count(side.cell()) > 0),
                Position::InGraph { graph, .. } => !safe_moves(graph, MoveGraph::START, first).is_empty(),
            };
        Ok(exists.then(|| Self {
            puzzle: puzzle.clone(),
            position,
            odometer: Odometer::default(),
            first,
            has_begun: false,
        }))
    }

    /// Lets [`Self::turn_to_next`] go through every solution. If there are infinitely many it keeps
    /// to the shortest, and this gives `false`. Call it before taking a move.
    pub(crate) fn widen_to_all(&mut self, resources: &Resources) -> Result<bool> {
        let Position::InGraph { graph, shortest_only, .. } = &mut self.position else { return Ok(true) };
        *shortest_only = !self.puzzle.rules().is_forward_only()
            && PathCounts::from_start(graph, resources)?.get(graph, MoveGraph::START) == Solutions::Infinite;
        Ok(!*shortest_only)
    }

    /// After the last move, becomes the next solution in dictionary order, if there is one.
    pub(crate) fn turn_to_next(&mut self) -> bool {
        if !self.odometer.turn() {
            return false;
        }
        self.has_begun = false;
        match &mut self.position {
            Position::OnRow(construction) => *construction = Construction::new(self.puzzle.start()),
            Position::InGraph { node, .. } => *node = MoveGraph::START,
        }
        true
    }

    /// This solution and the next ones, `limit` at most. `None` if they have more than `max_boards`.
    pub(crate) fn gather(mut self, limit: usize, max_boards: usize) -> Option<Vec<Vec<Move>>> {
        let (mut solutions, mut room) = (Vec::new(), max_boards);
        while solutions.is_empty() || (solutions.len() < limit && self.turn_to_next()) {
            let moves: Vec<_> = self.by_ref().take(room).collect();
            room = room.checked_sub(moves.len() + 1)?;
            solutions.push(moves);
        }
        Some(solutions)
    }
}

impl Iterator for Solution {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let side = self.first.filter(|_| !self.has_begun);
        self.has_begun = true;
        match &mut self.position {
            // Each side that has a piece can open, and A's slide comes before B's.
            Position::OnRow(construction) => construction.advance(|choices| match side {
                Some(Piece::A) => 0,
                Some(Piece::B) => choices.saturating_sub(1),
                None => self.odometer.choose(choices),
            }),
            Position::InGraph { graph, node, shortest_only } => {
                let mut moves = safe_moves(graph, *node, side);
                let fewest = moves.iter().map(|&(_, next)| graph.moves_left(next)).min()?;
                moves.retain(|&(_, next)| !*shortest_only || graph.moves_left(next) == fewest);
                let (step, next) = moves[self.odometer.choose(moves.len())];
                *node = next;
                Some(step)
            }
        }
    }
}

/// The moves, of one side or of either, after which the goal can still be reached. A solution ends at the goal.
fn safe_moves(graph: &MoveGraph, node: Node, side: Option<Piece>) -> Vec<(Move, Node)> {
    let mut moves = if graph.moves_left(node) == Some(0) { Vec::new() } else { graph.moves(node) };
    moves.retain(|&(step, next)| side.is_none_or(|side| step.piece == side) && graph.moves_left(next).is_some());
    moves
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Solution").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
