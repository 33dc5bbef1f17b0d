//! All that a report works out beyond its rows. The sections only draw it.

use super::candidates::{self, Drawable};
use crate::engine::{Depth, DetailedView, SolutionLengths, View};
use crate::findings::{Conjecture, Findings, prove_fits};
use crate::output::picture::gather_for_drawing;
use crate::output::statement::scope;
use crate::proof::Growth;
use crate::{Column, Engine, Error, Move, MoveGraph, Proof, Puzzle, Resources, Result, Row, Rules, Study};

/// The neighbours of a study go up to this many pieces a side.
pub(super) const MAX_SIDE: usize = 6;

/// What the page says of its own making.
pub(crate) struct Origin {
    pub(crate) command: String,
    /// How many puzzles were asked for.
    pub(crate) planned: usize,
    /// The rows come from shards of a study, whose other shards have this many puzzles.
    pub(crate) in_missing_shards: usize,
    /// This many rows were read rather than counted.
    pub(crate) rows_read: usize,
    /// They were read from the files with these names, if there are any.
    pub(crate) sources: Vec<String>,
    /// Why the report is not whole, if it is not.
    pub(crate) stopped: Option<Error>,
}

impl Origin {
    /// The page names only the first cause.
    pub(super) fn note_stop(&mut self, cause: Error) {
        self.stopped.get_or_insert(cause);
    }

    /// A part of the report, unless it was stopped.
    fn if_finished<T>(&mut self, part: Result<Option<T>>) -> Option<T> {
        part.unwrap_or_else(|cause| {
            self.note_stop(cause);
            None
        })
    }
}

/// Each part is `None` where it does not apply to these rows, or could not be finished.
pub(crate) struct Analysis<'r> {
    pub(super) rows: &'r [Row],
    pub(super) columns: &'r [Column],
    pub(crate) findings: Findings<'r>,
    pub(super) example: Option<Example<'r>>,
    /// One puzzle's boards, by their depth from the start.
    pub(super) depths: Option<(&'r Row, Vec<Depth>)>,
    /// One puzzle's solutions, by their length.
    pub(super) lengths: Option<(&'r Row, SolutionLengths)>,
    /// The smallest rows with [`Column::STRUCTURE`], for a study that has none of those columns.
    pub(super) structure: Option<Vec<Row>>,
    pub(super) neighbours: Option<Neighbours>,
    pub(super) theorem: Option<(Proof, Growth)>,
}

/// A puzzle that is small enough to draw.
pub(super) struct Example<'r> {
    pub(super) row: &'r Row,
    pub(super) graph: DetailedView,
    /// Its first two shortest solutions, or the cheapest where moves have costs.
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
    /// `rows` must not be empty. A part that cannot be finished is left out, and `origin` gets the
    /// cause, so that the rows are never lost.
    pub(crate) fn of(
        rows: &'r [Row],
        columns: &'r [Column],
        conjectures: &'r [Conjecture],
        origin: &mut Origin,
        resources: &Resources,
    ) -> Self {
        // Someone who chose columns gets no others.
        let rows_to_extend = if Column::DEFAULT.iter().all(|column| columns.contains(column)) { rows } else { &[] };
        let lacks_structure = !Column::STRUCTURE.iter().any(|column| columns.contains(column));
        let were_just_counted = origin.sources.is_empty();
        let find_example = || example(rows, resources);
        let find_depths = || depths(rows, were_just_counted, resources);
        let find_structure = || if lacks_structure { structure(rows_to_extend, resources) } else { Ok(None) };
        let find_neighbours = || neighbours(rows_to_extend, resources);
        let find_theorem = || theorem(rows, resources);
        let ((example, depths), (structure, neighbours, theorem)) =
            rayon::join(|| (find_example(), find_depths()), || (find_structure(), find_neighbours(), find_theorem()));
        // A part may have lacked memory only because another held it, so one that failed is tried again alone.
        let mut analysis = Self {
            rows,
            columns,
            findings: Findings::of(rows, columns, conjectures),
            example: origin.if_finished(example.or_else(|_| find_example())),
            depths: origin.if_finished(depths.or_else(|_| find_depths())),
            lengths: origin.if_finished(lengths(rows, resources)),
            structure: origin.if_finished(structure.or_else(|_| find_structure())),
            neighbours: origin.if_finished(neighbours.or_else(|_| find_neighbours())),
            theorem: origin.if_finished(theorem.or_else(|_| find_theorem())),
        };
        // The theorem's own section gives its formulas, so a fit of the same counts would only repeat one.
        let laws = analysis.theorem.as_ref().map_or(&[][..], |(_, growth)| &growth.laws);
        let has_formula = |(_, size)| laws.iter().any(|law| law.size == size && law.formula.is_some());
        analysis.findings.fits.retain(|fit| !fit.provable().is_some_and(has_formula));
        prove_fits(&mut analysis.findings.fits, resources);
        analysis
    }

    /// What the findings call the puzzle of one of the study's own rows.
    pub(super) fn name_of(&self, row: &Row) -> String {
        let design = &self.findings.design;
        let point = design.points.iter().find(|point| std::ptr::eq(point.row, row));
        scope::name(design, point.expect("the row is one of the study's"))
    }
}

