//! Solutions as streams of moves, in dictionary order.

use super::construction::Construction;
use super::distances::Searched;
use super::odometer::Odometer;
use crate::engine::{MoveGraph, Node, PathCounts};
use crate::{Error, Move, Puzzle, Resources, Result, Rules, Solutions};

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
    let position = if puzzle.rules() == Rules::CLASSIC && puzzle.one_gap_sides().is_some() {
        Position::OnRow(Construction::new(puzzle.start()))
    } else {
        let graph = Box::new(Searched::new(puzzle, resources)?.graph);
        if graph.moves_left(MoveGraph::START).is_none() {
            return Ok(None);
        }
        Position::InGraph { graph, node: MoveGraph::START, shortest_only: true }
    };
    Ok(Some(Solution { puzzle: puzzle.clone(), position, odometer: Odometer::default() }))
}

/// The moves of a solution, produced as they are asked for.
pub struct Solution {
    puzzle: Puzzle,
    position: Position,
    odometer: Odometer,
}

/// The board in hand, in a form that tells its safe moves at once, so that no solution is sought in vain.
enum Position {
    OnRow(Construction),
    InGraph { graph: Box<MoveGraph>, node: Node, shortest_only: bool },
}

impl Solution {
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
        match &mut self.position {
            Position::OnRow(construction) => construction.advance(|choices| self.odometer.choose(choices)),
            Position::InGraph { graph, node, shortest_only } => {
                let moves_left = graph.moves_left(*node).filter(|&left| left > 0)?;
                let helps = |left_then: u32| !*shortest_only || left_then < moves_left;
                let mut moves = graph.moves(*node);
                moves.retain(|&(_, next)| graph.moves_left(next).is_some_and(helps));
                let (step, next) = moves[self.odometer.choose(moves.len())];
                *node = next;
                Some(step)
            }
        }
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Solution").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
