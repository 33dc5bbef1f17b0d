//! Theorems and formulas, in words.

use super::Statement;
use crate::engine::Basis;
use crate::proof::{Claim, Fit, Growth, Outcome, Proof, Ruling};
use crate::text::counted;

/// The theorem: the automaton, then each claim with its reason or its counterexample.
pub(crate) fn of_proof(proof: &Proof) -> Vec<Statement> {
    let states = proof.reachable.len();
    let exact = Statement::new(
        Basis::Proved,
        format!("An automaton with {states} states accepts exactly the reachable boards, of every size."),
    )
    .because("Its language R satisfies R = starts ∪ successors(R). Forward moves cannot cycle, so no other set does.");
    [exact].into_iter().chain(proof.rulings.iter().map(of_ruling)).collect()
}

/// The theorem in brief: the claims without their reasons, and the formula for the states.
pub(crate) fn headlines(proof: &Proof, growth: &Growth) -> Vec<Statement> {
    let in_brief = |ruling: &Ruling| match ruling.outcome {
        Outcome::Refuted(_) => of_ruling(ruling),
        _ => Statement { details: Vec::new(), ..of_ruling(ruling) },
    };
    let mut headlines: Vec<_> =
        proof.rulings.iter().filter(|ruling| ruling.claim != Claim::Solvable).map(in_brief).collect();
    if let (_, Some(fit)) = &growth.fits[0] {
        let details = fit.has_fibonacci.then(|| "F is the Fibonacci sequence.".into()).into_iter().collect();
        headlines.push(Statement { details, ..of_growth(growth).swap_remove(0) });
    }
    headlines
}

fn of_ruling(Ruling { claim, outcome }: &Ruling) -> Statement {
    let statement = claim.statement();
    let in_clause = format!("f{}", &statement[1..]);
    match outcome {
        Outcome::Proved => Statement::new(Basis::Proved, statement).because(match claim {
            Claim::Solvable => "A board leads to the goal exactly when its reverse is reachable, and every goal is in R.",
            Claim::Length => "No solution jumps a piece over its own colour, so each move \
                 adds 1 to distance travelled less pairs crossed.",
            Claim::TwoSolutions | Claim::AlwaysTwoSolutions => {
                "Each start has two moves to solvable boards, each goal has none, and every other solvable board has one."
            }
        }),
        Outcome::Undecided => Statement::new(Basis::Undecided, format!("It is not known whether {in_clause}"))
            .because("The sufficient condition fails, but no small size is a counterexample."),
        Outcome::Refuted(example) => {
            let board = example.board.as_deref().unwrap_or_default();
            let (label, evidence) = match (&example.solutions, claim) {
                (Some(count), _) => (Basis::Enumerated, format!("has {}", counted(count, "solution"))),
                (None, Claim::Length) => (Basis::Proved, format!("has a shorter solution, which jumps a piece of its own colour from {board}")),
                (None, _) => (Basis::Proved, format!("has no solution from {board}")),
            };
            Statement::new(label, format!("It is false that {in_clause}"))
                .because(format!("Smallest counterexample: a = {}, b = {} {evidence}.", example.a, example.b))
        }
    }
}

/// The formulas for a = b = N, and how they were found.
pub(crate) fn of_growth(growth: &Growth) -> Vec<Statement> {
    let of_fit = |(name, fit): &(&str, Option<Fit>)| {
        let Some(Fit { recurrence: (recurrence, from), closed_form, rate, .. }) = fit else {
            return Statement::new(
                Basis::Undecided,
                format!("No linear recurrence of order up to {} fits {name}.", Growth::MAX_ORDER),
            );
        };
        let headline = closed_form.as_ref().map_or_else(
            || format!("{name} has a recurrence, but no closed form in powers and Fibonacci numbers."),
            |(formula, from)| format!("{formula}, for N ≥ {from}"),
        );
        Statement::new(Basis::Fitted, headline)
            .because(format!("It obeys {recurrence}, for N ≥ {from}; growth rate {rate:.4}"))
    };
    growth.fits.iter().map(of_fit).collect()
}

pub(crate) fn method_of_fitting() -> String {
    let (fitted, last) = (Growth::LAST_FITTED, Growth::LAST);
    format!(
        "Formulas for a = b = N are fitted to the exact counts for N = 0..{fitted}.\nEach one given also holds on the {} further \
         terms, to N = {last}.\nF is the Fibonacci sequence, with F(0) = 0 and F(1) = 1.",
        last - fitted
    )
}
