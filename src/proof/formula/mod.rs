//! Formulas in N for the graph sizes. They are *fitted* to exact terms, not proved.

mod closed_form;
mod recurrence;

use num_bigint::{BigInt, BigUint};

use super::{Proof, RowSizes};
use crate::{Resources, Result};
use closed_form::ClosedForm;
use recurrence::Recurrence;

/// The exact sizes for N = 0 to [`Growth::LAST`], and what fits them.
pub(crate) struct Growth {
    pub(crate) sizes: Vec<RowSizes>,
    /// Each column's name, and its formulas if a short recurrence fits.
    pub(crate) fits: Vec<(&'static str, Option<Fit>)>,
}

/// Formulas that hold on every term from the N given with each.
pub(crate) struct Fit {
    pub(crate) recurrence: (String, usize),
    /// Present if the characteristic roots are integers or those of the Fibonacci numbers.
    pub(crate) closed_form: Option<(String, usize)>,
    pub(crate) has_fibonacci: bool,
    /// The factor by which the terms grow with N in the long run.
    pub(crate) rate: f64,
}

impl Growth {
    /// Terms up to this N are used for fitting. The others only confirm.
    pub(crate) const LAST_FITTED: usize = 79;
    pub(crate) const LAST: usize = 200;
    pub(crate) const MAX_ORDER: usize = 30;

    pub(crate) fn of(proof: &Proof, resources: &Resources) -> Result<Self> {
        let sides: Vec<_> = (0..=Self::LAST).map(|n| (n, n)).collect();
        let mut by_sides = proof.sizes(&sides, resources)?;
        let sizes: Vec<_> = sides.iter().filter_map(|sides| by_sides.remove(sides)).collect();
        let fit_column = |name, column: fn(&RowSizes) -> &BigUint| {
            let terms: Vec<_> = sizes.iter().map(|sizes| BigInt::from(column(sizes).clone())).collect();
            (name, fit(name, &terms))
        };
        let fits = vec![
            fit_column("states", |sizes| &sizes.states),
            fit_column("edges", |sizes| &sizes.edges),
            fit_column("dead_ends", |sizes| &sizes.dead_ends),
            fit_column("solvable_states", |sizes| &sizes.solvable_states),
        ];
        Ok(Self { sizes, fits })
    }
}

fn fit(name: &str, terms: &[BigInt]) -> Option<Fit> {
    let fitted = &terms[..=Growth::LAST_FITTED];
    let recurrence = Recurrence::shortest(fitted).filter(|recurrence| recurrence.from <= Growth::MAX_ORDER)?;
    if !(recurrence.from..terms.len()).all(|n| recurrence.holds_at(terms, n)) {
        return None;
    }
    let closed_form = ClosedForm::solve(&recurrence, fitted);
    let rate = closed_form.as_ref().map_or_else(|| recurrence.largest_root(), ClosedForm::rate);
    let has_fibonacci = closed_form.as_ref().is_some_and(ClosedForm::has_fibonacci);
    let closed_form = closed_form.and_then(|form| {
        let from = (0..terms.len()).rfind(|&n| !form.gives(n, &terms[n])).map_or(0, |wrong| wrong + 1);
        (from <= recurrence.from).then(|| (format!("{name}(N) = {form}"), from))
    });
    Some(Fit { recurrence: (recurrence.spell(), recurrence.from), closed_form, has_fibonacci, rate })
}

/// Joins terms, each given as (is negative, size, factor), with their signs. A size of 1 is left out.
fn spell_sum(terms: impl Iterator<Item = (bool, String, String)>) -> String {
    let mut sum = String::new();
    for (is_negative, size, factor) in terms {
        sum += match (sum.is_empty(), is_negative) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        sum += &match (size.as_str(), factor.as_str()) {
            (size, "") => size.to_owned(),
            ("1", factor) => factor.to_owned(),
            (size, factor) if size.contains('/') => format!("({size})·{factor}"),
            (size, factor) => format!("{size}·{factor}"),
        };
    }
    if sum.is_empty() { "0".into() } else { sum }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(term: impl Fn(u32) -> BigInt) -> Vec<BigInt> {
        (0..=Growth::LAST as u32).map(term).collect()
    }

    #[test]
    fn a_known_formula_is_recovered_with_the_first_n_it_holds_for() {
        let terms = terms(|n| if n < 2 { 7.into() } else { BigInt::from(3).pow(n) * 5 - n * (n + 1) / 2 });
        let fit = fit("x", &terms).unwrap();
        assert_eq!(fit.closed_form, Some(("x(N) = 5·3^N − (1/2)·N^2 − (1/2)·N".into(), 2)));
        assert_eq!(fit.recurrence, ("x(N) = 6·x(N−1) − 12·x(N−2) + 10·x(N−3) − 3·x(N−4)".into(), 6));
        assert!((fit.rate - 3.0).abs() < 1e-9);
    }

    #[test]
    fn a_recurrence_that_breaks_on_an_unused_term_is_not_reported() {
        assert!(fit("x", &terms(|n| BigInt::from(2).pow(n) + u32::from(n == 150))).is_none());
        assert!(fit("x", &terms(|n| (1..=n).map(BigInt::from).product())).is_none());
    }

    #[test]
    fn other_roots_give_a_recurrence_and_a_rate_only() {
        let mut pell = vec![BigInt::from(0), BigInt::from(1)];
        (2..=Growth::LAST).for_each(|n| pell.push(&pell[n - 1] * 2 + &pell[n - 2]));
        let fit = fit("x", &pell).unwrap();
        assert!(fit.closed_form.is_none());
        assert!((fit.rate - (1.0 + 2f64.sqrt())).abs() < 1e-9);
    }
}
