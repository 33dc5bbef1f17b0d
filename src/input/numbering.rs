//! The numbers by which a writer calls the cells.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::Board;
use crate::puzzle::Cell;

/// Cells count row by row, from 0 or from 1, with or without the walls.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    first: usize,
    count: usize,
    /// It lists the cells that have numbers, if not all do.
    playable: Option<Arc<[usize]>>,
}

impl Numbering {
    pub(crate) fn new(board: &Board, first: usize, skips_walls: bool) -> Self {
        let cells = board.cells();
        let playable: Option<Arc<[usize]>> =
            skips_walls.then(|| (0..cells.len()).filter(|&index| cells[index] != Cell::Wall).collect());
        Self { first, count: playable.as_ref().map_or(cells.len(), |playable| playable.len()), playable }
    }

    pub(super) fn counting_from(&self, first: usize) -> Self {
        Self { first, ..self.clone() }
    }

    pub(crate) fn first(&self) -> usize {
        self.first
    }

    pub(crate) fn skips_walls(&self) -> bool {
        self.playable.is_some()
    }

    pub(crate) fn numbers(&self) -> RangeInclusive<usize> {
        self.first..=self.first + self.count - 1
    }

    /// The cell of this number, unless that is off the board.
    pub(crate) fn cell(&self, number: i32) -> Option<usize> {
        let place = usize::try_from(number).ok()?.checked_sub(self.first).filter(|&place| place < self.count)?;
        Some(self.playable.as_ref().map_or(place, |playable| playable[place]))
    }

    /// The cell must not be a wall.
    pub(crate) fn number(&self, cell: usize) -> i32 {
        let place = self.playable.as_ref().map_or(cell, |playable| playable.partition_point(|&other| other < cell));
        (self.first + place) as i32
    }
}
