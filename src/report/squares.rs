//! Every square up to 31×31: the two constructions, the best known solution, and the lower bound.

use std::ops::Range;

use maud::html;
use serde::Deserialize;

use super::analysis::Analysis;
use super::layout::axis_title;
use super::section::{Fit, Outline, Section};
use crate::engine::bounds_without_search;
use crate::findings::{Hypothesis, Number, Parameter};
use crate::output::chart::{Axis, Caption, Chart, Interval, Look, Magnitude, Panel, Series, Unit, plot};
use crate::output::csv_text;
use crate::output::picture::draw_diamond;
use crate::output::statement::scope;
use crate::puzzle::Construction;
use crate::{Puzzle, Result, Row, Rules};

/// It has the shortest solutions that searches have found, each of which the tests replay.
const BEST_KNOWN: &str = include_str!("../../data/best-squares.csv");

const CHART: &str = "squares";
const DRAWING: [&str; 2] = ["diamond.svg", "diamond.png"];

pub(super) const SQUARES: Outline =
    Outline { id: "squares", title: "Every square", compose: squares, charts: &[CHART], other_files: &DRAWING };

#[derive(Deserialize)]
struct BestKnown {
    /// It reads as in `11x11`.
    grid: String,
    moves: u64,
}

/// The moves of one square by each account.
struct Square {
    side: usize,
    ball: u64,
    diamond: u64,
    best_known: u64,
    at_least: u64,
}

/// One line of the chart, and one column of its table.
struct Account {
    name: &'static str,
    heading: &'static str,
    moves: fn(&Square) -> u64,
    is_bound: bool,
}

const BALL: Account = Account { name: "Ball’s", heading: "ball", moves: |square| square.ball, is_bound: false };
const DIAMOND: Account =
    Account { name: "diamond", heading: "diamond", moves: |square| square.diamond, is_bound: false };
const BEST: Account =
    Account { name: "best known", heading: "best_known", moves: |square| square.best_known, is_bound: false };
const BOUND: Account =
    Account { name: "lower bound", heading: "at_least", moves: |square| square.at_least, is_bound: true };
const ACCOUNTS: [Account; 4] = [BALL, DIAMOND, BEST, BOUND];

/// One panel of the chart. The lengths themselves differ by too little to tell apart, so it shows each less a base.
struct Comparison {
    title: &'static str,
    base: Account,
    /// They are places in [`ACCOUNTS`].
    shown: Range<usize>,
}

const COMPARISONS: [Comparison; 2] = [
    Comparison { title: "moves minus Ball’s", base: BALL, shown: 0..4 },
    Comparison { title: "moves minus the diamond’s", base: DIAMOND, shown: 1..3 },
];

impl Comparison {
    fn difference(&self, account: &Account, square: &Square) -> i128 {
        i128::from((account.moves)(square)) - i128::from((self.base.moves)(square))
    }

    fn series(&self, index: usize, squares: &[Square]) -> Series {
        let account = &ACCOUNTS[index];
        let place = |square: &Square| square.side as f64;
        let value = |square| Magnitude::from(&Number::whole(self.difference(account, square)));
        let points = squares.iter().map(|square| (place(square), Some(value(square)))).collect();
        let mut series = Series::new(account.name, Look::nth(index), points);
        if account.is_bound {
            series.markers = false;
            // A bound that meets the best known solution is the fewest moves.
            let open = squares.iter().filter(|square| square.at_least < square.best_known);
            let interval = |square| Interval { along: place(square), at_least: Some(value(square)), at_most: None };
            series.bounds = open.map(interval).collect();
        }
        series
    }

    fn panel(&self, squares: &[Square]) -> Panel {
        let axis = Axis::over(axis_title(Parameter::Side), squares.iter().map(|square| square.side));
        Panel::new(
            axis,
            Unit::new(self.title, 3),
            self.shown.clone().map(|index| self.series(index, squares)).collect(),
        )
    }
}

impl Square {
    /// The lower bound is that from the distance, unless one of the study's rows has a better one.
    fn of(known: &BestKnown, rows: &[Row]) -> Result<Self> {
        let side = known.grid.split('x').next().and_then(|side| side.parse().ok()).expect("the tests read every grid");
        let puzzle = Puzzle::grid(side, side, None, Rules::CLASSIC)?;
        let ball = Construction::Ball.on(&puzzle).expect("it solves every odd square").length();
        // The smallest square is too small for the diamond, and Ball's is shortest there.
        let diamond = Construction::Diamond.on(&puzzle).map_or(ball, |diamond| diamond.length());
        let mut bounds = bounds_without_search(&puzzle);
        for row in rows.iter().filter(|row| row.puzzle.key() == puzzle.key()) {
            bounds = bounds.and(row.bounds());
        }
        Ok(Self {
            side,
            ball,
            diamond,
            best_known: known.moves.min(bounds.at_most.unwrap_or(u64::MAX)),
            at_least: bounds.at_least.unwrap_or(0),
        })
    }
}

fn squares(analysis: &Analysis, section: &mut Section) -> Result<()> {
    if analysis.findings.evidence(Hypothesis::ConstructionIsShortest).is_none() {
        return Ok(());
    }
    let mut squares = Vec::new();
    for known in csv::Reader::from_reader(BEST_KNOWN.as_bytes()).deserialize() {
        squares.push(Square::of(&known?, analysis.rows)?);
    }
    section.block(html! { p {
        "The diamond construction lets all columns advance together. On the square of side 2m + 1 it takes "
        "(m − 1)(m − 2)/2 fewer moves than Ball’s, which is proved for every m ≥ 2."
    } });
    section.chart(CHART, chart(&squares)?, table(&squares)?)?;
    let caption = "Each jump across lands just outside a column’s zone, and so spares that column a slide.";
    section.drawing(DRAWING, draw_diamond(), Fit::Legible, caption, &[])
}

fn chart(squares: &[Square]) -> Result<Chart> {
    let sentences = [
        "The fewest moves lie between the best known solution and the lower bound. That bound comes from the distance \
        which the pieces must travel, or from this study where it has a better one.",
        "The second panel looks closer at what searches have gained on the diamond. On 3×3, Ball’s construction stands in for it.",
        "Square grids with one gap.",
        &(scope::under(Rules::CLASSIC) + "."),
    ];
    let title = "The constructions, the best known solutions and the lower bound".into();
    let caption = Caption { title, sentences: sentences.map(String::from).into() };
    plot(caption, &COMPARISONS.map(|comparison| comparison.panel(squares)))
}

/// It has the moves by each account, and then the differences that are drawn.
fn table(squares: &[Square]) -> Result<Vec<u8>> {
    let mut differences = Vec::new();
    for comparison in &COMPARISONS {
        let others = ACCOUNTS[comparison.shown.clone()].iter().filter(|one| one.heading != comparison.base.heading);
        differences.extend(others.map(|account| (comparison, account)));
    }
    let mut header = vec!["side".to_owned()];
    header.extend(ACCOUNTS.map(|account| account.heading.into()));
    header.extend(
        differences
            .iter()
            .map(|(comparison, account)| format!("{}_minus_{}", account.heading, comparison.base.heading)),
    );
    let mut lines = vec![header];
    for square in squares {
        let mut line = vec![square.side.to_string()];
        line.extend(ACCOUNTS.map(|account| (account.moves)(square).to_string()));
        line.extend(differences.iter().map(|(comparison, account)| comparison.difference(account, square).to_string()));
        lines.push(line);
    }
    csv_text(lines)
}
