//! Theorems and formulas, in words.

use super::Statement;
use crate::Rules;
use crate::findings::Basis;
use crate::output::formula;
use crate::output::math::Math;
use crate::output::prose::prose;
use crate::proof::formula::Formula;
use crate::proof::{Claim, FormulaStatus, Growth, Law, Outcome, Proof, Ruling, Size, has_no_solutions};
use crate::puzzle::JumpOver;
use crate::text::counted;

/// The theorem: the automaton, then each claim with its reason or its counterexample.
pub(crate) fn of_proof(proof: &Proof) -> Vec<Statement> {
    of_rulings(proof, proof.rulings.iter())
}

/// The theorem, without the claims that nobody makes of these rules.
pub(crate) fn of_proof_in_a_report(proof: &Proof) -> Vec<Statement> {
    of_rulings(proof, rulings_of_interest(proof))
}

/// Two solutions are expected only under the classic rules. Under others they are news only if there always are two.
fn rulings_of_interest(proof: &Proof) -> impl Iterator<Item = &Ruling> {
    proof.rulings.iter().filter(|Ruling { claim, outcome }| {
        let is_about_two = matches!(claim, Claim::TwoSolutions | Claim::AlwaysTwoSolutions);
        !is_about_two || proof.rules == Rules::CLASSIC || *outcome == Outcome::Proved
    })
}

fn of_rulings<'p>(proof: &Proof, rulings: impl Iterator<Item = &'p Ruling>) -> Vec<Statement> {
    let states = proof.reachable.len();
    let mut exact = Statement::new(
        Basis::Proved,
        format!("An automaton with {states} states accepts exactly the reachable boards, of every size."),
    )
    .because("It accepts the starts, the boards one move after any board that it accepts, and nothing else.")
    .because("Forward moves cannot loop, so only the reachable boards fit that description.");
    if nothing_can_move(proof) {
        exact = exact.because("No piece can move under these rules, so the starts are the only reachable boards.");
    }
    [exact].into_iter().chain(rulings.map(|ruling| of_ruling(proof, ruling))).collect()
}

/// At the start only a piece's own colour lies between it and the gap, so it must slide or jump over that.
fn nothing_can_move(proof: &Proof) -> bool {
    !proof.rules.allows(1) && proof.rules.jump_over == JumpOver::Opposite
}

/// The theorem in brief: the claims without their reasons, and the formula for the states.
pub(crate) fn headlines(proof: &Proof, growth: &Growth) -> Vec<Statement> {
    let in_brief = |ruling: &Ruling| match ruling.outcome {
        Outcome::Proved | Outcome::Undecided if !has_no_solutions(proof) => {
            Statement { details: Vec::new(), ..of_ruling(proof, ruling) }
        }
        _ => of_ruling(proof, ruling),
    };
    let mut headlines: Vec<_> =
        rulings_of_interest(proof).filter(|ruling| ruling.claim != Claim::Solvable).map(in_brief).collect();
    if let Some(law) = growth.laws.iter().find(|law| law.size == Size::States && law.formula.is_some()) {
        let headline = Statement { details: Vec::new(), ..of_formula(law) };
        headlines.push(headline.explaining_fibonacci(law.formula.iter().map(|(formula, _)| formula)));
    }
    headlines
}

fn of_ruling(proof: &Proof, Ruling { claim, outcome }: &Ruling) -> Statement {
    let statement = claim.statement();
    let in_clause = format!("f{}", &statement[1..]);
    match outcome {
        Outcome::Proved if has_no_solutions(proof) => {
            let cause = if nothing_can_move(proof) { "nothing can move, and so " } else { "" };
            Statement::new(Basis::Proved, statement)
                .because(format!("This holds only because {cause}no such row has a solution."))
        }
        Outcome::Proved => Statement::new(Basis::Proved, statement).because(match claim {
            Claim::Solvable => "The automaton accepts every goal, so each goal can be reached from its start.",
            Claim::Length => "No solution jumps a piece over its own colour. So the number of moves is \
                 the distance travelled minus the pairs of A and B that cross.",
            Claim::TwoSolutions | Claim::AlwaysTwoSolutions => {
                "Each start has two moves to solvable boards, each goal has none, and every other solvable board has one."
            }
        }),
        Outcome::Undecided => Statement::new(Basis::Undecided, format!("It is not known whether {in_clause}"))
            .because("The method could not prove it, and no small row is a counterexample."),
        Outcome::Refuted(example) => {
            let board = example.board.as_deref().unwrap_or_default();
            let (label, evidence) = match (&example.solutions, claim) {
                (Some(count), _) => (Basis::Enumerated, format!("has {}", counted(count, "solution"))),
                (None, Claim::Length) => (Basis::Proved, format!("has a shorter solution, which jumps a piece of its own colour from {board}")),
                (None, _) => (Basis::Proved, format!("has no solution from {board}")),
            };
            Statement::new(label, denial(proof, *claim))
                .because(format!("Smallest counterexample: a = {}, b = {} {evidence}.", example.a, example.b))
        }
    }
}

