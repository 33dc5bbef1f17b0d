//! Draws some numbers of every row in the way that the study's parameters call for: along the one that
//! varies, with a line for each value of the others, as heat maps, or by name.
//!
//! A *measure* is a number for each row, such as its states. A *claim* is a formula for the first measure, and its
//! *excess* is the measure less that formula. A *slice* has the rows of one line, or of one heat map.

use super::canvas::Canvas;
use super::layout::{FigureLayout, axis_title, caption};
use super::measure::{Claim, Measure};
use super::numbers;
use super::section::Section;
use crate::Result;
use crate::findings::{Design, Evidence, Number, Parameter, Point, Slice};
use crate::output::chart::{Caption, Chart, Map, MapSide, Mark, Panel, Tile, Unit, heat_maps, plot};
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
    /// Adds nothing if no measure has a value or a bound.
    pub(super) fn add_to(self, section: &mut Section, design: &Design) -> Result<()> {
        let stem = self.stem;
        match self.draw(design)? {
            Some((chart, numbers)) => section.chart(stem, chart, numbers),
            None => Ok(()),
        }
    }

    /// Gives the chart, and a CSV of the numbers in it.
    pub(super) fn draw(mut self, design: &Design) -> Result<Option<(Chart, Vec<u8>)>> {
        if !self.measures.first().is_some_and(Measure::can_be_drawn) {
            self.claims.clear();
        }
        self.measures.retain(Measure::can_be_drawn);
        if self.measures.is_empty() {
            return Ok(None);
        }
        let layout = FigureLayout::of(design);
        if let FigureLayout::Maps { edges, slices } = &layout {
            self.measures.truncate(1);
            let chart = self.maps(self.caption(design), design, *edges, slices)?;
            return Ok(Some((chart, numbers::to_csv(design, &[&self.measures[0]])?)));
        }
        let canvas = Canvas { design, layout: &layout };
        if canvas.lines().len() > 1 {
            self.measures.truncate(2);
            self.measures.dedup_by(|second, first| second.values == first.values);
        }
        let excesses = self.excesses();
        let chart = plot(self.caption(design), &self.panels(&canvas, &excesses))?;
        let mut drawn = Vec::from_iter(&self.measures);
        drawn.extend(self.claims.iter().map(|claim| &claim.formula));
        drawn.extend(excesses.iter().map(|(_, excess)| excess));
        Ok(Some((chart, numbers::to_csv(design, &drawn)?)))
    }

    fn caption(&self, design: &Design) -> Caption {
        let mut sentences = Vec::from_iter(self.measures.iter().map(|measure| measure.meaning.to_owned()));
        if self.measures[0].values.contains(&Some(Number::NoSolution)) {
            sentences.push("A puzzle without a solution is shown as “none”.".into());
        }
        sentences.extend(self.claims.iter().map(verdict));
        let lacks_a_value = |point: &Point| self.measures.iter().any(|measure| measure.at(point).is_none());
        let mut stopped = design.points.clone();
        stopped.retain(|point| point.row.stopped.is_some() && lacks_a_value(point));
        if !stopped.is_empty() {
            sentences.push(format!(
                "Values are missing for {}, where the count was not finished.",
                scope::these(design, &stopped)
            ));
        }
        if self.measures.iter().any(Measure::has_bounds) {
            sentences.push("Where only bounds are known, they are shown in place of the value.".into());
        }
        caption(design, self.title, sentences)
    }

    /// By how much the first measure exceeds each formula that is ever off, with the index of that claim.
    fn excesses(&self) -> Vec<(usize, Measure)> {
        let excesses = self.claims.iter().map(|claim| self.measures[0].excess_over(&claim.formula)).enumerate();
        excesses.filter(|(_, excess)| excess.values.iter().flatten().any(|one| *one != Number::whole(0))).collect()
    }

    /// The measures share a panel unless there are several lines. Each excess has a panel of its own.
    fn panels(&self, canvas: &Canvas, excesses: &[(usize, Measure)]) -> Vec<Panel> {
        let measures_a_panel = if canvas.lines().len() > 1 { 1 } else { self.measures.len() };
        let mut panels = Vec::new();
        for (number, measures) in self.measures.chunks(measures_a_panel).enumerate() {
            let claims = if number == 0 { &self.claims[..] } else { &[] };
            panels.push(self.panel(canvas, measures, claims));
        }
        for (index, excess) in excesses {
            let mut series = canvas.counted(excess, 0, true);
            series.extend(canvas.marks(&self.claims, *index, &[excess]));
            panels.push(canvas.panel(Unit::new(&excess.name, EXCESS_DIGITS), series));
        }
        panels
    }

    fn panel(&self, canvas: &Canvas, measures: &[Measure], claims: &[Claim]) -> Panel {
        let mut series = Vec::new();
        for (index, measure) in measures.iter().enumerate() {
            // A line through the points would hide a curve that they lie on.
            let is_joined = index > 0 || claims.is_empty();
            series.extend(canvas.counted(measure, index, is_joined));
        }
        for (index, claim) in claims.iter().enumerate() {
            series.push(canvas.curve(&claim.formula, index));
            series.extend(canvas.marks(claims, index, &[&measures[0], &claim.formula]));
        }
        let name = if let [only] = measures { &only.name } else { self.unit.name };
        canvas.panel(Unit { name, ..self.unit }, series)
    }

    /// Each claim has maps of its own, so that it is clear which claim a marked tile is about.
    fn maps(&self, mut caption: Caption, design: &Design, edges: [Parameter; 2], slices: &[Slice]) -> Result<Chart> {
        let measure = &self.measures[0];
        let claims = if self.claims.is_empty() { vec![None] } else { self.claims.iter().map(Some).collect() };
        let shown = slices.len().min(MAX_MAPS.div_ceil(claims.len()));
        let mut maps = Vec::new();
        for claim in claims {
            let tile = |point: &Point| Tile {
                at: edges.map(|edge| point.at(edge)),
                number: measure.at(point),
                bounds: measure.bounds_at(point),
                mark: claim.and_then(|claim| match claim.evidence.holds_for(point) {
                    Some(holds) => (!holds).then_some(Mark::Counterexample),
                    None => Some(Mark::Untested),
                }),
            };
            for slice in &slices[..shown] {
                // The caption names a lone claim.
                let claim_text = claim.filter(|_| self.claims.len() > 1).map(|claim| claim.text.clone());
                let parts =
                    claim_text.into_iter().chain([scope::label(design, &slice.fixed)]).filter(|part| !part.is_empty());
                let title = Vec::from_iter(parts).join(", for ");
                maps.push(Map { title, tiles: slice.points.iter().map(tile).collect() });
            }
        }
        if shown < slices.len() {
            caption.sentences.push(format!("These are the first {shown} of {} maps.", slices.len()));
        }
        let edges = edges.map(|edge| MapSide { title: axis_title(edge).into(), values: design.values(edge).into() });
        heat_maps(caption, &edges, Unit { name: &measure.name, ..self.unit }, &maps)
    }
}

/// The caption's sentence on how a claim has fared.
fn verdict(Claim { text, evidence: Evidence { examples, exceptions, untested }, .. }: &Claim) -> String {
    let outcome = match (examples.len(), exceptions.len()) {
        (0, 0) => return format!("Nothing here tests the claim {text}."),
        (some, 0) => format!("holds for {}", counted(some, "puzzle")),
        (_, some) => format!("has {}", counted(some, "counterexample")),
    };
    match untested.len() {
        0 => format!("The claim {text} {outcome}."),
        some => format!("The claim {text} {outcome}, and was not tested on {}.", counted(some, "puzzle")),
    }
}
