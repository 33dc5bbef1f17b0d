//! How the user's formulas fared, in words.

use num_traits::Signed;

use super::scope::one;
use super::{Statement, in_digits};
use crate::findings::{Basis, Conjecture, Design, Expression, NoValue, Operator, Point, Trial};
use crate::output::math::Math;
use crate::output::prose::{Prose, prose};
use crate::proof::formula::Rational;
use crate::text::counted;

pub(crate) fn of_trial(design: &Design, Trial { conjecture, tests, evidence }: &Trial) -> Statement {
    let subject = prose!["The conjecture ", of_conjecture(conjecture)];
    let sides = |point: &Point| {
        let [left, right] = tests[point.index].sides.each_ref().map(of_side);
        format!("where the left side {left} and the right side {right}")
    };
    let mut statement = if evidence.tested().is_empty() {
        Statement::new(Basis::Undecided, subject.then(" could be tested on no puzzle."))
    } else {
        Statement::of_claim(design, evidence, [" holds", " fails"].map(|verb| subject.clone().then(verb)), sides)
    };
    let untested = &evidence.untested;
    let lack = |point: &Point| tests[point.index].sides.iter().filter_map(|side| side.as_ref().err().copied()).max();
    if let Some((first, lack)) = untested.first().and_then(|first| Some((first, lack(first)?))) {
        let (count, first) = (counted(untested.len(), "puzzle"), one(design, first));
        statement =
            statement.because(format!("It was not tested on {count}, beginning with {first}: {}.", reason(lack)));
    }
    statement
}

fn of_side(side: &Result<Rational, NoValue>) -> String {
    match side {
        Ok(value) => {
            let (sign, above) = (if value.is_negative() { "−" } else { "" }, in_digits(value.numer().magnitude()));
            let below =
                if value.is_integer() { String::new() } else { format!("/{}", in_digits(value.denom().magnitude())) };
            format!("is {sign}{above}{below}")
        }
        Err(lack) => format!("is no number ({})", reason(*lack)),
    }
}

fn reason(lack: NoValue) -> String {
    match lack {
        NoValue::NoSolution => "there is no solution".into(),
        NoValue::Infinite(column) => format!("{column} is infinite"),
        NoValue::DivisionByZero => "it divides by zero".into(),
        NoValue::NotWhole => "an exponent or an argument is a fraction".into(),
        NoValue::Missing(column) => format!("{column} is empty"),
        NoValue::UnequalSides => "n needs equal sides".into(),
        NoValue::Enormous => "its value is too large to compute".into(),
    }
}

fn of_conjecture(Conjecture { text, sides: [left, right], relation }: &Conjecture) -> Prose {
    Prose::spelt(text, &Math::from(left).spaced(relation.sign, right.into()))
}

impl From<&Expression> for Math {
    fn from(expression: &Expression) -> Self {
        let of = |inner: &Expression| Self::from(inner);
        match expression {
            Expression::Whole(number) => Self::number(number),
            Expression::N => Self::name("n"),
            Expression::Column(column) => Self::name(column.name()),
            Expression::Brackets(inner) => of(inner).in_brackets(),
            Expression::Negated(inner) => Self::Row(vec![Self::Tight("−"), of(inner)]),
            Expression::Call(function, arguments) => {
                let rest = arguments[1..].iter().map(of);
                Self::name(function.name()).of(rest.fold(of(&arguments[0]), |list, next| list.tight(", ", next)))
            }
            Expression::Binary(operator, pair) => {
                let [left, right] = pair.each_ref().map(of);
                match operator {
                    Operator::Plus => left.spaced("+", right),
                    Operator::Minus => left.spaced("−", right),
                    Operator::Times => left.tight("·", right),
                    Operator::Over => left.over(right),
                    Operator::Power => left.raised_to(right),
                }
            }
        }
    }
}
