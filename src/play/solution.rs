//! Solutions as streams of moves, in dictionary order.

use super::construction::Construction;
use super::odometer::Odometer;
use super::position::Position;
use super::row_walker::RowWalker;
use crate::engine::{Distances, Extent, Request};
use crate::{Move, Piece, Puzzle, Resources, Result};

/// The shortest solution whose list of (from, to) is smallest in dictionary order, or `None` if the
/// puzzle has no solution.
///
/// A one-gap row whose solutions are proved to be equally long is solved at any size, in constant time
/// a move. Other puzzles take a search, which with backward moves keeps every board that is nearer than the goal.
///
/// # Errors
/// If the board is too large for its search (128 cells; 64 with backward moves), or memory runs out.
pub fn solve(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Solution>> {
    Solution::within(Extent::Shortest, puzzle, None, resources)
}

/// The moves of a solution, produced as they are asked for.
pub struct Solution {
    puzzle: Puzzle,
    player: Player,
    odometer: Odometer,
    /// The side that must make the first move.
    first: Option<Piece>,
    has_begun: bool,
    shortest_only: bool,
    /// Unless this solution is known to be a shortest one: no solution has fewer moves.
    pub(crate) at_least: Option<u64>,
}

enum Player {
    /// The classic row needs no proof to be played, and this is several times as quick.
    Construction(Construction),
    Position(Position),
}

impl Solution {
    /// The first solution in which the side `first` opens, if one is named.
    ///
    /// With [`Extent::Short`], it may not be the shortest. With [`Extent::All`], the first of all
    /// solutions, or of the shortest if [there are infinitely many](Self::is_one_of_all).
    pub(crate) fn within(
        extent: Extent,
        puzzle: &Puzzle,
        first: Option<Piece>,
        resources: &Resources,
    ) -> Result<Option<Self>> {
        // Without a move, neither side moves first.
        let first = first.filter(|_| puzzle.start() != puzzle.goal());
        let (mut shortest_only, mut at_least) = (extent != Extent::All, None);
        let player = if let Some(construction) = puzzle.plain_grid().and_then(Construction::on) {
            Player::Construction(construction)
        } else {
            Player::Position(match Distances::find(puzzle, Request { first, ..Request::new(extent) }, resources)? {
                None => return Ok(None),
                Some(Distances::Proof(row)) => {
                    let plain_moves = puzzle.plain_grid().and_then(|grid| grid.plain_moves_left(grid.start()));
                    let fewest = plain_moves.unwrap_or(0).div_ceil(puzzle.rules().longest() as u64);
                    at_least = (extent == Extent::Short && !row.fixes_length).then_some(fewest);
                    Position::OnRow(Box::new(RowWalker::new(row.proof, puzzle.start())))
                }
                Some(Distances::Table(table)) => {
                    (shortest_only, at_least) = (shortest_only || table.can_loop, table.at_least);
                    Position::InTable { table, board: puzzle.start().clone() }
                }
            })
        };
        let may_open = |side: Piece| first.is_none_or(|first| first == side);
        let exists = puzzle.start() == puzzle.goal()
            || match &player {
                Player::Construction(_) => first.is_none_or(|side| puzzle.start().count(side.cell()) > 0),
                Player::Position(position) => position.safe_moves(puzzle).iter().any(|(step, _)| may_open(step.piece)),
            };
        let (puzzle, odometer) = (puzzle.clone(), Odometer::default());
        Ok(exists.then_some(Self { puzzle, player, odometer, first, has_begun: false, shortest_only, at_least }))
    }

    /// Whether [`Self::turn_to_next`] goes through every solution, and not just the shortest.
    pub(crate) fn is_one_of_all(&self) -> bool {
        !self.shortest_only
    }

    /// After the last move, becomes the next solution in dictionary order, if there is one.
    pub(crate) fn turn_to_next(&mut self) -> bool {
        if !self.odometer.turn() {
            return false;
        }
        self.has_begun = false;
        match &mut self.player {
            Player::Construction(construction) => construction.restart(),
            Player::Position(position) => position.restart(&self.puzzle),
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
        match &mut self.player {
            // Each side that has a piece can open, and A's slide comes before B's.
            Player::Construction(construction) => construction.advance(|choices| match side {
                Some(Piece::A) => 0,
                Some(Piece::B) => choices.saturating_sub(1),
                None => self.odometer.choose(choices),
            }),
            Player::Position(position) => {
                let mut moves = position.safe_moves(&self.puzzle);
                moves.retain(|(step, _)| side.is_none_or(|side| step.piece == side));
                let fewest = moves.iter().map(|&(_, left)| left).min()?;
                moves.retain(|&(_, left)| !self.shortest_only || left == fewest);
                let (step, _) = moves[self.odometer.choose(moves.len())];
                position.play(step);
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
