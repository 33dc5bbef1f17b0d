//! The part of a generating function's table that lies below some wanted sides, filled only as far as it is read.

use std::collections::HashMap;

use num_bigint::BigInt;

use crate::proof::algebra::{CoefficientTable, GeneratingFunction};
use crate::resources::{Progress, Reservation};
use crate::{Resources, Result};

/// It takes O(ab) additions for the largest sides, and nothing more for the others.
pub(super) struct Staircase {
    table: CoefficientTable,
    /// For each a, the width of its row and the b's that are wanted of it.
    steps: Vec<(usize, Vec<usize>)>,
    found: HashMap<(usize, usize), BigInt>,
    _memory: Reservation,
}

impl Staircase {
    pub(super) fn new(function: &GeneratingFunction, wanted: &[(usize, usize)], resources: &Resources) -> Result<Self> {
        let rows = wanted.iter().map(|&(a, _)| a + 1).max().unwrap_or(0);
        let mut steps = vec![(0, Vec::new()); rows];
        for &(a, b) in wanted {
            let (_, sides) = &mut steps[a];
            sides.push(b);
        }
        // A row must be as wide as every later row, since those are made from it.
        let mut widest = 0;
        for (width, sides) in steps.iter_mut().rev() {
            widest = sides.iter().map(|b| b + 1).fold(widest, usize::max);
            *width = widest;
        }

        let table = CoefficientTable::new(function);
        let row_bytes = steps.iter().enumerate().map(|(a, &(width, _))| width * bytes(a, width)).max().unwrap_or(0);
        let found_bytes: usize = wanted.iter().map(|&(a, b)| 2 * size_of::<BigInt>() + bytes(a, b)).sum();
        let mut memory = Reservation::new(resources);
        memory.grow(size_of_val(&steps[..]) + table.rows_held().saturating_mul(row_bytes) + found_bytes)?;
        Ok(Self { table, steps, found: HashMap::new(), _memory: memory })
    }

    /// Whether these sides were among those wanted.
    pub(super) fn has(&self, a: usize, b: usize) -> bool {
        self.found.contains_key(&(a, b)) || self.steps.get(a).is_some_and(|(_, sides)| sides.contains(&b))
    }

    /// Gives c(a, b), for sides that it [has](Self::has).
    pub(super) fn coefficient(&mut self, a: usize, b: usize, resources: &Resources) -> Result<BigInt> {
        for row_a in self.table.rows_made()..=a {
            resources.check_stop()?;
            resources.report(Progress::Automaton { pieces: row_a, of: self.steps.len() - 1 });
            let (width, sides) = &self.steps[row_a];
            let row = self.table.next_row(*width);
            self.found.extend(sides.iter().map(|&b| ((row_a, b), row[b].clone())));
        }
        Ok(self.found[&(a, b)].clone())
    }
}

/// So many bytes hold a number not much larger than the arrangements of these sides, with its allocation's overhead.
fn bytes(a: usize, b: usize) -> usize {
    let bits = (a + b).min(a.min(b) * (a + b + 1).ilog2() as usize + a.min(b));
    2 * size_of::<BigInt>() + bits / 8
}
