//! The number of solutions of one small size, which is what refutes a claim about it.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::machine::Automaton;
use crate::{Board, Rules};

/// No size is tried that has more solvable boards than this.
const MAX_BOARDS: usize = 200_000;

/// `None` past [`MAX_BOARDS`]. The recursion is as deep as a solution is long.
pub(super) fn count(solvable: &Automaton, rules: Rules, a: usize, b: usize) -> Option<BigUint> {
    let start = Board::row(a, b, 1).ok()?;
    Counter { solvable, rules, known: HashMap::from([(start.reversed(), 1u8.into())]) }.paths_from(&start)
}

struct Counter<'a> {
    solvable: &'a Automaton,
    rules: Rules,
    /// At first, the goal alone.
    known: HashMap<Board, BigUint>,
}

impl Counter<'_> {
    fn paths_from(&mut self, board: &Board) -> Option<BigUint> {
        if !self.solvable.value(board.cells().iter().copied()) {
            return Some(BigUint::ZERO);
        }
        if let Some(paths) = self.known.get(board) {
            return Some(paths.clone());
        }
        let mut paths = BigUint::ZERO;
        for step in self.rules.moves(board) {
            paths += self.paths_from(&board.after(step))?;
        }
        self.known.insert(board.clone(), paths.clone());
        (self.known.len() <= MAX_BOARDS).then_some(paths)
    }
}
