//! The puzzle, turned so that its strips are ranges of bits, with its symmetries and its costs.

use super::state::{State, low_bits};
use crate::puzzle::{Course, JumpOver, courses, ones};
use crate::resources::Tuning;
use crate::{Board, Cell, Move, Puzzle};

/// A map that turns every solution into a solution played backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reversal {
    SwapColours,
    Reverse,
}

/// The board is cut into *slices*, its columns or its rows, and cells are numbered slice by slice.
/// Exchanging rows and columns turns moves into moves, so either way gives the same puzzle.
#[derive(Clone)]
pub(super) struct Frame {
    pub(super) slices: usize,
    pub(super) slice_cells: usize,
    /// The bit of each of the puzzle's cells.
    bits: Vec<usize>,
    pub(super) open: u128,
    pub(super) start: State<u128>,
    pub(super) goal: State<u128>,
    /// With bits in place of cells.
    pub(super) courses: Vec<Course>,
    pub(super) jump_over: JumpOver,
    longest: u64,
    /// Whether all solutions are equally long.
    pub(super) is_graded: bool,
    /// Whether the start and the goal are their own mirror images.
    pub(super) has_mirror: bool,
    pub(super) reversal: Option<Reversal>,
}

impl Frame {
    /// Cuts the way that the fewest pieces have to cross, as that gives the tightest strips.
    pub(super) fn new(puzzle: &Puzzle, tuning: Tuning) -> Self {
        let [by_columns, by_rows] = [true, false].map(|by_columns| Self::cut(puzzle, by_columns));
        if (by_rows.awkwardness() < by_columns.awkwardness()) != tuning.cuts_awkwardly { by_rows } else { by_columns }
    }

    fn cut(puzzle: &Puzzle, by_columns: bool) -> Self {
        let (shape, rules) = (puzzle.start(), puzzle.rules());
        let (width, height, cells) = (shape.width(), shape.height(), shape.cells().len());
        let bits: Vec<_> =
            (0..cells).map(|cell| if by_columns { cell % width * height + cell / width } else { cell }).collect();
        let renumber = |Course { step, jumped }| Course {
            step: Move { from: bits[step.from], to: bits[step.to], ..step },
            jumped: jumped.into_iter().map(|cell| bits[cell]).collect(),
        };
        let courses: Vec<_> = courses(shape, rules).map(renumber).collect();
        let (start, goal) = (planes(&bits, shape), planes(&bits, puzzle.goal()));
        let open = plane(&bits, shape, |cell| cell != Cell::Wall);
        let walls_reverse = shape.reversed().has_walls_of(shape);
        Self {
            slices: if by_columns { width } else { height },
            slice_cells: if by_columns { height } else { width },
            longest: courses.iter().map(Course::distance).max().unwrap_or(1) as u64,
            has_mirror: walls_reverse && start.mirrored(cells) == start && goal.mirrored(cells) == goal,
            reversal: if goal == start.with_colours_swapped() {
                Some(Reversal::SwapColours)
            } else {
                (walls_reverse && goal == start.reversed(cells)).then_some(Reversal::Reverse)
            },
            jump_over: rules.jump_over,
            is_graded: rules.fix_path_lengths(shape),
            bits,
            open,
            start,
            goal,
            courses,
        }
    }

    /// Whether no strip can be had at all, and then the mean number of pieces that cross a cut.
    fn awkwardness(&self) -> (bool, u32) {
        let crossing = |slice: usize| {
            let before = |word: u128| (word & low_bits(slice * self.slice_cells)).count_ones();
            before(self.start.a).abs_diff(before(self.goal.a)) + before(self.start.b).abs_diff(before(self.goal.b))
        };
        let in_all: u32 = (1..self.slices).map(crossing).sum();
        (self.slices == 1 || self.slice_cells >= u32::BITS as usize, 1000 * in_all / (self.slices as u32 - 1).max(1))
    }

    pub(super) fn cells(&self) -> usize {
        self.bits.len()
    }

    pub(super) fn state_of(&self, board: &Board) -> State<u128> {
        planes(&self.bits, board)
    }

    /// How far the pieces of a solvable board still have to travel.
    pub(super) fn distance_left(&self, board: State<u128>) -> usize {
        let places = |word: u128| ones(word).map(|bit| bit / self.slice_cells + bit % self.slice_cells).sum::<usize>();
        places(self.goal.a) + places(board.b) - places(board.a) - places(self.goal.b)
    }

    /// By how much a move falls short of the longest, which each of its two ends pays.
    ///
    /// Forward moves fix the distance that a solution travels, so fewer moves mean less waste.
    pub(super) fn waste_at_an_end(&self, course: &Course) -> u8 {
        (self.longest - course.distance() as u64) as u8
    }

    /// The fewest moves that can travel this far with at least this waste.
    pub(super) fn moves(&self, distance: usize, waste: u32) -> u64 {
        (2 * distance as u64 + u64::from(waste)).div_ceil(2 * self.longest)
    }

    /// The waste of so many moves that travel this far. They must be enough to do so.
    pub(super) fn waste(&self, distance: usize, moves: u64) -> u32 {
        (2 * (self.longest * moves - distance as u64)) as u32
    }
}

fn plane(bits: &[usize], board: &Board, wanted: impl Fn(Cell) -> bool) -> u128 {
    board.cells().iter().zip(bits).fold(0, |word, (&cell, bit)| word | (u128::from(wanted(cell)) << bit))
}

fn planes(bits: &[usize], board: &Board) -> State<u128> {
    State { a: plane(bits, board, |cell| cell == Cell::A), b: plane(bits, board, |cell| cell == Cell::B) }
}
