//! Plays a one-gap row from its proof, in constant time a move.
//!
//! A game played backwards and read from right to left is a game too. So a board leads to the goal exactly if the
//! proof's automaton of the reachable boards accepts it read from right to left. A move changes a few cells at the gap,
//! so it is enough to keep what the automaton makes of either side.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::{Board, Cell, Move, Proof};

pub(super) struct RowWalker {
    proof: Arc<Proof>,
    board: Board,
    gap: usize,
    /// For each place beyond the gap, the state after reading from the right end down to it.
    after: Vec<usize>,
    /// For each place up to the gap, the number in `sets` of the states from which the cells before it are accepted.
    before: Vec<usize>,
    sets: StateSets,
}

/// Sets of the automaton's states, numbered as they are met.
struct StateSets {
    /// Each set has a flag for each state. Set 0 is that of the accepting states.
    members: IndexSet<Vec<bool>>,
    /// It remembers the answers of [`Self::extended`].
    longer: HashMap<(usize, Cell), usize>,
}

impl StateSets {
    /// The set of the states from which reading `cell` leads into `set`.
    fn extended(&mut self, set: usize, cell: Cell, proof: &Proof) -> usize {
        if let Some(&known) = self.longer.get(&(set, cell)) {
            return known;
        }
        let states = 0..proof.reachable.len();
        let members: Vec<_> = states.map(|state| self.members[set][proof.reachable.step(state, cell)]).collect();
        let (extended, _) = self.members.insert_full(members);
        self.longer.insert((set, cell), extended);
        extended
    }
}

impl RowWalker {
    pub(super) fn new(proof: Arc<Proof>, start: &Board) -> Self {
        let places = vec![0; start.cells().len() + 1];
        let sets = StateSets { members: IndexSet::from([proof.reachable.values.clone()]), longer: HashMap::new() };
        let mut walker = Self { proof, board: start.clone(), gap: 0, after: places.clone(), before: places, sets };
        walker.restart(start);
        walker
    }

    /// Begins a new game. Its board must be as wide as the last one.
    pub(super) fn restart(&mut self, start: &Board) {
        self.board.clone_from(start);
        self.gap = start.gaps().next().unwrap_or(0);
        self.reread(0, start.cells().len() - 1);
    }

    /// Brings both sides up to date, after a change between these cells.
    fn reread(&mut self, first: usize, last: usize) {
        let cells = self.board.cells();
        for (place, &cell) in (first..).zip(&cells[first..self.gap]) {
            self.before[place + 1] = self.sets.extended(self.before[place], cell, &self.proof);
        }
        for (place, &cell) in (0..=last).rev().zip(cells[self.gap + 1..=last].iter().rev()) {
            self.after[place] = self.proof.reachable.step(self.after[place + 1], cell);
        }
    }

    /// The moves after which the goal can still be reached, in dictionary order.
    pub(super) fn safe_moves(&self) -> Vec<Move> {
        let cells = self.board.cells();
        let is_safe = |step: &Move| {
            let (first, last) = (step.from.min(step.to), step.from.max(step.to));
            // The move exchanges its two ends, so read from the right the cell `first` now comes first.
            let moved =
                [cells[first]].into_iter().chain(cells[first + 1..last].iter().rev().copied()).chain([cells[last]]);
            let state = moved.fold(self.after[last + 1], |state, cell| self.proof.reachable.step(state, cell));
            self.sets.members[self.before[first]][state]
        };
        let mut moves: Vec<_> = self.proof.rules.moves_into(&self.board, self.gap).filter(is_safe).collect();
        moves.sort_unstable();
        moves
    }

    /// A guess at which safe move is best, where lower is better: each piece of its own colour that it jumps saves a move.
    pub(super) fn rank(&self, step: Move) -> u64 {
        let jumped = &self.board.cells()[step.from.min(step.to) + 1..step.from.max(step.to)];
        u64::MAX - jumped.iter().filter(|&&cell| cell == step.piece.cell()).count() as u64
    }

    pub(super) fn play(&mut self, step: Move) {
        self.board.play(step);
        self.gap = step.from;
        self.reread(step.from.min(step.to), step.from.max(step.to));
    }
}
