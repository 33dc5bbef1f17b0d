//! The model's actions as masked swaps of a packed board, for the searches that go layer by layer.

use super::coding::Coding;
use super::packed::{ones, open_cells};
use super::{Action, Board, Grouping, Kind, Model, Packed};

/// One move of one kind of piece between two cells, as bits of a [`Packed`] board:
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
    pub(super) pieces: u64,
    pub(super) ends: u64,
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
/// The swaps' rises sort the boards into *layers*. Forward moves rise by what they add to the potential, which
/// puts every board in one layer only. On straight lines it is that of the total distance travelled. Where the table is
/// [graded](Self::is_graded), and where moves may go backward, layers count moves instead, or their
/// costs if the model [measures](Model::by_depth) those.
pub(crate) struct MoveTable {
    /// The swaps into each cell.
    into: Vec<Vec<Swap>>,
    graded: bool,
    /// The swaps act on boards that are folded in this way.
    pub(crate) grouping: Grouping,
    /// The start and the goal, as the swaps take them.
    pub(crate) start: Packed,
    goal: Packed,
    free_gaps: Option<FreeGaps>,
}

/// What it takes to make the goal that has its gaps in some given cells.
struct FreeGaps {
    open_cells: u64,
    /// Those of the goal's pieces, in order.
    codes: Vec<u64>,
    bits_a_cell: usize,
}

/// The board must have at most [`Packed::MAX_CELLS`] cells, and its pieces must [fit a word](Model::check_kinds).
impl MoveTable {
    /// A table for boards that are not folded.
    pub(crate) fn plain(model: Model) -> Self {
        Self::new(model, Grouping::plain(model.start()))
    }

    /// A table for boards that are folded so that they keep their order.
    pub(crate) fn in_order(model: Model) -> Self {
        Self::folded(model, Grouping::in_order)
    }

    /// A table for boards that are folded so that a group's mirror image is a group.
    pub(crate) fn symmetric(model: Model) -> Self {
        Self::folded(model, Grouping::symmetric)
    }

    /// Numbers leave no room for folded gaps, and a goal with its gaps anywhere is sought once in each group.
    fn folded(model: Model, grouping: fn(&Board) -> Grouping) -> Self {
        if model.start().is_numbered() || model.has_gaps_anywhere() {
            return Self::plain(model);
        }
        Self::new(model, grouping(model.start()))
    }

    fn new(model: Model, grouping: Grouping) -> Self {
        let graded = model.is_graded || !model.is_acyclic;
        let mut into = vec![Vec::new(); model.cells()];
        let coding = Coding::of(model.start());
        for action in model.actions() {
            let rise = if graded { model.length_of(action) } else { action.rise };
            for &kind in coding.kinds().iter().filter(|kind| kind.side == action.step.piece) {
                into[grouping.bit(action.step.to)].extend(compile(action, kind, rise, &coding, grouping));
            }
        }
        let free_gaps = model.has_gaps_anywhere().then(|| FreeGaps {
            open_cells: open_cells(model.goal()),
            codes: model.goal().pieces().map(|kind| coding.code(kind)).collect(),
            bits_a_cell: coding.bits,
        });
        let (start, goal) = (grouping.pack(model.start()), grouping.pack(model.goal()));
        Self { into, graded, grouping, start, goal, free_gaps }
    }

    /// The only goal that a board with these gaps could be.
    #[inline]
    pub(crate) fn goal_for(&self, gaps: u64) -> Packed {
        let Some(FreeGaps { open_cells, codes, bits_a_cell }) = &self.free_gaps else { return self.goal };
        let placed = ones(open_cells & !gaps).zip(codes).map(|(cell, code)| code << (cell * bits_a_cell));
        Packed { gaps, colours: placed.sum() }
    }

    /// The goals that some groups could hold, each once. The groups are given by their gaps, in order.
    pub(crate) fn goals_among(&self, groups: impl Iterator<Item = u64>) -> Vec<Packed> {
        if self.free_gaps.is_none() {
            return vec![self.goal];
        }
        let mut goals: Vec<_> = groups.map(|gaps| self.goal_for(gaps)).collect();
        goals.dedup();
        goals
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
        self.all_swaps().map(|swap| swap.rise).max().unwrap_or(1)
    }

    pub(super) fn all_swaps(&self) -> impl Iterator<Item = &Swap> {
        self.into.iter().flatten()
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

    /// The boards one move before this one, each with the rise of that move. Words that stand for no board may be among
    /// them.
    pub(crate) fn predecessors(&self, board: Packed) -> impl Iterator<Item = (Packed, usize)> {
        self.into.iter().enumerate().filter(move |&(to, _)| (board.gaps >> to) & 1 == 0).flat_map(move |(_, swaps)| {
            let undone = swaps.iter().map(move |swap| (swap, swap.apply(board)));
            undone
                .filter(|(swap, it)| swap.pieces & it.gaps == 0 && swap.is_legal(it.colours))
                .map(|(swap, it)| (it, swap.rise))
        })
    }
}

/// The swaps that make an action with one kind of piece. There are several only where no single mask tells the side of a
/// jumped piece, and then at most one of them is legal on any board.
fn compile(action: Action, kind: Kind, rise: usize, coding: &Coding, grouping: Grouping) -> Vec<Swap> {
    let gap_on = |cell: usize| 1 << grouping.bit(cell);
    let code_on = |code: u64, cell: usize| code << (grouping.bit(cell) * coding.bits);
    let (from, to, code) = (action.step.from, action.step.to, coding.code(kind));

    // Each test is a mask of the colours, and what must be under it.
    let mut tests = vec![(code_on(coding.full(), from), code_on(code, from))];
    if let Some(side) = action.jumps_only {
        let blocks = coding.blocks_of(side);
        for cell in action.jumped() {
            let widened = |&(mask, want): &(u64, u64)| {
                blocks.iter().map(move |block| (mask | code_on(block.mask, cell), want | code_on(block.want, cell)))
            };
            tests = tests.iter().flat_map(widened).collect();
        }
    }

    let fold = |gaps, colours| grouping.fold(Packed { gaps, colours });
    let ends = gap_on(from) | gap_on(to);
    let touched = action.jumped().fold(ends, |bits, cell| bits | gap_on(cell));
    let change = fold(ends, code_on(code, from) | code_on(code, to));
    let swap = |(mask, want)| {
        let read = fold(touched, mask);
        let want = fold(gap_on(to), want).colours;
        Swap {
            mask: read.colours,
            want,
            flip: change.colours,
            pieces: read.gaps & !gap_on(to),
            ends: change.gaps,
            rise,
        }
    };
    tests.into_iter().map(swap).collect()
}
