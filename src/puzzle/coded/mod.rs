//! A board in a single word, with moves that are made one at a time. Unlike a [`Swap`](super::Swap), such a move sees
//! which pieces it jumps.
//!
//! ```text
//! board   _    A1   A2   B1
//! word    00   01   10   11      cell 0 has the lowest bits; more than three kinds take four bits a cell
//! ```

mod headway;
mod relabelling;

use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use num_traits::{AsPrimitive, PrimInt};

use super::packed::ones;
use super::{Action, Board, Cell, Kind, Model, Piece};
use headway::Headway;
pub(crate) use relabelling::Relabelling;

/// A gap or a wall has code 0, and the kinds of piece have the others.
const CODES: usize = 16;

/// An integer that holds a board.
pub(crate) trait Word:
    PrimInt + From<u8> + AsPrimitive<u8> + Hash + Send + Sync + UnwindSafe + RefUnwindSafe + 'static
{
}

impl Word for u64 {}
impl Word for u128 {}

/// Which way a search goes.
#[derive(Clone, Copy)]
pub(crate) enum Direction {
    FromStart,
    /// Every move is played backwards.
    FromGoal,
}

/// The codes of one puzzle's pieces.
#[derive(Clone)]
pub(crate) struct Codes {
    /// The kind at place k has code k + 1.
    kinds: Vec<Kind>,
    bits_a_cell: usize,
    shape: Board,
}

impl Codes {
    /// The puzzle's pieces must [fit a word](Model::check_kinds). It gives `None` if they leave no code for a gap.
    pub(crate) fn of(model: Model) -> Option<Self> {
        let kinds = Vec::from_iter(model.start().kinds().into_keys());
        let bits_a_cell = if kinds.len() < 4 { 2 } else { 4 };
        (kinds.len() < CODES).then(|| Self { kinds, bits_a_cell, shape: model.start().clone() })
    }

    /// How many bits a board takes. They are at most 128.
    pub(crate) fn bits(&self) -> usize {
        self.shape.cells().len() * self.bits_a_cell
    }

    /// The code on each cell.
    fn spell(&self, board: &Board) -> Vec<usize> {
        let code_of = |kind| 1 + self.kinds.partition_point(|&other| other < kind);
        (0..board.cells().len()).map(|cell| board.kind(cell).map_or(0, code_of)).collect()
    }

    pub(crate) fn pack<W: Word>(&self, board: &Board) -> W {
        let codes = self.spell(board).into_iter().rev();
        codes.fold(W::zero(), |word, code| (word << self.bits_a_cell) | (code as u8).into())
    }

    /// The set of the codes of one side's pieces, or of all.
    fn set_of(&self, side: Option<Piece>) -> u16 {
        let kinds = self.kinds.iter().zip(1..).filter(|(kind, _)| side.is_none_or(|side| kind.side == side));
        kinds.map(|(_, code)| 1 << code).sum()
    }

    #[inline]
    fn on<W: Word>(&self, board: W, cell: usize) -> usize {
        usize::from((board >> (cell * self.bits_a_cell)).as_()) & ((1 << self.bits_a_cell) - 1)
    }
}

/// The way from one cell to another, for every kind of piece.
struct Hop {
    from: usize,
    to: usize,
    jumped: Vec<usize>,
    /// For each code, the set of those that it may jump. It is empty for a code that may not make this move at all.
    jumpable: [u16; CODES],
}

/// One move from a board.
#[derive(Clone, Copy)]
pub(crate) struct Step<W> {
    pub(crate) board: W,
    pub(crate) side: Piece,
    /// By how much it falls short of the most [headway](Headway) that a move can make.
    pub(crate) waste: u32,
}

/// The moves of a puzzle in one direction.
pub(crate) struct CodedMoves<W> {
    pub(crate) codes: Codes,
    /// A search begins on the origin, and looks for the target.
    pub(crate) origin: W,
    pub(crate) target: W,
    /// The lowest bit of each cell that is no wall.
    open_cells: W,
    /// The hops into each cell.
    into: Vec<Vec<Hop>>,
    headway: Headway,
}

