//! What was found, in plain words, each statement labelled with how it is known.

use std::fmt;

use crate::proof::{Claim, Finding, Fit, Growth, Proof, Verdict};
use crate::puzzle::Cell;
use crate::text::{counted, grouped, shorten};
use crate::{Census, Engine, Solutions};

pub(crate) struct Statement {
    /// `enumerated`, `proved` or `fitted`; `undecided` where nothing is claimed.
    pub(crate) label: &'static str,
    pub(crate) text: String,
    /// Formulas or reasons, one a line.
    pub(crate) details: Vec<String>,
}

impl Statement {
    fn new(label: &'static str, text: impl Into<String>) -> Self {
        Self { label, text: text.into(), details: Vec::new() }
    }

    fn because(mut self, detail: impl Into<String>) -> Self {
        self.details.push(detail.into());
        self
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}] {}", self.label, self.text)?;
        self.details.iter().try_for_each(|detail| write!(f, "\n    {detail}"))
    }
}

/// What a study's rows show, and no more.
pub(crate) fn of_study(rows: &[Census]) -> Vec<Statement> {
    let with_count: Vec<_> = rows.iter().filter(|row| row.solutions.is_some()).collect();
    let measured = |row: &&Census| row.min_moves.is_some() || row.is_unsolvable();
    let with_prediction: Vec<_> =
        rows.iter().filter(|row| row.puzzle.predicted_moves().is_some()).filter(measured).collect();
    let unsolvable: Vec<_> = rows.iter().filter(|row| row.is_unsolvable()).collect();
    let open: Vec<_> = rows.iter().filter(|row| row.solutions.is_none()).collect();

    let mut statements = Vec::new();
    statements.extend((!with_count.is_empty()).then(|| on_solutions(&with_count)));
    statements.extend((!with_prediction.is_empty()).then(|| on_moves(&with_prediction)));
    statements.extend(unsolvable.first().filter(|_| rows.len() > 1).map(|first| {
        let text = format!(
            "There is no solution for {} of the {} puzzles, the first being {}.",
            unsolvable.len(),
            rows.len(),
            name(first)
        );
        Statement::new(label(&unsolvable), text)
    }));
    statements.extend(open.first().map(|first| {
        let text = format!(
            "The solutions of {} were not counted, the first being {}.",
            counted(open.len(), "puzzle"),
            name(first)
        );
        Statement::new("undecided", text).because("--engine graph counts them wherever the graph fits in memory.")
    }));
    statements
}

fn label(rows: &[&Census]) -> &'static str {
    match rows.iter().filter(|row| row.engine == Engine::Automaton).count() {
        0 => "enumerated",
        proved if proved == rows.len() => "proved",
        _ => "enumerated or proved",
    }
}

fn name(row: &Census) -> String {
    let name = shorten(row.puzzle.name(), 60);
    match row.puzzle.standard_sides() {
        Some((a, b)) if a == b => format!("{name} (N = {a})"),
        Some((a, b)) => format!("{name} (a = {a}, b = {b})"),
        None => name,
    }
}

/// "every N from 1 to 20" if that is what the rows are, or else their number.
fn scope(rows: &[&Census], noun: &str) -> String {
    let shape = |row: &Census| (row.puzzle.standard_sides(), row.puzzle.rules(), row.puzzle.start().count(Cell::Gap));
    let (sides, rules, gaps) = shape(rows[0]);
    match (rows, sides) {
        ([only], _) => name(only),
        (_, Some((first, _))) if rows.iter().zip(first..).all(|(row, n)| shape(row) == (Some((n, n)), rules, gaps)) => {
            format!("every N from {first} to {}", first + rows.len() - 1)
        }
        _ => format!("each of the {}", counted(rows.len(), noun)),
    }
}

fn solutions_in_words(solutions: &Solutions) -> String {
    match solutions.finite().map(ToString::to_string) {
        None => "infinitely many solutions".into(),
        Some(digits) if digits == "0" => "no solution".into(),
        Some(digits) if digits.len() > 45 => format!("a {}-digit number of solutions", digits.len()),
        Some(digits) => counted(digits, "solution"),
    }
}

