//! The trusted part of a proof. It decides whether an automaton is exact and what follows from it,
//! and uses neither the learner nor the search engines.
//!
//! A board is a word over `A`, `B` and `_`. Each check asks whether some finite automaton accepts any word at all.
//!
//! # The reachable boards
//!
//! Let I be the set of all starts `A…A_B…B`, with sides from 0 up, and post(X) the boards one move after those of X. Moves
//! keep the numbers of pieces, so one set can hold the reachable boards of every size without mixing them.
//!
//! The reachable boards are the only set R with R = I ∪ post(R). Any such R holds the starts and is closed under moves.
//! And going back from a board of R must end at a start, since every move takes a piece forward on a finite row.
//!
//! A move rewrites one window: `A x _` becomes `_ x A`, or `_ x B` becomes `B x _`, where x is the pieces jumped. Given an
//! automaton for R, [`neighbours`] builds a second one. That reads a board, follows every place where such a window could
//! lie, and runs the first on the rewritten board. It thereby counts the board's predecessors in R, or its successors.
//!
//! [`inexact_word`] combines this with R and I into an automaton for the words on which the two sides of the equation
//! differ. R is exact if that automaton accepts nothing. Where R is not regular, or is too large, no proof is found.
//!
//! # The solvable boards
//!
//! Reverse a board and run time backwards, and every move is again a move. The goal is the reversed start. So a board
//! leads to its goal exactly when its reverse is in R, and the solvable boards are S = R ∩ reverse(R).
//!
//! [`claims`], [`sizes`] and [`diagonal`] go on from here.

mod claims;
mod diagonal;
mod machine;
mod neighbours;
mod sizes;
mod solutions;

pub use claims::{Claim, Counterexample, Outcome};

pub(crate) use claims::Ruling;
pub(crate) use diagonal::FormulaStatus;
pub(crate) use machine::{Automaton, LETTERS, Machine, TooComplex};
pub(crate) use neighbours::moves_into;
pub(crate) use sizes::{Size, generating_function};

use crate::puzzle::Cell;
use crate::{Board, Rules};

/// What holds of the rows `A…A_B…B` of every size under one rule set: an automaton that is known to
/// accept exactly their reachable boards, and the outcome of each [`Claim`].
#[derive(Clone, Debug)]
pub struct Proof {
    pub(crate) rules: Rules,
    /// The boards reachable from some start `A…A_B…B`.
    pub(crate) reachable: Automaton,
    /// Those of them from which the goal can be reached.
    pub(crate) solvable: Automaton,
    pub(crate) rulings: Vec<Ruling>,
}

impl Proof {
    /// The proof, or a shortest word that shows the automaton to be wrong. The rules must be
    /// forward only.
    pub(crate) fn check(rules: Rules, reachable: &Automaton) -> Result<Result<Self, Vec<Cell>>, TooComplex> {
        if let Some(word) = inexact_word(reachable, rules)? {
            return Ok(Err(word));
        }
        // A move read backwards in time on the reversed board is a move, and the goal is the
        // reversed start. So a board leads to the goal exactly if its reverse is reachable.
        let solvable = reachable.zip(&reachable.reversed()?, |reached, leads_on| reached && leads_on)?;
        let rulings = claims::settle(&solvable, rules)?;
        Ok(Ok(Self { rules, reachable: reachable.clone(), solvable, rulings }))
    }

    /// The rules that it is about.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Each claim, and what became of it.
    pub fn outcomes(&self) -> impl Iterator<Item = (Claim, &Outcome)> {
        self.rulings.iter().map(|ruling| (ruling.claim, &ruling.outcome))
    }

    /// Whether the claim holds at every size that it speaks of.
    pub fn has_proved(&self, claim: Claim) -> bool {
        self.rulings.iter().any(|ruling| ruling.claim == claim && ruling.outcome == Outcome::Proved)
    }

    /// Whether a one-gap row, reachable or not, can be turned into its B's, the gap and its A's.
    pub(crate) fn leads_to_goal(&self, row: &Board) -> bool {
        self.reachable.value(row.cells().iter().rev().copied())
    }
}

/// A shortest word on which R = starts ∪ successors(R) fails. Forward moves cannot cycle, so the
/// reachable boards are the only solution of that equation.
pub(crate) fn inexact_word(candidate: &Automaton, rules: Rules) -> Result<Option<Vec<Cell>>, TooComplex> {
    let starts = sorted_rows(Cell::A, Cell::B)?;
    let implied = neighbours::moves_from(candidate, rules)?.zip(&starts, |moves, is_start| is_start || moves > 0)?;
    Ok(candidate.zip(&implied, |accepted, implied| accepted != implied)?.shortest_word())
}

/// Accepts any number of `left`, one gap, and any number of `right`.
pub(crate) fn sorted_rows(left: Cell, right: Cell) -> Result<Automaton, TooComplex> {
    let step = |gap_seen: &Option<bool>, letter| match (*gap_seen)? {
        false if letter == left => Some(false),
        false if letter == Cell::Gap => Some(true),
        true if letter == right => Some(true),
        _ => None,
    };
    Machine::build(Some(false), step, |gap_seen| *gap_seen == Some(true))
}

pub(crate) fn spell(word: &[Cell]) -> String {
    word.iter().map(|cell| cell.symbol()).collect()
}
