//! The small puzzle that a strip sees: its start, its goal and its moves.
//!
//! A move that touches the outside is allowed whenever the outside might supply its part. So every
//! solution of the puzzle is seen as a solution here, at no greater cost.

use std::ops::Range;

use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::strip::{A_ENTERS, A_LEAVES, B_ENTERS, B_LEAVES, Strip};
use crate::puzzle::{Action, Reversal, advance};
use crate::{Board, Piece};

/// A way that is never open, for the steps that only fill up a list.
const NEVER: u8 = 16;

/// One move, as far as the strip sees it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Step<W> {
    /// The cells that must hold an A, and a B.
    needs: State<W>,
    /// Those that must hold either.
    needs_piece: W,
    needs_ways: u8,
    pub(super) change: State<W>,
    /// What it does to the board's mirror image.
    pub(super) mirrored_change: State<W>,
    pub(super) is_of_a: bool,
    /// How many layers further on it arrives.
    pub(super) rise: u8,
    /// The waste at those of its ends that are inside.
    pub(super) cost: u8,
    /// The slices of its two ends, rising: as they are, and in the mirror image.
    pub(super) touches: [(u8, u8); 2],
}

#[derive(Clone)]
pub(super) struct StateSpace<W> {
    pub(super) strip: Strip,
    is_whole: bool,
    open: W,
    /// `steps_a_gap` for each cell that a piece may land in, then those that end before and after it.
    pub(super) steps: Vec<Step<W>>,
    steps_a_gap: usize,
    leaving: [(u8, Range<usize>); 2],
    pub(super) start: State<W>,
    pub(super) goal: State<W>,
    /// The goal's layer. On the whole board, that is the distance that every solution travels.
    pub(super) distance: usize,
    pub(super) has_mirror: bool,
    pub(super) reversal: Option<Reversal>,
}

impl<W: Word> StateSpace<W> {
    /// `None` if the goal would need a piece to move backward.
    pub(super) fn whole(sliced: &SlicedPuzzle) -> Option<Self> {
        sliced.has_goal_ahead().then(|| Self::new(sliced, Strip::new(sliced, 0..sliced.slices)))?
    }

    /// The strip must [fit](Strip::fits). `None` if the goal lies behind the start.
    pub(super) fn new(sliced: &SlicedPuzzle, strip: Strip) -> Option<Self> {
        let is_whole = strip.cells == sliced.cells();
        // For each cell, then for the two sides.
        let mut into = vec![Vec::<Step<W>>::new(); strip.cells + 2];
        for &action in sliced.slicing.actions() {
            let Some(step) = compile(sliced, &strip, action) else { continue };
            let target = action
                .step
                .to
                .checked_sub(strip.first_bit)
                .map_or(strip.cells, |cell| if cell < strip.cells { cell } else { strip.cells + 1 });
            let is_alike = |other: &&mut Step<W>| Step { cost: step.cost, touches: step.touches, ..**other } == step;
            match into[target].iter_mut().find(is_alike) {
                Some(other) => other.cost = other.cost.min(step.cost),
                None => into[target].push(step),
            }
        }
        let steps_a_gap = into[..strip.cells].iter().map(Vec::len).max().unwrap_or(0);
        into[..strip.cells]
            .iter_mut()
            .for_each(|steps| steps.resize(steps_a_gap, Step { needs_ways: NEVER, ..Step::default() }));
        let steps = into.concat();
        let (inside, before) = (steps_a_gap * strip.cells, into[strip.cells].len());
        Some(Self {
            is_whole,
            open: W::truncate(strip.inside(sliced.open)),
            leaving: [(B_LEAVES, inside..inside + before), (A_LEAVES, inside + before..steps.len())],
            steps,
            steps_a_gap,
            start: State::truncate(strip.project(sliced.start)),
            goal: State::truncate(strip.project(sliced.goal)),
            distance: distance(sliced, &strip)?,
            has_mirror: is_whole && sliced.has_mirror,
            reversal: sliced.reversal.filter(|&reversal| is_whole || reversal == Reversal::SwapColours),
            strip,
        })
    }

