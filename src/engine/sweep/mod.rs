//! The sweep engine: visits every reachable board, and keeps only those with moves still to make.
//!
//! What a board's tag carries depends on the columns that are wanted:
//!
//! | Wanted | Tag |
//! | --- | --- |
//! | The sizes, and the fewest moves where a board's layer is its depth | Nothing |
//! | The fewest moves otherwise | The most moves that a path to the board has saved |
//! | Path counts | Where the board's counts are kept, in numbers of any size: see `path_rows` |
//! | Path counts that are likely to be small | The count itself, which costs next to nothing |
//!
//! A count in a tag sticks at the maximum if it gets too large. Adding never brings it down again, so a smaller count at
//! the goal is exact, however many other boards overflowed.

mod optima;
mod path_rows;
mod solutions;

use super::column::{Column, Columns};
use super::counts::{Counts, Solutions};
use super::distances::{Distances, Extent, Request};
use super::layer::{Expandable, Frontier, Layer, Layout, Narrow, Seen, Tags, Totals, Wide};
use super::method::{Estimate, Footprint, Method, check_cells, footprint_of_a_whole_search, most_states};
use crate::puzzle::{Grouping, Mirror, Model, MoveTable, Packed};
use crate::{Error, Limit, Resources, Result};
use solutions::SolutionCounter;

/// Unasked, no more boards are swept once they are known to be so many.
const MAX_KNOWN_STATES: f64 = 10e9;

pub(super) struct Sweep;

impl Method for Sweep {
    fn takes(&self, model: Model) -> Result<()> {
        check_cells(model, Packed::MAX_CELLS)
    }

    fn gives(&self, model: Model) -> Columns {
        let mut columns: Columns = Column::SIZES.into_iter().chain(Column::SHORTEST).collect();
        columns.extend((model.is_acyclic || model.is_reversible).then_some(Column::Solutions));
        columns.extend(model.is_reversible.then_some(Column::SolvableStates));
        columns
    }

    fn cost(&self, model: Model, wanted: &Columns, known: &Counts) -> Option<Estimate> {
        let states = most_states(model, known);
        let footprint = match known.states {
            None => footprint_of_a_whole_search(model),
            Some(_) if states > MAX_KNOWN_STATES => Footprint::TooLarge,
            Some(_) => Footprint::Bearable,
        };
        // The paths take a slower pass over half of the layers, and the sizes a quicker one over all.
        let wants_both = wants_sizes(wanted) && !wanted.is_subset(&Column::SIZES.into());
        Some(Estimate { seconds: 1e-3 + states * if wants_both { 1.5e-9 } else { 1e-9 }, footprint })
    }

    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let table = MoveTable::new(model, Grouping::symmetric(model.puzzle.start()));
        let sweep = Pass { model, table: &table, to_the_end: wants_sizes(wanted), resources };
        let wants_counts =
            wanted.contains(&Column::ShortestSolutions) || (wanted.contains(&Column::Solutions) && model.is_acyclic);
        let (totals, mut paths) = sweep.paths(wants_counts, wanted.contains(&Column::MinMoves))?;
        // Layers hold only the shortest of the paths that backward moves allow.
        if let Some(moves) = paths.min_moves.filter(|_| !model.is_acyclic) {
            let can_undo_a_move = model.is_reversible && moves > 1;
            paths.solutions = if moves == 0 { Some(1.into()) } else { can_undo_a_move.then_some(Solutions::Infinite) };
        }
        let sizes = totals.map(|totals| totals.sizes(model.puzzle, !paths.is_unsolvable())).unwrap_or_default();
        paths.solvable_states = paths.solvable_states.or(sizes.states.clone().filter(|_| model.is_reversible));
        Ok(sizes.or(paths))
    }

    /// Its layers hold the shortest solutions alone, and the side that must open may have none of those.
    fn cost_of_distances(&self, model: Model, request: Request) -> Option<f64> {
        let wants_shortest = matches!(request.extent, Extent::Shortest | Extent::Short) && request.first.is_none();
        (wants_shortest && !model.is_acyclic).then(|| 1e-3 + 1e-9 * most_states(model, &Counts::default()))
    }

    fn distances(&self, model: Model, _: Request, resources: &Resources) -> Result<Option<Distances>> {
        Ok(optima::distances(model.puzzle, resources)?.map(Distances::Table))
    }
}

fn wants_sizes(wanted: &Columns) -> bool {
    Column::SIZES.iter().chain([&Column::SolvableStates]).any(|column| wanted.contains(column))
}

