//! Solutions as streams of moves, in dictionary order.

use super::classic_row::ClassicRow;
use super::odometer::Odometer;
use super::position::Position;
use super::row_walker::RowWalker;
use crate::engine::{Distances, Extent, Request};
use crate::puzzle::Measure;
use crate::{Move, Piece, Puzzle, Resources, Result};

/// The shortest solution whose list of (from, to) is smallest in dictionary order, or `None` if the
/// puzzle has no solution. Where moves have costs, it is the first of the cheapest.
///
/// A one-gap row whose solutions are proved to be equally long is solved at any size, in constant time
/// a move. Other puzzles take a search, which with backward moves keeps every board that is nearer than the goal.
///
/// # Errors
/// If the board is too large for its search (128 cells; 64 with backward moves or beyond the plain
/// grid, and fewer with numbered pieces), or memory runs out.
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
    ClassicRow(ClassicRow),
    Position(Position),
    /// These are the moves of the one solution that was found.
    Route(std::vec::IntoIter<Move>),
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
        let first = first.filter(|_| !puzzle.is_goal(puzzle.start()));
        let played_by = |player| Self {
            puzzle: puzzle.clone(),
            player,
            odometer: Odometer::default(),
            first,
            has_begun: false,
            shortest_only: extent != Extent::All,
            at_least: None,
        };
        if let Some(row) = puzzle.plain_grid().and_then(ClassicRow::on) {
            return Ok(Some(played_by(Player::ClassicRow(row))).filter(Self::can_open));
        }
        // A short solution comes with a bound on the moves, so it is measured in those.
        let measure =
            if puzzle.rules().has_costs() && extent != Extent::Short { Measure::Cost } else { Measure::Moves };
        let solution = match Distances::find(puzzle, Request { measure, first, ..Request::new(extent) }, resources)? {
            None => return Ok(None),
            Some(Distances::Proof(row)) => {
                let may_be_longer = extent == Extent::Short && !row.fixes_length;
                let walker = RowWalker::new(row.proof, puzzle.start());
                let solution = played_by(Player::Position(Position::OnRow(Box::new(walker))));
                Self { at_least: may_be_longer.then(|| fewest_moves_on_a_row(puzzle)), ..solution }
            }
            Some(Distances::Table(table)) => {
                let (can_loop, at_least) = (table.can_loop, table.at_least);
                let solution =
                    played_by(Player::Position(Position::InTable { table, measure, board: puzzle.start().clone() }));
                Self { shortest_only: solution.shortest_only || can_loop, at_least, ..solution }
            }
            Some(Distances::Route(route)) => {
                Self { at_least: Some(route.at_least), ..played_by(Player::Route(route.moves.into_iter())) }
            }
        };
        Ok(Some(solution).filter(Self::can_open))
    }

    /// Whether the side that must move first, if one must, has a move that leads to the goal.
    fn can_open(&self) -> bool {
        let Some(side) = self.first else { return true };
        match &self.player {
            Player::ClassicRow(_) => self.puzzle.start().count(side.cell()) > 0,
            Player::Position(position) => position.safe_moves(&self.puzzle).iter().any(|(step, _)| step.piece == side),
            Player::Route(moves) => moves.as_slice().first().is_some_and(|step| step.piece == side),
        }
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
            Player::ClassicRow(row) => row.restart(),
            Player::Position(position) => position.restart(&self.puzzle),
            Player::Route(_) => unreachable!("a route leaves no choice to turn"),
        }
        true
    }

    /// This solution and the next ones, `limit` at most. `None` if they have more than `max_boards`.
    pub(crate) fn gather(mut self, limit: usize, max_boards: usize) -> Option<Vec<Vec<Move>>> {
        let (mut solutions, mut boards_left) = (Vec::new(), max_boards);
        loop {
            let moves: Vec<_> = self.by_ref().take(boards_left).collect();
            boards_left = boards_left.checked_sub(moves.len() + 1)?;
            solutions.push(moves);
            if solutions.len() >= limit || !self.turn_to_next() {
                return Some(solutions);
            }
        }
    }
}

/// A lower bound: no move does more of the work that is left than its distance.
fn fewest_moves_on_a_row(puzzle: &Puzzle) -> u64 {
    let plain_moves = puzzle.plain_grid().and_then(|grid| grid.plain_moves_left(grid.start()));
    plain_moves.unwrap_or(0).div_ceil(puzzle.rules().longest() as u64)
}

impl Iterator for Solution {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let side = self.first.filter(|_| !self.has_begun);
        self.has_begun = true;
        match &mut self.player {
            // Each side that has a piece can open, and A's slide comes before B's.
            Player::ClassicRow(row) => row.advance(|choices| match side {
                Some(Piece::A) => 0,
                Some(Piece::B) => choices.saturating_sub(1),
                None => self.odometer.choose(choices),
            }),
            Player::Position(position) => {
                let mut moves = position.safe_moves(&self.puzzle);
                moves.retain(|(step, _)| side.is_none_or(|side| step.piece == side));
                let fewest = moves.iter().map(|&(_, left)| left).min()?;
                if self.shortest_only {
                    moves.retain(|&(_, left)| left == fewest);
                }
                let (step, _) = moves[self.odometer.choose(moves.len())];
                position.play(step);
                Some(step)
            }
            Player::Route(moves) => moves.next(),
        }
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Solution").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
