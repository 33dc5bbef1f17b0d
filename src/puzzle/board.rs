//! A board of any size, one byte a cell unless its pieces are numbered: the form that people see.

use std::cmp::Reverse;
use std::fmt::{self, Write};
use std::iter::repeat_n;

use super::fault::PuzzleFault;
use super::{Cell, Move};
use crate::Result;

/// A row or a grid of cells with at least one gap, written as `AAA_BBB`, `AAA/A_B/BBB` or, with numbered pieces, `_A1A2A3`.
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
    /// It has an entry for each cell if any piece is numbered, and is empty otherwise.
    pub(super) numbers: Vec<u32>,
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
        Ok(Self { width, cells, numbers: Vec::new() })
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

    /// The cells, row by row. A piece may have a [number](Self::number) besides.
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
        let mut board = self.clone();
        board.cells.reverse();
        board.numbers.reverse();
        board
    }

    /// The B's, the gaps and the A's in reading order, each side in the order in which it stands.
    pub(crate) fn sorted(&self) -> Self {
        self.rearranged(|cell| cell != Cell::Wall, |places| places.sort_by_key(|&place| Reverse(self.cells[place])))
    }

    /// The pieces in the opposite order, with the gaps left where they are.
    pub(crate) fn with_pieces_reversed(&self) -> Self {
        self.rearranged(|cell| cell.piece().is_some(), <[usize]>::reverse)
    }

    /// Fills the `chosen` cells, in reading order, from those same cells in the order that `reorder` gives them.
    fn rearranged(&self, chosen: impl Fn(Cell) -> bool, reorder: impl FnOnce(&mut [usize])) -> Self {
        let places = (0..self.cells.len()).filter(|&place| chosen(self.cells[place]));
        let mut sources: Vec<_> = places.clone().collect();
        reorder(&mut sources);
        let mut board = self.clone();
        for (place, source) in places.zip(sources) {
            board.cells[place] = self.cells[source];
            if self.is_numbered() {
                board.numbers[place] = self.numbers[source];
            }
        }
        board
    }

    /// A board of the contents of these cells, with `width` in each row.
    fn picked(&self, width: usize, places: impl Iterator<Item = usize> + Clone) -> Self {
        let cells = places.clone().map(|place| self.cells[place]).collect();
        Self { width, cells, numbers: places.filter_map(|place| self.numbers.get(place).copied()).collect() }
    }

    /// The goal that nobody could mistake, if there is one. It is the reverse, except that numbered pieces of two sides
    /// only change sides, since forward moves could not turn a side round.
    pub(super) fn default_goal(&self) -> Option<Self> {
        if !self.has_sides_apart() {
            return None;
        }
        if self.is_numbered() && self.cells.contains(&Cell::A) && self.cells.contains(&Cell::B) {
            return Some(self.sorted());
        }
        Some(self.reversed()).filter(|goal| goal.has_walls_of(self))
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
        let swapped =
            self.refilled(|index| self.cells[index].piece().map_or(Cell::Gap, |piece| piece.opponent().cell()));
        Self { numbers: self.numbers.clone(), ..swapped }
    }

    /// Reversed, with its colours swapped. That turns every move into a move.
    pub(crate) fn mirrored(&self) -> Self {
        self.reversed().with_colours_swapped()
    }

    /// The open cells, as one row.
    pub(super) fn without_walls(&self) -> Self {
        let open = (0..self.cells.len()).filter(|&place| self.cells[place] != Cell::Wall);
        self.picked(open.clone().count(), open)
    }

    pub(crate) fn transposed(&self) -> Self {
        self.picked(self.height(), (0..self.width).flat_map(|column| (column..self.cells.len()).step_by(self.width)))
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

    /// The same shape and walls, with `content` asked for every other cell. It has no numbers.
    pub(crate) fn refilled(&self, content: impl Fn(usize) -> Cell) -> Self {
        let refill = |(index, &cell)| if cell == Cell::Wall { cell } else { content(index) };
        Self { width: self.width, cells: self.cells.iter().enumerate().map(refill).collect(), numbers: Vec::new() }
    }

    /// Makes a move that is known to be legal. Making it again takes it back.
    pub(crate) fn play(&mut self, step: Move) {
        self.cells.swap(step.from, step.to);
        if self.is_numbered() {
            self.numbers.swap(step.from, step.to);
        }
    }

    /// The move that leads to `next`, which must be one move away.
    pub(crate) fn move_to(&self, next: &Self) -> Move {
        let gap_only_in = |one: &Self, other: &Self| one.gaps().find(|&cell| other.cells[cell] != Cell::Gap);
        let (from, to) = gap_only_in(next, self).zip(gap_only_in(self, next)).expect("a move shifts a gap");
        Move { from, to, piece: self.cells[from].piece().expect("walls never move") }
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
        for (row, first) in self.cells.chunks(self.width).zip((0..).step_by(self.width)) {
            if self.is_numbered() {
                for (cell, place) in row.iter().zip(first..) {
                    text.push(cell.symbol());
                    self.number(place).map_or(Ok(()), |number| write!(text, "{number}"))?;
                }
            } else {
                text.extend(row.iter().map(|cell| cell.symbol()));
            }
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
