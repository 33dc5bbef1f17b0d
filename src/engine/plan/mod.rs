//! The planner: the one place that chooses engines, from what each declares of itself.
//!
//! Counts may take several engines, one job each: see `schedule`. Distances take one. Either way the cheapest
//! engine goes first, and another takes over if that one meets a limit.

mod schedule;
#[cfg(test)]
mod tests;

pub(super) use schedule::{Effort, Schedule};

use super::automaton::Automata;
use super::bidirectional::Bidirectional;
use super::column::{Column, Columns, Counts};
use super::crossing::Crossing;
use super::distances::{Distances, Request};
use super::graph::Graph;
use super::guided::Guided;
use super::kind::Engine;
use super::method::{Footprint, Method, most_states};
use super::sweep::Sweep;
use crate::puzzle::Model;
use crate::{Error, Limit, Puzzle, Resources, Result};

/// Where one engine ran out of memory, another that is expected to take longer than this would only fill it again.
const LONGEST_TAKEOVER_SECONDS: f64 = 600.0;

/// The engines of one study, in the order in which a row names them.
pub(super) struct Planner(Vec<(Engine, Box<dyn Method>)>);

impl Planner {
    pub(super) fn new<'p>(study: impl IntoIterator<Item = &'p Puzzle>) -> Self {
        Self(vec![
            (Engine::Graph, Box::new(Graph)),
            (Engine::Automaton, Box::new(Automata::new(study))),
            (Engine::Sweep, Box::new(Sweep)),
            (Engine::Guided, Box::new(Guided::default())),
            (Engine::Crossing, Box::new(Crossing)),
            (Engine::Bidirectional, Box::new(Bidirectional)),
        ])
    }

    pub(super) fn place_of(&self, engine: Engine) -> usize {
        self.0.iter().position(|(other, _)| *other == engine).expect("every engine but auto has a method")
    }

    pub(super) fn method(&self, engine: Engine) -> &dyn Method {
        self.0[self.place_of(engine)].1.as_ref()
    }

    pub(super) fn method_mut(&mut self, engine: Engine) -> &mut dyn Method {
        let place = self.place_of(engine);
        self.0[place].1.as_mut()
    }

    /// The engines that can count this puzzle.
    fn taking(&self, model: Model) -> impl Iterator<Item = (Engine, &dyn Method)> {
        let all = self.0.iter().map(|(engine, method)| (*engine, method.as_ref()));
        all.filter(move |(_, method)| method.takes(model).is_ok())
    }

    /// Refuses a puzzle of which no engine can count any of the columns. That may take an engine some preparation.
    pub(super) fn check_limits(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<()> {
        let is_served = self.taking(model).any(|(_, method)| !wanted.is_disjoint(&method.gives(model)));
        if !is_served && !wanted.is_empty() {
            return Err(self.refusal(model, wanted));
        }
        for (_, method) in self.0.iter_mut().filter(|(_, method)| method.takes(model).is_ok()) {
            method.prepare(model, wanted, resources)?;
        }
        Ok(())
    }

    /// Why no engine gives these columns. It names the most cells that an engine for all of them takes.
    fn refusal(&self, model: Model, wanted: &Columns) -> Error {
        let cells_taken = |refusal: &Error| match refusal {
            Error::Limit(Limit::SearchedCells { limit, .. }) => *limit,
            // A limit says more than that an engine is for other puzzles.
            Error::Limit(_) => 1,
            _ => 0,
        };
        let suitable = self.0.iter().filter(|(_, method)| wanted.is_subset(&method.gives(model)));
        let refusals = suitable.filter_map(|(_, method)| method.takes(model).err());
        refusals.max_by_key(cells_taken).expect("the graph gives every column of a puzzle that it takes")
    }

    /// Why the schedule had no job, or only a trial, for this column.
    pub(super) fn why_not_counted(&self, model: Model, column: Column, known: &Counts) -> Error {
        let wanted = Columns::from([column]);
        let giving = self.taking(model).filter(|(_, method)| method.gives(model).contains(&column));
        let estimates = giving.filter_map(|(engine, method)| Some((engine, method.cost(model, &wanted, known)?)));
        let too_large = estimates.filter(|(_, estimate)| estimate.footprint != Footprint::Bearable);
        let Some((engine, estimate)) = too_large.min_by(|(_, x), (_, y)| x.seconds.total_cmp(&y.seconds)) else {
            return self.refusal(model, &wanted);
        };
        let bytes = match estimate.footprint {
            Footprint::BytesPerState(bytes) if known.states.is_some() => {
                Some((bytes * most_states(model, known)) as u64)
            }
            _ => None,
        };
        Limit::OutOfReach { puzzle: model.name().into(), engine: engine.name(), bytes }.into()
    }

    /// The answer to a request, and the engine that gave it. If every engine fails, it is the failure of the first.
    pub(super) fn distances(
        &self,
        model: Model,
        request: Request,
        resources: &Resources,
    ) -> (Engine, Result<Option<Distances>>) {
        let mut offers = Vec::new();
        for (engine, method) in &self.0 {
            if let Some(seconds) = method.cost_of_distances(model, request) {
                offers.push((seconds, *engine));
            }
        }
        offers.sort_by(|(x, _), (y, _)| x.total_cmp(y));

        let mut first_failure = None;
        for (seconds, engine) in offers {
            if first_failure.is_some() && seconds > LONGEST_TAKEOVER_SECONDS {
                break;
            }
            match self.method(engine).distances(model, request, resources) {
                Err(Error::Limit(Limit::NoAutomaton { .. })) => {}
                Err(error) if error.lacks_memory() => first_failure = first_failure.or(Some((engine, error))),
                answer => return (engine, answer.map_err(|error| without_one_sided_bound(error, request))),
            }
        }
        let (engine, error) = first_failure.expect("a search answers every request");
        (engine, Err(without_one_sided_bound(error, request)))
    }
}

/// A search in which one side must open has ruled out none of the other side's solutions.
fn without_one_sided_bound(error: Error, request: Request) -> Error {
    if request.first.is_some() { error.having_proved(None) } else { error }
}
