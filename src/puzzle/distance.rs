//! The distance that forward moves travel, which the board alone tells.

use super::{Board, Cell};

/// The sum of the A's places less the sum of the B's, for cells that are each given with their place.
///
/// An A moves forward to a higher place, and a B to a lower. So every forward move raises the sum by the difference
/// between the places of its ends, and two boards differ by the distance travelled between them.
#[inline]
pub(crate) fn advance(cells: impl IntoIterator<Item = (Cell, i64)>) -> i64 {
    let heading = |cell: Cell| i64::from(cell == Cell::A) - i64::from(cell == Cell::B);
    cells.into_iter().map(|(cell, place)| heading(cell) * place).sum()
}

/// The distance that forward moves travel on any way between two boards. It gives `None` if `to` lies behind `from`.
pub(super) fn distance_between(from: &Board, to: &Board) -> Option<u64> {
    u64::try_from(advance_on_grid(to) - advance_on_grid(from)).ok()
}

/// On a grid, a cell's place is its row plus its column.
fn advance_on_grid(board: &Board) -> i64 {
    let rows = board.cells().chunks(board.width()).zip(0..);
    rows.map(|(cells, row)| advance(cells.iter().copied().zip(row..))).sum()
}
