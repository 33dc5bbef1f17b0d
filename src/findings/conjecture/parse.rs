//! The grammar of formulas, on winnow's precedence parser.
//!
//! Letter case does not matter, and the signs `−` and `·` and the name `F` are taken too, so that a
//! formula that the program printed can be pasted back.

use winnow::ascii::{digit1, space0};
use winnow::combinator::{Infix, Prefix, alt, cut_err, delimited, expression, preceded, separated_pair, terminated};
use winnow::error::{ContextError, ErrMode};
use winnow::prelude::*;
use winnow::token::take_while;

use super::{ConjectureFault, Expression, MAX_NESTING, Operator};
use crate::Column;
use crate::text::shorten;

type Fault = ErrMode<ContextError>;

pub(super) fn equation(text: &str) -> Result<[Expression; 2], ConjectureFault> {
    let text = text.to_lowercase().replace('−', "-").replace("**", "^").replace(['·', '×'], "*").replace("==", "=");
    let [left, right] = text.split('=').collect::<Vec<_>>()[..] else { return Err(ConjectureFault::NoEquation) };
    let mut names = text.split(|character| !is_in_name(character)).filter(|word| word.starts_with(char::is_alphabetic));
    if let Some(name) = names.find(|&name| variable(name).is_none() && !["f", "fib", "binomial"].contains(&name)) {
        let known = Column::all().filter(|column| !column.is_text()).map(Column::name).collect();
        return Err(ConjectureFault::UnknownName { name: name.into(), known });
    }
    let nest = |depth: &mut isize, character| {
        *depth = (*depth + isize::from(character == '(') - isize::from(character == ')')).max(0);
        Some(*depth)
    };
    if text.chars().scan(0, nest).any(|depth| depth > MAX_NESTING) {
        return Err(ConjectureFault::TooDeep);
    }
    let side = |text: &str| {
        sum.parse(text).map_err(|error| match text[error.offset()..].trim() {
            "" => ConjectureFault::Unfinished,
            rest => ConjectureFault::Unreadable(shorten(rest, 30)),
        })
    };
    Ok([side(left)?, side(right)?])
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn variable(name: &str) -> Option<Expression> {
    let column = Column::named(name).filter(|column| !column.is_text());
    column.map(Expression::Column).or((name == "n").then_some(Expression::N))
}

/// A power binds before a minus sign, and from the right: -2^3^2 is -(2^(3^2)).
fn sum(input: &mut &str) -> ModalResult<Expression> {
    use Operator::{Minus, Over, Plus, Power, Times};
    fn join(operator: Operator, left: Expression, right: Expression) -> ModalResult<Expression> {
        Ok(Expression::Binary(operator, Box::new([left, right])))
    }
    expression(delimited(space0, operand, space0))
        .prefix(preceded(space0, '-').value(Prefix(5, |_, inner| Ok(Expression::Negated(Box::new(inner))))))
        .infix(alt((
            '+'.value(Infix::Left(1, |_, left, right| join(Plus, left, right))),
            '-'.value(Infix::Left(1, |_, left, right| join(Minus, left, right))),
            '*'.value(Infix::Left(3, |_, left, right| join(Times, left, right))),
            '/'.value(Infix::Left(3, |_, left, right| join(Over, left, right))),
            '^'.value(Infix::Right(7, |_, left, right| join(Power, left, right))),
        )))
        .parse_next(input)
}

fn operand(input: &mut &str) -> ModalResult<Expression> {
    let pair = separated_pair(sum, ',', sum).map(|pair| Box::new(pair.into()));
    alt((
        digit1.parse_to().map(Expression::Whole),
        take_while(1.., is_in_name).verify_map(variable),
        preceded(alt(("fib", "f")), in_brackets(sum)).map(|inner| Expression::Fibonacci(Box::new(inner))),
        preceded("binomial", in_brackets(pair)).map(Expression::Binomial),
        in_brackets(sum).map(|inner| Expression::Brackets(Box::new(inner))),
    ))
    .parse_next(input)
}

/// After an opening bracket there is no way back, so a fault is reported where it stands.
fn in_brackets<'i, T>(inner: impl Parser<&'i str, T, Fault>) -> impl Parser<&'i str, T, Fault> {
    preceded((space0, '('), cut_err(terminated(inner, ')')))
}
