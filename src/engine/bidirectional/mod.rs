//! The bidirectional engine: the shortest solutions under any rules, by a search from both ends.
//!
//! Each board has made some *headway* towards the goal, such as the pairs of pieces that have passed each other. A move
//! *wastes* what it falls short of the most that a move can make. All solutions make the same headway, so the shortest
//! are those of least waste. The engine runs Dijkstra's search by waste from both ends, and each needs to cover only half
//! of it. Dudeney's ten frogs take 55 moves, of which 45 make headway, so each end goes no further than a waste of 5.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | ball | The boards that one end reaches with no more waste than its *radius* |
//! | layer | The boards of a ball that have one depth and one waste |
//! | rim | The layers from which a move can leave the ball |
//! | bridge | The move by which a shortest solution leaves the start's ball. It lands in the goal's. |
//! | likeness | A relabelling that turns the search from the goal into that from the start, so that one ball serves both |

mod ball;
mod layer;
mod meeting;
mod optima;

use super::column::{Column, Columns, Counts};
use super::distance_table::DistanceTable;
use super::distances::{Distances, Extent, Request};
use super::kind::Engine;
use super::method::{Estimate, Footprint, Method, Unsuited, check_cells, footprint_of_a_whole_search, most_states};
use super::quantity::Solutions;
use crate::puzzle::{CodedMoves, Codes, Direction, Measure, Model, Packed, Word};
use crate::{Resources, Result};
use ball::Terms;
use meeting::BothEnds;
use optima::Optima;

pub(super) struct Bidirectional;

impl Method for Bidirectional {
    fn takes(&self, model: Model) -> Result<()> {
        codes_of(model).map(drop)
    }

    fn gives(&self, model: Model) -> Columns {
        Column::SHORTEST.into_iter().chain(model.is_reversible.then_some(Column::Solutions)).collect()
    }

    /// With forward moves alone, the other engines need no record of the boards that they have seen, and are quicker.
    fn cost(&self, model: Model, _: &Columns, known: &Counts) -> Option<Estimate> {
        let footprint = if model.is_line() { Footprint::Bearable } else { footprint_of_a_whole_search(model) };
        (!model.is_acyclic).then(|| Estimate { seconds: 1e-3 + 50e-9 * most_states(model, known).powf(0.7), footprint })
    }

    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let detail = if wanted.contains(&Column::ShortestSolutions) { Detail::Count } else { Detail::Length };
        let Some(found) = search(model, Request::new(Extent::Shortest), detail, resources)? else {
            return Ok(Counts::unsolvable());
        };
        Ok(Counts { solutions: Solutions::by_the_rules(model, found.moves), ..found.counts() })
    }

    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64> {
        if request.extent == Extent::All || request.measure == Measure::Cost {
            return None;
        }
        self.takes(model).ok()?;
        Some(self.cost(model, &Column::SHORTEST.into(), &Counts::default())?.seconds)
    }

    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>> {
        Ok(search(model, request, Detail::Table, resources)?.and_then(|found| found.table).map(Distances::Table))
    }
}

/// The codes of the puzzle's pieces, or the reason why this engine does not take it.
fn codes_of(model: Model) -> Result<Codes> {
    check_cells(model, Packed::MAX_CELLS)?;
    let unsuited = |feature| Unsuited::Wider { engine: Engine::Bidirectional, feature, puzzle: model.name().into() };
    if model.has_gaps_anywhere() {
        return Err(unsuited("a goal with its gaps anywhere").into());
    }
    Codes::of(model).ok_or_else(|| unsuited("sixteen kinds of piece").into())
}

/// What is wanted of the shortest solutions beside their length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Length,
    Count,
    Table,
}

/// The shortest solutions, in the detail that was wanted.
struct Found {
    moves: u64,
    count: Option<num_bigint::BigUint>,
    table: Option<DistanceTable>,
}

impl Found {
    fn counts(&self) -> Counts {
        Counts { min_moves: Some(self.moves), shortest_solutions: self.count.clone(), ..Counts::default() }
    }
}

/// It gives `None` if there is no solution.
fn search(model: Model, request: Request, detail: Detail, resources: &Resources) -> Result<Option<Found>> {
    let codes = codes_of(model)?;
    let search_in_a_word = if codes.bits() <= 64 { search_in::<u64> } else { search_in::<u128> };
    search_in_a_word(model, codes, request, detail, resources)
}

fn search_in<W: Word>(
    model: Model,
    codes: Codes,
    request: Request,
    detail: Detail,
    resources: &Resources,
) -> Result<Option<Found>> {
    let forward = CodedMoves::<W>::new(model, &codes, Direction::FromStart);
    let backward = CodedMoves::<W>::new(model, &codes, Direction::FromGoal);
    let terms = Terms { is_reversible: model.is_reversible, max_boards: request.max_work, resources };
    let mut ends = BothEnds::new(&forward, &backward, request.first, terms)?;
    let find = |ends: &mut BothEnds<W>| -> Result<_> {
        let Some(meeting) = ends.meet()? else { return Ok(None) };
        let mut found = Found { moves: meeting.moves as u64, count: None, table: None };
        match detail {
            Detail::Length => {}
            Detail::Count => found.count = Some(Optima::of(&meeting, ends)?.count(&backward, resources)?),
            Detail::Table => found.table = Some(Optima::of(&meeting, ends)?.into_table(codes, resources)?),
        }
        Ok(Some(found))
    };
    find(&mut ends).map_err(|cause| ends.stopped(cause, model.name()))
}
