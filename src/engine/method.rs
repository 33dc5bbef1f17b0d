//! What an engine declares about itself, so that a plan can choose and join engines that know nothing of each other.

use num_traits::ToPrimitive;

use super::column::{Columns, Counts};
use super::distances::{Distances, Request};
use super::kind::Engine;
use crate::error::InputFault;
use crate::puzzle::{Model, Packed, PlainGrid};
use crate::text::shorten;
use crate::{Limit, Resources, Result};

/// A search that must see a fair share of more arrangements than these is not expected to end.
const MOST_ARRANGEMENTS_SEARCHED: f64 = 1e13;

/// An engine's way to count, and to find distances. One value serves all puzzles of a study.
pub(super) trait Method: Send + Sync {
    /// Refuses to count a puzzle of the wrong kind, or with too many cells.
    fn takes(&self, model: Model) -> Result<()>;

    /// The columns that it is expected to settle, for a puzzle that it takes.
    fn gives(&self, model: Model) -> Columns;

    /// What some of those columns would cost. `known` holds what was counted of the puzzle so far.
    /// It is `None` if the engine is not to be chosen unasked.
    fn cost(&self, model: Model, wanted: &Columns, known: &Counts) -> Option<Estimate>;

    /// Refuses what only some work can show to be past a limit.
    fn prepare(&mut self, _: Model, _: &Columns, _: &Resources) -> Result<()> {
        Ok(())
    }

    /// A puzzle without a solution gives [`Counts::unsolvable`], since a count that is `None` stays open.
    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts>;

    /// About how many seconds it would take to answer the request, or `None` if it answers none of this kind.
    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64>;

    /// Answers a request that has a [cost](Self::cost_of_distances). It gives `None` if there is no solution.
    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>>;
}

/// An engine's guess at a job, made from the puzzle alone.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// It takes about this long on two cores.
    pub(super) seconds: f64,
    pub(super) footprint: Footprint,
}

/// How much memory a job is expected to take.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Footprint {
    /// Nothing says that it is too much.
    Bearable,
    /// It takes so many bytes for each reachable board.
    BytesPerState(f64),
    /// It is more than any machine has, unless the puzzle is far smaller than it looks.
    LikelyTooLarge,
    /// What is known of the puzzle shows that the job would not end.
    TooLarge,
}

/// The states if they are known, and else the arrangements, which are at least as many.
pub(super) fn most_states(model: Model, known: &Counts) -> f64 {
    match &known.states {
        Some(states) => states.to_f64().unwrap_or(f64::MAX),
        None if model.cells() > Packed::MOST_CELLS => f64::MAX,
        None => model.rough_arrangements(),
    }
}

/// The footprint of a job that sees every board, or every solvable one, of a puzzle whose states are not known.
///
/// Forward moves on a line reach very few of the arrangements. Other puzzles usually reach a fair share.
pub(super) fn footprint_of_a_whole_search(model: Model) -> Footprint {
    let is_sparse = model.is_acyclic && model.is_line();
    if is_sparse || most_states(model, &Counts::default()) <= MOST_ARRANGEMENTS_SEARCHED {
        Footprint::Bearable
    } else {
        Footprint::LikelyTooLarge
    }
}

/// A puzzle of a kind that the chosen engine does not take at any size.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unsuited {
    #[error("the {engine} engine cannot count {puzzle}: it counts only {takes}")]
    OtherGrid { engine: Engine, takes: &'static str, puzzle: String },
    #[error("the {engine} engine does not apply to {feature}, which {} has", shorten(puzzle, 40))]
    Wider { engine: Engine, feature: &'static str, puzzle: String },
}

impl InputFault for Unsuited {}

/// The puzzle as a plain grid, if it is one and `suits` the engine. Otherwise the error says what the engine `takes`.
pub(super) fn suited_grid<'p>(
    model: Model<'p>,
    suits: impl FnOnce(&PlainGrid) -> bool,
    engine: Engine,
    takes: &'static str,
) -> Result<PlainGrid<'p>> {
    let puzzle = || model.name().into();
    if let Some(feature) = model.wider_feature() {
        return Err(Unsuited::Wider { engine, feature, puzzle: puzzle() }.into());
    }
    model.plain_grid().filter(suits).ok_or_else(|| Unsuited::OtherGrid { engine, takes, puzzle: puzzle() }.into())
}

/// Refuses a board that a search cannot pack.
pub(super) fn check_cells(model: Model, limit: usize) -> Result<()> {
    if model.cells() > limit {
        return Err(Limit::SearchedCells { puzzle: model.name().into(), cells: model.cells(), limit }.into());
    }
    Ok(model.check_kinds()?)
}
