//! Chooses the engines for a request. It runs none, and looks at nothing of the machine.

use num_bigint::BigUint;

use super::column::{Column, Columns};
use super::kind::Engine;
use super::{automaton, graph, sweep};
use crate::{Puzzle, Result};

/// The graph is stored for up to this many boards.
const MAX_GRAPH_STATES: u64 = 30_000_000;

/// Path columns that an automaton leaves open are swept for, up to this many boards.
const MAX_STATES_SWEPT_FOR_PATHS: u64 = 10_000_000_000;

/// What has been found out about a puzzle for the sake of its plan.
#[derive(Default)]
pub(super) struct Known {
    pub(super) states: Option<BigUint>,
    /// Whether its rules have a proof, once one was sought.
    pub(super) has_proof: Option<bool>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Plan {
    /// The choice depends on the size: get that from this engine, and plan again.
    Measure(Engine),
    /// Ask each engine in turn for those of its columns that are still open.
    Count(Vec<(Engine, Columns)>),
}

fn takes(engine: Engine, puzzle: &Puzzle) -> Result<()> {
    match engine {
        Engine::Auto => Ok(()),
        Engine::Graph => graph::takes(puzzle),
        Engine::Sweep => sweep::takes(puzzle),
        Engine::Automaton => automaton::takes(puzzle),
    }
}

/// The columns that an engine is sure to settle for a puzzle that it takes.
pub(super) fn gives(engine: Engine, puzzle: &Puzzle) -> Columns {
    match engine {
        Engine::Auto => Columns::new(),
        Engine::Graph => graph::gives(),
        Engine::Sweep => sweep::gives(puzzle),
        Engine::Automaton => automaton::gives(),
    }
}

/// `wanted` holds counted columns only. A puzzle that no engine takes is refused with nothing known.
pub(super) fn plan(puzzle: &Puzzle, choice: Engine, wanted: &Columns, known: &Known) -> Result<Plan> {
    let by = |engine| Ok(Plan::Count(vec![(engine, wanted.clone())]));
    if choice != Engine::Auto || wanted.is_empty() {
        return takes(choice, puzzle).and_then(|()| by(choice));
    }
    if let Err(too_wide) = takes(Engine::Sweep, puzzle) {
        return if automaton::suits(puzzle) {
            takes(Engine::Automaton, puzzle).and_then(|()| by(Engine::Automaton))
        } else {
            Err(too_wide)
        };
    }

    let needs_graph = !wanted.is_subset(&gives(Engine::Sweep, puzzle)) || wanted.is_superset(&Column::usual_counts());
    let arrangements = puzzle.arrangements();
    let fits_graph = *known.states.as_ref().unwrap_or(&arrangements) <= MAX_GRAPH_STATES.into();
    let may_have_proof = known.has_proof.is_none() && takes(Engine::Automaton, puzzle).is_ok();
    if fits_graph && needs_graph {
        by(Engine::Graph)
    } else if known.has_proof == Some(true) {
        let paths = &(wanted & &gives(Engine::Sweep, puzzle)) - &gives(Engine::Automaton, puzzle);
        let may_sweep = !paths.is_empty() && known.states <= Some(MAX_STATES_SWEPT_FOR_PATHS.into());
        let sweep = may_sweep.then_some((Engine::Sweep, paths));
        Ok(Plan::Count([(Engine::Automaton, wanted.clone())].into_iter().chain(sweep).collect()))
    } else if !fits_graph && may_have_proof {
        Ok(Plan::Measure(Engine::Automaton))
    } else if needs_graph && known.states.is_none() {
        Ok(Plan::Measure(Engine::Sweep))
    } else {
        by(Engine::Sweep)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    /// Every step of the plan, for a puzzle that turns out to have this size and a proof or none.
    fn steps(puzzle: &Puzzle, wanted: &[Column], states: u64, has_proof: bool) -> String {
        let (wanted, mut known, mut steps) = (wanted.iter().copied().collect(), Known::default(), String::new());
        loop {
            match plan(puzzle, Engine::Auto, &wanted, &known).unwrap() {
                Plan::Count(jobs) => {
                    let engines: Vec<_> = jobs.iter().map(|(engine, _)| engine.to_string()).collect();
                    return steps + &engines.join("+");
                }
                Plan::Measure(engine) => {
                    steps += &format!("{engine}? ");
                    if engine == Engine::Automaton {
                        known.has_proof = Some(has_proof);
                    }
                    if engine != Engine::Automaton || has_proof {
                        known.states = Some(states.into());
                    }
                }
            }
        }
    }

    fn row(n: usize, gaps: usize, rules: Rules) -> Puzzle {
        Puzzle::row(n, n, gaps, rules).unwrap()
    }

    #[test]
    fn every_column_comes_from_the_graph_as_long_as_that_is_small() {
        let all = Vec::from_iter(Column::usual_counts());
        for (n, states, has_proof, expected) in [
            (3, 72, true, "graph"),
            (15, 760_788, true, "automaton? graph"),
            (15, 30_000_001, true, "automaton? automaton+sweep"),
            (20, 30_000_000, true, "automaton? graph"),
            (20, 10_000_000_001, true, "automaton? automaton"),
            (20, 30_000_000, false, "automaton? sweep? graph"),
            (20, 30_000_001, false, "automaton? sweep? sweep"),
            (1000, u64::MAX, true, "automaton"),
        ] {
            assert_eq!(steps(&row(n, 1, Rules::CLASSIC), &all, states, has_proof), expected, "N = {n}, {states}");
        }
    }

    #[test]
    fn fewer_columns_take_cheaper_engines() {
        use Column::{SolvableStates, States};
        for (puzzle, wanted, expected) in [
            (row(3, 1, Rules::CLASSIC), &[States][..], "sweep"),
            (row(15, 1, Rules::CLASSIC), &[States], "automaton? automaton"),
            (row(27, 1, Rules::CLASSIC), &[States], "automaton? automaton"),
            (row(3, 1, Rules::BACK_SLIDE), &[States, SolvableStates], "graph"),
            (row(3, 1, Rules::REVERSIBLE), &[States, SolvableStates], "sweep"),
        ] {
            assert_eq!(steps(&puzzle, wanted, 1000, true), expected, "{}", puzzle.name());
        }
    }

    #[test]
    fn a_puzzle_that_no_engine_takes_is_refused_unless_nothing_is_counted() {
        let wide = row(100, 2, Rules::CLASSIC);
        let planned =
            |wanted: &[Column]| plan(&wide, Engine::Auto, &wanted.iter().copied().collect(), &Known::default());
        assert!(matches!(planned(&[Column::States]), Err(crate::Error::Limit(_))));
        assert!(planned(&[]).is_ok());
    }
}