#[derive(Clone, Copy)]
struct Pass<'t> {
    model: Model<'t>,
    table: &'t MoveTable,
    /// Whether it goes on for the sizes when the paths are known.
    to_the_end: bool,
    resources: &'t Resources,
}

impl<'t> Pass<'t> {
    /// The totals, if the pass went to the end, and at least whether there is a solution.
    fn paths(self, wants_counts: bool, wants_fewest: bool) -> Result<(Option<Totals>, Counts)> {
        let Self { model, table, .. } = self;
        // With several gaps or lengths, forward paths meet often and soon overflow a tag.
        let counts_are_few = table.is_graded() && (model.gaps() == 1 || !model.is_acyclic);
        let (shape, full_tag) = (model.puzzle.start(), Layout::new(table, Tags::Paths).full_tag());
        let savings_fit = ((model.cells() * (shape.width() + shape.height())) as u64) < full_tag;
        let tags = match (wants_counts, wants_fewest && !table.is_graded()) {
            (false, false) => Tags::Ignored,
            (false, true) if savings_fit => Tags::Savings,
            (true, _) if counts_are_few => Tags::Paths,
            _ => return self.count_solutions(),
        };
        let (goal, mut found) = (table.pack(model.puzzle.goal()), None);
        let totals = self.run::<Narrow>(tags, |layer| {
            found = layer.tag_of(goal).map(|tag| (layer.index as u64, tag));
            Ok(found.is_some())
        })?;
        let fewest = |moves| Counts { min_moves: moves, ..Counts::default() };
        Ok((
            totals,
            match (found, tags) {
                (None, _) => Counts::unsolvable(),
                (Some((layer, tag)), Tags::Paths) if tag < full_tag => {
                    Counts::of_paths(layer, tag.into(), Some(tag.into()))
                }
                (Some(_), Tags::Paths) => Self { to_the_end: false, ..self }.count_solutions()?.1,
                (Some((layer, tag)), Tags::Savings) => fewest(Some(layer + 1 - tag)),
                (Some((layer, _)), _) => fewest(table.is_graded().then_some(layer)),
            },
        ))
    }

    /// Wide entries are slower, and are needed only where the boards leave too little of a word.
    fn count_solutions(self) -> Result<(Option<Totals>, Counts)> {
        match self.count_solutions_in::<Narrow>() {
            Err(Error::Limit(Limit::BoardsAtOnce { .. })) => self.count_solutions_in::<Wide>(),
            outcome => outcome,
        }
    }

    fn count_solutions_in<E: Expandable>(self) -> Result<(Option<Totals>, Counts)> {
        let layout = Layout::new(self.table, Tags::Sources);
        let (mut counter, mut counts) =
            (Some(SolutionCounter::<E>::new(self.model, self.table, layout, self.resources)?), None);
        let totals = self.run(Tags::Sources, |layer| {
            let is_done = counter.as_mut().map_or(Ok(true), |counter| counter.enter(layer))?;
            // Its memory is given back before the sweep goes on.
            counts = counter.take_if(|_| is_done).map(|counter| counter.counts());
            Ok(is_done)
        })?;
        Ok((totals, counter.map(|counter| counter.counts()).or(counts).unwrap_or_default()))
    }

    /// Shows `is_done` each layer until it says so. Memory is about 8 bytes a board of the widest layer.
    fn run<E: Expandable>(
        self,
        tags: Tags,
        mut is_done: impl FnMut(&mut Layer<'t, E>) -> Result<bool>,
    ) -> Result<Option<Totals>> {
        let Self { model: model @ Model { puzzle, .. }, table, resources, .. } = self;
        let mirror = model.has_mirror().then(|| Mirror::new(puzzle.start(), table.grouping));
        let seen = Seen::quickest(puzzle, table.grouping, resources);
        let (mut frontier, mut done) =
            (Frontier::new(puzzle, table, Layout::new(table, tags), mirror, seen, resources), false);
        let mut sweep = || {
            while let Some(mut layer) = frontier.advance()? {
                done = done || is_done(&mut layer)?;
                if done && !self.to_the_end {
                    return Ok(None);
                } else if done {
                    frontier.ignore_tags();
                }
                frontier.queue(layer)?;
            }
            Ok(Some(frontier.totals()))
        };
        sweep().map_err(|cause: Error| cause.after(frontier.reached()))
    }
}
