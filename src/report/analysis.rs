//! All that a report works out beyond its rows. The sections only draw it.

use crate::engine::{Depth, DetailedView, Finding, View};
use crate::output::picture::gather_for_drawing;
use crate::play::first_solution;
use crate::proof::Growth;
use crate::puzzle::Packed;
use crate::{BigUint, Column, Engine, Error, Move, MoveGraph, Proof, Puzzle, Resources, Result, Row, Rules, Study};

/// A graph that fits a page: classic N=3 has 72 boards, and N=4 has 195.
const BOARDS_ON_A_PAGE: u32 = 150;
/// Without such a graph, one of up to this size is drawn and the reader scrolls.
const BOARDS_WITH_SCROLLING: u32 = 500;
/// A graph that is built a second time without being noticed.
const BOARDS_REBUILT_QUICKLY: u32 = 1_000_000;
/// The neighbours of a study go up to this many pieces a side.
pub(super) const MAX_SIDE: usize = 6;

/// Each part is `None` where it does not apply to these rows, or could not be finished.
pub(crate) struct Analysis<'r> {
    pub(super) rows: &'r [Row],
    pub(super) columns: &'r [Column],
    pub(super) findings: Vec<Finding<'r>>,
    pub(super) example: Option<Example<'r>>,
    pub(super) depths: Option<(&'r Row, Vec<Depth>)>,
    pub(super) neighbours: Option<Neighbours>,
    pub(super) theorem: Option<(Proof, Growth)>,
}

/// A puzzle that is small enough to draw.
pub(super) struct Example<'r> {
    pub(super) row: &'r Row,
    pub(super) graph: DetailedView,
    /// Its first two shortest ones.
    pub(super) solutions: Vec<Vec<Move>>,
}

/// The small puzzles around a range of N.
pub(super) struct Neighbours {
    /// Every pair of sides, under the study's rules.
    pub(super) sides: Vec<Row>,
    /// Every N under each preset in turn.
    pub(super) presets: Vec<Row>,
}

impl<'r> Analysis<'r> {
    /// `rows` must not be empty. A part that cannot be finished is left out, and `stopped` gets the
    /// cause, so that the rows are never lost.
    pub(crate) fn of(
        rows: &'r [Row],
        columns: &'r [Column],
        stopped: &mut Option<Error>,
        resources: &Resources,
    ) -> Self {
        fn finished<T>(part: Result<Option<T>>, stopped: &mut Option<Error>) -> Option<T> {
            part.map_err(|cause| stopped.get_or_insert(cause)).ok().flatten()
        }
        let ((example, depths), (neighbours, theorem)) = rayon::join(
            || (example(rows, resources), depths(rows, resources)),
            || (neighbours(rows, resources), theorem(rows, resources)),
        );
        Self {
            rows,
            columns,
            findings: Finding::all(rows, columns),
            example: finished(example, stopped),
            depths: finished(depths, stopped),
            neighbours: finished(neighbours, stopped),
            theorem: finished(theorem, stopped),
        }
    }
}

/// Of the puzzles that are `tolerable`, the largest with up to `ideal` boards, or else the smallest.
fn closest_to(ideal: u32, rows: &[Row], tolerable: impl Fn(&Row, &BigUint) -> bool) -> Option<&Row> {
    let searchable = rows.iter().filter(|row| row.puzzle.start().cells().len() <= Packed::MAX_CELLS);
    let sized = searchable.filter_map(|row| Some((row, row.counts.states.as_ref()?)));
    let candidates: Vec<_> = sized.filter(|&(row, states)| tolerable(row, states)).collect();
    let largest =
        candidates.iter().rev().filter(|(_, states)| **states <= ideal.into()).max_by_key(|(_, states)| states);
    largest.or_else(|| candidates.iter().min_by_key(|(_, states)| states)).map(|&(row, _)| row)
}

fn whole_graph(row: &Row, resources: &Resources) -> Result<View> {
    View::new(MoveGraph::build(&row.puzzle, resources)?, None, resources)
}

fn example<'r>(rows: &'r [Row], resources: &Resources) -> Result<Option<Example<'r>>> {
    let Some(row) = closest_to(BOARDS_ON_A_PAGE, rows, |_, states| *states <= BOARDS_WITH_SCROLLING.into()) else {
        return Ok(None);
    };
    let solutions = match first_solution(&row.puzzle, resources)? {
        Some(solution) => gather_for_drawing(&row.puzzle, solution, 2)?,
        None => Vec::new(),
    };
    Ok(Some(Example { row, graph: whole_graph(row, resources)?.detailed()?, solutions }))
}

fn depths<'r>(rows: &'r [Row], resources: &Resources) -> Result<Option<(&'r Row, Vec<Depth>)>> {
    let fits =
        |row: &Row, states: &BigUint| row.engines == [Engine::Graph] || *states <= (BOARDS_REBUILT_QUICKLY / 10).into();
    let Some(row) = closest_to(BOARDS_REBUILT_QUICKLY, rows, fits) else { return Ok(None) };
    Ok(Some((row, whole_graph(row, resources)?.by_depth()?)))
}

/// Only a range of N on one-gap rows under a preset has neighbours.
fn neighbours(rows: &[Row], resources: &Resources) -> Result<Option<Neighbours>> {
    let rules = rows[0].puzzle.rules();
    let belongs = |row: &Row| row.puzzle.rules() == rules && row.puzzle.one_gap_sides().is_some_and(|(a, b)| a == b);
    if rows.len() == 1 || rules.preset_name().is_none() || !rows.iter().all(belongs) {
        return Ok(None);
    }
    let count = |(a, b, rules)| Study::one(&Puzzle::row(a, b, 1, rules)?, Column::DEFAULT, Engine::Graph, resources);
    let sides = (1..=MAX_SIDE).flat_map(|a| (1..=MAX_SIDE).map(move |b| (a, b, rules)));
    let presets = Rules::PRESETS.iter().flat_map(|&(_, rules)| (1..=MAX_SIDE).map(move |n| (n, n, rules)));
    Ok(Some(Neighbours {
        sides: sides.map(count).collect::<Result<_>>()?,
        presets: presets.map(count).collect::<Result<_>>()?,
    }))
}

/// For a study of one-gap rows under one rule set that has a proof.
fn theorem(rows: &[Row], resources: &Resources) -> Result<Option<(Proof, Growth)>> {
    let rules = rows[0].puzzle.rules();
    if !rows.iter().all(|row| row.puzzle.one_gap_sides().is_some() && row.puzzle.rules() == rules) {
        return Ok(None);
    }
    let Ok(proof) = crate::prove(rules, resources)? else { return Ok(None) };
    let growth = Growth::of(&proof, resources)?;
    Ok(Some((proof, growth)))
}