/// Says that a claim is false.
fn denial(proof: &Proof, claim: Claim) -> &'static str {
    let is_proved = |claim| proof.rulings.iter().any(|one| one.claim == claim && one.outcome == Outcome::Proved);
    match claim {
        Claim::Solvable => "Not every row with a, b ≥ 1 has a solution.",
        Claim::Length => "Not every solution has ab + a + b moves.",
        Claim::TwoSolutions => "Not every row with a, b ≥ 2, or with a = b = 1, has exactly 2 solutions.",
        // These rows are all that the proved claim leaves out.
        Claim::AlwaysTwoSolutions if is_proved(Claim::TwoSolutions) => {
            "With one piece against several, the number of solutions is not always 2."
        }
        Claim::AlwaysTwoSolutions => "Not every row with a, b ≥ 1 has exactly 2 solutions.",
    }
}

/// The generating functions, and then the formulas in N, each group under its introduction.
pub(crate) fn of_laws(laws: &[Law]) -> [(&'static str, Vec<Statement>); 2] {
    let in_a_and_b = "These generating functions give the counts for all a, b ≥ 0:";
    [
        (in_a_and_b, laws.iter().map(of_generating_function).collect()),
        (notation(laws), laws.iter().map(of_formula).collect()),
    ]
}

fn of_generating_function(Law { size, function, .. }: &Law) -> Statement {
    let [a, b, x, y, p, q] = ["a", "b", "x", "y", "P", "Q"].map(Math::name);
    let count = Math::name(size.name()).of(a.clone().tight(", ", b.clone()));
    let series = Math::Row(vec![Math::Tight("Σ "), count.tight("·", x.raised_to(a)).tight("·", y.raised_to(b))]);
    Statement::new(Basis::Proved, series.spaced("=", p.clone().over(q.clone())))
        .because(p.spaced("=", formula::polynomial(&function.numerator)))
        .because(q.spaced("=", formula::denominator(function)))
}

fn notation(laws: &[Law]) -> &'static str {
    if laws.iter().any(has_fibonacci) {
        "For a = b = N, where F is the Fibonacci sequence with F(0) = 0 and F(1) = 1:"
    } else {
        "For a = b = N:"
    }
}

fn has_fibonacci(law: &Law) -> bool {
    law.formula.as_ref().is_some_and(|(formula, _)| formula::has_fibonacci(formula))
}

pub(super) fn of_formula(law: &Law) -> Statement {
    let name = law.size.name();
    let Some((formula, status)) = &law.formula else {
        let text = format!("No linear recurrence of order up to {} fits {name}.", Law::MAX_ORDER);
        return Statement::new(Basis::Undecided, text);
    };
    let Formula { recurrence, closed_form } = formula;
    let recurrence_of = |sequence| {
        prose![formula::recurrence(recurrence, sequence, "N", 1), format!(", for N ≥ {}", recurrence.from())]
    };
    let (headline, detail) = match closed_form {
        Some(form) => {
            let equation = Math::name(name).of(Math::name("N")).spaced("=", formula::closed_form(form, "N"));
            (prose![equation, format!(", for N ≥ {}", form.from)], prose!["It obeys ", recurrence_of("x")])
        }
        None => {
            let initial: Vec<_> = recurrence.initial.iter().map(ToString::to_string).collect();
            (recurrence_of(name), prose!["From N = 0 it begins ", initial.join(", ")])
        }
    };
    let (basis, reason) = match status {
        FormulaStatus::Proved { bound, terms } => (
            Basis::Proved,
            format!(
                "By P/Q, the counts obey a recurrence of order at most {bound}. So matching the first {terms} terms \
                 proves it for every N."
            ),
        ),
        FormulaStatus::Fitted => (
            Basis::Fitted,
            format!("It holds up to N = {}, and is not proved beyond that.", FormulaStatus::LAST_FITTED),
        ),
    };
    Statement::new(basis, headline).because(detail.then(format!("; growth rate {:.4}", formula.rate()))).because(reason)
}
