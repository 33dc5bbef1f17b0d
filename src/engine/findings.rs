//! What the rows of a study show, as data.

use std::ops::RangeInclusive;

use super::column::Column;
use super::kind::Engine;
use super::row::Row;
use crate::Cell;

/// How something is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Enumerated,
    Proved,
    /// Some rows in one way, and some in the other.
    EnumeratedOrProved,
    Fitted,
    /// Nothing is claimed.
    Undecided,
}

/// Something that may be true of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hypothesis {
    TwoSolutions,
    MovesAsPredicted,
    Solvable,
    SolutionsCounted,
}

impl Hypothesis {
    /// `None` if the row does not tell.
    fn holds_for(self, Row { puzzle, counts, .. }: &Row) -> Option<bool> {
        let is_measured = counts.min_moves.is_some() || counts.is_unsolvable();
        match self {
            Self::TwoSolutions => Some(*counts.solutions.as_ref()? == 2.into()),
            Self::MovesAsPredicted => is_measured.then_some(counts.min_moves == Some(puzzle.predicted_moves()?)),
            Self::Solvable => Some(!counts.is_unsolvable()),
            Self::SolutionsCounted => Some(counts.solutions.is_some()),
        }
    }
}

/// A hypothesis, held against a study.
pub(crate) struct Finding<'r> {
    pub(crate) hypothesis: Hypothesis,
    /// The rows that tell. Never empty.
    pub(crate) rows: Vec<&'r Row>,
    /// Those of them that it is false of.
    pub(crate) exceptions: Vec<&'r Row>,
}

impl<'r> Finding<'r> {
    /// The findings worth telling to someone who asked for these columns.
    pub(crate) fn all(rows: &'r [Row], columns: &[Column]) -> Vec<Self> {
        use Hypothesis::{MovesAsPredicted, SolutionsCounted, Solvable, TwoSolutions};
        let test = |hypothesis: Hypothesis| {
            let rows: Vec<_> = rows.iter().filter(|row| hypothesis.holds_for(row).is_some()).collect();
            let exceptions = rows.iter().copied().filter(|row| hypothesis.holds_for(row) == Some(false)).collect();
            Self { hypothesis, rows, exceptions }
        };
        let is_worth_telling = |finding: &Self| match finding.hypothesis {
            TwoSolutions => !finding.rows.is_empty() && columns.contains(&Column::Solutions),
            MovesAsPredicted => !finding.rows.is_empty() && columns.contains(&Column::MinMoves),
            Solvable => !finding.exceptions.is_empty() && rows.len() > 1,
            SolutionsCounted => !finding.exceptions.is_empty() && columns.contains(&Column::Solutions),
        };
        [TwoSolutions, MovesAsPredicted, Solvable, SolutionsCounted]
            .map(test)
            .into_iter()
            .filter(is_worth_telling)
            .collect()
    }

    pub(crate) fn basis(&self) -> Basis {
        let witnesses = match self.hypothesis {
            Hypothesis::SolutionsCounted => return Basis::Undecided,
            Hypothesis::Solvable => &self.exceptions,
            Hypothesis::TwoSolutions | Hypothesis::MovesAsPredicted => &self.rows,
        };
        match witnesses.iter().filter(|row| row.engines == [Engine::Automaton]).count() {
            0 => Basis::Enumerated,
            proved if proved == witnesses.len() => Basis::Proved,
            _ => Basis::EnumeratedOrProved,
        }
    }

    /// The range of N, if the rows are that and differ in nothing else.
    pub(crate) fn range_of_n(&self) -> Option<RangeInclusive<usize>> {
        let shape = |row: &Row| (row.puzzle.standard_sides(), row.puzzle.rules(), row.puzzle.start().count(Cell::Gap));
        let (sides, rules, gaps) = shape(self.rows[0]);
        let first = sides?.0;
        let is_range = self.rows.iter().zip(first..).all(|(row, n)| shape(row) == (Some((n, n)), rules, gaps));
        is_range.then(|| first..=first + self.rows.len() - 1)
    }

    /// Whether several rows, but not all, are exceptions, and each has a side of one piece.
    pub(crate) fn is_due_to_lone_pieces(&self) -> bool {
        let has_lone_piece = |row: &&Row| row.puzzle.standard_sides().is_some_and(|(a, b)| a.min(b) == 1);
        (2..self.rows.len()).contains(&self.exceptions.len()) && self.exceptions.iter().all(has_lone_piece)
    }
}
