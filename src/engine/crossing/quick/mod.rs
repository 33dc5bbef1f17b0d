//! Short solutions of grids that are too large for the exact search.
//!
//! The search starts from a construction, and solves one small window of it again after another, while the rest stays
//! as it is. That is a large neighbourhood search. It uses the words of the [crossing engine](super), and these:
//!
//! | Word | Meaning |
//! | --- | --- |
//! | window | Some neighbouring rows during some consecutive moves. Its first and last board and its outer cuts are fixed. |
//! | pattern | Where a row has its A's |
//! | zone | A stretch of a row in which the colours alternate |
//! | repertoire | The patterns that a row may show within a window. They are close to those that it shows now. |
//! | forecast | A guess at what a row will still cost, from the prices on its crossings |
//! | guide | A row's automaton with the forecast in its costs |
//! | beam | A search of the guides' product that keeps only the states with the best forecast |
//! | walk | A sequence of solutions, each of which differs from the last within one window |
//! | record | The shortest solution of all walks so far |
//!
//! Each window goes through these modules in turn:
//!
//! ```text
//! window ─▶ repertoire ─▶ row_graph ─▶ forecast ─▶ beam ─▶ window
//! choose    limit rows    automata     guides      a word  splice it in
//! ```
//!
//! Nothing here proves a lower bound, since a window leaves out most solutions. The exact search gets a try at that first.

mod beam;
mod forecast;
mod record;
mod repertoire;
mod row_graph;
mod row_view;
mod shorten;
mod shortlist;
#[cfg(test)]
mod tests;
mod walker;
mod window;

use std::time::Instant;

use super::alphabet::Alphabet;
use super::edge_lists::Letter;
use super::search::Search;
use crate::engine::distances::{Distances, Extent, Request};
use crate::engine::method::check_cells;
use crate::engine::route::Route;
use crate::puzzle::{Constructed, Construction, Packed, PlainGrid};
use crate::{Puzzle, Resources, Result, Rules};
use shorten::{Effort, shorten};

/// Under a deadline, the exact search gets this share of the time.
const SHARE_OF_THE_EXACT_SEARCH: f64 = 1.0 / 3.0;

/// Without a deadline, it gives up once its parts have grown to so many times their first size.
const GROWTH_OF_THE_EXACT_SEARCH: u64 = 4;

/// Whether the search takes this puzzle.
pub(crate) fn can_be_shortened(puzzle: &Puzzle) -> bool {
    let takes = |grid: PlainGrid| first_solution(grid).is_some() && grid.model().cells() <= most_cells(grid.rules());
    puzzle.plain_grid().is_some_and(takes)
}

/// The construction that the search starts from, or `None` if the search is not for this grid.
pub(super) fn first_solution(grid: PlainGrid) -> Option<Constructed> {
    let rules = grid.rules();
    if grid.model().is_line() || !rules.is_forward_only() {
        return None;
    }
    // Rules that allow more moves have solutions that look quite different. So the classic construction is a start for
    // them only where no other engine has one.
    let allows_the_classic_moves = Rules::CLASSIC.distances().all(|distance| rules.allows(distance));
    if allows_the_classic_moves && grid.model().cells() > Packed::MOST_CELLS {
        let classic = Puzzle::new(grid.start().clone(), Some(grid.goal().clone()), Rules::CLASSIC).ok()?;
        return Construction::best(&classic);
    }
    Construction::best(grid.puzzle())
}

/// Answers a request for short solutions, or for any, of a grid that has a [first solution](first_solution).
///
/// Only a grid past the limit on cells gives an error. A stop or a lack of memory gives the best solution so far.
pub(super) fn distances(grid: PlainGrid, request: Request, resources: &Resources) -> Result<Distances> {
    let first = first_solution(grid).expect("only a grid with a first solution has a cost");
    check_cells(grid.model(), most_cells(grid.rules()))?;
    let alphabet = Alphabet::with_rows_up_to(row_view::MAX_WIDTH, grid).expect("the grid has a solution");
    let mut at_least = alphabet.fewest_moves(alphabet.distance().expect("the grid has a solution"), 0);
    let mut solution = alphabet.word_of(first.moves());

    if request.extent == Extent::Short {
        match try_the_exact_search(grid, request, resources) {
            Attempt::Solved(distances) => return Ok(distances),
            Attempt::GaveUp { proved } => at_least = at_least.max(proved.unwrap_or(0)),
        }
        let effort = if resources.deadline.is_some() { Effort::unbounded() } else { Effort::BOUNDED };
        solution = shorten(&alphabet, &solution, at_least, effort, resources);
    }

    let route = Route::new(grid.puzzle(), alphabet.moves_of(&solution), at_least);
    // A grid with a construction is its own mirror image, so the same lengths are open to both sides.
    let has_wrong_opener = request.first.is_some_and(|side| route.opener() != Some(side));
    Ok(Distances::Route(if has_wrong_opener { route.mirrored() } else { route }))
}

/// One side of the grid must fit a pattern, and each move must have a letter.
fn most_cells(rules: Rules) -> usize {
    let letters_a_cell = 4 * rules.distances().count();
    row_view::MAX_WIDTH.pow(2).min(usize::from(Letter::MAX) / letters_a_cell)
}

/// How a try of the exact search ended.
enum Attempt {
    Solved(Distances),
    /// No solution has fewer moves than it has `proved`.
    GaveUp {
        proved: Option<u64>,
    },
}

fn try_the_exact_search(grid: PlainGrid, request: Request, resources: &Resources) -> Attempt {
    if grid.model().cells() > Packed::MOST_CELLS {
        return Attempt::GaveUp { proved: None };
    }
    let now = Instant::now();
    let mut share = resources.clone();
    share.deadline = resources.deadline.map(|end| now + end.duration_since(now).mul_f64(SHARE_OF_THE_EXACT_SEARCH));
    let alphabet = Alphabet::new(grid).expect("the grid has a solution");
    let mut search = Search::new(&alphabet, true, &share);
    if resources.deadline.is_none() {
        search.max_part_nodes = GROWTH_OF_THE_EXACT_SEARCH * resources.tuning.first_part_nodes;
    }
    match super::table_of_shortest(&mut search, grid, request.first) {
        Ok(Some(mut table)) => {
            table.at_least = search.at_least;
            Attempt::Solved(Distances::Table(table))
        }
        _ => Attempt::GaveUp { proved: search.at_least },
    }
}
