//! The lengths of a puzzle's solutions, in words.

use super::{Statement, in_digits};
use crate::BigUint;
use crate::engine::SolutionLengths;
use crate::findings::Basis;
use crate::text::{counted, grouped};

pub(crate) fn of_lengths(name: &str, lengths: &SolutionLengths) -> Statement {
    let text = match lengths {
        SolutionLengths::CanLoop => format!("A solution of {name} can loop, so there is no longest solution."),
        SolutionLengths::Counted(lengths) => match &lengths[..] {
            [] => format!("There is no solution of {name}."),
            [only] => format!("Every solution of {name} has {}.", counted(only.moves, "move")),
            [shortest, .., longest] => {
                let all: BigUint = lengths.iter().map(|length| &length.solutions).sum();
                let [fewest, most] = [shortest.moves, longest.moves].map(grouped);
                format!("The {} solutions of {name} have from {fewest} to {most} moves.", in_digits(&all))
            }
        },
    };
    Statement::new(Basis::Enumerated, text)
}
