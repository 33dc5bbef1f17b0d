//! Formulas and polynomials as plain text.

use std::fmt::Display;

use num_traits::Signed;

use crate::proof::algebra::{GeneratingFunction, Polynomial};
use crate::proof::formula::{Base, ClosedForm, Recurrence, Term};

/// `24·2^N − 18·F(N+1) − 7·N − 3`, in the variable given.
pub(crate) fn closed_form(form: &ClosedForm, variable: &str) -> String {
    let factors = |&Term { degree, base, .. }: &Term| {
        let base = match base {
            Base::Power(1) => None,
            Base::Power(root) if root < 0 => Some(format!("(−{})^{variable}", root.unsigned_abs())),
            Base::Power(root) => Some(format!("{root}^{variable}")),
            Base::Fibonacci => Some(format!("F({variable})")),
            Base::NextFibonacci => Some(format!("F({variable}+1)")),
        };
        product([power(variable, degree), base])
    };
    sum(form.terms.iter().map(|term| (&term.weight, factors(term))))
}

/// `2·x(N−1) − x(N−2)`, for the sequence and the variable given.
pub(crate) fn recurrence(recurrence: &Recurrence, sequence: &str, variable: &str) -> String {
    sum(recurrence.coefficients.iter().zip(1..).map(|(c, back)| (c, format!("{sequence}({variable}−{back})"))))
}

/// `1 − x^2 − x·y`, by rising degree.
pub(crate) fn polynomial(polynomial: &Polynomial) -> String {
    let mut terms: Vec<_> = polynomial.terms().collect();
    terms.sort_by_key(|&((i, j), _)| (i + j, j));
    sum(terms.into_iter().map(|((i, j), coefficient)| (coefficient, product([power("x", i), power("y", j)]))))
}

/// `(1 − x)^2·(1 − y)`.
pub(crate) fn denominator(function: &GeneratingFunction) -> String {
    if function.factors.is_empty() {
        return "1".into();
    }
    product(function.powers().map(|(factor, exponent)| power(&format!("({})", polynomial(factor)), exponent)))
}

/// `None` for the power 0, which a product leaves out.
fn power(base: &str, exponent: usize) -> Option<String> {
    match exponent {
        0 => None,
        1 => Some(base.into()),
        _ => Some(format!("{base}^{exponent}")),
    }
}

fn product(factors: impl IntoIterator<Item = Option<String>>) -> String {
    factors.into_iter().flatten().collect::<Vec<_>>().join("·")
}

/// Joins multiples of factors with their signs. A multiple of 0 is left out, and one of 1 is not written.
fn sum<'a, T: Signed + Display + 'a>(terms: impl Iterator<Item = (&'a T, String)>) -> String {
    let mut sum = String::new();
    for (multiple, factor) in terms.filter(|(multiple, _)| !multiple.is_zero()) {
        sum += match (sum.is_empty(), multiple.is_negative()) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        sum += &match (multiple.abs().to_string().as_str(), factor.as_str()) {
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
    use num_bigint::BigInt;

    use super::*;
    use crate::proof::formula::Formula;

    #[test]
    fn signs_fractions_and_missing_terms_are_written_as_by_hand() {
        let terms: Vec<_> = (0..12).map(|n| BigInt::from(-2).pow(n) * -5 + n * (n + 1) / 2 - 1).collect();
        let form = Formula::fit(0, &terms, 2).unwrap().closed_form.unwrap();
        assert_eq!(closed_form(&form, "a"), "−5·(−2)^a + (1/2)·a^2 + (1/2)·a − 1");
        let formula = Formula::fit(0, &[1, 0, -3, 0, 9, 0].map(BigInt::from), 2).unwrap();
        assert_eq!(recurrence(&formula.recurrence, "x", "N"), "−3·x(N−2)");
        assert_eq!(polynomial(&Polynomial::default()), "0");
    }
}
