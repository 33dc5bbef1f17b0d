//! The moves of a board that is cut in two, for a search that treats each half on its own.

use super::coding::Coding;
use super::packed::{ones, open_cells};
use super::{Model, MoveTable, Packed, Swap};

/// One of the two halves of a board. A half is a [`Packed`] board in which the bits of the other are clear.
#[derive(Clone, Copy)]
pub(crate) enum Half {
    /// The first half of the cells, in reading order.
    Head,
    Tail,
}

/// How many pieces of each kind a head holds. That tells those of its tail too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stock(u128);

/// What a move asks of some cells, and what it does to them. It adds a constant, and so keeps sorted halves sorted.
#[derive(Clone, Copy)]
pub(crate) struct Rewrite {
    mask: Packed,
    before: Packed,
    change: Packed,
}

impl Rewrite {
    /// It gives `None` if the cells do not allow the move.
    #[inline]
    pub(crate) fn apply(&self, half: Packed) -> Option<Packed> {
        (half & self.mask == self.before).then(|| half ^ self.change)
    }

    fn within(self, cells: Packed) -> Self {
        Self { mask: self.mask & cells, before: self.before & cells, change: self.change & cells }
    }

    fn undone(self) -> Self {
        Self { before: self.before ^ self.change, ..self }
    }
}

/// A move that touches both halves. It is legal where both of its parts are.
#[derive(Clone, Copy)]
pub(crate) struct CrossingMove {
    pub(crate) head: Rewrite,
    pub(crate) tail: Rewrite,
}

/// The swaps of a [plain](MoveTable::plain) table, sorted into those within one half and those across the cut.
pub(crate) struct Cut {
    /// All the bits of the open cells of each half.
    head_cells: Packed,
    tail_cells: Packed,
    bits_a_cell: usize,
    /// The moves within a half, by the cell that they end on.
    inner: Vec<Vec<Rewrite>>,
    pub(crate) crossing: Vec<CrossingMove>,
}

impl Cut {
    pub(crate) fn new(model: Model, table: &MoveTable) -> Self {
        let (coding, open) = (Coding::of(model.start()), open_cells(model.start()));
        let bits_of = |cells: u64| Packed {
            gaps: cells,
            colours: ones(cells).map(|cell| coding.full() << (cell * coding.bits)).sum(),
        };
        let head: u64 = ones(open).take(open.count_ones() as usize / 2).map(|cell| 1 << cell).sum();
        let mut cut = Self {
            head_cells: bits_of(head),
            tail_cells: bits_of(open ^ head),
            bits_a_cell: coding.bits,
            inner: vec![Vec::new(); model.cells()],
            crossing: Vec::new(),
        };
        for &Swap { mask, want, flip, pieces, ends, .. } in table.all_swaps() {
            let target = ends & !pieces;
            cut.add(Rewrite {
                mask: Packed { gaps: pieces | target, colours: mask | bits_of(target).colours },
                before: Packed { gaps: target, colours: want },
                change: Packed { gaps: ends, colours: flip },
            });
        }
        cut
    }

    fn add(&mut self, rewrite: Rewrite) {
        let (head, tail) = (rewrite.within(self.head_cells), rewrite.within(self.tail_cells));
        if head.mask.gaps == 0 || tail.mask.gaps == 0 {
            self.inner[rewrite.before.gaps.trailing_zeros() as usize].push(rewrite);
        } else {
            self.crossing.push(CrossingMove { head, tail });
        }
    }

    /// The same cut with every move played backwards.
    pub(crate) fn undone(&self) -> Self {
        let crossing = self.crossing.iter().map(|it| CrossingMove { head: it.head.undone(), tail: it.tail.undone() });
        let mut undone = Self { inner: vec![Vec::new(); self.inner.len()], crossing: crossing.collect(), ..*self };
        for rewrite in self.inner.iter().flatten() {
            undone.add(rewrite.undone());
        }
        undone
    }

    pub(crate) fn half_of(&self, board: Packed, half: Half) -> Packed {
        match half {
            Half::Head => board & self.head_cells,
            Half::Tail => board & self.tail_cells,
        }
    }

    /// Whether some goal has this half. A head and a tail of one stock make a goal exactly if each is a goal's half.
    #[inline]
    pub(crate) fn is_half_of_a_goal(&self, it: Packed, half: Half, table: &MoveTable) -> bool {
        let other_cells = match half {
            Half::Head => self.tail_cells.gaps,
            Half::Tail => self.head_cells.gaps,
        };
        // Only the number of gaps in the other half matters to this one, so they may lie anywhere.
        let other_gaps = (table.start.gaps.count_ones() - it.gaps.count_ones()) as usize;
        let gaps = ones(other_cells).take(other_gaps).fold(it.gaps, |gaps, cell| gaps | 1 << cell);
        self.half_of(table.goal_for(gaps), half) == it
    }

    /// The stock of a board, or of its head alone.
    pub(crate) fn stock_of(&self, board: Packed) -> Stock {
        let code_on = |cell: usize| (board.colours >> (cell * self.bits_a_cell)) & ((1 << self.bits_a_cell) - 1);
        // A word holds at most 16 kinds, and so each has a byte for its count.
        Stock(ones(self.head_cells.gaps & !board.gaps).map(|cell| 1 << (8 * code_on(cell))).sum())
    }

    /// What the moves within a half make of it.
    pub(crate) fn successors(&self, half: Packed) -> impl Iterator<Item = Packed> {
        ones(half.gaps).flat_map(|gap| &self.inner[gap]).filter_map(move |rewrite| rewrite.apply(half))
    }
}
