//! A move of the puzzle as one strip sees it: what it needs of a state, and what it adds to it.

use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::strip::{A_ENTERS, A_LEAVES, B_ENTERS, B_LEAVES, NEVER_OPEN, Strip};
use crate::puzzle::Action;
use crate::{Move, Piece};

/// The slices of the whole board from one end of a move to the other, both included.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct TouchedSlices {
    pub(super) first: u8,
    pub(super) last: u8,
}

impl TouchedSlices {
    pub(super) const ALL: Self = Self { first: 0, last: u8::MAX };
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct StripMove<W> {
    /// The cells that must hold an A, and those that must hold a B.
    needs: State<W>,
    /// The cells that must hold a piece of either colour.
    needs_piece: W,
    /// The ways across the strip's edges that must be [open](Strip::open_ways).
    needs_ways: u8,
    /// What the move adds to a state's words, with wrapping.
    pub(super) change: State<W>,
    /// What it adds to the state's mirror image. This has a meaning only on the whole board.
    pub(super) mirrored_change: State<W>,
    pub(super) is_of_a: bool,
    /// How many layers further on it arrives.
    pub(super) rise: u8,
    /// The waste at those of its ends that are inside the strip.
    pub(super) cost: u8,
    /// The slices that it touches on the board, and on the board's mirror image.
    pub(super) touches: [TouchedSlices; 2],
}

impl<W: Word> StripMove<W> {
    /// Gives `None` for an action that stays on one side of the strip, which therefore sees nothing of it.
    pub(super) fn new(sliced: &SlicedPuzzle, strip: &Strip, action: Action) -> Option<Self> {
        let Move { from, to, piece } = action.step;
        let (low, high) = (from.min(to), from.max(to));
        let rise = strip.place_of(high, sliced) - strip.place_of(low, sliced);
        if rise == 0 {
            return None;
        }

        let reaches_before = low < strip.first_bit;
        let reaches_after = high >= strip.first_bit + strip.cells;
        let (way_before, way_after) = match piece {
            Piece::A => (A_ENTERS, A_LEAVES),
            Piece::B => (B_LEAVES, B_ENTERS),
        };
        let needs_ways = if reaches_before { way_before } else { 0 } | if reaches_after { way_after } else { 0 };
        let ends_inside = u8::from(!reaches_before) + u8::from(!reaches_after);

        // This makes a state from the word of the moving colour and the word of the other.
        let state_of = |own: u128, other: u128| match piece {
            Piece::A => State::truncate(State { a: own, b: other }),
            Piece::B => State::truncate(State { a: other, b: own }),
        };
        let bit_inside = |cell: usize| strip.inside(1 << cell);
        let jumped = action.jumped().fold(0, |bits, cell| bits | bit_inside(cell));
        let jumped_opponents = if action.jumps_only.is_some() { jumped } else { 0 };
        // A piece before the strip adds 1 to the count above its cells, and a piece after it adds nothing.
        let value_of = |cell: usize| if cell < strip.first_bit { strip.above_cells(1) } else { bit_inside(cell) };

        let image_of = |cell: usize| sliced.cells() - 1 - cell;
        let mirrored_change = if reaches_before || reaches_after {
            State::default()
        } else {
            state_of(0, (1u128 << image_of(to)).wrapping_sub(1 << image_of(from)))
        };
        let slices_between = |low: usize, high: usize| TouchedSlices {
            first: sliced.slicing.slice_of(low) as u8,
            last: sliced.slicing.slice_of(high) as u8,
        };

        Some(Self {
            needs: state_of(bit_inside(from), jumped_opponents),
            needs_piece: W::truncate(jumped),
            needs_ways,
            change: state_of(value_of(to).wrapping_sub(value_of(from)), 0),
            mirrored_change,
            is_of_a: piece == Piece::A,
            rise: rise as u8,
            cost: sliced.slicing.waste_at_an_end(action) * ends_inside,
            touches: [slices_between(low, high), slices_between(image_of(high), image_of(low))],
        })
    }

    /// A move that is never legal, with which lists are filled to one length.
    pub(super) fn never_legal() -> Self {
        Self { needs_ways: NEVER_OPEN, ..Self::default() }
    }

    /// Whether both moves need the same and do the same. They may still differ outside the strip, and in their cost.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        *self == Self { cost: self.cost, touches: self.touches, ..*other }
    }

    /// Whether the move is legal, given that its target is a gap. Boards move unpredictably, so this does not branch.
    #[inline]
    pub(super) fn is_legal(&self, state: State<W>, gaps: W, open_ways: u8) -> bool {
        let lacking = (self.needs.a & !state.a) | (self.needs.b & !state.b) | (self.needs_piece & gaps);
        lacking.is_zero() & (self.needs_ways & !open_ways == 0)
    }
}
