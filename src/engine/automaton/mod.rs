//! The automaton engine: counts standard one-gap rows from a proof, without visiting their boards.
//!
//! The proof gives a generating function P/Q for each size of the graph. The count for a A's and b B's is its coefficient
//! of xᵃyᵇ, which is found in the quickest way that applies:
//!
//! | Way | Applies when | Work for one row |
//! | --- | --- | --- |
//! | The recurrence in N | a = b, and the formula is proved | A few additions, or repeated squaring to reach a distant N |
//! | Partial [`fractions`] | Each factor of Q is 1 less one or two monomials | About min(a, b) steps on long numbers |
//! | A table of all smaller coefficients | Always | A few additions an entry. The rows of a study share the table. |
//!
//! The classic rules allow all three ways. The distances 1, 2 and 3 allow only the table, whose time is cubic in N.
//!
//! Usually the proof has settled the solutions too. Otherwise [`lone_piece`] counts them where a side has at most one
//! piece, and [`walk`] elsewhere.

mod fractions;
mod lone_piece;
mod paths;
mod proved_rows;
mod size_counter;
mod staircase;
#[cfg(test)]
mod tests;
mod trinomial;
mod walk;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::column::{Column, Columns};
use super::counts::Counts;
use super::distances::{Distances, Extent, Request};
use super::kind::Engine;
use super::method::{Estimate, Footprint, Method, suited_grid};
use super::row_proof::RowProof;
use crate::proof::{self, NoProof};
use crate::puzzle::{Model, Packed, PlainGrid};
use crate::{Error, Limit, Puzzle, Resources, Result, Rules};
use proved_rows::ProvedRows;
use size_counter::{MAX_TABLE_CELLS, table_cells};

/// The puzzles that the engine takes, as a refusal names them.
const TAKES: &str = "rows A…A_B…B with forward moves";

/// One proof for each rule set of a study, sought when it is first needed.
pub(super) struct Automata {
    /// The rules and the sides of the study's one-gap rows, which share their tables.
    rows: Vec<(Rules, (usize, usize))>,
    by_rules: HashMap<Rules, Result<ProvedRows, NoProof>>,
}

impl Method for Automata {
    fn takes(&self, model: Model) -> Result<()> {
        grid_of(model)?;
        Ok(())
    }

    /// The engine leaves the paths open where no claim is proved and a walk would be long.
    fn gives(&self, _: Model) -> Columns {
        Column::usual_counts()
    }

    fn cost(&self, _: Model, _: &Columns, _: &Counts) -> Option<Estimate> {
        Some(Estimate { seconds: 0.035, footprint: Footprint::Bearable })
    }

    /// Refuses a row that is too long for a table, unless the formulas of its rules reach it. Only a proof tells.
    fn prepare(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<()> {
        let grid = grid_of(model)?;
        let sides = grid.start().sides();
        if table_cells(sides) > MAX_TABLE_CELLS && !wanted.is_empty() {
            self.rows_like(grid, resources)?.check(sides, wanted, resources)?;
        }
        Ok(())
    }

    /// The puzzle must be one of the study's.
    fn count(&mut self, model: Model, wanted: &Columns, resources: &Resources) -> Result<Counts> {
        let grid = grid_of(model)?;
        let counts = self.rows_like(grid, resources)?.count(grid.start().sides(), wanted, resources);
        if counts.as_ref().is_err_and(|error| !matches!(error, Error::Limit(_))) {
            // Its tables may be half filled, and hold memory.
            self.by_rules.remove(&grid.rules());
        }
        counts
    }

    /// Under other rules than the classic ones, a row that a search takes is searched sooner than a proof is sought.
    fn cost_of_distances(&self, model: Model, _: Request) -> Option<f64> {
        let grid = model.plain_grid()?;
        let is_worth_a_proof = grid.rules() == Rules::CLASSIC || model.cells() > Packed::MAX_CELLS;
        (is_worth_a_proof && RowProof::suits(grid.puzzle())).then_some(0.0)
    }

    fn distances(&self, model: Model, request: Request, resources: &Resources) -> Result<Option<Distances>> {
        let declined = |reason: &str| Limit::NoAutomaton { puzzle: model.name().into(), reason: reason.into() };
        let grid = suited_grid(model, |grid| RowProof::suits(grid.puzzle()), Engine::Automaton, TAKES)?;
        let row = RowProof::of(grid, resources)?.ok_or_else(|| declined("no proof was found"))?;
        if !row.proof.leads_to_goal(grid.start()) {
            return Ok(None);
        }
        let needs_lengths = match request.extent {
            Extent::All | Extent::Any => false,
            // Any solution is better than none, where no search could find a short one.
            Extent::Short => model.cells() <= Packed::MOST_CELLS,
            Extent::Shortest => true,
        };
        if needs_lengths && !row.fixes_length {
            return Err(declined("its solutions differ in length").into());
        }
        Ok(Some(Distances::Proof(row)))
    }
}

/// The puzzle as a plain grid, or the reason why this engine does not count it.
fn grid_of(model: Model) -> Result<PlainGrid> {
    suited_grid(model, |grid| model.is_acyclic && grid.one_gap_sides().is_some(), Engine::Automaton, TAKES)
}

impl Automata {
    pub(super) fn new<'p>(study: impl IntoIterator<Item = &'p Puzzle>) -> Self {
        let rows = study.into_iter().filter_map(|puzzle| Some((puzzle.rules(), puzzle.one_gap_sides()?)));
        Self { rows: rows.collect(), by_rules: HashMap::new() }
    }

    /// The study's rows that have this one's rules. It refuses if no proof is found for those.
    fn rows_like(&mut self, grid: PlainGrid, resources: &Resources) -> Result<&mut ProvedRows> {
        let rules = grid.rules();
        let rows = match self.by_rules.entry(rules) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let sides = self.rows.iter().filter(|(other, _)| *other == rules).map(|&(_, sides)| sides);
                place.insert(proof::prove(rules, resources)?.map(|proof| ProvedRows::new(proof, sides.collect())))
            }
        };
        match rows {
            Ok(rows) => Ok(rows),
            Err(reason) => {
                Err(Limit::NoAutomaton { puzzle: grid.model().name().into(), reason: reason.to_string() }.into())
            }
        }
    }
}
