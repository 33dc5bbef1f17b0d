//! The jobs that count one puzzle's columns. Each is chosen when the one before has ended, since that one may leave a
//! column open, or tell what the next would cost.

use super::{LONGEST_TAKEOVER_SECONDS, Planner};
use crate::engine::column::{Column, Columns, Counts};
use crate::engine::kind::Engine;
use crate::engine::method::{Footprint, Method, most_states};
use crate::puzzle::Model;

/// A job of this length may well be stopped, so whatever is far cheaper is counted before it.
const LONG_JOB_SECONDS: f64 = 1.0;
const FAR_CHEAPER: f64 = 10.0;

/// The default study is made on the graph up to this many states.
const MOST_STATES_OF_A_PREFERRED_GRAPH: f64 = 30e6;
/// Up to this many arrangements, the graph is done before two other engines would be.
const FEW_ARRANGEMENTS: f64 = 1e6;

/// One engine's share of a puzzle's columns.
#[derive(Clone)]
pub(in crate::engine) struct Job {
    pub(in crate::engine) engine: Engine,
    pub(in crate::engine) columns: Columns,
    pub(in crate::engine) effort: Effort,
    seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Effort {
    /// The job may use all of the memory.
    Full,
    /// The job is not expected to fit, so it gets only enough memory to finish a puzzle that merely looks large.
    Trial,
    /// Whether the job fits depends on the states, which are to be counted first.
    AfterStates,
}

impl Job {
    pub(in crate::engine) fn is_long(&self) -> bool {
        self.effort != Effort::Full || self.seconds >= LONG_JOB_SECONDS
    }

    fn is_far_cheaper_than(&self, other: &Self) -> bool {
        // A job that will succeed goes before a trial, as long as it is no dearer.
        let least_gain = if other.effort == Effort::Trial { 1.0 } else { FAR_CHEAPER };
        self.effort == Effort::Full && self.seconds * least_gain <= other.seconds
    }
}

/// What the planner remembers while it works on one puzzle.
pub(in crate::engine) struct Schedule<'p> {
    model: Model<'p>,
    memory_limit: u64,
    /// These ran to their end or were refused, so their engines have no more to say about their columns.
    ended: Vec<Job>,
    /// These ran out of memory.
    exhausted: Vec<Job>,
}

/// Some jobs that do not overlap.
#[derive(Default)]
struct Plan {
    jobs: Vec<Job>,
    columns_settled: usize,
    seconds: f64,
}

impl Plan {
    fn is_better_than(&self, other: &Self) -> bool {
        let settles_as_many = self.columns_settled == other.columns_settled;
        self.columns_settled > other.columns_settled || (settles_as_many && self.seconds < other.seconds)
    }
}

impl<'p> Schedule<'p> {
    pub(in crate::engine) fn new(model: Model<'p>, memory_limit: u64) -> Self {
        Self { model, memory_limit, ended: Vec::new(), exhausted: Vec::new() }
    }

    pub(in crate::engine) fn note_end(&mut self, job: Job) {
        self.ended.push(job);
    }

    pub(in crate::engine) fn note_lack_of_memory(&mut self, job: Job) {
        self.exhausted.push(job);
    }

    /// The job to run now, or `None` if no engine is worth trying for any of the open columns.
    pub(in crate::engine) fn next_job(&self, planner: &Planner, open: &Columns, known: &Counts) -> Option<Job> {
        let engines = planner.taking(self.model).collect();
        let mut offers = Offers { schedule: self, engines, known, states_job: None };
        if known.states.is_none() {
            offers.states_job = cheapest(offers.all(&Columns::from([Column::States])));
        }
        let job = offers.preferred_graph_job(open).or_else(|| offers.first_of_the_best_plan(open))?;
        if job.effort == Effort::AfterStates { offers.states_job } else { Some(job) }
    }
}

/// What the engines offer to do, given what is known now.
struct Offers<'a> {
    schedule: &'a Schedule<'a>,
    engines: Vec<(Engine, &'a dyn Method)>,
    known: &'a Counts,
    /// The job that would count the states, while they are not known.
    states_job: Option<Job>,
}

