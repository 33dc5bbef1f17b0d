//! Draws some numbers of every row in the way that the study's parameters call for: along the one that
//! varies, with a line for each value of the others, as heat maps, or by name.

use super::canvas::Canvas;
use super::layout::{FigureLayout, axis_title, heading};
use super::measure::{Claim, Measure};
use super::section::{Kind, Section};
use crate::Result;
use crate::findings::{Design, Evidence, Number, Parameter, Point, Slice};
use crate::output::chart::{Heading, Map, MapSide, Mark, Panel, Tile, Unit, heat_maps, plot};
use crate::output::statement::scope;
use crate::text::counted;

const MAX_MAPS: usize = 12;
/// A difference of up to this many digits is drawn on a linear scale.
pub(super) const EXCESS_DIGITS: u32 = 3;

pub(super) struct Figure<'a> {
    /// The name of its files, without their ending.
    pub(super) stem: &'a str,
    pub(super) title: &'a str,
    /// Several measures in one panel share it.
    pub(super) unit: Unit<'a>,
    /// The most important comes first: there is room for two beside several lines, and for one on a heat map.
    pub(super) measures: Vec<Measure>,
    /// They are about the first measure.
    pub(super) claims: Vec<Claim<'a>>,
}

impl Figure<'_> {
    /// Adds nothing if no measure has a value. `table` is the file that holds the values.
    pub(super) fn add_to(mut self, section: &mut Section, design: &Design, table: &str) -> Result<()> {
        if !self.measures.first().is_some_and(Measure::has_values) {
            self.claims.clear();
        }
        self.measures.retain(Measure::has_values);
        if self.measures.is_empty() {
            return Ok(());
        }
        let (heading, layout) = (heading(design, self.title), FigureLayout::of(design));
        let svg = if let FigureLayout::Maps { edges, slices } = &layout {
            self.measures.truncate(1);
            self.maps(heading, design, *edges, slices)?
        } else {
            let canvas = Canvas { design, layout: &layout };
            if canvas.lines().len() > 1 {
                self.measures.truncate(2);
                self.measures.dedup_by(|second, first| second.values == first.values);
            }
            plot(&heading, &self.panels(&canvas))?
        };
        section.picture(Kind::Chart, self.stem, svg, &self.caption(), &[table])
    }

    fn caption(&self) -> String {
        let mut sentences: Vec<_> = self.measures.iter().map(|measure| measure.meaning).collect();
        if self.measures[0].values.contains(&Some(Number::NoSolution)) {
            sentences.push("A puzzle without a solution is shown as “none”.");
        }
        sentences.join(" ")
    }

    /// The measures share a panel unless there are several lines. Each formula that is ever off adds a panel that shows by how much.
    fn panels(&self, canvas: &Canvas) -> Vec<Panel> {
        let measures_a_panel = if canvas.lines().len() > 1 { 1 } else { self.measures.len() };
        let mut panels = Vec::new();
        for (number, measures) in self.measures.chunks(measures_a_panel).enumerate() {
            let claims = if number == 0 { &self.claims[..] } else { &[] };
            panels.push(self.panel(canvas, measures, claims));
        }
        for (index, claim) in self.claims.iter().enumerate() {
            let excess = self.measures[0].excess_over(&claim.formula);
            if excess.values.iter().flatten().any(|excess| *excess != Number::whole(0)) {
                let mut series = canvas.counted(&excess, 0, true);
                series.extend(canvas.marks(claim, index, &[&excess]));
                panels.push(canvas.panel(Unit::new(&excess.name, EXCESS_DIGITS), series));
            }
        }
        panels
    }

    /// The claims' curves lie at the bottom, the measures on them, and the outlines of counterexamples on top.
    fn panel(&self, canvas: &Canvas, measures: &[Measure], claims: &[Claim]) -> Panel {
        let mut series = Vec::new();
        for (index, claim) in claims.iter().enumerate() {
            series.push(canvas.curve(&claim.formula, index));
        }
        for (index, measure) in measures.iter().enumerate() {
            // A line through the points would hide a curve that they lie on.
            let is_joined = index > 0 || claims.is_empty();
            series.extend(canvas.counted(measure, index, is_joined));
        }
        for (index, claim) in claims.iter().enumerate() {
            series.extend(canvas.marks(claim, index, &[&measures[0], &claim.formula]));
        }
        let name = if let [only] = measures { &only.name } else { self.unit.name };
        canvas.panel(Unit { name, ..self.unit }, series)
    }

    /// Each claim has maps of its own, so that a frame is never in doubt.
    fn maps(&self, mut heading: Heading, design: &Design, edges: [Parameter; 2], slices: &[Slice]) -> Result<String> {
        let measure = &self.measures[0];
        let claims = if self.claims.is_empty() { vec![None] } else { self.claims.iter().map(Some).collect() };
        let shown = slices.len().min(MAX_MAPS.div_ceil(claims.len()));
        let mut maps = Vec::new();
        for claim in claims {
            let tile = |point: &Point| Tile {
                at: edges.map(|edge| point.at(edge)),
                number: measure.at(point),
                mark: claim.and_then(|claim| match claim.evidence.holds_for(point) {
                    Some(holds) => (!holds).then_some(Mark::Counterexample),
                    None => Some(Mark::Untested),
                }),
            };
            // Only the first map of a claim has the key to its frames.
            let mut notes = claim.map(key_to_frames).unwrap_or_default();
            for slice in &slices[..shown] {
                notes.push(scope::label(design, &slice.fixed));
                maps.push(Map { notes: std::mem::take(&mut notes), tiles: slice.points.iter().map(tile).collect() });
            }
        }
        if shown < slices.len() {
            heading.notes.push(format!("These are the first {shown} of {} maps.", slices.len()));
        }
        let edges = edges.map(|edge| MapSide { title: axis_title(edge).into(), values: design.values(edge).into() });
        heat_maps(&heading, &edges, Unit { name: &measure.name, ..self.unit }, &maps)
    }
}

fn key_to_frames(Claim { text, evidence: Evidence { examples, exceptions, untested }, .. }: &Claim) -> Vec<String> {
    let mut notes = vec![match (examples.len(), exceptions.len()) {
        (0, 0) => format!("Nothing here tests {text}."),
        (some, 0) => format!("{text} holds for {}.", counted(some, "puzzle")),
        (_, some) => format!("Framed: {} to {text}.", counted(some, "counterexample")),
    }];
    if !untested.is_empty() {
        notes.push(format!("Dashed: {} not tested.", counted(untested.len(), "puzzle")));
    }
    notes
}
