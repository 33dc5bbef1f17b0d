//! What to tell the user of the columns that a study left open.

use super::advice::{explain_with, with_ways_out};
use crate::engine::{Columns, Shortfall, Stop};
use crate::text::{counted, listed, shorten};
use crate::{Column, Engine, Error, Limit, Row};

/// A study of thousands of puzzles may leave them all open, for the same few reasons.
const MAX_EXPLAINED: usize = 5;

/// The puzzles of a study that lack a column which the user is owed.
#[derive(Default)]
pub(super) struct Shortfalls {
    puzzles: usize,
    explanations: Vec<String>,
}

impl Shortfalls {
    /// `choice` is the value of `--engine`.
    pub(super) fn note(&mut self, row: &Row, shortfalls: &[Shortfall], choice: Engine) {
        if shortfalls.is_empty() {
            return;
        }
        self.puzzles += 1;
        if self.puzzles <= MAX_EXPLAINED {
            self.explanations.extend(shortfalls.iter().map(|shortfall| explain(row, shortfall, choice)));
        }
    }

    /// Notes a stored row that this run was not to count, if it lacks any of the columns.
    pub(super) fn note_stored(&mut self, row: &Row, owed: &Columns) {
        let open = row.open(owed);
        if open.is_empty() {
            return;
        }
        self.puzzles += 1;
        if self.puzzles <= MAX_EXPLAINED {
            let (columns, name) = (listed(open, "and"), shorten(row.puzzle.name(), 40));
            self.explanations.push(format!(
                "the stored row of {name} lacks {columns}; choose that puzzle too, and it will be counted"
            ));
        }
    }

    /// `None` if nothing is open.
    pub(super) fn message(&self) -> Option<String> {
        let (first, others) = self.explanations.split_first()?;
        if others.is_empty() {
            return Some(first.clone());
        }
        let mut message = format!("some columns were not counted for {}:", counted(self.puzzles, "puzzle"));
        for explanation in &self.explanations {
            message += &format!("\n  {explanation}");
        }
        if self.puzzles > MAX_EXPLAINED {
            message += &format!("\n  and {}", counted(self.puzzles - MAX_EXPLAINED, "more puzzle"));
        }
        Some(message)
    }
}

fn explain(row: &Row, Shortfall { columns, stop, cause }: &Shortfall, choice: Engine) -> String {
    let why = if *stop == Stop::Time {
        with_ways_out(
            format!("{} reached the time limit", shorten(row.puzzle.name(), 40)),
            &["raise --time-limit".into()],
        )
    } else {
        explain_with(cause, ways_out(columns, cause, choice))
    };
    format!("{} not counted: {why}", listed(columns, "and"))
}

fn ways_out(columns: &Columns, cause: &Error, choice: Engine) -> Vec<String> {
    let needs_no_graph = !columns.is_disjoint(&Column::usual_counts());
    match cause {
        Error::Limit(Limit::OutOfReach { engine, bytes: Some(_), .. }) => {
            vec![format!("raise --max-memory if the machine has that much; --engine {engine} tries anyway")]
        }
        Error::Limit(Limit::OutOfReach { engine, .. }) => vec![format!("--engine {engine} tries anyway")],
        Error::Stopped { kept_graph: true, .. } if choice == Engine::Graph && needs_no_graph => {
            vec!["leave out --engine, since most columns need no stored graph".into()]
        }
        _ => Vec::new(),
    }
}