fn on_solutions(rows: &[&Census]) -> Statement {
    let exceptions: Vec<_> = rows
        .iter()
        .filter_map(|row| Some((row, row.solutions.as_ref().filter(|&count| *count != 2.into())?)))
        .collect();
    let text = match exceptions.first() {
        None => format!("There are exactly 2 solutions for {}.", scope(rows, "puzzle")),
        Some((row, count)) if rows.len() == 1 => {
            format!("The count is not 2: {} has {}.", name(row), solutions_in_words(count))
        }
        Some((row, count)) => format!(
            "The count is not always 2: it differs for {} of {} puzzles. The first exception is {}, with {}.",
            exceptions.len(),
            rows.len(),
            name(row),
            solutions_in_words(count)
        ),
    };
    let lone_piece = |row: &Census| row.puzzle.standard_sides().is_some_and(|(a, b)| a.min(b) == 1);
    let statement = Statement::new(label(rows), text);
    if exceptions.len() > 1 && exceptions.len() < rows.len() && exceptions.iter().all(|(row, _)| lone_piece(row)) {
        return statement.because("In every exception, one side has a single piece.");
    }
    statement
}

fn on_moves(rows: &[&Census]) -> Statement {
    let equal_sides = rows.iter().all(|row| row.puzzle.start().count(Cell::A) == row.puzzle.start().count(Cell::B));
    let formula = if equal_sides { "N(N+2)" } else { "ab + a + b" };
    let exceptions: Vec<_> = rows.iter().filter(|row| row.min_moves != row.puzzle.predicted_moves()).collect();
    let text = match exceptions.first() {
        None => format!("The fewest moves equal {formula} for {}.", scope(rows, "one-gap row")),
        Some(row) => format!(
            "The fewest moves differ from {formula} for {} of {}. The first exception is {}, with {} against {}.",
            exceptions.len(),
            counted(rows.len(), "one-gap row"),
            name(row),
            row.min_moves.map_or("no solution".into(), |moves| counted(moves, "move")),
            grouped(row.puzzle.predicted_moves().unwrap_or_default())
        ),
    };
    Statement::new(label(rows), text)
}

/// The theorem: the automaton, then each claim with its reason or its counterexample.
pub(crate) fn of_proof(proof: &Proof) -> Vec<Statement> {
    let states = proof.reachable.len();
    let exact = Statement::new(
        "proved",
        format!("An automaton with {states} states accepts exactly the reachable boards, of every size."),
    )
    .because("Its language R satisfies R = starts ∪ successors(R). Forward moves cannot cycle, so no other set does.");
    [exact].into_iter().chain(proof.findings.iter().map(of_finding)).collect()
}

pub(crate) fn of_finding(Finding { claim, verdict }: &Finding) -> Statement {
    let statement = claim.statement();
    let in_clause = format!("f{}", &statement[1..]);
    match verdict {
        Verdict::Proved => Statement::new("proved", statement).because(match claim {
            Claim::Solvable => "A board leads to the goal exactly when its reverse is reachable, and every goal is in R.",
            Claim::Length => "No solution jumps a piece over its own colour, so each move \
                 adds 1 to distance travelled less pairs crossed.",
            Claim::TwoSolutions | Claim::AlwaysTwoSolutions => {
                "Each start has two moves to solvable boards, each goal has none, and every other solvable board has one."
            }
        }),
        Verdict::Undecided => Statement::new("undecided", format!("It is not known whether {in_clause}"))
            .because("The sufficient condition fails, but no small size is a counterexample."),
        Verdict::Refuted(example) => {
            let board = example.board.as_deref().unwrap_or_default();
            let (label, evidence) = match (&example.solutions, claim) {
                (Some(count), _) => ("enumerated", format!("has {}", counted(count, "solution"))),
                (None, Claim::Length) => ("proved", format!("has a shorter solution, which jumps a piece of its own colour from {board}")),
                (None, _) => ("proved", format!("has no solution from {board}")),
            };
            Statement::new(label, format!("It is false that {in_clause}"))
                .because(format!("Smallest counterexample: a = {}, b = {} {evidence}.", example.a, example.b))
        }
    }
}

/// The formulas for a = b = N, and how they were found.
pub(crate) fn of_growth(growth: &Growth) -> Vec<Statement> {
    let of_fit = |(name, fit): &(&str, Option<Fit>)| {
        let Some(Fit { recurrence: (recurrence, from), closed_form, rate }) = fit else {
            return Statement::new(
                "undecided",
                format!("No linear recurrence of order up to {} fits {name}.", Growth::MAX_ORDER),
            );
        };
        let headline = closed_form.as_ref().map_or_else(
            || format!("{name} has a recurrence, but no closed form in powers and Fibonacci numbers."),
            |(formula, from)| format!("{formula}, for N ≥ {from}"),
        );
        Statement::new("fitted", headline)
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