    /// Writes the numbers of the legal steps, and counts them. `legal` must be longer than `steps`.
    #[inline]
    pub(super) fn find_legal(&self, state: State<W>, legal: &mut [u16]) -> usize {
        let gaps = self.open & !state.a & !state.b;
        let ways = if self.is_whole { 0 } else { self.strip.open_ways(state, self.open) };
        let mut count = 0;
        // Boards move unpredictably, so this does not branch on them.
        let mut try_steps = |numbers: Range<usize>| {
            for (step, number) in self.steps[numbers.clone()].iter().zip(numbers) {
                let lacking = (step.needs.a & !state.a) | (step.needs.b & !state.b) | (step.needs_piece & gaps);
                legal[count] = number as u16;
                count += usize::from(lacking.is_zero() & (step.needs_ways & !ways == 0));
            }
        };
        let mut untried = gaps;
        while !untried.is_zero() {
            let first = untried.trailing_zeros() as usize * self.steps_a_gap;
            try_steps(first..first + self.steps_a_gap);
            untried = untried & (untried - W::one());
        }
        for (way, numbers) in &self.leaving {
            if ways & way != 0 {
                try_steps(numbers.clone());
            }
        }
        count
    }

    pub(super) fn without_reversal(&self) -> Self {
        Self { reversal: None, ..self.clone() }
    }

    /// The state itself, where the puzzle has no such symmetry.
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

/// A cell's row plus its column. All that lies before the strip, or after it, has one place.
fn place(sliced: &SlicedPuzzle, strip: &Strip, bit: usize) -> i64 {
    let (slice, along) = (bit / sliced.slice_cells, bit % sliced.slice_cells);
    match slice.checked_sub(strip.slices.start) {
        None => -1,
        Some(slice) if slice < strip.slices.len() => (slice + along) as i64,
        Some(_) => (strip.slices.len() + sliced.slice_cells - 1) as i64,
    }
}

/// The distance from the start to the goal, as the strip sees it. It gives `None` if the goal lies behind the start.
fn distance(sliced: &SlicedPuzzle, strip: &Strip) -> Option<usize> {
    let advance_of = |board: &Board| {
        let places = (0..).map(|cell| place(sliced, strip, cell));
        advance(board.cells().iter().copied().zip(places))
    };
    usize::try_from(advance_of(sliced.slicing.goal()) - advance_of(sliced.slicing.start())).ok()
}

/// `None` for a move that stays on one side of the strip.
fn compile<W: Word>(sliced: &SlicedPuzzle, strip: &Strip, action: Action) -> Option<Step<W>> {
    let (from, to, is_of_a) = (action.step.from, action.step.to, action.step.piece == Piece::A);
    let (low, high) = (from.min(to), from.max(to));
    let (is_before, is_after) = (low < strip.first_bit, high >= strip.first_bit + strip.cells);
    let rise = place(sliced, strip, high) - place(sliced, strip, low);
    let inside = |bit: usize| strip.inside(1 << bit);
    let weight = |bit: usize| if bit < strip.first_bit { strip.counted(1) } else { inside(bit) };
    let for_mover = |own: u128, other: u128| {
        State::truncate(if is_of_a { State { a: own, b: other } } else { State { a: other, b: own } })
    };

    let jumped = action.jumped().fold(0, |cells, bit| cells | inside(bit));
    let (way_before, way_after) = if is_of_a { (A_ENTERS, A_LEAVES) } else { (B_LEAVES, B_ENTERS) };
    let (last, slice) = (sliced.cells() - 1, |bit: usize| (bit / sliced.slice_cells) as u8);
    (rise > 0).then(|| Step {
        needs: for_mover(inside(from), if action.jumps_only.is_some() { jumped } else { 0 }),
        needs_piece: W::truncate(jumped),
        needs_ways: way_before * u8::from(is_before) + way_after * u8::from(is_after),
        change: for_mover(weight(to).wrapping_sub(weight(from)), 0),
        mirrored_change: if is_before || is_after {
            State::default()
        } else {
            for_mover(0, (1u128 << (last - to)).wrapping_sub(1 << (last - from)))
        },
        is_of_a,
        rise: rise as u8,
        cost: sliced.slicing.waste_at_an_end(action) * (u8::from(!is_before) + u8::from(!is_after)),
        touches: [(slice(low), slice(high)), (slice(last - high), slice(last - low))],
    })
}
