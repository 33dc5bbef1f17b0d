//! The model's actions as masked swaps of a packed board, for the searches that go layer by layer.

use super::packed::ones;
use super::{Action, Board, Grouping, Model, Packed, Piece};

/// One move of one colour between two cells, as bits of a [`Packed`] board:
///
/// ```text
///             B jumps A:   _ A B
/// pieces                   0 1 1      must not be gaps
/// mask, want               0 1 1, 0 0 1      legal where colours & mask == want
/// flip                     1 0 1      the new colours are colours ^ flip
/// ends                     1 0 1      the new gaps are gaps ^ ends
/// ```
///
/// The flipped bits are known, so a swap adds a constant and keeps sorted boards sorted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swap {
    pub(crate) mask: u64,
    pub(crate) want: u64,
    pub(crate) flip: u64,
    pieces: u64,
    ends: u64,
    /// How many layers further on the move arrives.
    pub(crate) rise: usize,
}

impl Swap {
    /// Always legal, and changes nothing.
    pub(crate) const STAY: Self = Self { mask: 0, want: 0, flip: 0, pieces: 0, ends: 0, rise: 0 };

    pub(crate) fn is_legal(&self, colours: u64) -> bool {
        colours & self.mask == self.want
    }

    pub(crate) fn apply(&self, board: Packed) -> Packed {
        Packed { gaps: board.gaps ^ self.ends, colours: board.colours ^ self.flip }
    }

    /// What a legal swap adds to the colours, modulo 2^64.
    pub(crate) fn offset(&self) -> u64 {
        (self.want ^ self.flip).wrapping_sub(self.want)
    }

    /// The verdict on all colours from `first` to `last`, if those two settle it. Everything between
    /// shares their common high bits, so a swap that reads only those treats it all alike.
    #[inline]
    pub(crate) fn verdict_between(&self, first: u64, last: u64) -> Option<bool> {
        let varying = u64::MAX.checked_shr((first ^ last).leading_zeros()).unwrap_or(0);
        if (first ^ self.want) & self.mask & !varying != 0 {
            return Some(false);
        }
        (self.mask & varying == 0).then_some(true)
    }
}

/// Every swap that a shape and a rule set allow.
///
/// The swaps' rises sort the boards into *layers*. Forward moves rise by their distance, which
/// puts every board in one layer only: that of the total distance travelled. Where the table is
/// [graded](Self::is_graded), and where moves may go backward, layers count moves instead.
pub(crate) struct MoveTable {
    /// The swaps into each cell.
    into: Vec<Vec<Swap>>,
    graded: bool,
    /// The swaps act on boards that are folded in this way.
    pub(crate) grouping: Grouping,
    /// The start and the goal, as the swaps take them.
    pub(crate) start: Packed,
    pub(crate) goal: Packed,
}

/// The board must have at most [`Packed::MAX_CELLS`] cells.
impl MoveTable {
    /// A table for boards that are not folded.
    pub(crate) fn plain(model: Model) -> Self {
        Self::new(model, Grouping::plain(model.start()))
    }

    /// A table for boards that are folded so that they keep their order.
    pub(crate) fn in_order(model: Model) -> Self {
        Self::new(model, Grouping::in_order(model.start()))
    }

    /// A table for boards that are folded so that a group's mirror image is a group.
    pub(crate) fn symmetric(model: Model) -> Self {
        Self::new(model, Grouping::symmetric(model.start()))
    }

    fn new(model: Model, grouping: Grouping) -> Self {
        let graded = model.is_graded || !model.is_acyclic;
        let mut into = vec![Vec::new(); model.cells()];
        for action in model.actions() {
            into[grouping.bit(action.step.to)].push(compile(action, graded, grouping));
        }
        Self { into, graded, grouping, start: grouping.pack(model.start()), goal: grouping.pack(model.goal()) }
    }

    pub(crate) fn len(&self) -> usize {
        self.into.iter().map(Vec::len).sum()
    }

    /// A board as the swaps take it.
    pub(crate) fn pack(&self, board: &Board) -> Packed {
        self.grouping.pack(board)
    }

    /// Whether a board's layer is its depth, so that layers hold shortest paths only.
    pub(crate) fn is_graded(&self) -> bool {
        self.graded
    }

    pub(crate) fn highest_rise(&self) -> usize {
        self.into.iter().flatten().map(|swap| swap.rise).max().unwrap_or(1)
    }

    /// The swaps that fit a group's gaps. Colours then decide which are legal.
    pub(crate) fn swaps(&self, gaps: u64) -> impl Iterator<Item = &Swap> {
        ones(gaps | self.grouping.folded_cells())
            .flat_map(|gap| &self.into[gap])
            .filter(move |swap| swap.pieces & gaps == 0)
    }

    pub(crate) fn successors(&self, board: Packed) -> impl Iterator<Item = Packed> {
        self.swaps(board.gaps).filter(move |swap| swap.is_legal(board.colours)).map(move |swap| swap.apply(board))
    }

    /// The boards one move before this one. Words that stand for no board may be among them.
    pub(crate) fn predecessors(&self, board: Packed) -> impl Iterator<Item = Packed> {
        self.into.iter().enumerate().filter(move |&(to, _)| (board.gaps >> to) & 1 == 0).flat_map(move |(_, swaps)| {
            let undone = swaps.iter().map(move |swap| (swap, swap.apply(board)));
            undone.filter(|(swap, it)| swap.pieces & it.gaps == 0 && swap.is_legal(it.colours)).map(|(_, it)| it)
        })
    }
}

fn compile(action @ Action { step, .. }: Action, graded: bool, grouping: Grouping) -> Swap {
    let (from, to) = (1 << grouping.bit(step.from), 1 << grouping.bit(step.to));
    let jumped = action.jumped().fold(0, |bits, cell| bits | (1 << grouping.bit(cell)));
    let opposite = if action.jumps_only.is_some() { jumped } else { 0 };
    let (want, flip) = match step.piece {
        Piece::A => (opposite, 0),
        Piece::B => (from, from | to),
    };
    let rise = if graded { 1 } else { action.rise };
    let fold = |gaps, colours| grouping.fold(Packed { gaps, colours });
    let (read, want, change) = (fold(from | jumped | to, from | opposite), fold(to, want), fold(from | to, flip));
    Swap {
        mask: read.colours,
        want: want.colours,
        flip: change.colours,
        pieces: read.gaps & !to,
        ends: change.gaps,
        rise,
    }
}
