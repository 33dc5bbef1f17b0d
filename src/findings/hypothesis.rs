//! The questions that are put to every study.

use super::Basis;
use super::construction::balls_moves;
use super::design::{Design, Point};
use crate::{Column, Row, Solutions};

/// Something that may be true of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hypothesis {
    TwoSolutions,
    Solvable,
    FinitelyManySolutions,
    /// The fewest moves are ab + gaps·(a + b).
    MovesAsPredicted,
    /// Ball's construction has the fewest moves.
    ConstructionIsShortest,
    /// An engine settled the column.
    Counted(Column),
}

impl Hypothesis {
    /// `None` if the row does not tell.
    fn holds_for(self, row @ Row { puzzle, counts, .. }: &Row) -> Option<bool> {
        match self {
            Self::TwoSolutions => Some(*counts.solutions.as_ref()? == 2.into()),
            Self::Solvable => Some(!counts.is_unsolvable()),
            Self::FinitelyManySolutions => Some(counts.solutions != Some(Solutions::Infinite)),
            Self::MovesAsPredicted => Some(counts.min_moves? == puzzle.predicted_moves()?),
            Self::ConstructionIsShortest => Some(counts.min_moves? == balls_moves(puzzle)?),
            Self::Counted(column) => Some(row.has_settled(column)),
        }
    }
}

/// A hypothesis, held against a study.
pub(crate) struct Finding<'r> {
    pub(crate) hypothesis: Hypothesis,
    /// The rows that it is true of, and those that it is false of. There is at least one of either.
    pub(crate) examples: Vec<Point<'r>>,
    pub(crate) exceptions: Vec<Point<'r>>,
}

impl<'r> Finding<'r> {
    /// The findings worth telling to someone who asked for these columns.
    pub(super) fn all(design: &Design<'r>, columns: &[Column]) -> Vec<Self> {
        use Hypothesis::*;
        let test = |hypothesis: Hypothesis| {
            let where_it_is = |truth| {
                design.points.iter().copied().filter(|point| hypothesis.holds_for(point.row) == Some(truth)).collect()
            };
            Self { hypothesis, examples: where_it_is(true), exceptions: where_it_is(false) }
        };
        let shows_solutions = columns.contains(&Column::Solutions);
        // For a single puzzle, the finding on its solutions says as much.
        let adds_to_solutions = design.points.len() > 1 || !shows_solutions;
        let is_worth_telling = |finding: &Self| match finding.hypothesis {
            TwoSolutions => finding.len() > 0 && shows_solutions,
            Solvable => !finding.exceptions.is_empty() && adds_to_solutions,
            FinitelyManySolutions => !finding.exceptions.is_empty() && shows_solutions && adds_to_solutions,
            MovesAsPredicted | ConstructionIsShortest => finding.len() > 0 && columns.contains(&Column::MinMoves),
            Counted(_) => !finding.exceptions.is_empty(),
        };
        let counted = columns.iter().copied().filter(|column| column.is_counted()).map(Counted);
        let hypotheses = [TwoSolutions, Solvable, FinitelyManySolutions, MovesAsPredicted, ConstructionIsShortest];
        hypotheses.into_iter().chain(counted).map(test).filter(is_worth_telling).collect()
    }

    /// The number of rows that tell.
    pub(crate) fn len(&self) -> usize {
        self.examples.len() + self.exceptions.len()
    }

    pub(crate) fn basis(&self) -> Basis {
        let examples = match self.hypothesis {
            Hypothesis::Counted(_) => return Basis::Undecided,
            Hypothesis::Solvable | Hypothesis::FinitelyManySolutions => &[][..],
            _ => &self.examples,
        };
        Basis::of(examples.iter().chain(&self.exceptions).map(|point| point.row))
    }

    /// Whether several rows, but not all, are exceptions, and each has a side of one piece.
    pub(crate) fn is_due_to_lone_pieces(&self) -> bool {
        let has_lone_piece = |point: &Point| point.row.puzzle.standard_sides().is_some_and(|(a, b)| a.min(b) == 1);
        (2..self.len()).contains(&self.exceptions.len()) && self.exceptions.iter().all(has_lone_piece)
    }
}
