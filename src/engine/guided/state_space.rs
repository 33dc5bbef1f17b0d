//! The small puzzle that a strip sees: its start, its goal and its moves.
//!
//! A move that touches the outside is allowed whenever the outside might supply its part. So every
//! solution of the puzzle is seen as a solution here, at no greater cost.

use std::ops::Range;

use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::strip::{A_LEAVES, B_LEAVES, Strip};
use super::strip_move::StripMove;
use crate::Board;
use crate::puzzle::{Reversal, advance};

#[derive(Clone)]
pub(super) struct StateSpace<W> {
    pub(super) strip: Strip,
    /// Whether the strip is the whole board.
    is_whole: bool,
    /// The strip's cells that are not walls.
    open: W,
    /// First come `moves_per_cell` moves into each cell of the strip, and then those that leave it.
    pub(super) moves: Vec<StripMove<W>>,
    moves_per_cell: usize,
    /// Where in `moves` those stand that end before the strip, which B's make, and after it, which A's make.
    ending_before: Range<usize>,
    ending_after: Range<usize>,
    pub(super) start: State<W>,
    pub(super) goal: State<W>,
    /// The goal's layer. On the whole board, that is the distance that every solution travels.
    pub(super) distance: usize,
    /// Whether only one of a state and its mirror image is stored.
    pub(super) has_mirror: bool,
    pub(super) reversal: Option<Reversal>,
}

impl<W: Word> StateSpace<W> {
    /// The space of the whole board. It gives `None` if the goal would need a piece to move backward.
    pub(super) fn whole(sliced: &SlicedPuzzle) -> Option<Self> {
        if !sliced.has_goal_ahead() {
            return None;
        }
        Self::new(sliced, Strip::new(sliced, 0..sliced.slices))
    }

    /// The strip must [fit](Strip::fits) in a word. It gives `None` if the goal lies behind the start.
    pub(super) fn new(sliced: &SlicedPuzzle, strip: Strip) -> Option<Self> {
        let mut into_cell = vec![Vec::new(); strip.cells];
        let mut into_before = Vec::new();
        let mut into_after = Vec::new();
        for &action in sliced.slicing.actions() {
            let Some(new) = StripMove::new(sliced, &strip, action) else { continue };
            let with_its_target: &mut Vec<StripMove<W>> = match action.step.to.checked_sub(strip.first_bit) {
                None => &mut into_before,
                Some(cell) if cell < strip.cells => &mut into_cell[cell],
                Some(_) => &mut into_after,
            };
            // Moves that the strip cannot tell apart become one, at the least of their costs.
            match with_its_target.iter_mut().find(|known| known.looks_like(&new)) {
                Some(known) => known.cost = known.cost.min(new.cost),
                None => with_its_target.push(new),
            }
        }

        let moves_per_cell = into_cell.iter().map(Vec::len).max().unwrap_or(0);
        for moves in &mut into_cell {
            moves.resize(moves_per_cell, StripMove::never_legal());
        }
        let mut moves = into_cell.concat();
        let ending_before = moves.len()..moves.len() + into_before.len();
        let ending_after = ending_before.end..ending_before.end + into_after.len();
        moves.extend(into_before);
        moves.extend(into_after);

        let is_whole = strip.cells == sliced.cells();
        Some(Self {
            is_whole,
            open: W::truncate(strip.inside(sliced.open)),
            moves,
            moves_per_cell,
            ending_before,
            ending_after,
            start: State::truncate(strip.project(sliced.start)),
            goal: State::truncate(strip.project(sliced.goal)),
            distance: distance(sliced, &strip)?,
            // Reversing the board would turn a narrower strip into another one.
            has_mirror: is_whole && sliced.has_mirror,
            reversal: sliced.reversal.filter(|&reversal| is_whole || reversal == Reversal::SwapColours),
            strip,
        })
    }

    /// Writes the indices of the legal moves into `legal`, which must be longer than `moves`, and counts them.
    #[inline]
    pub(super) fn find_legal(&self, state: State<W>, legal: &mut [u16]) -> usize {
        let gaps = self.open & !state.a & !state.b;
        let open_ways = if self.is_whole { 0 } else { self.strip.open_ways(state, self.open) };
        let mut count = 0;
        let mut try_moves = |indices: Range<usize>| {
            for (strip_move, index) in self.moves[indices.clone()].iter().zip(indices) {
                // An illegal move is written too, and overwritten by the next, which spares a branch.
                legal[count] = index as u16;
                count += usize::from(strip_move.is_legal(state, gaps, open_ways));
            }
        };
        let mut untried_gaps = gaps;
        while !untried_gaps.is_zero() {
            let first = untried_gaps.trailing_zeros() as usize * self.moves_per_cell;
            try_moves(first..first + self.moves_per_cell);
            untried_gaps = untried_gaps & (untried_gaps - W::one());
        }
        if open_ways & B_LEAVES != 0 {
            try_moves(self.ending_before.clone());
        }
        if open_ways & A_LEAVES != 0 {
            try_moves(self.ending_after.clone());
        }
        count
    }

    /// The same space, in which a pass goes all the way to the goal.
    pub(super) fn without_reversal(&self) -> Self {
        Self { reversal: None, ..self.clone() }
    }

    /// The state's mirror image, or the state itself where the space has no such symmetry.
    #[inline]
    pub(super) fn image(&self, state: State<W>) -> State<W> {
        if self.has_mirror { state.mirrored(self.strip.cells) } else { state }
    }

    /// The one of a state and its image that is stored.
    #[inline]
    pub(super) fn canonical(&self, state: State<W>) -> State<W> {
        state.min(self.image(state))
    }

    /// The stored state whose paths from the start are this one's paths to the goal, backwards.
    /// Without a reversal only the goal has one.
    pub(super) fn time_reversed(&self, state: State<W>) -> Option<State<W>> {
        match self.reversal {
            Some(Reversal::SwapColours) => Some(self.canonical(state.with_colours_swapped())),
            Some(Reversal::Reverse) => Some(self.canonical(state.reversed(self.strip.cells))),
            None => (state == self.goal).then_some(self.start),
        }
    }
}

/// The distance from the start to the goal, as the strip sees it. It gives `None` if the goal lies behind the start.
fn distance(sliced: &SlicedPuzzle, strip: &Strip) -> Option<usize> {
    let advance_of = |board: &Board| {
        let places = (0..).map(|cell| strip.place_of(cell, sliced));
        advance(board.cells().iter().copied().zip(places))
    };
    usize::try_from(advance_of(sliced.slicing.goal()) - advance_of(sliced.slicing.start())).ok()
}
