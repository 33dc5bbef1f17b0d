//! The crossing engine: the shortest solutions of a one-gap puzzle, from the moves that cross between its rows.
//!
//! Cut the board between two rows. The gap is on one side at a time, and nothing changes on the other meanwhile. So
//! the sides affect each other only through the moves across the cut, and few pieces have to cross. The board is
//! transposed first if that makes them fewer.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | letter, word | A move of the puzzle, and a sequence of moves |
//! | crossing sequence | The letters of a solution that cross one cut, in order |
//! | cost | A solution's waste: by how much its moves fall short of the longest. Least cost is fewest moves. |
//! | part | Some neighbouring rows, as a weighted automaton of all that they can do if the others play along |
//! | summary | The minimal automaton of a side's least cost for each crossing sequence. It is exact, and far smaller. |
//! | chain | Parts that make up the board. Their least costs add up to a lower bound. |
//! | price | A cost that is moved across a cut, to raise that bound |
//! | excess, slack | What a word costs above the bound, and the most that a search allows |
//! | join | The search of the chain's product, which stores only the handovers |
//! | host, visit | The part that the gap is in, and the moves within that part until the gap leaves it |
//! | handover | A state in which the gap has just entered a part |
//!
//! Write `AA_BB` from the top down, and cut below its first cell. That cell must send its A down and get a B, so its
//! crossing sequences are these, with the waste that it pays:
//!
//! ```text
//! A slides out, B slides in    2
//! A slides out, B jumps in     1
//! A jumps out,  B slides in    1
//! A jumps out,  B jumps in     0
//! ```
//!
//! Its summary has three nodes, with two edges from each to the next. The engine multiplies a summary by the next row,
//! sums the product up again, and so on from both edges, until that gets too dear. It then joins what is left.
//!
//! Where that is out of reach, [`quick`] finds short solutions with the same automata and prices.

mod alphabet;
mod automaton;
mod chain;
mod crossing_index;
mod edge_lists;
mod join;
mod node_queue;
mod optima;
mod prices;
mod product;
mod quick;
mod row;
mod search;
mod summary;
#[cfg(test)]
mod tests;
mod weighing;

use super::column::{Column, Columns, Counts};
use super::distance_table::DistanceTable;
use super::distances::{Distances, Extent, Request};
use super::kind::Engine;
use super::method::{Estimate, Footprint, Method, check_cells, most_states, suited_grid};
use crate::puzzle::{Model, Packed, PlainGrid};
use crate::{Piece, Resources, Result};
use alphabet::Alphabet;
pub(crate) use quick::can_be_shortened;
use search::{Search, Shortest};

/// The next square, 11×11, takes many minutes and gigabytes for its lower bound alone.
const WIDEST_SQUARE_SOLVED: usize = 9;

pub(super) struct Crossing;

impl Method for Crossing {
    fn takes(&self, model: Model) -> Result<()> {
        grid_of(model)?;
        Ok(())
    }

    fn gives(&self, _: Model) -> Columns {
        Column::SHORTEST.into()
    }

    /// It gains by its bound, which is idle where all solutions are equally long, and by short crossing sequences.
    fn cost(&self, model: Model, _: &Columns, known: &Counts) -> Option<Estimate> {
        let grid = model.plain_grid()?;
        if model.is_graded || Alphabet::new(grid).is_some_and(|alphabet| !alphabet.has_short_sequences()) {
            return None;
        }
        let start = grid.start();
        let is_too_wide = start.width().min(start.height()) > WIDEST_SQUARE_SOLVED;
        let footprint = if is_too_wide { Footprint::LikelyTooLarge } else { Footprint::Bearable };
        Some(Estimate { seconds: 3e-3 + 30e-9 * most_states(model, known).powf(0.4), footprint })
    }

    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let grid = grid_of(model)?;
        let wants_count = wanted.contains(&Column::ShortestSolutions);
        let halved = can_halve(grid);
        let Some(alphabet) = Alphabet::new(grid) else { return Ok(Counts::unsolvable()) };
        let shortest = Search::new(&alphabet, wants_count, resources).run(halved.then_some(Piece::A))?;
        let Some(Shortest { moves, words }) = shortest else { return Ok(Counts::unsolvable()) };
        let count = words.map(|words| optima::count(&words, resources)).transpose()?;
        Ok(Counts {
            min_moves: Some(moves),
            shortest_solutions: count.map(|count| count << u8::from(halved)),
            ..Counts::default()
        })
    }

    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64> {
        match request.extent {
            Extent::All => None,
            // The exact search cannot keep to a bound on its work.
            Extent::Shortest if request.max_work < u64::MAX => None,
            Extent::Shortest => {
                self.takes(model).ok()?;
                Some(self.cost(model, &Column::SHORTEST.into(), &Counts::default())?.seconds)
            }
            // A construction is an answer at once, and all further work is optional.
            Extent::Short | Extent::Any => quick::first_solution(model.plain_grid()?).map(|_| 0.0),
        }
    }

    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>> {
        if request.extent == Extent::Shortest {
            return Ok(distances(grid_of(model)?, request, resources)?.map(Distances::Table));
        }
        let grid = model.plain_grid().expect("only a grid has a cost");
        quick::distances(grid, request, resources).map(Some)
    }
}

/// The puzzle as a plain grid, or the reason why this engine does not take it.
fn grid_of(model: Model) -> Result<PlainGrid> {
    let suits = model.is_acyclic && model.gaps() == 1;
    let grid = suited_grid(model, |_| suits, Engine::Crossing, "puzzles with one gap and forward moves")?;
    check_cells(model, Packed::MOST_CELLS)?;
    Ok(grid)
}

/// The boards of the shortest solutions, or `None` if there is no solution.
fn distances(grid: PlainGrid, request: Request, resources: &Resources) -> Result<Option<DistanceTable>> {
    let Some(alphabet) = Alphabet::new(grid) else { return Ok(None) };
    table_of_shortest(&mut Search::new(&alphabet, true, resources), grid, request.first)
}

/// Runs a search that keeps its words, for the solutions in which the side `first` opens.
fn table_of_shortest(search: &mut Search, grid: PlainGrid, first: Option<Piece>) -> Result<Option<DistanceTable>> {
    let halved = first.is_none() && can_halve(grid);
    let Some(Shortest { moves, words }) = search.run(first.or(halved.then_some(Piece::A)))? else { return Ok(None) };
    optima::distances(&words.expect("they were asked for"), moves, search.alphabet, halved, search.resources).map(Some)
}

/// Whether the solutions that B opens are the mirror images of those that A opens, and need no search.
fn can_halve(grid: PlainGrid) -> bool {
    grid.model().has_mirror() && grid.start() != grid.goal()
}
