//! Formulas, read and calculated for a row with sides 3 and 5 and two gaps.

use super::*;
use crate::Rules;

fn value(formula: &str) -> Result<String, NoValue> {
    let conjecture: Conjecture = format!("0 = {formula}").parse().unwrap();
    let row = Row::new(&Puzzle::row(3, 5, 2, Rules::CLASSIC).unwrap());
    conjecture.sides[1].value(&row).map(|value| value.to_string())
}

#[test]
fn arithmetic_is_exact_and_binds_as_in_print() {
    for (formula, expected) in [
        ("a*b + gaps*(a+b)", "31"),
        ("10 - 4 - 3", "3"),
        ("36 / 6 / 2 * 5", "15"),
        ("2^3^2", "512"),
        ("-2^2", "-4"),
        ("2^-2 * 3", "3/4"),
        ("(-1/2)^-3 - -1", "-7"),
        ("1/3 + 1/6", "1/2"),
        ("2^64 + 1", "18446744073709551617"),
        ("0^0 + 0^4 + (-1)^(10^30 + 1)", "0"),
        ("24·2**A − F (B+1)", "184"),
        ("fib(100)", "354224848179261915075"),
        ("fib(-1) + 10*fib(-2) + fib(0)", "-9"),
        ("binomial(a+b+gaps, gaps) * binomial(a+b, a) - arrangements", "0"),
        ("binomial(3, 5) + binomial(3, -1) + binomial(-2, 3)", "-4"),
        ("floor(7/2) + 10*ceil(7/2) + 100*floor(-7/2) + 1000*ceil(-7/2)", "-3357"),
        ("mod(b, a) + 10*mod(-1, b) + 100*mod(7, -2)", "-58"),
        ("mod(7/2, 1)", "1/2"),
        ("min(a, b) + 10*MAX (a, b/2) + max(-1/2, -1/3)", "98/3"),
        ("binomial(10^20, 10^20 - 1)", "100000000000000000000"),
    ] {
        assert_eq!(value(formula).as_deref(), Ok(expected), "{formula}");
    }
}

#[test]
fn a_formula_without_a_value_says_why() {
    for (formula, expected) in [
        ("1/(a-3)", NoValue::DivisionByZero),
        ("mod(1, 0)", NoValue::DivisionByZero),
        ("0^-1", NoValue::DivisionByZero),
        ("4^(1/2)", NoValue::NotWhole),
        ("n + 1", NoValue::UnequalSides),
        ("states", NoValue::Missing(Column::States)),
        ("states + 9^9^9", NoValue::Enormous),
        ("9^9^9^9", NoValue::Enormous),
        ("10^15000 * 10^15000", NoValue::Enormous),
        ("fib(10^9)", NoValue::Enormous),
        ("binomial(10^9, 10^4)", NoValue::Enormous),
    ] {
        assert_eq!(value(formula), Err(expected), "{formula}");
    }
    assert_eq!(value("10^20000 - 1").unwrap().len(), 20_000);
}

#[test]
fn a_formula_that_cannot_be_read_is_refused_with_the_place() {
    for (text, saying) in [
        ("states", "one of ="),
        ("a = b = 1", "one of ="),
        ("moves = 1", "\"moves\" is not a column of numbers"),
        ("name = 1", "\"name\" is not a column of numbers"),
        ("min_moves = n(n+2)", "at \"(n+2)\":"),
        ("a = 2n", "at \"n\":"),
        ("a = fib(1.5)", "at \".5)\":"),
        ("1 < a <= 3", "one of ="),
        ("a => 3", "one of ="),
        ("a != 3", "at \"!\":"),
        ("a = mod(b)", "mod takes 2 arguments, as in mod(x, y)"),
        ("a = floor(a, b)", "floor takes 1 argument"),
        ("a = round(b)", "ceil(x)"),
        ("a = (1 + 2", "ends too soon"),
        ("a = 1 +", "ends too soon"),
        (&format!("a = {}", "1+".repeat(300)), "at most 300"),
        (&format!("a = {}", "(".repeat(21)), "at most 20 deep"),
    ] {
        let message = text.parse::<Conjecture>().unwrap_err().to_string();
        assert!(message.contains(saying), "{text}: {message}");
    }
}

#[test]
fn relations_compare_numbers_and_an_infinite_count_is_the_greatest() {
    let mut row = Row::new(&Puzzle::row(3, 5, 2, Rules::CLASSIC).unwrap());
    row.counts.solutions = Some(crate::Solutions::Infinite);
    let holds = |text: &str| text.parse::<Conjecture>().unwrap().test(&row).holds;
    for (sign, expected) in [
        ("=", [false, true, false]),
        ("<", [true, false, false]),
        ("<=", [true, true, false]),
        ("≤", [true, true, false]),
        (">", [false, false, true]),
        (">=", [false, true, true]),
    ] {
        assert_eq!([2, 3, 4].map(|left| holds(&format!("{left} {sign} a"))), expected.map(Some), "{sign}");
        assert_eq!(holds(&format!("9 {sign} solutions")), Some(expected[0]), "{sign}");
        assert_eq!(holds(&format!("solutions {sign} 9")), Some(expected[2]), "{sign}");
    }
    assert_eq!(holds("min(solutions, 2) = 2"), Some(true));
    assert_eq!([holds("solutions + 1 > 2"), holds("solutions + 1 = 2")], [None, Some(false)]);
}

#[test]
fn the_deepest_formulas_fit_the_stack() {
    assert_eq!(value(&format!("{}1{}", "(".repeat(20), ")".repeat(20))).unwrap(), "1");
    assert_eq!(value(&format!("{}1", "-".repeat(295))).unwrap(), "-1");
    assert_eq!(value(&format!("{}1", "1^".repeat(147))).unwrap(), "1");
}
