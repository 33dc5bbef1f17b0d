//! The moves that a shape and a rule set allow, whatever stands on the board.

use super::{Board, Cell, JumpOver, Move, Piece, Rules};

/// A move, with the cells that must hold pieces for it.
#[derive(Clone)]
pub(crate) struct Course {
    pub(crate) step: Move,
    pub(crate) jumped: Vec<usize>,
}

impl Course {
    pub(crate) fn distance(&self) -> usize {
        self.jumped.len() + 1
    }
}

/// Every course, by the cell that it ends on.
pub(crate) fn courses(shape: &Board, rules: Rules) -> impl Iterator<Item = Course> {
    let ends = (0..shape.cells().len()).flat_map(move |to| shape.within_reach(to, rules).map(move |from| (from, to)));
    let steps = ends.flat_map(|(from, to)| [Piece::A, Piece::B].map(|piece| Move { from, to, piece }));
    steps.filter_map(move |step| {
        let course = Course { step, jumped: shape.between(step.from, step.to)?.collect() };
        let is_walled =
            course.jumped.iter().chain([&step.from, &step.to]).any(|&cell| shape.cells()[cell] == Cell::Wall);
        (!is_walled && rules.allows_heading(step, course.distance())).then_some(course)
    })
}

impl Rules {
    /// Whether all paths of forward moves between two boards of this shape are equally long.
    pub(crate) fn fix_path_lengths(self, shape: &Board) -> bool {
        // On a line, a move over k pieces of the other colour travels k + 1 cells and makes k
        // pairs cross. So moves = distance − crossings, both of which the board alone decides.
        let is_a_line = shape.width() == 1 || shape.height() == 1;
        self.distances().count() == 1 || (is_a_line && self.jump_over == JumpOver::Opposite)
    }
}