impl Drawable<'_> {
    /// Gives `None` if the graph is larger than its row says.
    fn graph(self, resources: &Resources) -> Result<Option<MoveGraph>> {
        MoveGraph::build_within(self.row.puzzle.model(), self.boards, resources)
    }
}

fn whole_graph<'r>(choice: Option<Drawable<'r>>, resources: &Resources) -> Result<Option<(&'r Row, View)>> {
    let Some(candidate) = choice else { return Ok(None) };
    let Some(graph) = candidate.graph(resources)? else { return Ok(None) };
    Ok(Some((candidate.row, View::new(graph, None, resources)?)))
}

fn example<'r>(rows: &'r [Row], resources: &Resources) -> Result<Option<Example<'r>>> {
    let Some((row, view)) = whole_graph(candidates::to_draw(rows), resources)? else { return Ok(None) };
    let solutions = match crate::solve(&row.puzzle, resources)? {
        Some(solution) => gather_for_drawing(&row.puzzle, solution, 2)?,
        None => Vec::new(),
    };
    Ok(Some(Example { row, graph: view.detailed()?, solutions }))
}

fn depths<'r>(
    rows: &'r [Row],
    were_just_counted: bool,
    resources: &Resources,
) -> Result<Option<(&'r Row, Vec<Depth>)>> {
    let choice = candidates::to_profile(rows, were_just_counted);
    let Some((row, view)) = whole_graph(choice, resources)? else { return Ok(None) };
    Ok(Some((row, view.by_depth()?)))
}

fn lengths<'r>(rows: &'r [Row], resources: &Resources) -> Result<Option<(&'r Row, SolutionLengths)>> {
    let Some(Drawable { row, boards }) = candidates::to_count_by_length(rows) else { return Ok(None) };
    Ok(SolutionLengths::of(&row.puzzle, boards, resources)?.map(|lengths| (row, lengths)))
}

fn structure(rows: &[Row], resources: &Resources) -> Result<Option<Vec<Row>>> {
    let mut analysed = Vec::new();
    for candidate in candidates::to_analyse(rows) {
        let Some(graph) = candidate.graph(resources)? else { continue };
        let counts = candidate.row.counts.clone().or(graph.structure(resources)?);
        analysed.push(Row { counts, engines: vec![Engine::Graph], ..Row::new(&candidate.row.puzzle) });
    }
    Ok((!analysed.is_empty()).then_some(analysed))
}

/// Only a range of N on one-gap rows under a preset has neighbours.
fn neighbours(rows: &[Row], resources: &Resources) -> Result<Option<Neighbours>> {
    let [first, _, ..] = rows else { return Ok(None) };
    let rules = first.puzzle.rules();
    let belongs = |row: &Row| row.puzzle.rules() == rules && row.puzzle.one_gap_sides().is_some_and(|(a, b)| a == b);
    if rules.preset_name().is_none() || !rows.iter().all(belongs) {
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

/// Only a study of one-gap rows under one rule set can have a theorem.
fn theorem(rows: &[Row], resources: &Resources) -> Result<Option<(Proof, Growth)>> {
    let rules = rows[0].puzzle.rules();
    if !rows.iter().all(|row| row.puzzle.one_gap_sides().is_some() && row.puzzle.rules() == rules) {
        return Ok(None);
    }
    let Ok(proof) = crate::prove(rules, resources)? else { return Ok(None) };
    let growth = Growth::of(&proof, resources)?;
    Ok(Some((proof, growth)))
}
