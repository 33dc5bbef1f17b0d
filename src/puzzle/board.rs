//! A board of any size, one byte a cell: the form that people see.

use std::fmt;
use std::iter::repeat_n;

use super::fault::PuzzleFault;
use super::{Cell, Move};
use crate::Result;

/// A row or a grid of cells with at least one gap, written as `AAA_BBB` or `AAA/A_B/BBB`.
///
/// Parsing accepts boards as people type them:
///
/// ```
/// let board: frogswap::Board = "T T T . F F F".parse()?;
/// assert_eq!(board.to_string(), "AAA_BBB");
/// # Ok::<(), frogswap::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) width: usize,
    pub(super) cells: Vec<Cell>,
}

impl Board {
    pub(crate) const MAX_CELLS: usize = 1_000_000;

    /// A board of these cells, row by row, with `width` in each row.
    ///
    /// # Errors
    /// If the cells do not fill their rows, hold no gap, or are more than a million.
    pub fn from_cells(width: usize, cells: impl Into<Vec<Cell>>) -> Result<Self> {
        let cells = cells.into();
        if !cells.len().is_multiple_of(width) {
            return Err(PuzzleFault::UnfilledRows { cells: cells.len(), width }.into());
        }
        Self::check_size(cells.len())?;
        if !cells.contains(&Cell::Gap) {
            return Err(PuzzleFault::NoGap.into());
        }
        Ok(Self { width, cells })
    }

    /// The standard start: the A's, the gaps, the B's.
    pub(crate) fn row(a: usize, b: usize, gaps: usize) -> Result<Self> {
        let width = a.saturating_add(b).saturating_add(gaps);
        Self::check_size(width)?;
        let cells = repeat_n(Cell::A, a).chain(repeat_n(Cell::Gap, gaps)).chain(repeat_n(Cell::B, b));
        Self::from_cells(width, Vec::from_iter(cells))
    }

    /// In reading order: A's, the gaps, and as many B's.
    pub(crate) fn grid(rows: usize, columns: usize, gaps: usize) -> Result<Self> {
        let cells = rows.saturating_mul(columns);
        let pieces = cells.checked_sub(gaps).filter(|pieces| pieces % 2 == 0);
        let side = pieces.ok_or(PuzzleFault::UnequalSides { cells, gaps })? / 2;
        Ok(Self { width: columns, ..Self::row(side, side, gaps)? })
    }

