//! Fitting, on sequences whose formulas are known.

use super::*;

fn integers<const N: usize>(values: [i64; N]) -> Vec<BigInt> {
    values.map(BigInt::from).into()
}

fn term(weight: &str, degree: usize, base: Base) -> Term {
    Term { weight: weight.parse().unwrap(), degree, base }
}

#[test]
fn a_known_formula_is_recovered_with_the_first_n_it_holds_for() {
    let value = |n: u32| if n < 2 { 7.into() } else { BigInt::from(3).pow(n) * 5 - n * (n + 1) / 2 };
    let terms: Vec<_> = (0..20).map(value).collect();
    let formula = Formula::fit(0, &terms, 5).unwrap();
    let expected = [term("5", 0, Base::Power(3)), term("-1/2", 2, Base::Power(1)), term("-1/2", 1, Base::Power(1))];
    assert_eq!(formula.closed_form, Some(ClosedForm { from: 2, terms: expected.into() }));
    assert_eq!((&formula.recurrence.coefficients, formula.recurrence.from()), (&integers([6, -12, 10, -3]), 6));
    assert!((formula.rate() - 3.0).abs() < 1e-9);
}

#[test]
fn a_polynomial_takes_one_term_more_than_its_degree_from_any_first_n() {
    for first in [1, 400_000] {
        let terms: Vec<_> = (first..first + 5).map(|n| BigInt::from(n) * (n + 4)).collect();
        let form = Formula::fit(first, &terms, 2).unwrap().closed_form.unwrap();
        assert_eq!(form.terms, [term("1", 2, Base::Power(1)), term("4", 1, Base::Power(1))]);
        assert_eq!(form.from, first);
        for too_many in 3..7 {
            assert_eq!(Formula::fit(first, &terms, too_many), None);
        }
    }
}

#[test]
fn fibonacci_numbers_are_recognised() {
    let lucas = Formula::fit(3, &integers([4, 7, 11, 18, 29, 47]), 2).unwrap().closed_form.unwrap();
    assert_eq!(lucas.terms, [term("2", 0, Base::NextFibonacci), term("-1", 0, Base::Fibonacci)]);
}

#[test]
fn a_recurrence_that_breaks_on_a_held_out_term_is_not_reported() {
    let terms: Vec<_> = (0..30).map(|n| BigInt::from(2).pow(n) + u32::from(n == 29)).collect();
    assert_eq!(Formula::fit(0, &terms, 10), None);
    let factorials: Vec<BigInt> = (0..30).map(|n| (1..=n).map(BigInt::from).product()).collect();
    assert_eq!(Formula::fit(0, &factorials, 10), None);
}

#[test]
fn other_roots_give_a_recurrence_and_a_rate_only() {
    let pell = Formula::fit(0, &integers([0, 1, 2, 5, 12, 29, 70]), 2).unwrap();
    assert_eq!(pell.closed_form, None);
    assert!((pell.rate() - (1.0 + 2f64.sqrt())).abs() < 1e-9);
}

#[test]
fn terms_asked_for_in_any_order_are_those_of_the_plain_recurrence() {
    let mut plain = integers([9, -4, 1, 0, 6]);
    let recurrence = Recurrence { first: 2, initial: plain.clone(), coefficients: integers([2, 0, -3]) };
    (5..1000).for_each(|index| plain.push(&plain[index - 1] * 2 - &plain[index - 3] * 3));
    let mut sequence = Sequence::new(recurrence);
    for n in [2, 3, 7, 1001, 500, 501, 501, 522, 999, 4] {
        assert_eq!(sequence.term(n), plain[n - 2], "N = {n}");
    }
}
