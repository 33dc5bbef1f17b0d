//! The grammar of formulas, on winnow's precedence parser.
//!
//! Letter case does not matter, and the signs `−` and `·` and the name `F` are taken too, so that a
//! formula that the program printed can be pasted back.

use winnow::ascii::{digit1, space0};
use winnow::combinator::{Infix, Prefix, alt, cut_err, delimited, expression, preceded, separated, terminated};
use winnow::error::{ContextError, ErrMode};
use winnow::prelude::*;
use winnow::token::take_while;

use super::expression::{Expression, Function, Operator, Relation};
use super::{ConjectureFault, MAX_NESTING};
use crate::Column;
use crate::text::shorten;

type Fault = ErrMode<ContextError>;

pub(super) fn claim(text: &str) -> Result<([Expression; 2], Relation), ConjectureFault> {
    let spellings = [("−", "-"), ("**", "^"), ("·", "*"), ("×", "*"), ("<=", "≤"), (">=", "≥"), ("==", "=")];
    let text = spellings.iter().fold(text.to_lowercase(), |text, (other, usual)| text.replace(other, usual));
    let places = |relation: Relation| text.match_indices(relation.sign).map(move |(place, _)| (place, relation));
    let [(place, relation)] = Vec::from_iter(Relation::ALL.into_iter().flat_map(places))[..] else {
        return Err(ConjectureFault::NoRelation);
    };
    let mut names = text.split(|character| !is_in_name(character)).filter(|word| word.starts_with(char::is_alphabetic));
    if let Some(name) = names.find(|&name| variable(name).is_none() && function(name).is_none()) {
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
    let sides = [side(&text[..place])?, side(&text[place + relation.sign.len()..])?];
    for part in sides.iter().flat_map(Expression::parts) {
        if let Expression::Call(function, arguments) = part
            && arguments.len() != function.parameters().len()
        {
            return Err(ConjectureFault::Arguments(*function));
        }
    }
    Ok((sides, relation))
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn variable(name: &str) -> Option<Expression> {
    match Column::named(name).filter(|column| !column.is_text())? {
        Column::N => Some(Expression::N),
        column => Some(Expression::Column(column)),
    }
}

fn function(name: &str) -> Option<Function> {
    Function::ALL.into_iter().find(|function| function.name() == name).or((name == "f").then_some(Function::Fibonacci))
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
    alt((
        digit1.parse_to().map(Expression::Whole),
        take_while(1.., is_in_name).verify_map(variable),
        (take_while(1.., is_in_name).verify_map(function), in_brackets(separated(1.., sum, ',')))
            .map(|(function, arguments)| Expression::Call(function, arguments)),
        in_brackets(sum).map(|inner| Expression::Brackets(Box::new(inner))),
    ))
    .parse_next(input)
}

/// After an opening bracket there is no way back, so a fault is reported where it stands.
fn in_brackets<'i, T>(inner: impl Parser<&'i str, T, Fault>) -> impl Parser<&'i str, T, Fault> {
    preceded((space0, '('), cut_err(terminated(inner, ')')))
}
