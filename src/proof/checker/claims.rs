//! The claims about every size, and the decision procedures that settle them.
//!
//! S is the set of solvable boards, and the rows have a A's and b B's.
//!
//! **A solution exists** unless some start with a, b ≥ 1 lies outside S.
//!
//! **The length.** Let Φ be the total distance that the pieces have travelled, less the number of pairs with a B to the left
//! of an A. It goes from 0 to ab + a + b. A move adds 1 to Φ, and 1 more for each piece of its own colour that it passes. So
//! the check looks for such a passing between boards of S with a, b ≥ 1. With g gaps Φ goes to ab + g(a + b), which is thus
//! the length of any classic solution.
//!
//! These two checks are exact, and their shortest witness is a smallest counterexample.
//!
//! **Two solutions.** The check asks that each start has exactly two moves into S, each goal none, and every other board of
//! S one. That is sufficient but not necessary. Where it fails, the solutions of each small size are counted in turn. The
//! first size without exactly two is the smallest counterexample. If there is none, the claim is undecided.

use serde::{Deserialize, Serialize};

use super::machine::{Automaton, Machine, TooComplex};
use super::{moves_into, solutions, sorted_rows, spell};
use crate::Rules;
use crate::puzzle::{Cell, JumpOver};

/// A counterexample to a claim of two solutions is sought among rows of up to this many pieces.
const MAX_PIECES_TRIED: usize = 24;

/// A statement about the rows with a A's, one gap and b B's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// There is a solution wherever both sides have a piece.
    Solvable,
    /// There are exactly two, unless one side alone has a single piece.
    TwoSolutions,
    /// Every solution has ab + a + b moves.
    Length,
    /// There are exactly two wherever both sides have a piece.
    AlwaysTwoSolutions,
}

impl Claim {
    /// Certificates hold the name and the statement, so neither may change within a format.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::TwoSolutions => "two-solutions",
            Self::Length => "length",
            Self::AlwaysTwoSolutions => "always-two-solutions",
        }
    }

    /// The claim as a sentence.
    pub fn statement(self) -> &'static str {
        match self {
            Self::Solvable => "For all a, b ≥ 1 there is a solution.",
            Self::TwoSolutions => "For all a, b ≥ 2, and for a = b = 1, there are exactly 2 solutions.",
            Self::Length => "For all a, b ≥ 1 every solution has ab + a + b moves, which is N(N+2) for a = b = N.",
            Self::AlwaysTwoSolutions => "For all a, b ≥ 1 there are exactly 2 solutions.",
        }
    }

    /// Whether the claim speaks of these sides.
    pub(crate) fn covers(self, a: usize, b: usize) -> bool {
        a.min(b) >= 2 || (a.min(b) == 1 && (self != Self::TwoSolutions || a == b))
    }
}

/// What became of a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It holds at every size that it speaks of.
    Proved,
    /// It fails.
    Refuted(Counterexample),
    /// The sufficient condition fails, and no small size is a counterexample.
    Undecided,
}

/// Sides with the fewest pieces for which a claim fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Counterexample {
    /// The number of A's.
    pub a: usize,
    /// The number of B's.
    pub b: usize,
    /// Their number of solutions, for a claim about that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) solutions: Option<String>,
    /// The board that shows it, for the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) board: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    pub(crate) claim: Claim,
    pub(crate) outcome: Outcome,
}

/// What the claims need to know of one board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Facts {
    /// The numbers of A's and B's, counted up to 2.
    sides: (usize, usize),
    is_start: bool,
    is_goal: bool,
    is_solvable: bool,
    /// Moves to solvable boards, and those of them that jump no piece of their own colour.
    good_moves: usize,
    plain_moves: usize,
}

