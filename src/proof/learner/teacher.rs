//! What the learner may ask, and what its questions cost.

use std::collections::HashMap;

use super::{Stop, Word};
use crate::proof::checker::Automaton;
use crate::puzzle::{Cell, MoveTable, Packed};
use crate::resources::Reservation;
use crate::{Board, Puzzle, Resources, Rules};

/// A board in a hash table that has just grown, while the old table is still there.
const BYTES_A_BOARD: usize = 60;

/// Answers whether one board is reachable, by search.
pub(super) struct Teacher<'r> {
    pub(super) rules: Rules,
    /// For each width: the moves, and which boards are known to lead to their goal or not.
    rows: HashMap<usize, (MoveTable, HashMap<Packed, bool>)>,
    steps_left: u64,
    resources: &'r Resources,
    /// For all that the learner keeps.
    pub(super) memory: Reservation,
}

impl<'r> Teacher<'r> {
    pub(super) fn new(rules: Rules, budget: u64, resources: &'r Resources) -> Self {
        Self { rules, rows: HashMap::new(), steps_left: budget, resources, memory: Reservation::new(resources) }
    }

    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.resources.check_stop()?;
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Stop::OutOfSteps)?;
        Ok(())
    }

    /// Searches back towards the start, which is forward from the reversed board to the goal.
    pub(super) fn is_reachable(&mut self, word: &[Cell]) -> Result<bool, Stop> {
        self.spend(1)?;
        let Some(reversed) = reversed_row(word) else { return Ok(false) };
        if word.len() > Packed::MAX_CELLS {
            return Err(Stop::TooComplex);
        }
        let (a, b) = reversed.sides();
        let goal = Board::row(a, b, 1).map_err(|_| Stop::TooComplex)?.reversed();
        let (table, known) = self.rows.entry(word.len()).or_insert_with(|| {
            let row = Puzzle::new(goal.clone(), None, self.rules).expect("a row without walls can be reversed");
            (MoveTable::plain(row.model()), HashMap::new())
        });
        known.insert(Packed::new(&goal), true);

        let mut path = vec![Packed::new(&reversed)];
        while let Some(&board) = path.last() {
            if known.get(&board) == Some(&true) {
                self.memory.grow((path.len() - 1) * BYTES_A_BOARD)?;
                known.extend(path.into_iter().map(|board| (board, true)));
                return Ok(true);
            }
            if let Some(next) = table.successors(board).find(|next| known.get(next) != Some(&false)) {
                self.steps_left = self.steps_left.checked_sub(1).ok_or(Stop::OutOfSteps)?;
                self.resources.check_stop()?;
                path.push(next);
            } else {
                if known.insert(board, false).is_none() {
                    self.memory.grow(BYTES_A_BOARD)?;
                }
                path.pop();
            }
        }
        Ok(false)
    }

    /// The equation fails on `word`, so the guess is wrong about it or about a board one move back.
    pub(super) fn misjudged_near(&mut self, word: &[Cell], guess: &Automaton) -> Result<Word, Stop> {
        let mut suspects = vec![word.to_vec()];
        if let Some(reversed) = reversed_row(word) {
            suspects.extend(self.rules.moves(&reversed).into_iter().map(|step| {
                let mut earlier = reversed.clone();
                earlier.play(step);
                earlier.reversed().cells().to_vec()
            }));
        }
        for suspect in suspects {
            if self.is_reachable(&suspect)? != guess.value(suspect.iter().copied()) {
                return Ok(suspect);
            }
        }
        unreachable!("the reachable boards satisfy the equation")
    }
}

/// The word read backwards as a board, if it has exactly one gap.
fn reversed_row(word: &[Cell]) -> Option<Board> {
    let gaps = word.iter().filter(|&&cell| cell == Cell::Gap).count();
    (gaps == 1).then(|| Board::from_cells(word.len(), Vec::from_iter(word.iter().rev().copied())).ok())?
}
