//! What an engine gives.

use num_bigint::BigUint;

use super::column::Column;
pub(super) use super::quantity::Solutions;
use super::quantity::{Chance, INFINITE, PlayLength};

/// Exact counts from finished computations. `None` stands for one that is undefined, or that was
/// not established.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Boards reachable from the start, the start included.
    pub states: Option<BigUint>,
    /// Legal moves from those boards, the goal's included.
    pub edges: Option<BigUint>,
    /// Reachable boards with no move, the goal excepted.
    pub dead_ends: Option<BigUint>,
    /// Reachable boards from which the goal can be reached, the goal included.
    pub solvable_states: Option<BigUint>,
    /// The length of a shortest solution.
    pub min_moves: Option<u64>,
    /// Solutions of that length; 0 if there is none.
    pub shortest_solutions: Option<BigUint>,
    /// Move sequences that end on first reaching the goal.
    pub solutions: Option<Solutions>,
    /// The slides of the solution that [`solve`](crate::solve) gives.
    pub slides: Option<u64>,
    /// The jumps of that solution.
    pub jumps: Option<u64>,
    /// Moves from a solvable board other than the goal to one that is not solvable.
    pub fatal_moves: Option<BigUint>,
    /// The most moves that can follow a fatal move, if there is one.
    pub longest_lost_play: Option<PlayLength>,
    /// The chance that moves chosen uniformly among the legal ones reach the goal, if all go forward.
    pub random_win: Option<Chance>,
    /// Reachable boards, counting a board and its mirror image (reversed, colours swapped) once.
    pub symmetry_classes: Option<BigUint>,
    /// The most boards that are the same number of moves from the start.
    pub widest_layer: Option<BigUint>,
}

impl Counts {
    /// The paths of a puzzle without a solution.
    pub(super) fn unsolvable() -> Self {
        let (none, solutions) = (Some(BigUint::ZERO), Some(0.into()));
        Self { solvable_states: none.clone(), shortest_solutions: none, solutions, ..Self::default() }
    }

    pub(super) fn of_paths(min_moves: u64, shortest: BigUint, solutions: Option<Solutions>) -> Self {
        Self { min_moves: Some(min_moves), shortest_solutions: Some(shortest), solutions, ..Self::default() }
    }

    /// The counts that hold only this value, as a row writes it. `None` if the column takes no
    /// engine, or the text is no value of it.
    pub fn read(column: Column, text: &str) -> Option<Self> {
        let (mut counts, is_infinite) = (Self::default(), text == INFINITE);
        let (count, moves) = (|| text.parse::<BigUint>().ok(), || text.parse::<u64>().ok());
        match column {
            Column::States => counts.states = Some(count()?),
            Column::Edges => counts.edges = Some(count()?),
            Column::DeadEnds => counts.dead_ends = Some(count()?),
            Column::SolvableStates => counts.solvable_states = Some(count()?),
            Column::MinMoves => counts.min_moves = Some(moves()?),
            Column::ShortestSolutions => counts.shortest_solutions = Some(count()?),
            Column::Solutions if is_infinite => counts.solutions = Some(Solutions::Infinite),
            Column::Solutions => counts.solutions = Some(Solutions::Finite(count()?)),
            Column::Slides => counts.slides = Some(moves()?),
            Column::Jumps => counts.jumps = Some(moves()?),
            Column::FatalMoves => counts.fatal_moves = Some(count()?),
            Column::LongestLostPlay if is_infinite => counts.longest_lost_play = Some(PlayLength::Infinite),
            Column::LongestLostPlay => counts.longest_lost_play = Some(PlayLength::Finite(moves()?)),
            Column::RandomWin => {
                let (above, below) = text.split_once('/').unwrap_or((text, "1"));
                counts.random_win = Some(Chance::new(above.parse().ok()?, below.parse().ok()?)?);
            }
            Column::SymmetryClasses => counts.symmetry_classes = Some(count()?),
            Column::WidestLayer => counts.widest_layer = Some(count()?),
            _ => return None,
        }
        Some(counts)
    }

    /// Whether the goal is known to be out of reach.
    pub fn is_unsolvable(&self) -> bool {
        let ways = [
            self.shortest_solutions.as_ref(),
            self.solvable_states.as_ref(),
            self.solutions.as_ref().and_then(Solutions::finite),
        ];
        ways.contains(&Some(&BigUint::ZERO))
    }

    /// These counts, and the others where these have none.
    pub(crate) fn or(self, others: Self) -> Self {
        Self {
            states: self.states.or(others.states),
            edges: self.edges.or(others.edges),
            dead_ends: self.dead_ends.or(others.dead_ends),
            solvable_states: self.solvable_states.or(others.solvable_states),
            min_moves: self.min_moves.or(others.min_moves),
            shortest_solutions: self.shortest_solutions.or(others.shortest_solutions),
            solutions: self.solutions.or(others.solutions),
            slides: self.slides.or(others.slides),
            jumps: self.jumps.or(others.jumps),
            fatal_moves: self.fatal_moves.or(others.fatal_moves),
            longest_lost_play: self.longest_lost_play.or(others.longest_lost_play),
            random_win: self.random_win.or(others.random_win),
            symmetry_classes: self.symmetry_classes.or(others.symmetry_classes),
            widest_layer: self.widest_layer.or(others.widest_layer),
        }
    }
}
