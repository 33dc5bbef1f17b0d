//! One size of the graph for all the rows of a study, each by the quickest of three ways.

use std::collections::HashSet;

use num_bigint::{BigInt, BigUint};

use super::fractions::Fractions;
use super::staircase::Staircase;
use crate::proof::algebra::GeneratingFunction;
use crate::proof::formula::Sequence;
use crate::proof::{Warrant, proved_recurrence};
use crate::{Limit, Resources, Result};

/// What a coefficient from [`Fractions`] costs, in cells of the table: to begin, and for each piece of the smaller side.
const FRACTIONS_COST: (usize, usize) = (500, 10);

pub(super) struct Counter {
    /// For a = b, from a proved recurrence: a few additions a row.
    diagonal: Option<Sequence>,
    /// For a ≤ b, and for a > b with x and y exchanged: O(min(a, b)) steps a row.
    fractions: Option<(Fractions, Fractions)>,
    /// For the rest, and wherever many rows lie close together.
    staircase: Staircase,
    /// Only a table could give these sides, and it would pass [`Self::MAX_CELLS`].
    too_large: HashSet<(usize, usize)>,
}

impl Counter {
    /// A table of 5,000 a side takes about a minute.
    pub(super) const MAX_CELLS: usize = 5001 * 5001;

    pub(super) fn new(function: &GeneratingFunction, wanted: &[(usize, usize)], resources: &Resources) -> Result<Self> {
        // Proving the recurrence takes a table too, which is worth while only for rows beyond it.
        let has_long_diagonal = wanted.iter().any(|&(a, b)| a == b && a > Warrant::LAST_FITTED);
        let diagonal = has_long_diagonal.then(|| proved_recurrence(function)).flatten().map(Sequence::new);
        let mut rest: Vec<_> = wanted.iter().copied().filter(|&(a, b)| a != b || diagonal.is_none()).collect();
        rest.sort_by_key(|&sides| cells(sides));

        let tabled = best_tabled(&rest);
        let fractions = (tabled < rest.len())
            .then(|| Fractions::new(function).zip(Fractions::new(&function.transposed())))
            .flatten();
        let by_fractions = |&(a, b): &(usize, usize)| {
            fractions
                .as_ref()
                .is_some_and(|(upright, turned)| if a <= b { upright.reaches(b) } else { turned.reaches(a) })
        };
        let far = rest.split_off(tabled);
        rest.extend(far.into_iter().filter(|sides| !by_fractions(sides)));
        let too_large = rest.extract_if(.., |sides| cells(*sides) > Self::MAX_CELLS).collect();
        Ok(Self { diagonal, fractions, staircase: Staircase::new(function, &rest, resources)?, too_large })
    }

    /// Refuses sides that it cannot count.
    pub(super) fn check(&self, (a, b): (usize, usize)) -> Result<()> {
        if self.too_large.contains(&(a, b)) {
            return Err(Limit::CountedTable { a, b, limit: Self::MAX_CELLS }.into());
        }
        Ok(())
    }

    /// The size for sides that were wanted.
    pub(super) fn count(&mut self, a: usize, b: usize, resources: &Resources) -> Result<BigUint> {
        let count: BigInt = match (&mut self.diagonal, &self.fractions) {
            (Some(diagonal), _) if a == b => diagonal.term(a),
            (_, Some((upright, turned))) if !self.staircase.has(a, b) => {
                if a <= b { upright } else { turned }.coefficient(a.min(b), a.max(b), resources)?
            }
            _ => self.staircase.coefficient(a, b, resources)?,
        };
        Ok(count.try_into().expect("a sum of weights is not negative"))
    }
}

/// Of the table that reaches these sides.
pub(super) fn cells((a, b): (usize, usize)) -> usize {
    (a + 1).saturating_mul(b + 1)
}

/// How many of the rows, the smallest first, should share a table if the others can go by fractions.
fn best_tabled(rows: &[(usize, usize)]) -> usize {
    let (to_begin, a_piece) = FRACTIONS_COST;
    let (mut corner, mut spared) = ((0, 0), 0);
    let (mut best, mut best_gain) = (0, 0);
    for (count, &(a, b)) in (1..).zip(rows).filter(|&(_, &sides)| cells(sides) <= Counter::MAX_CELLS) {
        corner = (a.max(corner.0), b.max(corner.1));
        spared += to_begin + a_piece * a.min(b);
        let gain = spared.saturating_sub(cells(corner));
        if gain > best_gain {
            (best, best_gain) = (count, gain);
        }
    }
    best
}
