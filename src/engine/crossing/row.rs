//! The automaton of one row. It has every move that touches the row, whenever the other rows might supply their part.

use super::alphabet::{Alphabet, MAX_WIDTH};
use super::automaton::{Successor, UNLIMITED, WeightedAutomaton};
use super::edge_lists::Letter;
use crate::puzzle::{Crossings, advance};
use crate::{Board, Cell, Piece, Resources, Result};

/// The automaton of this row, or `None` if not even the row alone can reach its goal. If the gap starts in the row,
/// only the side `first` may open.
pub(super) fn automaton(
    alphabet: &Alphabet,
    row: usize,
    first: Option<Piece>,
    resources: &Resources,
) -> Result<Option<WeightedAutomaton>> {
    let puzzle = RowPuzzle::new(alphabet, row, first);
    let letters: Vec<Letter> = alphabet.letters().filter(|&letter| alphabet.span(letter).contains(&row)).collect();
    let find_successors = |state: RowState, successors: &mut Vec<_>| {
        successors.extend(letters.iter().filter_map(|&letter| puzzle.successor(state, letter)));
    };
    WeightedAutomaton::explore(puzzle.start, puzzle.goal, 0, UNLIMITED, find_successors, resources)
}

/// The pieces that have crossed one cut so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Crossed {
    a: u8,
    b: u8,
}

impl Crossed {
    fn all_of(crossings: Crossings) -> Self {
        Self { a: crossings.a as u8, b: crossings.b as u8 }
    }

    fn and_one_more(self, piece: Piece) -> Self {
        match piece {
            Piece::A => Self { a: self.a + 1, ..self },
            Piece::B => Self { b: self.b + 1, ..self },
        }
    }

    fn exceeds(self, limit: Self) -> bool {
        self.a > limit.a || self.b > limit.b
    }
}

/// States compare field by field. A move either crosses a cut or travels within the row, so it leads to a greater state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RowState {
    /// What has crossed the cut above the row, and the cut below it.
    crossed: [Crossed; 2],
    /// The distance travelled within the row, up to a constant.
    advance: i16,
    /// Walls fill the places beyond the row's width.
    cells: [Cell; MAX_WIDTH],
}

impl RowState {
    fn new(crossed: [Crossed; 2], cells: [Cell; MAX_WIDTH]) -> Self {
        Self { crossed, advance: advance(cells.into_iter().zip(0..)) as i16, cells }
    }
}

/// The puzzle as one row sees it.
struct RowPuzzle<'a> {
    alphabet: &'a Alphabet,
    /// The cut above the row, and the cut below it.
    cuts: [usize; 2],
    first_cell: usize,
    width: usize,
    /// The row of the board in which the gap starts.
    gap_row: usize,
    /// The side that must make the row's first move, if there is one.
    opener: Option<Piece>,
    start: RowState,
    goal: RowState,
}

impl<'a> RowPuzzle<'a> {
    fn new(alphabet: &'a Alphabet, row: usize, first: Option<Piece>) -> Self {
        let width = alphabet.slicing.slice_cells();
        let first_cell = row * width;
        let cells_of = |board: &Board| {
            let mut cells = [Cell::Wall; MAX_WIDTH];
            cells[..width].copy_from_slice(&board.cells()[first_cell..][..width]);
            cells
        };
        let cuts = [row, row + 1];
        let crossed_at_goal = cuts.map(|cut| Crossed::all_of(alphabet.crossings(cut)));
        let gap_row = alphabet.gap_row();
        Self {
            alphabet,
            cuts,
            first_cell,
            width,
            gap_row,
            opener: if gap_row == row { first } else { None },
            start: RowState::new([Crossed::default(); 2], cells_of(alphabet.slicing.start())),
            goal: RowState::new(crossed_at_goal, cells_of(alphabet.slicing.goal())),
        }
    }

    /// The column of a cell of the board, if the cell lies in this row.
    fn column_of(&self, cell: usize) -> Option<usize> {
        cell.checked_sub(self.first_cell).filter(|&column| column < self.width)
    }

    /// Whether the gap is on the same side of both cuts as this cell.
    fn may_have_gap_on(&self, state: RowState, cell: usize) -> bool {
        self.cuts.into_iter().zip(state.crossed).all(|(cut, crossed)| {
            // Each A that crosses a cut takes the gap up across it, and each B takes it down.
            let is_gap_above = u8::from(self.gap_row < cut) + crossed.a > crossed.b;
            let is_cell_above = cell < cut * self.width;
            is_gap_above == is_cell_above
        })
    }

    /// Where the letter leads, unless the row can tell that its move is illegal or on no solution.
    fn successor(&self, state: RowState, letter: Letter) -> Option<Successor<RowState>> {
        let action = self.alphabet.action(letter);
        let step = action.step;
        let is_wrong_opening = state == self.start && self.opener.is_some_and(|side| side != step.piece);
        let known_content = |cell| self.column_of(cell).map(|column| state.cells[column]);
        if is_wrong_opening || !self.may_have_gap_on(state, step.to) || !action.fits(known_content) {
            return None;
        }

        let mut crossed = state.crossed;
        for (side, cut) in self.cuts.into_iter().enumerate() {
            if self.alphabet.crosses(letter, cut) {
                crossed[side] = crossed[side].and_one_more(step.piece);
                // A piece too many could never come back.
                if crossed[side].exceeds(self.goal.crossed[side]) {
                    return None;
                }
            }
        }

        let mut cells = state.cells;
        let mut cost = 0;
        for (end, content) in [(step.from, Cell::Gap), (step.to, step.piece.cell())] {
            if let Some(column) = self.column_of(end) {
                cells[column] = content;
                cost += self.alphabet.cost_at_an_end(letter);
            }
        }
        Some(Successor { letter, cost, state: RowState::new(crossed, cells) })
    }
}
