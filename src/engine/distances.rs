//! What an engine is asked for the sake of solving, judging and drawing, and what it answers.

use super::distance_table::DistanceTable;
use super::plan::Planner;
use super::route::Route;
use super::row_proof::RowProof;
use crate::puzzle::Measure;
use crate::{Board, Piece, Puzzle, Resources, Result};

/// Which solutions' boards the [`Distances`] must know.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Extent {
    All,
    Shortest,
    /// Some short ones will do, found with a bounded effort, or else until the deadline of the resources.
    Short,
    /// Any will do, as soon as may be.
    Any,
}

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub(crate) extent: Extent,
    /// Only a puzzle with costs may be measured by them. The answer's moves left are then the cost left.
    pub(crate) measure: Measure,
    /// The side that must move first. A table may hold the other side's solutions too.
    pub(crate) first: Option<Piece>,
    /// A search for all solutions, or a guided one, ends with [`crate::Limit::Work`] after so many states.
    pub(crate) max_work: u64,
}

impl Request {
    pub(crate) fn new(extent: Extent) -> Self {
        Self { extent, measure: Measure::Moves, first: None, max_work: u64::MAX }
    }

    /// Whether it is for the solutions of fewest moves, with no bound on the work.
    pub(super) fn is_for_the_shortest_at_any_cost(self) -> bool {
        self.extent == Extent::Shortest && self.measure == Measure::Moves && self.max_work == u64::MAX
    }
}

/// How far the goal is from the boards of some solutions.
pub(crate) enum Distances {
    /// It answers for a one-gap row of any size, in one pass over the board.
    Proof(RowProof),
    Table(DistanceTable),
    /// It knows the boards of one solution.
    Route(Route),
}

impl Distances {
    /// Asks the engine that the planner chooses. It gives `None` if the puzzle has no solution.
    pub(crate) fn find(puzzle: &Puzzle, request: Request, resources: &Resources) -> Result<Option<Self>> {
        let (_engine, found) = Planner::new([]).distances(puzzle.model(), request, resources);
        found
    }

    /// The least cost from every solvable board of a puzzle with costs. It takes the whole graph.
    pub(crate) fn by_cost(puzzle: &Puzzle, resources: &Resources) -> Result<Option<Self>> {
        // Only the graph measures costs, and it gives every solvable board whatever is asked.
        Self::find(puzzle, Request { measure: Measure::Cost, ..Request::new(Extent::Any) }, resources)
    }

    pub(crate) fn leads_to_goal(&self, board: &Board) -> bool {
        match self {
            Self::Proof(row) => row.proof.leads_to_goal(board),
            Self::Table(table) => table.moves_left(board).is_some(),
            Self::Route(route) => route.moves_left(board).is_some(),
        }
    }

    /// A proof lacks them where its row's solutions differ in length.
    pub(crate) fn has_lengths(&self) -> bool {
        !matches!(self, Self::Proof(row) if !row.fixes_length)
    }

    /// `None` for a board that is on none of the solutions asked for. It must [have lengths](Self::has_lengths).
    pub(crate) fn moves_left(&self, puzzle: &Puzzle, board: &Board) -> Option<u64> {
        match self {
            Self::Proof(row) if row.proof.leads_to_goal(board) => puzzle.plain_grid()?.plain_moves_left(board),
            Self::Proof(_) => None,
            Self::Table(table) => table.moves_left(board),
            Self::Route(route) => route.moves_left(board),
        }
    }
}
