//! The one definition of a legal move: what the shape and the rules allow, and what must stand on the board for it.

use super::lines::Route;
use super::{Board, Cell, Illegal, JumpOver, Move, Piece, Rules};

/// A move that the shape and the rules allow. It is legal wherever its piece stands on `from`, a gap on `to`, and
/// the right pieces between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub(crate) step: Move,
    /// How many steps it goes.
    pub(crate) distance: usize,
    /// What it adds to the potential of the board, if it goes forward. On straight lines that is its distance.
    pub(super) rise: usize,
    /// The number of cells on the board, if it goes round the end.
    wraps_at: Option<usize>,
    /// The colour that every jumped piece must have, if that matters.
    pub(crate) jumps_only: Option<Piece>,
}

impl Action {
    #[inline]
    pub(super) fn new(shape: &Board, rules: Rules, step: Move) -> Result<Self, Illegal> {
        let Route { distance, is_forward, rise, wraps_at } = rules.lines.route(shape, step.from, step.to)?;
        if !rules.allows(distance) {
            return Err(Illegal::Distance(distance));
        }
        if is_forward != (step.piece == Piece::A) && !rules.allows_backward(distance) {
            return Err(Illegal::Backward);
        }
        let jumps_only = (rules.jump_over == JumpOver::Opposite).then(|| step.piece.opponent());
        Ok(Self { step, distance, rise, wraps_at, jumps_only })
    }

    /// The cells between its ends, rising unless it goes round the end.
    pub(crate) fn jumped(self) -> impl Iterator<Item = usize> {
        let Move { from, to, .. } = self.step;
        (1..self.distance).map(move |passed| match self.wraps_at {
            None => from.min(to) + passed * from.abs_diff(to) / self.distance,
            Some(cells) => (from.max(to) + passed) % cells,
        })
    }

    /// Judges what one of the jumped cells holds.
    pub(super) fn may_jump(self, content: Cell) -> Result<(), Illegal> {
        let piece = content.piece().ok_or(Illegal::JumpsNothing)?;
        if self.jumps_only.is_none_or(|only| only == piece) { Ok(()) } else { Err(Illegal::JumpsOwnColour) }
    }

    /// Whether it is legal as far as `content` knows the cells.
    pub(crate) fn fits(self, content: impl Fn(usize) -> Option<Cell>) -> bool {
        content(self.step.from).is_none_or(|cell| cell == self.step.piece.cell())
            && content(self.step.to).is_none_or(|cell| cell == Cell::Gap)
            && self.jumped().filter_map(content).all(|cell| self.may_jump(cell).is_ok())
    }
}
