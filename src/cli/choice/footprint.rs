//! The memory that chosen puzzles take, known before any is made.

use std::fs;

use super::{Choice, MAX_CELLS_IN_ALL, MAX_PUZZLES};
use crate::cli::numbers::Numbers;
use crate::input::{List, Table};
use crate::store::bytes_of_puzzle;

/// A line of a list has at least a board of one cell, a separator and a line break.
const SHORTEST_LINE: usize = 3;

impl Choice {
    /// About the most bytes that [`Self::all`] holds at once. Single boards are too small to matter.
    pub(in crate::cli) fn footprint(&self) -> usize {
        let values = |numbers: &Option<Numbers>| numbers.as_ref().map(Numbers::values);
        let gaps = values(&self.gaps).unwrap_or(vec![1]);
        let mut parts = Vec::new();
        if let Some(n) = values(&self.n) {
            parts.push((n.len() * gaps.len(), 2 * mean(&n) + mean(&gaps)));
        }
        if let Some((a, b)) = values(&self.a).zip(values(&self.b)) {
            parts.push((a.len() * b.len() * gaps.len(), mean(&a) + mean(&b) + mean(&gaps)));
        }
        for (rows, columns) in self.grid.iter().map(|sides| (sides.rows.values(), sides.columns.values())) {
            parts.push((rows.len() * columns.len() * gaps.len(), mean(&rows) * mean(&columns)));
        }
        // A study past the limits is refused for that, before it is made.
        parts.retain(|&(puzzles, cells)| puzzles <= MAX_PUZZLES && puzzles * cells <= MAX_CELLS_IN_ALL);

        let list = self.puzzles.as_ref().and_then(|path| fs::metadata(path).ok()).map(|file| file.len());
        let text = list.filter(|&bytes| bytes <= List::MAX_BYTES).unwrap_or(0) as usize;
        let lines = (text / SHORTEST_LINE).min(List::MAX_ROWS);
        parts.push((lines, text / lines.max(1)));

        // Each is held as it was chosen, and again under each set of rules.
        let copies = 1 + self.flags().iter().filter(|(flag, _)| *flag == "rules").count().max(1);
        let bytes: usize = parts.into_iter().map(|(puzzles, cells)| puzzles * bytes_of_puzzle(cells)).sum();
        copies * bytes + Table::COPIES_OF_TEXT * text
    }
}

fn mean(values: &[usize]) -> usize {
    values.iter().sum::<usize>() / values.len().max(1)
}
