//! The solutions of rows with one B or none, for every number of A's in one pass. By symmetry, those with one A too.
//!
//! A board with one B is known by the B's cell p and the gap's offset from it. The gap gets to the right of the B
//! only by the B's own move, and a gap that is too far left for the B is lost. So few offsets matter, and the paths
//! from them to the goal depend on the last few p alone, and not on the A's further right. With no B, p is the gap's cell.
//!
//! Long rows use a recurrence. Let L be the longest move, so that 2L + 1 offsets matter. From p = L on, each step is the same
//! linear map on L(2L + 1) counts. By the Cayley–Hamilton theorem, these obey a recurrence of that order. The first L cells
//! raise it to at most k = L(2L + 2). So a recurrence of order k that gives the first 2k numbers of solutions gives them all.

use std::collections::VecDeque;

use num_bigint::BigInt;

use super::walk::Walk;
use crate::proof::formula::{Recurrence, Sequence};
use crate::{Board, Cell, Move, Piece, Resources, Result, Rules};

/// The moves between offsets, which are numbered so that a move that keeps p leads to a lower one.
#[derive(Clone)]
struct Offsets {
    /// For each offset, its moves: how far p falls, and the new offset.
    moves: Vec<Vec<(usize, usize)>>,
    /// The start's p, less its number of A's.
    start_p: usize,
    start_offset: usize,
    /// The goal's offset, at p = 0.
    goal: usize,
    /// The most that p falls in one move.
    reach: usize,
}

impl Offsets {
    fn with_no_b(rules: Rules) -> Self {
        let reach = rules.longest();
        let moves = vec![moves_among_as(rules, reach, None).map(|step| (reach - step.from, 0)).collect()];
        Self { moves, start_p: 0, start_offset: 0, goal: 0, reach }
    }

    /// The offsets run from `reach` cells left of the B, which is number 0, to as many on its right.
    fn with_one_b(rules: Rules) -> Self {
        let b = rules.longest();
        let after = |step: Move| match step.piece {
            Piece::A => (0, step.from),
            Piece::B => (b - step.to, 2 * b - step.to),
        };
        let moves_at = |gap| moves_among_as(rules, gap, Some(b)).map(after).collect();
        let moves = (0..=2 * b).map(|gap| if gap == b { Vec::new() } else { moves_at(gap) }).collect();
        Self { moves, start_p: 1, start_offset: b - 1, goal: b + 1, reach: b }
    }
}

/// The legal moves on a row of A's that has a gap, and perhaps a B, on these cells.
fn moves_among_as(rules: Rules, gap: usize, b: Option<usize>) -> impl Iterator<Item = Move> {
    let mut cells = vec![Cell::A; 2 * rules.longest() + 1];
    cells[gap] = Cell::Gap;
    if let Some(b) = b {
        cells[b] = Cell::B;
    }
    rules.moves(&Board::from_cells(cells.len(), cells).expect("the row has a gap")).into_iter()
}

pub(super) struct LonePiece {
    offsets: Offsets,
    /// The paths to the goal from each offset, for the last few p, the latest first.
    latest: VecDeque<Vec<Walk>>,
    next_p: usize,
}

impl LonePiece {
    /// Counts the rows whose smaller side has `pieces` pieces, which is 0 or 1.
    pub(super) fn new(rules: Rules, pieces: usize) -> Self {
        let offsets = if pieces == 0 { Offsets::with_no_b(rules) } else { Offsets::with_one_b(rules) };
        Self { offsets, latest: VecDeque::new(), next_p: 0 }
    }

    /// The solutions where the other side has `others` pieces. It goes on from the last row if that was no longer.
    pub(super) fn walk(&mut self, others: usize, resources: &Resources) -> Result<Walk> {
        let p = others + self.offsets.start_p;
        if p + 1 < self.next_p {
            self.latest.clear();
            self.next_p = 0;
        }
        while self.next_p <= p {
            resources.check_stop()?;
            self.step();
        }
        Ok(self.latest[0][self.offsets.start_offset].clone())
    }

    /// Counts the paths from each offset at the next p.
    fn step(&mut self) {
        self.latest.truncate(self.offsets.reach);
        self.latest.push_front(Vec::new());
        for (offset, moves) in self.offsets.moves.iter().enumerate() {
            let is_goal = (self.next_p, offset) == (0, self.offsets.goal);
            let mut paths = if is_goal { Walk::of_no_moves() } else { Walk::default() };
            for &(fall, next_offset) in moves {
                // A move that would take p below 0 leaves the row.
                let Some(after_fall) = self.latest.get(fall) else { continue };
                let onward = &after_fall[next_offset];
                if onward.min_moves.is_some() {
                    paths.extend(onward);
                }
            }
            self.latest[0].push(paths);
        }
        self.next_p += 1;
    }

    /// The numbers of solutions obey a recurrence of this order, from this many pieces on: once the goal is out of
    /// reach, a step is one fixed linear map on the counts that are held.
    pub(super) fn order_bound(&self) -> usize {
        self.offsets.reach * (self.offsets.moves.len() + 1)
    }

    /// The numbers of solutions, by the other side's pieces. Sequences of order k that share 2k terms are equal.
    pub(super) fn solutions(&mut self, resources: &Resources) -> Result<Option<Sequence>> {
        let bound = self.order_bound();
        let terms = (0..2 * bound).map(|others| Ok(BigInt::from(self.walk(others, resources)?.all)));
        let recurrence = Recurrence::fit(0, &terms.collect::<Result<Vec<_>>>()?, 0);
        Ok(recurrence.filter(|recurrence| recurrence.from() <= bound).map(Sequence::new))
    }
}
