//! Counts one size of the graph, such as its states, for all the rows of a study. Each row goes by the quickest of
//! three ways to a coefficient c(a, b) of that size's generating function.

use std::collections::HashSet;

use num_bigint::{BigInt, BigUint};

use super::fractions::Fractions;
use super::staircase::Staircase;
use crate::proof::algebra::GeneratingFunction;
use crate::proof::formula::Sequence;
use crate::proof::{FormulaStatus, proved_recurrence};
use crate::{Limit, Resources, Result};

/// A table of 5,000 pieces a side takes about a minute.
pub(super) const MAX_TABLE_CELLS: usize = 5001 * 5001;

/// A coefficient from [`Fractions`] costs as much as so many cells of a table, and so many more for each piece of the
/// smaller side.
const FRACTIONS_FIXED_COST: usize = 500;
const FRACTIONS_COST_PER_PIECE: usize = 10;

pub(super) struct SizeCounter {
    /// A proved recurrence gives the rows with a = b, in a few additions each.
    diagonal: Option<Sequence>,
    /// Partial fractions give a row in O(min(a, b)) steps.
    fractions: Option<FractionsBothWays>,
    /// A table gives the rest, and is the quickest wherever many rows lie close together.
    staircase: Staircase,
    /// Only a table could give these sides, and it would pass [`MAX_TABLE_CELLS`].
    too_large: HashSet<(usize, usize)>,
}

impl SizeCounter {
    /// Chooses a way for each of the `wanted` sides.
    pub(super) fn new(function: &GeneratingFunction, wanted: &[(usize, usize)], resources: &Resources) -> Result<Self> {
        // Proving the recurrence takes a table too, which is worth while only for rows beyond it.
        let has_long_diagonal = wanted.iter().any(|&(a, b)| a == b && a > FormulaStatus::LAST_FITTED);
        let diagonal = if has_long_diagonal { proved_recurrence(function).map(Sequence::new) } else { None };

        let mut tabled: Vec<_> = wanted.iter().copied().filter(|&(a, b)| a != b || diagonal.is_none()).collect();
        tabled.sort_by_key(|&sides| table_cells(sides));
        let far = tabled.split_off(rows_worth_a_table(&tabled));
        let fractions = if far.is_empty() { None } else { FractionsBothWays::new(function) };
        for (a, b) in far {
            if !fractions.as_ref().is_some_and(|fractions| fractions.reaches(a, b)) {
                tabled.push((a, b));
            }
        }

        let too_large = tabled.extract_if(.., |sides| table_cells(*sides) > MAX_TABLE_CELLS).collect();
        Ok(Self { diagonal, fractions, staircase: Staircase::new(function, &tabled, resources)?, too_large })
    }

    /// Refuses sides that it cannot count.
    pub(super) fn check(&self, (a, b): (usize, usize)) -> Result<()> {
        if self.too_large.contains(&(a, b)) {
            return Err(Limit::CountedTable { a, b, limit: MAX_TABLE_CELLS }.into());
        }
        Ok(())
    }

    /// The sides must be among those that were wanted.
    pub(super) fn count(&mut self, a: usize, b: usize, resources: &Resources) -> Result<BigUint> {
        let count = match (&mut self.diagonal, &self.fractions) {
            (Some(diagonal), _) if a == b => diagonal.term(a),
            (_, Some(fractions)) if !self.staircase.has(a, b) => fractions.coefficient(a, b, resources)?,
            _ => self.staircase.coefficient(a, b, resources)?,
        };
        Ok(count.try_into().expect("a sum of weights is not negative"))
    }
}

/// [`Fractions`] take as many steps as their first side has pieces, so the smaller side is put first.
struct FractionsBothWays {
    upright: Fractions,
    /// These are of the function with x and y exchanged.
    turned: Fractions,
}

impl FractionsBothWays {
    fn new(function: &GeneratingFunction) -> Option<Self> {
        Some(Self { upright: Fractions::new(function)?, turned: Fractions::new(&function.transposed())? })
    }

    fn reaches(&self, a: usize, b: usize) -> bool {
        if a <= b { self.upright.reaches(b) } else { self.turned.reaches(a) }
    }

    fn coefficient(&self, a: usize, b: usize, resources: &Resources) -> Result<BigInt> {
        if a <= b { self.upright.coefficient(a, b, resources) } else { self.turned.coefficient(b, a, resources) }
    }
}

/// A table of coefficients needs so many cells to reach these sides.
pub(super) fn table_cells((a, b): (usize, usize)) -> usize {
    (a + 1).saturating_mul(b + 1)
}

/// How many of the rows, which come smallest first, should share a table if the others can go by fractions.
fn rows_worth_a_table(rows: &[(usize, usize)]) -> usize {
    let mut corner = (0, 0);
    let mut cost_by_fractions = 0;
    let mut best_count = 0;
    let mut best_gain = 0;
    for (count, &(a, b)) in (1..).zip(rows) {
        if table_cells((a, b)) > MAX_TABLE_CELLS {
            break;
        }
        corner = (a.max(corner.0), b.max(corner.1));
        cost_by_fractions += FRACTIONS_FIXED_COST + FRACTIONS_COST_PER_PIECE * a.min(b);
        let gain = cost_by_fractions.saturating_sub(table_cells(corner));
        if gain > best_gain {
            best_count = count;
            best_gain = gain;
        }
    }
    best_count
}