impl<W: Word> CodedMoves<W> {
    /// The word must have room for [`Codes::bits`], and the puzzle must have a single goal.
    pub(crate) fn new(model: Model, codes: &Codes, direction: Direction) -> Self {
        let (origin, target) = match direction {
            Direction::FromStart => (model.start(), model.goal()),
            Direction::FromGoal => (model.goal(), model.start()),
        };
        let mut into: Vec<Vec<Hop>> = (0..model.cells()).map(|_| Vec::new()).collect();
        for action in model.actions() {
            add_action(&mut into, action, direction, codes);
        }
        let open = (0..model.cells()).filter(|&cell| origin.cells()[cell] != Cell::Wall);
        Self {
            codes: codes.clone(),
            origin: codes.pack(origin),
            target: codes.pack(target),
            open_cells: open.fold(W::zero(), |bits, cell| bits | (W::one() << (cell * codes.bits_a_cell))),
            headway: Headway::best(&codes.spell(origin), &codes.spell(target), &into, model.is_line()),
            into,
        }
    }

    /// The waste of every path of so many moves from the origin to the target. It is `None` if they are too few for any.
    pub(crate) fn waste_of_a_solution(&self, moves: usize) -> Option<u32> {
        u32::try_from(moves as i64 * i64::from(self.headway.most_a_move) - i64::from(self.headway.in_all)).ok()
    }

    /// Of two paths to one board, the one that is a move longer has this much more waste.
    pub(crate) fn waste_of_an_extra_move(&self) -> u32 {
        self.headway.most_a_move as u32
    }

    /// No move wastes more.
    pub(crate) fn most_waste(&self) -> u32 {
        (self.headway.most_a_move - self.headway.least_a_move) as u32
    }

    /// Shows `visit` each move from the board.
    #[inline]
    pub(crate) fn for_each_step(&self, board: W, mut visit: impl FnMut(Step<W>)) {
        let bits_a_cell = self.codes.bits_a_cell;
        let mut filled = board | (board >> 1);
        if bits_a_cell == 4 {
            filled = filled | (filled >> 2);
        }
        for gap_bit in ones(self.open_cells & !filled) {
            for hop in &self.into[gap_bit >> bits_a_cell.trailing_zeros()] {
                let code = self.codes.on(board, hop.from);
                let Some(headway) = self.headway_of(hop, code, board) else { continue };
                let piece: W = (code as u8).into();
                visit(Step {
                    board: board ^ (piece << (hop.from * bits_a_cell)) ^ (piece << gap_bit),
                    side: self.codes.kinds[code - 1].side,
                    waste: (self.headway.most_a_move - headway) as u32,
                });
            }
        }
    }

    /// It gives `None` if the piece of this code may not make the hop on this board.
    #[inline]
    fn headway_of(&self, hop: &Hop, code: usize, board: W) -> Option<i32> {
        let jumpable = hop.jumpable[code];
        if jumpable == 0 {
            return None;
        }
        let mut headway = self.headway.of_travel(code, hop);
        for &cell in &hop.jumped {
            let jumped = self.codes.on(board, cell);
            if (jumpable >> jumped) & 1 == 0 {
                return None;
            }
            headway += self.headway.of_passing(code, jumped, hop);
        }
        Some(headway)
    }
}

fn add_action(into: &mut [Vec<Hop>], action: Action, direction: Direction, codes: &Codes) {
    let (from, to) = match direction {
        Direction::FromStart => (action.step.from, action.step.to),
        Direction::FromGoal => (action.step.to, action.step.from),
    };
    let hops = &mut into[to];
    let place = hops.iter().position(|hop| hop.from == from).unwrap_or(hops.len());
    if place == hops.len() {
        hops.push(Hop { from, to, jumped: action.jumped().collect(), jumpable: [0; CODES] });
    }
    // A slide jumps nothing, so it must not depend on whether there are pieces of the other side.
    let jumpable = codes.set_of(action.jumps_only.filter(|_| action.distance > 1));
    for code in ones(codes.set_of(Some(action.step.piece))) {
        hops[place].jumpable[code] = jumpable;
    }
}
