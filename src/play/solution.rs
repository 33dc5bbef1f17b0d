//! Solutions as streams of moves, in dictionary order.

use super::construction::Construction;
use crate::engine::{MoveGraph, Node, PathCounts};
use crate::{Move, Puzzle, Resources, Result, Rules, Solutions};

/// The shortest solution whose list of (from, to) is smallest in dictionary order, or `None` if the
/// puzzle has no solution.
///
/// A classic row with one gap is solved by construction, in constant time a move and one byte a
/// cell. Any other puzzle needs its whole move graph.
///
/// # Errors
/// If a graph is needed and the board has more than 64 cells, or memory runs out.
pub fn solve(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Solution>> {
    first_solution(puzzle, resources).map_err(crate::Error::in_words)
}

/// [`solve`], with typed errors.
pub(crate) fn first_solution(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Solution>> {
    let guide = if puzzle.rules() == Rules::CLASSIC && puzzle.one_gap_sides().is_some() {
        Guide::Construction(Construction::new(puzzle.start()))
    } else {
        let graph = Box::new(MoveGraph::build(puzzle, resources)?);
        if graph.moves_left(MoveGraph::START).is_none() {
            return Ok(None);
        }
        Guide::Search { graph, node: MoveGraph::START, shortest_only: true }
    };
    Ok(Some(Solution { puzzle: puzzle.clone(), guide, forks: Vec::new(), forks_passed: 0 }))
}

/// The moves of a solution, produced as they are asked for.
pub struct Solution {
    puzzle: Puzzle,
    guide: Guide,
    /// An odometer: at each board with a choice, the move taken and how many there were.
    forks: Vec<(usize, usize)>,
    forks_passed: usize,
}

/// Knows the moves that keep a game alive, so that no solution is ever sought in vain.
enum Guide {
    Construction(Construction),
    Search { graph: Box<MoveGraph>, node: Node, shortest_only: bool },
}

impl Solution {
    /// Lets [`Self::turn_to_next`] go through every solution. If there are infinitely many it keeps
    /// to the shortest, and this gives `false`. Call it before taking a move.
    pub(crate) fn widen_to_all(&mut self, resources: &Resources) -> Result<bool> {
        let Guide::Search { graph, shortest_only, .. } = &mut self.guide else { return Ok(true) };
        *shortest_only = !self.puzzle.rules().is_forward_only()
            && PathCounts::from_start(graph, resources)?.get(MoveGraph::START) == Solutions::Infinite;
        Ok(!*shortest_only)
    }

    /// After the last move, becomes the next solution in dictionary order, if there is one.
    pub(crate) fn turn_to_next(&mut self) -> bool {
        while self.forks.pop_if(|(taken, choices)| *taken + 1 == *choices).is_some() {}
        let Some((taken, _)) = self.forks.last_mut() else { return false };
        *taken += 1;
        self.forks_passed = 0;
        match &mut self.guide {
            Guide::Construction(construction) => *construction = Construction::new(self.puzzle.start()),
            Guide::Search { node, .. } => *node = MoveGraph::START,
        }
        true
    }
}

impl Iterator for Solution {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let choose = |choices: usize| {
            if choices < 2 {
                return 0;
            }
            if self.forks_passed == self.forks.len() {
                self.forks.push((0, choices));
            }
            self.forks_passed += 1;
            self.forks[self.forks_passed - 1].0
        };
        match &mut self.guide {
            Guide::Construction(construction) => construction.advance(choose),
            Guide::Search { graph, node, shortest_only } => {
                let moves_left = graph.moves_left(*node).filter(|&left| left > 0)?;
                let mut moves = graph.moves(*node);
                moves.retain(|&(_, next)| {
                    graph.moves_left(next).is_some_and(|left| !*shortest_only || left < moves_left)
                });
                let (step, next) = moves[{ choose }(moves.len())];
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
