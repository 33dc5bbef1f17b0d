//! Every size at once: the theorem, its certificate, the formulas and the growth that they describe.

use maud::html;

use super::analysis::Analysis;
use super::layout::axis_title;
use super::section::{Outline, Section};
use crate::findings::Parameter;
use crate::output::chart::{Axis, Caption, Chart, Look, Panel, Series, Unit, plot};
use crate::output::csv_text;
use crate::output::statement::{self, scope};
use crate::proof::{Certificate, Growth, RowSizes};
use crate::{BigUint, Engine, Result, Row};

const CHART: &str = "growth";
const CERTIFICATE: &str = "certificate.json";

/// The second panel of the chart goes this far past the last enumerated N, or to this N if there is none.
const ROOM_PAST_THE_POINTS: usize = 5;
const CLOSE_UP_WITHOUT_POINTS: usize = 20;

pub(super) const THEOREM: Outline = Outline {
    id: "theorem",
    title: "Every size at once",
    compose: theorem,
    charts: &[CHART],
    other_files: &[CERTIFICATE],
};

fn theorem(analysis: &Analysis, section: &mut Section) -> Result<()> {
    let Some((proof, growth)) = &analysis.theorem else { return Ok(()) };
    section.block(html! {
        p {
            "This section covers every row with one gap under the rules " (proof.rules) ", with sides of any sizes a \
             and b. "
            "An automaton reads a board from left to right, and tells whether it can be reached."
        }
    });
    section.statements(&statement::of_proof_in_a_report(proof));
    section.block(html! {
        p {
            "The automaton, the claims and the formulas are in " a href=(CERTIFICATE) { (CERTIFICATE) } ", which "
            code { "frogswap prove --verify certificate.json" } " checks again."
        }
        h3 { "Formulas" }
    });
    for (introduction, laws) in statement::of_laws(&growth.laws) {
        section.block(html! { p { (introduction) } });
        section.statements(&laws);
    }
    section.file(CERTIFICATE, Certificate::new(proof, &growth.laws).to_json());
    section.findings = statement::headlines(proof, growth);
    section.chart(CHART, chart(analysis.rows, growth)?, table(growth)?)
}

fn table(growth: &Growth) -> Result<Vec<u8>> {
    let header = ["n", "states", "edges", "dead_ends", "solvable_states"].map(String::from);
    let lines = growth.sizes.iter().enumerate().map(|(n, RowSizes { states, edges, dead_ends, solvable_states })| {
        [&n.into(), states, edges, dead_ends, solvable_states].map(BigUint::to_string)
    });
    csv_text([header].into_iter().chain(lines))
}

/// The whole range, and beside it the start, where the enumerated points can be told apart.
fn chart(rows: &[Row], growth: &Growth) -> Result<Chart> {
    let enumerated = enumerated_rows(rows);
    let largest_enumerated = enumerated.iter().map(|&(n, _)| n).max();
    let close_up = largest_enumerated.map_or(CLOSE_UP_WITHOUT_POINTS, |n| Growth::LAST.min(n + ROOM_PAST_THE_POINTS));
    let sentences = vec![
        "The lines are exact counts from the proved automaton. The points are this study’s enumerations, where it has any.".into(),
        "Rows with N pieces a side, and one gap.".into(),
        scope::under(rows[0].puzzle.rules()) + ".",
    ];
    let title = format!("Growth up to N = {}, and a closer look at the start", Growth::LAST);
    plot(Caption { title, sentences }, &[panel(growth, &[], Growth::LAST), panel(growth, &enumerated, close_up)])
}

/// Those of a study's one-gap rows that have N pieces a side and that a search counted, each with its N.
fn enumerated_rows(rows: &[Row]) -> Vec<(usize, &Row)> {
    let mut enumerated = Vec::new();
    for row in rows {
        let was_searched = !row.engines.is_empty() && !row.engines.contains(&Engine::Automaton);
        let (a, b) = row.puzzle.start().sides();
        if was_searched && a == b {
            enumerated.push((a, row));
        }
    }
    enumerated
}

/// The sizes from N = 1 to `last` as lines, with the enumerated ones as points on them.
fn panel(growth: &Growth, enumerated: &[(usize, &Row)], last: usize) -> Panel {
    let line = |name: &str, look, value: fn(&RowSizes) -> &BigUint| {
        let points = (1..=last).map(|n| (n as f64, Some(value(&growth.sizes[n]).into()))).collect();
        Series { markers: false, ..Series::new(name, look, points) }
    };
    let mut points = Vec::new();
    for &(n, Row { counts, .. }) in enumerated {
        for count in [&counts.states, &counts.dead_ends, &counts.solvable_states] {
            points.push((n as f64, count.as_ref().map(Into::into)));
        }
    }
    let series = vec![
        line("states", Look::nth(0), |sizes| &sizes.states),
        line("dead ends", Look::nth(1), |sizes| &sizes.dead_ends),
        line("solvable", Look::nth(2), |sizes| &sizes.solvable_states),
        Series { line: false, ..Series::new("enumerated", Look::PLAIN, points) },
    ];
    Panel::new(Axis::whole(axis_title(Parameter::N), 0, last as u64), Unit::new("boards", 0), series)
}
