//! One board as a small picture: A is a black disc, B a white one, and a wall a grey square.

use std::fmt::Write;

use maud::{Markup, html};

use super::{FAINT, INK};
use crate::puzzle::Cell;
use crate::{Board, Lines, Piece};

/// Where the cells of a board stand in its picture.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) lines: Lines,
    /// The width of a cell, which is even.
    pub(super) cell: usize,
}

impl Plan {
    pub(super) fn is_ring(self) -> bool {
        self.lines == Lines::Ring
    }

    /// The centre of a cell, from the board's top left corner.
    pub(super) fn centre(self, board: &Board, cell: usize) -> (usize, usize) {
        self.scaled(self.lines.place(board, cell))
    }

    /// The width and the height of the board.
    pub(super) fn extent(self, board: &Board) -> (usize, usize) {
        self.scaled(self.lines.extent(board))
    }

    fn scaled(self, (across, down): (f64, f64)) -> (usize, usize) {
        let scale = |length: f64| (length * self.cell as f64).round() as usize;
        (scale(across), scale(down))
    }

    /// The circle that the cells of a ring stand on. Other boards have none.
    pub(super) fn track(self, board: &Board) -> Markup {
        let middle = self.extent(board).0 as f64 / 2.0;
        html! {
            @if self.is_ring() {
                circle cx=(middle) cy=(middle) r=(middle - self.cell as f64 / 2.0) fill="none" stroke=(FAINT) {}
            }
        }
    }

    /// The pieces, their numbers and the walls. One path a kind keeps large drawings small.
    pub(super) fn pieces(self, board: &Board) -> Markup {
        let size = self.cell;
        let outline = |kind: Cell| {
            let (radius, mut path) = (size * 2 / 5, String::new());
            for cell in (0..board.cells().len()).filter(|&cell| board.cells()[cell] == kind) {
                let ((x, y), across) = (self.centre(board, cell), 2 * radius);
                _ = match kind {
                    Cell::Wall => write!(path, "M{} {}h{size}v{size}h-{size}z", x - size / 2, y - size / 2),
                    _ => write!(
                        path,
                        "M{} {y}a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0-{across} 0",
                        x - radius
                    ),
                };
            }
            Some(path).filter(|path| !path.is_empty())
        };
        html! {
            @for (kind, fill, stroke) in [(Cell::A, INK, INK), (Cell::B, "white", INK), (Cell::Wall, FAINT, "none")] {
                @if let Some(path) = outline(kind) { path class=[kind.piece()] d=(path) fill=(fill) stroke=(stroke) {} }
            }
            @for cell in 0..board.cells().len() { (self.number(board, cell)) }
        }
    }

    /// The number on a piece, if it has one. A longer number is set smaller, so that it stays on its disc.
    pub(super) fn number(self, board: &Board, cell: usize) -> Markup {
        let Some(number) = board.number(cell).map(|number| number.to_string()) else { return html! {} };
        let (x, y) = self.centre(board, cell);
        let size = (self.cell * 3 / 5).min(self.cell / number.len());
        let fill = if board.cells()[cell].piece() == Some(Piece::A) { "white" } else { INK };
        html! { text x=(x) y=(y + size * 2 / 5) font-size=(size) text-anchor="middle" fill=(fill) { (number) } }
    }
}