impl Offers<'_> {
    /// The graph, where it is preferred to quicker engines: the default study is the enumeration that its report shows.
    /// If the graph may be too large for that, this gives the job that counts the states.
    fn preferred_graph_job(&self, open: &Columns) -> Option<Job> {
        let (model, unknown) = (self.schedule.model, Counts::default());
        let sides = model.plain_grid().and_then(|grid| grid.one_gap_sides());
        let is_of_the_default_study = model.is_acyclic && sides.is_some_and(|(a, b)| a == b);
        let is_preferred = is_of_the_default_study || most_states(model, &unknown) <= FEW_ARRANGEMENTS;
        let wants_the_usual =
            Column::usual_counts().iter().all(|usual| *usual == Column::States || open.contains(usual));
        if !is_preferred || !wants_the_usual {
            return None;
        }
        let &(engine, method) = self.engines.iter().find(|(engine, _)| *engine == Engine::Graph)?;
        let job = self.offer(engine, method, open.clone())?;
        if most_states(model, self.known) <= MOST_STATES_OF_A_PREFERRED_GRAPH {
            Some(job)
        } else {
            self.states_job.clone()
        }
    }

    fn first_of_the_best_plan(&self, open: &Columns) -> Option<Job> {
        let first = cheapest(self.best_plan(&self.engines, open).jobs)?;
        if !first.is_long() {
            return Some(first);
        }
        let far_cheaper = self.all(open).into_iter().filter(|job| job.is_far_cheaper_than(&first));
        cheapest(far_cheaper.collect()).or(Some(first))
    }

    /// Tries every order in which the engines could each take as many of the open columns as they can.
    fn best_plan(&self, engines: &[(Engine, &dyn Method)], open: &Columns) -> Plan {
        let mut best = Plan::default();
        for (index, &(engine, method)) in engines.iter().enumerate() {
            let Some(job) = self.of_engine(engine, method, open).next() else { continue };
            let others = [&engines[..index], &engines[index + 1..]].concat();
            let mut plan = self.best_plan(&others, &(open - &job.columns));
            plan.columns_settled += job.columns.len();
            plan.seconds += job.seconds;
            plan.jobs.push(job);
            if plan.is_better_than(&best) {
                best = plan;
            }
        }
        best
    }

    fn all(&self, open: &Columns) -> Vec<Job> {
        self.engines.iter().flat_map(|&(engine, method)| self.of_engine(engine, method, open)).collect()
    }

    /// The jobs for all the open columns that an engine gives, and then for the parts of them that may cost less.
    fn of_engine(&self, engine: Engine, method: &dyn Method, open: &Columns) -> impl Iterator<Item = Job> {
        let mut whole = open & &method.gives(self.schedule.model);
        for ended in self.schedule.ended.iter().filter(|ended| ended.engine == engine) {
            whole = &whole - &ended.columns;
        }
        let sizes = &whole & &Column::SIZES.into();
        let shortest = &whole & &Column::SHORTEST.into();
        let parts = [whole, sizes, shortest].into_iter().filter(|columns| !columns.is_empty());
        parts.filter_map(move |columns| self.offer(engine, method, columns))
    }

    fn offer(&self, engine: Engine, method: &dyn Method, columns: Columns) -> Option<Job> {
        let estimate = method.cost(self.schedule.model, &columns, self.known)?;
        let mut job = Job { engine, columns, effort: self.effort_for(estimate.footprint)?, seconds: estimate.seconds };
        for failed in self.schedule.exhausted.iter().filter(|failed| failed.engine == engine) {
            let is_lighter = job.columns.len() < failed.columns.len() && job.seconds < failed.seconds;
            if !is_lighter {
                return None;
            }
        }
        let takes_over = self.schedule.exhausted.iter().any(|failed| !failed.columns.is_disjoint(&job.columns));
        if takes_over && job.effort == Effort::Full && job.seconds > LONGEST_TAKEOVER_SECONDS {
            job.effort = Effort::Trial;
        }
        Some(job)
    }

    /// `None` for a job that is not worth a try.
    fn effort_for(&self, footprint: Footprint) -> Option<Effort> {
        let Schedule { model, memory_limit, .. } = *self.schedule;
        match footprint {
            Footprint::Bearable => Some(Effort::Full),
            Footprint::BytesPerState(bytes) if bytes * most_states(model, self.known) <= memory_limit as f64 => {
                Some(Effort::Full)
            }
            Footprint::BytesPerState(_) if self.states_job.is_some() => Some(Effort::AfterStates),
            Footprint::LikelyTooLarge => Some(Effort::Trial),
            Footprint::BytesPerState(_) | Footprint::TooLarge => None,
        }
    }
}

/// A trial comes after every job that is expected to succeed.
fn cheapest(jobs: Vec<Job>) -> Option<Job> {
    let is_trial = |job: &Job| job.effort == Effort::Trial;
    jobs.into_iter().min_by(|x, y| is_trial(x).cmp(&is_trial(y)).then(x.seconds.total_cmp(&y.seconds)))
}
