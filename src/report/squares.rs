//! Every square up to 31×31: the two constructions, the best known solution, and the lower bound.

use maud::html;
use serde::Deserialize;

use super::analysis::Analysis;
use super::layout::axis_title;
use super::section::{Kind, Outline, Section};
use crate::engine::bounds_without_search;
use crate::findings::{Hypothesis, Parameter};
use crate::output::chart::{Axis, Heading, Look, Panel, Series, Unit, plot};
use crate::output::csv_text;
use crate::output::picture::draw_diamond;
use crate::puzzle::Construction;
use crate::{Puzzle, Result, Row, Rules};

/// It has the shortest solutions that searches have found, each of which the tests replay.
const BEST_KNOWN: &str = include_str!("../../data/best-squares.csv");

const CHART: &str = "squares";
const TABLE: &str = "squares.csv";
const DRAWING: &str = "diamond";

pub(super) const SQUARES: Outline = Outline {
    id: "squares",
    title: "Every square",
    compose: squares,
    pictures: &[CHART, DRAWING],
    other_files: &[TABLE],
};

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
}

const ACCOUNTS: [Account; 4] = [
    Account { name: "Ball’s construction", heading: "ball", moves: |square| square.ball },
    Account { name: "diamond construction", heading: "diamond", moves: |square| square.diamond },
    Account { name: "best known solution", heading: "best_known", moves: |square| square.best_known },
    Account { name: "lower bound on the moves", heading: "at_least", moves: |square| square.at_least },
];

impl Square {
    /// The lower bound is that from the distance, unless one of the study's rows has a better one.
    fn of(known: &BestKnown, rows: &[Row]) -> Result<Self> {
        let side = known.grid.split('x').next().and_then(|side| side.parse().ok()).expect("the tests read every grid");
        let puzzle = Puzzle::grid(side, side, None, Rules::CLASSIC)?;
        let ball = Construction::Ball.on(&puzzle).expect("it solves every odd square").length();
        // The smallest square is too small for the diamond, and Ball's is shortest there.
        let diamond = Construction::Diamond.on(&puzzle).map_or(ball, |diamond| diamond.length());
        let mut bounds = bounds_without_search(&puzzle);
        for row in rows.iter().filter(|row| row.key() == puzzle.key()) {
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
    let caption = "The fewest moves lie between the best known solution and the lower bound. That bound comes from the \
        distance which the pieces must travel, or from this study where it has a better one.";
    section.picture(Kind::Chart, CHART, chart(&squares)?, caption, &[TABLE])?;
    section.file(TABLE, table(&squares)?);
    let caption = "Each jump across lands just outside a column’s zone, and so spares that column a slide.";
    section.picture(Kind::Drawing, DRAWING, draw_diamond(), caption, &[])
}

/// The lengths themselves differ by too little to tell apart, so it shows what each saves on Ball's.
fn chart(squares: &[Square]) -> Result<String> {
    let series = |(index, account): (usize, &Account)| {
        let saved = |square: &Square| square.ball.saturating_sub((account.moves)(square));
        let points = squares.iter().map(|square| (square.side as f64, Some(saved(square).into()))).collect();
        Series { name: account.name.into(), look: Look::nth(index), points, line: true, markers: true }
    };
    let axis = Axis::over(axis_title(Parameter::Side), squares.iter().map(|square| square.side));
    let panel = Panel::new(axis, Unit::new("moves saved", 3), ACCOUNTS.iter().enumerate().map(series).collect());
    plot(&Heading { title: "Moves saved on Ball’s construction".into(), notes: Vec::new() }, &[panel])
}

fn table(squares: &[Square]) -> Result<Vec<u8>> {
    let header = ["side"].into_iter().chain(ACCOUNTS.iter().map(|account| account.heading)).map(String::from);
    let mut lines = vec![Vec::from_iter(header)];
    for square in squares {
        let moves = ACCOUNTS.iter().map(|account| (account.moves)(square).to_string());
        lines.push([square.side.to_string()].into_iter().chain(moves).collect());
    }
    csv_text(lines)
}