    fn check_size(cells: usize) -> Result<()> {
        if cells > Self::MAX_CELLS {
            return Err(PuzzleFault::TooManyCells { cells, limit: Self::MAX_CELLS }.into());
        }
        Ok(())
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub(crate) fn is_row(&self) -> bool {
        self.width == self.cells.len()
    }

    pub(crate) fn count(&self, cell: Cell) -> usize {
        // Sums that fit a byte take many cells an instruction.
        let in_chunk = |chunk: &[Cell]| chunk.iter().map(|&other| u8::from(other == cell)).sum::<u8>();
        self.cells.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum()
    }

    /// The numbers of A's and of B's.
    pub(crate) fn sides(&self) -> (usize, usize) {
        (self.count(Cell::A), self.count(Cell::B))
    }

    pub(crate) fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index] == Cell::Gap)
    }

    pub(crate) fn reversed(&self) -> Self {
        Self { width: self.width, cells: self.cells.iter().rev().copied().collect() }
    }

    /// The same board after `reorder` has been at those of its cells that are `chosen`, in reading order.
    pub(crate) fn rearranged(&self, chosen: impl Fn(Cell) -> bool, reorder: impl FnOnce(&mut [Cell])) -> Self {
        let mut contents: Vec<_> = self.cells.iter().copied().filter(|&cell| chosen(cell)).collect();
        reorder(&mut contents);
        let mut board = self.clone();
        for (cell, content) in board.cells.iter_mut().filter(|cell| chosen(**cell)).zip(contents) {
            *cell = content;
        }
        board
    }

    /// The reverse, where nobody could mean another goal.
    pub(super) fn default_goal(&self) -> Option<Self> {
        Some(self.reversed()).filter(|goal| self.has_sides_apart() && goal.has_walls_of(self))
    }

    /// Whether every row and column holds one side, then gaps, then the other side. Any of them may be missing.
    fn has_sides_apart(&self) -> bool {
        let is_in_order = |first: usize, stride: usize, length: usize| {
            let line = self.cells[first..].iter().step_by(stride).take(length).filter(|&&cell| cell != Cell::Wall);
            line.clone().is_sorted() || line.is_sorted_by(|x, y| x >= y)
        };
        let (width, height) = (self.width, self.height());
        (0..height).all(|row| is_in_order(row * width, 1, width))
            && (height < 3 || (0..width).all(|column| is_in_order(column, width, height)))
    }

    pub(crate) fn with_colours_swapped(&self) -> Self {
        self.refilled(|index| self.cells[index].piece().map_or(Cell::Gap, |piece| piece.opponent().cell()))
    }

    /// Reversed, with its colours swapped. That turns every move into a move.
    pub(crate) fn mirrored(&self) -> Self {
        self.reversed().with_colours_swapped()
    }

    /// The open cells, as one row.
    pub(super) fn without_walls(&self) -> Self {
        let cells: Vec<_> = self.cells.iter().copied().filter(|&cell| cell != Cell::Wall).collect();
        Self { width: cells.len(), cells }
    }

    pub(crate) fn transposed(&self) -> Self {
        let columns = (0..self.width).flat_map(|column| self.cells[column..].iter().step_by(self.width).copied());
        Self { width: self.height(), cells: columns.collect() }
    }

    /// Whether this is `A…A_…_B…B`.
    pub(super) fn is_standard_row(&self) -> bool {
        self.is_row() && self.cells.is_sorted() && !self.cells.contains(&Cell::Wall)
    }

    /// Whether both have the same shape, with walls in the same cells.
    pub(crate) fn has_walls_of(&self, other: &Self) -> bool {
        let agree = |(x, y): (&Cell, &Cell)| (*x == Cell::Wall) == (*y == Cell::Wall);
        let has_no_walls = self.count(Cell::Wall) + other.count(Cell::Wall) == 0;
        (self.width, self.cells.len()) == (other.width, other.cells.len())
            && (has_no_walls || self.cells.iter().zip(&other.cells).all(agree))
    }

    /// The same shape and walls, with `content` asked for every other cell.
    pub(crate) fn refilled(&self, content: impl Fn(usize) -> Cell) -> Self {
        let refill = |(index, &cell)| if cell == Cell::Wall { cell } else { content(index) };
        Self { width: self.width, cells: self.cells.iter().enumerate().map(refill).collect() }
    }

    /// The cells passed between two different cells of one row or column.
    pub(crate) fn between(
        &self,
        from: usize,
        to: usize,
    ) -> Option<impl ExactSizeIterator<Item = usize> + Clone + use<>> {
        let (low, high, width) = (from.min(to), from.max(to), self.width());
        let stride = if self.is_row() || low / width == high / width { 1 } else { width };
        ((high - low) % stride == 0).then(|| (low + stride..high).step_by(stride))
    }

    /// Makes a move that is known to be legal. Making it again takes it back.
    pub(crate) fn play(&mut self, step: Move) {
        self.cells.swap(step.from, step.to);
    }

    /// The board after a move that is known to be legal.
    pub(crate) fn after(&self, step: Move) -> Self {
        let mut next = self.clone();
        next.play(step);
        next
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::with_capacity(self.cells.len() + self.height());
        for row in self.cells.chunks(self.width) {
            text.extend(row.iter().map(|cell| cell.symbol()));
            text.push('/');
        }
        text.pop();
        f.pad(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
