//! What a figure shows: a number for each row of a study, and the claims that are made about it.

use crate::engine::Bounds;
use crate::findings::{Design, Evidence, Number, Point};
use crate::{Column, Row};

/// A number for each row of a study, where it has one.
#[derive(Clone)]
pub(super) struct Measure {
    pub(super) name: String,
    /// The caption has this sentence if the measure is drawn.
    pub(super) meaning: &'static str,
    pub(super) values: Vec<Option<Number>>,
    /// What is known of the missing values. It is empty for a measure that never has bounds.
    pub(super) bounds: Vec<Bounds>,
}

impl Measure {
    pub(super) fn new(name: impl Into<String>, design: &Design, value: impl Fn(&Row) -> Option<Number>) -> Self {
        Self::of_values(name.into(), design.points.iter().map(|point| value(point.row)).collect())
    }

    pub(super) fn of_values(name: String, values: Vec<Option<Number>>) -> Self {
        Self { name, meaning: "", values, bounds: Vec::new() }
    }

    pub(super) fn bounded_by(self, design: &Design, bounds: impl Fn(&Row) -> Bounds) -> Self {
        Self { bounds: design.points.iter().map(|point| bounds(point.row)).collect(), ..self }
    }

    /// One for each of these columns that is `shown`.
    pub(super) fn of_columns(design: &Design, columns: &[Column], shown: &[Column]) -> Vec<Self> {
        let name = |column| match column {
            Column::MinMoves => "fewest moves".into(),
            Column::MinCost => "least cost".into(),
            Column::RandomWin => "chance to win".into(),
            _ => column.name().replace('_', " "),
        };
        let measure = |&column| {
            let measure =
                Self { meaning: meaning(column), ..Self::new(name(column), design, |row| Number::of(row, column)) };
            if column == Column::MinMoves { measure.bounded_by(design, Row::bounds) } else { measure }
        };
        columns.iter().filter(|column| shown.contains(column)).map(measure).collect()
    }

    pub(super) fn has_values(&self) -> bool {
        self.values.iter().any(Option::is_some)
    }

    /// Whether some row has bounds in place of a value.
    pub(super) fn has_bounds(&self) -> bool {
        self.values.iter().zip(&self.bounds).any(|(value, bounds)| value.is_none() && *bounds != Bounds::default())
    }

    pub(super) fn can_be_drawn(&self) -> bool {
        self.has_values() || self.has_bounds()
    }

    /// A row that has a value has no bounds.
    pub(super) fn bounds_at(&self, point: &Point) -> Bounds {
        self.bounds.get(point.index).copied().filter(|_| self.at(point).is_none()).unwrap_or_default()
    }

    pub(super) fn at(&self, point: &Point) -> Option<&Number> {
        self.values[point.index].as_ref()
    }

    /// This measure less the other, where both are numbers.
    pub(super) fn excess_over(&self, other: &Self) -> Self {
        let excess = |pair| match pair {
            (&Some(Number::Exact(ref own)), &Some(Number::Exact(ref other))) => Some(Number::Exact(own - other)),
            _ => None,
        };
        let values = self.values.iter().zip(&other.values).map(excess).collect();
        Self::of_values(format!("excess of {} over {}", self.name, other.name), values)
    }
}

fn meaning(column: Column) -> &'static str {
    match column {
        Column::Solutions => "A solution is a sequence of moves that ends on first reaching the goal.",
        Column::ShortestSolutions => "The shortest solutions are those with the fewest moves.",
        Column::MinMoves => "The fewest moves are the length of a shortest solution.",
        Column::MinCost => "The least cost is that of a cheapest solution, which need not have the fewest moves.",
        Column::CheapestSolutions => "The cheapest solutions are those of the least cost.",
        Column::States => "The states are the boards that can be reached from the start.",
        Column::SolvableStates => "From a solvable state the goal can still be reached.",
        Column::Edges => "The edges are the legal moves from the reachable boards.",
        Column::DeadEnds => "A dead end has no move.",
        Column::Arrangements => "The arrangements are all the ways to place the pieces.",
        Column::FatalMoves => "A fatal move is legal, but loses a game that could still be won.",
        Column::LongestLostPlay => "The longest lost play is the most moves that can follow a fatal move.",
        Column::RandomWin => {
            "Each move is drawn at random from the legal ones. Puzzles with backward moves are left out."
        }
        _ => "",
    }
}

/// A formula for a measure, with the evidence that the findings were phrased from.
pub(super) struct Claim<'a> {
    /// It reads as in `min_moves ≤ 2ⁿ`.
    pub(super) text: String,
    pub(super) formula: Measure,
    pub(super) evidence: &'a Evidence<'a>,
}
