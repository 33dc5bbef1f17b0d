//! The columns that can be asked for.

use std::collections::BTreeSet;
use std::fmt;

pub(crate) type Columns = BTreeSet<Column>;

/// One thing to know about a puzzle. Most are fields of [`Counts`](crate::Counts), which explains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Column {
    /// The puzzle's name.
    Name,
    /// Its start.
    Start,
    /// Its goal.
    Goal,
    /// Its pieces that move right or down.
    A,
    /// Its pieces that move left or up.
    B,
    /// Its gaps.
    Gaps,
    /// Its rules.
    Rules,
    /// All ways to place the pieces.
    Arrangements,
    /// Reachable boards.
    States,
    /// Legal moves from them.
    Edges,
    /// Reachable boards with no move.
    DeadEnds,
    /// Reachable boards that lead to the goal.
    SolvableStates,
    /// The length of a shortest solution.
    MinMoves,
    /// The textbook's formula for that length. A prediction, never a result.
    PredictedMoves,
    /// Solutions of that length.
    ShortestSolutions,
    /// All solutions.
    Solutions,
    /// The engines that counted.
    Engine,
    /// The board's rows.
    Rows,
    /// Its columns.
    Cols,
    /// The slides of the first shortest solution.
    Slides,
    /// Its jumps.
    Jumps,
    /// Moves that lose a game that could be won.
    FatalMoves,
    /// The most moves that can follow one of them.
    LongestLostPlay,
    /// The chance that random moves reach the goal.
    RandomWin,
    /// Reachable boards, up to mirror images.
    SymmetryClasses,
    /// The most boards at one depth.
    WidestLayer,
}

impl Column {
    /// The columns of `frogswap count`, in its order.
    pub const DEFAULT: &[Self] = &[
        Self::Name,
        Self::Start,
        Self::Goal,
        Self::A,
        Self::B,
        Self::Gaps,
        Self::Rules,
        Self::Arrangements,
        Self::States,
        Self::Edges,
        Self::DeadEnds,
        Self::SolvableStates,
        Self::MinMoves,
        Self::PredictedMoves,
        Self::ShortestSolutions,
        Self::Solutions,
        Self::Engine,
    ];

    /// The counts that take every reachable board.
    pub(crate) const SIZES: [Self; 3] = [Self::States, Self::Edges, Self::DeadEnds];
    /// Those that take the solvable boards only.
    pub(crate) const PATHS: [Self; 4] =
        [Self::SolvableStates, Self::MinMoves, Self::ShortestSolutions, Self::Solutions];
    /// Those that take the boards of shortest solutions only.
    pub(crate) const SHORTEST: [Self; 2] = [Self::MinMoves, Self::ShortestSolutions];

    /// Those that take the stored graph, and come only when they are asked for.
    pub(crate) const STRUCTURE: [Self; 7] = [
        Self::Slides,
        Self::Jumps,
        Self::FatalMoves,
        Self::LongestLostPlay,
        Self::RandomWin,
        Self::SymmetryClasses,
        Self::WidestLayer,
    ];

    /// Every column, the default ones first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::DEFAULT.iter().copied().chain([Self::Rows, Self::Cols]).chain(Self::STRUCTURE)
    }

    /// The sizes and the paths.
    pub(crate) fn usual_counts() -> Columns {
        Self::SIZES.into_iter().chain(Self::PATHS).collect()
    }

    /// The column with this heading.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|column| column.name() == name)
    }

    /// Its heading in CSV, and its key in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::A => "a",
            Self::B => "b",
            Self::Gaps => "gaps",
            Self::Rules => "rules",
            Self::Arrangements => "arrangements",
            Self::States => "states",
            Self::Edges => "edges",
            Self::DeadEnds => "dead_ends",
            Self::SolvableStates => "solvable_states",
            Self::MinMoves => "min_moves",
            Self::PredictedMoves => "predicted_moves",
            Self::ShortestSolutions => "shortest_solutions",
            Self::Solutions => "solutions",
            Self::Engine => "engine",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Slides => "slides",
            Self::Jumps => "jumps",
            Self::FatalMoves => "fatal_moves",
            Self::LongestLostPlay => "longest_lost_play",
            Self::RandomWin => "random_win",
            Self::SymmetryClasses => "symmetry_classes",
            Self::WidestLayer => "widest_layer",
        }
    }

    pub(crate) fn is_text(self) -> bool {
        matches!(self, Self::Name | Self::Start | Self::Goal | Self::Rules | Self::Engine)
    }

    /// Whether it is empty for a puzzle without a solution.
    pub(crate) fn measures_a_solution(self) -> bool {
        matches!(self, Self::MinMoves | Self::Slides | Self::Jumps)
    }

    /// Whether it takes an engine, rather than a look at the puzzle.
    pub(crate) fn is_counted(self) -> bool {
        Self::SIZES.contains(&self) || Self::PATHS.contains(&self) || Self::STRUCTURE.contains(&self)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