pub(super) fn settle(solvable: &Automaton, rules: Rules) -> Result<Vec<Ruling>, TooComplex> {
    let facts = facts(solvable, rules)?;
    let settle = |claim: Claim| {
        let values =
            facts.values.iter().map(|board| claim.covers(board.sides.0, board.sides.1) && breaks(claim, board));
        let outcome = match (Machine { next: facts.next.clone(), values: values.collect() }.shortest_word(), claim) {
            (None, _) => Outcome::Proved,
            (Some(word), Claim::Solvable | Claim::Length) => {
                let count = |cell| word.iter().filter(|&&other| other == cell).count();
                Outcome::Refuted(Counterexample {
                    a: count(Cell::A),
                    b: count(Cell::B),
                    solutions: None,
                    board: Some(spell(&word)),
                })
            }
            (Some(_), Claim::TwoSolutions | Claim::AlwaysTwoSolutions) => {
                first_without_two_solutions(claim, solvable, rules)
            }
        };
        Ruling { claim, outcome }
    };
    Ok([Claim::Solvable, Claim::TwoSolutions, Claim::Length, Claim::AlwaysTwoSolutions].map(settle).into())
}

/// Whether a board breaks the condition from which the claim follows.
fn breaks(claim: Claim, board: &Facts) -> bool {
    match claim {
        Claim::Solvable => board.is_start && !board.is_solvable,
        // Distance travelled less pairs crossed goes from 0 to ab + a + b. A move adds 1 to it, and
        // 1 more for each piece of its own colour that it jumps. So this condition is necessary too.
        Claim::Length => board.is_solvable && board.good_moves != board.plain_moves,
        // One fork, at the start, and no other: sufficient, but not necessary.
        Claim::TwoSolutions | Claim::AlwaysTwoSolutions => match board {
            Facts { is_start: true, .. } => !board.is_solvable || board.good_moves != 2,
            Facts { is_goal: true, .. } => board.good_moves != 0,
            _ => board.is_solvable && board.good_moves != 1,
        },
    }
}

fn facts(solvable: &Automaton, rules: Rules) -> Result<Machine<Facts>, TooComplex> {
    let mut plain = rules;
    plain.jump_over = JumpOver::Opposite;
    let tally = |&(a, b): &(usize, usize), letter| {
        ((a + usize::from(letter == Cell::A)).min(2), (b + usize::from(letter == Cell::B)).min(2))
    };
    Machine::build((0, 0), tally, |&sides| Facts { sides, ..Facts::default() })?
        .zip(&sorted_rows(Cell::A, Cell::B)?, |facts, is_start| Facts { is_start, ..facts })?
        .zip(&sorted_rows(Cell::B, Cell::A)?, |facts, is_goal| Facts { is_goal, ..facts })?
        .zip(solvable, |facts, is_solvable| Facts { is_solvable, ..facts })?
        .zip(&moves_into(solvable, rules)?, |facts, good_moves| Facts { good_moves, ..facts })?
        .zip(&moves_into(solvable, plain)?, |facts, plain_moves| Facts { plain_moves, ..facts })
}

/// Counts the solutions of each size in turn, the fewest pieces first.
fn first_without_two_solutions(claim: Claim, solvable: &Automaton, rules: Rules) -> Outcome {
    let sizes = (2..=MAX_PIECES_TRIED).flat_map(|pieces| (1..pieces).map(move |a| (a, pieces - a)));
    for (a, b) in sizes.filter(|&(a, b)| claim.covers(a, b)) {
        match solutions::count(solvable, rules, a, b) {
            Some(count) if count == 2u8.into() => {}
            Some(count) => {
                return Outcome::Refuted(Counterexample { a, b, solutions: Some(count.to_string()), board: None });
            }
            None => break,
        }
    }
    Outcome::Undecided
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_solutions_need_one_fork_at_a_solvable_start() {
        let solvable = |good_moves| Facts { is_solvable: true, good_moves, ..Facts::default() };
        let breaking =
            |board: &dyn Fn(usize) -> Facts| [0, 1, 2, 3].map(|moves| breaks(Claim::TwoSolutions, &board(moves)));
        assert_eq!(breaking(&|moves| Facts { is_start: true, ..solvable(moves) }), [true, true, false, true]);
        assert_eq!(breaking(&|moves| Facts { is_goal: true, ..solvable(moves) }), [false, true, true, true]);
        assert_eq!(breaking(&solvable), [true, false, true, true]);
        assert_eq!(breaking(&|moves| Facts { is_solvable: false, ..solvable(moves) }), [false; 4]);
    }
}
