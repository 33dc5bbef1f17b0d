//! The questions that are put to every study.

use super::design::Design;
use super::evidence::Evidence;
use crate::puzzle::balls_moves;
use crate::{Column, Row, Rules, Solutions};

/// Something that may be true of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hypothesis {
    /// It is asked only of classic rows with one gap.
    TwoSolutions,
    Solvable,
    FinitelyManySolutions,
    /// The fewest moves are ab + gaps·(a + b).
    MovesAsPredicted,
    /// Ball's construction has the fewest moves.
    ConstructionIsShortest,
    /// The count met no limit.
    Finished,
    /// An engine settled the column.
    Counted(Column),
}

impl Hypothesis {
    /// Gives `None` if the row does not tell.
    fn holds_for(self, row @ Row { puzzle, counts, .. }: &Row) -> Option<bool> {
        match self {
            Self::TwoSolutions => {
                counts.solutions.as_ref().filter(|_| is_classic_row(row)).map(|count| *count == 2.into())
            }
            Self::Solvable => row.is_solvable(),
            Self::FinitelyManySolutions => Some(*counts.solutions.as_ref()? != Solutions::Infinite),
            Self::MovesAsPredicted => Some(counts.min_moves? == puzzle.plain_grid()?.predicted_moves()?),
            Self::ConstructionIsShortest => Some(counts.min_moves? == balls_moves(puzzle)?),
            Self::Finished => Some(row.stopped.is_none()),
            Self::Counted(column) => row.stopped.is_none().then(|| row.has_settled(column)),
        }
    }
}

fn is_classic_row(Row { puzzle, .. }: &Row) -> bool {
    puzzle.one_gap_sides().is_some() && puzzle.rules() == Rules::CLASSIC
}

/// A hypothesis, held against a study.
pub(crate) struct Finding<'r> {
    pub(crate) hypothesis: Hypothesis,
    pub(crate) evidence: Evidence<'r>,
}

impl<'r> Finding<'r> {
    /// The findings worth telling to someone who asked for these columns.
    pub(super) fn all(design: &Design<'r>, columns: &[Column]) -> Vec<Self> {
        use Hypothesis::*;
        let test = |hypothesis: Hypothesis| Self {
            hypothesis,
            evidence: Evidence::of(design, |point| hypothesis.holds_for(point.row)),
        };
        // Two solutions of ab + a + b moves are the lore of rows, and nobody expects them of other boards.
        let is_of_rows = design.points.iter().all(|point| point.row.puzzle.standard_sides().is_some());
        let [shows_solutions, shows_moves] = [Column::Solutions, Column::MinMoves].map(|one| columns.contains(&one));
        // For a single puzzle, the finding on its solutions says as much.
        let adds_to_solutions = !(shows_solutions && matches!(&design.points[..], [only] if is_classic_row(only.row)));
        let is_worth_telling = |Self { hypothesis, evidence }: &Self| {
            let (is_tested, fails) = (!evidence.tested().is_empty(), !evidence.exceptions.is_empty());
            match hypothesis {
                TwoSolutions => is_tested && shows_solutions && is_of_rows,
                Solvable => fails && adds_to_solutions,
                FinitelyManySolutions => fails && shows_solutions && adds_to_solutions,
                MovesAsPredicted => is_tested && shows_moves && is_of_rows,
                ConstructionIsShortest => is_tested && shows_moves,
                Finished | Counted(_) => fails,
            }
        };
        let counted = columns.iter().copied().filter(|column| column.is_counted()).map(Counted);
        let hypotheses =
            [TwoSolutions, Solvable, FinitelyManySolutions, MovesAsPredicted, ConstructionIsShortest, Finished];
        hypotheses.into_iter().chain(counted).map(test).filter(is_worth_telling).collect()
    }
}
