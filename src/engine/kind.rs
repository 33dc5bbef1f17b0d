//! The engines by name, and the refusals that they share.

use std::fmt;

use crate::error::InputFault;
use crate::{Limit, Puzzle, Result};

/// A way to count. Where two engines both give a value, it is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The cheapest engines for the columns asked for. The choice is the same on every machine.
    #[default]
    Auto,
    /// Stores the whole move graph and gives every count. Boards of up to 64 cells.
    Graph,
    /// Visits every board but keeps only a few layers. Boards of up to 64 cells.
    Sweep,
    /// Counts from a proved automaton. Standard one-gap rows with forward moves.
    Automaton,
    /// Visits only the boards that it cannot show to be lost, and so counts solutions but no states.
    /// Forward moves on boards of up to 128 cells.
    Guided,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Graph => "graph",
            Self::Sweep => "sweep",
            Self::Automaton => "automaton",
            Self::Guided => "guided",
        })
    }
}

/// A puzzle of a kind that the chosen engine does not take at any size.
#[derive(Debug, thiserror::Error)]
#[error("the {engine} engine counts {takes}, and {puzzle} is not one")]
pub(crate) struct Unsuited {
    pub(super) engine: Engine,
    pub(super) takes: &'static str,
    pub(super) puzzle: String,
}

impl InputFault for Unsuited {}

pub(super) fn check_cells(puzzle: &Puzzle, limit: usize) -> Result<()> {
    let cells = puzzle.start().cells().len();
    if cells > limit {
        return Err(Limit::SearchedCells { puzzle: puzzle.name().into(), cells, limit }.into());
    }
    Ok(())
}
