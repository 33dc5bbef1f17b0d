//! The table of columns. An entry gives a column its variant, its heading and its line of help. A counted column
//! also gets a field of [`Counts`].

use std::collections::BTreeSet;
use std::fmt;

use num_bigint::BigUint;

use super::kind::Engine;
use super::quantity::{Chance, PlayLength, Quantity, Solutions, Value};
use super::stop::Bounds;
use crate::puzzle::balls_moves;
use crate::{Cell, Puzzle};
use Source::{Bound, Counted, CountedIf, OfASolution, OfThePuzzle, Text};

pub(crate) type Columns = BTreeSet<Column>;

/// Where a column's value comes from.
pub(super) enum Source {
    Text(fn(&Puzzle, &[Engine]) -> Option<String>),
    /// It is a number that a look at the puzzle gives.
    OfThePuzzle(fn(&Puzzle) -> Option<BigUint>),
    /// An engine counts it.
    Counted,
    /// An engine counts it, unless the puzzle has no solution.
    OfASolution,
    /// An engine counts it, unless this shows it to be undefined.
    CountedIf(fn(&Puzzle, &Counts) -> bool),
    /// It is a bound on the fewest moves, which a count that was cut short may leave.
    Bound(fn(Bounds) -> Option<u64>),
    /// It says whether there is a solution, as any count of them shows.
    Solvable,
    /// It names the limit that cut the count short.
    Stop,
}

macro_rules! columns {
    ($(#[doc = $doc:literal] $variant:ident $name:ident $(: $type:ty)? = $source:expr;)+) => {
        /// One thing to know about a puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Column {
            $(#[doc = $doc] $variant,)+
        }

        impl Column {
            const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its heading in CSV, and its key in JSON.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($name),)+ }
            }

            /// What it holds, in a sentence or two.
            pub(crate) fn meaning(self) -> &'static str {
                match self { $(Self::$variant => $doc.trim_start(),)+ }
            }

            pub(super) fn source(self) -> Source {
                match self { $(Self::$variant => $source,)+ }
            }
        }

        /// Exact counts from finished computations. `None` stands for one that is undefined, or that was
        /// not established.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Counts {
            $($(#[doc = $doc] pub $name: Option<$type>,)?)+
        }

        impl Counts {
            /// The counts that hold only this value, as a row writes it. `None` if the column takes no
            /// engine, or the text is no value of it.
            pub fn read(column: Column, text: &str) -> Option<Self> {
                match column {
                    $($(Column::$variant => Some(Self { $name: Some(<$type>::read(text)?), ..Self::default() }),)?)+
                    _ => None,
                }
            }

            pub(super) fn get(&self, column: Column) -> Option<Value> {
                match column {
                    $($(Column::$variant => self.$name.as_ref().map(<$type>::value),)?)+
                    _ => None,
                }
            }

            /// These counts, and the others where these have none.
            pub(crate) fn or(self, others: Self) -> Self {
                Self { $($($name: Option::<$type>::or(self.$name, others.$name),)?)+ }
            }
        }
    };
}

// The order is part of the released interface, so a new column goes last.
columns! {
    /// The puzzle's name.
    Name name = Text(|puzzle, _| Some(puzzle.name().into()));
    /// The starting board.
    Start start = Text(|puzzle, _| Some(puzzle.start().to_string()));
    /// The board to reach.
    Goal goal = Text(|puzzle, _| Some(puzzle.goal().to_string()));
    /// The number of A pieces, which move right or down.
    A a = OfThePuzzle(|puzzle| Some(puzzle.start().count(Cell::A).into()));
    /// The number of B pieces, which move left or up.
    B b = OfThePuzzle(|puzzle| Some(puzzle.start().count(Cell::B).into()));
    /// The number of gaps.
    Gaps gaps = OfThePuzzle(|puzzle| Some(puzzle.start().count(Cell::Gap).into()));
    /// The rules.
    Rules rules = Text(|puzzle, _| Some(puzzle.rules().to_string()));
    /// All ways to place the pieces, reachable or not.
    Arrangements arrangements = OfThePuzzle(|puzzle| Some(puzzle.arrangements()));
    /// Boards reachable from the start, the start included.
    States states: BigUint = Counted;
    /// Legal moves from all reachable boards, the goal included.
    Edges edges: BigUint = Counted;
    /// Reachable boards with no move, other than the goal.
    DeadEnds dead_ends: BigUint = Counted;
    /// Reachable boards from which the goal can be reached, the goal included.
    SolvableStates solvable_states: BigUint = Counted;
    /// The fewest moves that solve the puzzle.
    MinMoves min_moves: u64 = OfASolution;
    /// The textbook's prediction of the fewest moves on a row: ab + gaps·(a + b).
    PredictedMoves predicted_moves = OfThePuzzle(|puzzle| puzzle.plain_grid()?.predicted_moves().map(Into::into));
    /// Solutions with the fewest moves; 0 if there is none.
    ShortestSolutions shortest_solutions: BigUint = Counted;
    /// Solutions of any length. A solution ends when it first reaches the goal.
    Solutions solutions: Solutions = Counted;
    /// The engines that counted this row.
    Engine engine = Text(|_, engines| engines.iter().map(Engine::to_string).reduce(|x, y| format!("{x}+{y}")));
    /// The number of rows on the board.
    Rows rows = OfThePuzzle(|puzzle| Some(puzzle.start().height().into()));
    /// The number of columns on the board.
    Cols cols = OfThePuzzle(|puzzle| Some(puzzle.start().width().into()));
    /// The slides in the solution that `solve` gives.
    Slides slides: u64 = OfASolution;
    /// The jumps in the solution that `solve` gives.
    Jumps jumps: u64 = OfASolution;
    /// Moves that lose a game which could still be won. Moves from the goal do not count.
    FatalMoves fatal_moves: BigUint = Counted;
    /// The most moves that can follow a fatal move, if there is one.
    LongestLostPlay longest_lost_play: PlayLength = CountedIf(|_, counts| counts.fatal_moves != Some(BigUint::ZERO));
    /// The chance that random legal moves reach the goal; empty with backward moves or on a ring.
    RandomWin random_win: Chance = CountedIf(|puzzle, _| puzzle.model().is_acyclic);
    /// Reachable boards, counting a board and its mirror image (reversed, colours swapped) once.
    SymmetryClasses symmetry_classes: BigUint = Counted;
    /// The most boards that are the same number of moves from the start.
    WidestLayer widest_layer: BigUint = Counted;
    /// The moves in a longest solution.
    MaxMoves max_moves: PlayLength = OfASolution;
    /// The moves in the construction from Rouse Ball's book, on classic grids with one gap.
    BallMoves ball_moves = OfThePuzzle(|puzzle| balls_moves(puzzle).map(Into::into));
    /// A proved lower bound on the fewest moves.
    MinMovesAtLeast min_moves_at_least = Bound(|bounds| bounds.at_least);
    /// An upper bound on the fewest moves, from a solution that was found or a construction.
    MinMovesAtMost min_moves_at_most = Bound(|bounds| bounds.at_most);
    /// Why the row was not finished: `time`, `memory`, `size` or `interrupted`.
    Stopped stopped = Source::Stop;
    /// Whether there is a solution: `yes` or `no`.
    Solvable solvable = Source::Solvable;
    /// The number of pieces a side; empty if the sides differ.
    N n = OfThePuzzle(|puzzle| Some(puzzle.start().sides()).filter(|(a, b)| a == b).map(|(a, _)| a.into()));
    /// The cost of a cheapest solution, where moves have costs.
    MinCost min_cost: u64 = CountedIf(|puzzle, counts| puzzle.rules().has_costs() && !counts.is_unsolvable());
    /// Solutions with the least cost; 0 if there is none.
    CheapestSolutions cheapest_solutions: BigUint = CountedIf(|puzzle, _| puzzle.rules().has_costs());
}

