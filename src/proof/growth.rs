//! How the graph grows: for each size its generating function in (a, b), and a formula for a = b = N.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::algebra::GeneratingFunction;
use super::checker::{self, FormulaStatus, Proof, Size, TooComplex};
use super::denominator;
use super::formula::{Formula, Recurrence};
use crate::{Limit, Resources, Result, parallel};

/// What is known of one size for all sides.
#[derive(Clone, Debug)]
pub(crate) struct Law {
    pub(crate) size: Size,
    /// Σ size(a, b)·xᵃyᵇ, which is proved.
    pub(crate) function: GeneratingFunction,
    /// For a = b = N, if a recurrence fits.
    pub(crate) formula: Option<(Formula, FormulaStatus)>,
}

impl Law {
    /// A formula is guessed from twice as many terms.
    pub(crate) const MAX_ORDER: usize = 40;

    pub(crate) fn of(proof: &Proof, size: Size) -> Result<Self, TooComplex> {
        let function = generating_function(proof, size)?;
        Ok(Self { size, formula: formula(&function), function })
    }

    /// In the order of [`Size::ALL`].
    pub(crate) fn of_each_size(proof: &Proof, resources: &Resources) -> Result<Vec<Self>> {
        let of_size = |size| {
            resources.check_stop()?;
            Ok(Self::of(proof, size).map_err(Limit::from)?)
        };
        parallel::try_map(Size::ALL, of_size)
    }
}

/// Σ size(a, b)·xᵃyᵇ, exactly.
pub(crate) fn generating_function(proof: &Proof, size: Size) -> Result<GeneratingFunction, TooComplex> {
    let weights = size.weights(proof)?;
    checker::generating_function(&weights, denominator::guess(&weights)?)
}

/// A recurrence that gives c(N, N) for every N.
pub(crate) fn proved_recurrence(function: &GeneratingFunction) -> Option<Recurrence> {
    let (formula, status) = formula(function)?;
    matches!(status, FormulaStatus::Proved { .. }).then_some(formula.recurrence)
}

fn formula(function: &GeneratingFunction) -> Option<(Formula, FormulaStatus)> {
    // One term is held out, which turns away most false guesses before the longer check.
    let formula = Formula::fit(0, &function.diagonal(2 * Law::MAX_ORDER + 1), 1)?;
    FormulaStatus::of(&formula, function).ok().map(|status| (formula, status))
}

/// The laws, with the exact sizes for N = 0 to [`Growth::LAST`] to show beside them.
pub(crate) struct Growth {
    pub(crate) laws: Vec<Law>,
    pub(crate) sizes: Vec<RowSizes>,
}

/// The sizes of one row's move graph.
pub(crate) struct RowSizes {
    pub(crate) states: BigUint,
    pub(crate) edges: BigUint,
    pub(crate) dead_ends: BigUint,
    pub(crate) solvable_states: BigUint,
}

impl Growth {
    pub(crate) const LAST: usize = 200;

    pub(crate) fn of(proof: &Proof, resources: &Resources) -> Result<Self> {
        let laws = Law::of_each_size(proof, resources)?;
        let diagonals: Vec<_> = laws.par_iter().map(|law| law.function.diagonal(Self::LAST + 1)).collect();
        let sizes_at = |n: usize| {
            let [states, edges, dead_ends, solvable_states] =
                std::array::from_fn(|size| diagonals[size][n].magnitude().clone());
            RowSizes { states, edges, dead_ends, solvable_states }
        };
        Ok(Self { sizes: (0..=Self::LAST).map(sizes_at).collect(), laws })
    }
}