impl Column {
    /// The columns of `frogswap count`, in its order.
    pub const DEFAULT: &[Self] = Self::ALL.split_at(Self::Engine as usize + 1).0;

    /// The counts that take every reachable board.
    pub(crate) const SIZES: [Self; 3] = [Self::States, Self::Edges, Self::DeadEnds];
    /// Those that take the solvable boards only.
    pub(crate) const PATHS: [Self; 4] =
        [Self::SolvableStates, Self::MinMoves, Self::ShortestSolutions, Self::Solutions];
    /// Those that take the boards of shortest solutions only.
    pub(crate) const SHORTEST: [Self; 2] = [Self::MinMoves, Self::ShortestSolutions];

    /// Those that only a puzzle with costs has.
    pub(crate) const CHEAPEST: [Self; 2] = [Self::MinCost, Self::CheapestSolutions];

    /// Those by which a report tells why a puzzle is hard.
    pub(crate) const STRUCTURE: [Self; 7] = [
        Self::Slides,
        Self::Jumps,
        Self::FatalMoves,
        Self::LongestLostPlay,
        Self::RandomWin,
        Self::SymmetryClasses,
        Self::WidestLayer,
    ];

    /// The [default columns](Self::DEFAULT), and after them those of costs if any of the puzzles has costs.
    pub fn defaults_for(puzzles: &[Puzzle]) -> Vec<Self> {
        let mut columns = Self::DEFAULT.to_vec();
        if puzzles.iter().any(|puzzle| puzzle.rules().has_costs()) {
            columns.extend(Self::CHEAPEST);
        }
        columns
    }

    /// Every column, the default ones first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// The sizes and the paths.
    pub(crate) fn usual_counts() -> Columns {
        Self::SIZES.into_iter().chain(Self::PATHS).collect()
    }

    /// The column with this heading.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|column| column.name() == name)
    }

    pub(crate) fn is_text(self) -> bool {
        matches!(self.source(), Text(_) | Source::Solvable | Source::Stop)
    }

    /// Whether it is empty for a puzzle without a solution.
    pub(crate) fn measures_a_solution(self) -> bool {
        matches!(self.source(), OfASolution | Bound(_))
    }

    /// Whether it takes an engine, rather than a look at the puzzle.
    pub(crate) fn is_counted(self) -> bool {
        matches!(self.source(), Counted | OfASolution | CountedIf(_))
    }

    /// The counted column that settles this one, if it takes any counting.
    pub(crate) fn settled_by(self) -> Option<Self> {
        match self.source() {
            Bound(_) | Source::Solvable => Some(Self::MinMoves),
            _ => self.is_counted().then_some(self),
        }
    }

    /// Whether counting it shows if there is a solution.
    pub(crate) fn seeks_solutions(self) -> bool {
        let is_of_the_boards =
            Self::SIZES.contains(&self) || [Self::SymmetryClasses, Self::WidestLayer].contains(&self);
        self.settled_by().is_some() && !is_of_the_boards
    }

    /// Those of the columns that take any counting.
    pub(crate) fn needing_an_engine(columns: &[Self]) -> Columns {
        let counted: Columns = columns.iter().copied().filter(|column| column.settled_by().is_some()).collect();
        // Without a count to name an engine for, the question is which one counts them all.
        if counted.is_empty() && columns.contains(&Self::Engine) { Self::usual_counts() } else { counted }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
