//! The numbers that a figure draws, as a table.

use super::measure::Measure;
use crate::findings::{Design, Number, Parameter, Point};
use crate::output::{csv_text, inert};
use crate::{Column, Result};

/// A line for each puzzle: what places it in the chart, then each measure, with its bounds if it has any.
pub(super) fn to_csv(design: &Design, measures: &[&Measure]) -> Result<Vec<u8>> {
    let parameters = design.parameters.iter().map(|&(parameter, _)| parameter);
    let parameters = Vec::from_iter(parameters.filter(|&parameter| parameter != Parameter::Rules));
    let mut header = Vec::from(["name", "rules", "cells"].map(String::from));
    header.extend(parameters.iter().map(|parameter| parameter.symbol().into()));
    for measure in measures {
        header.push(inert(&measure.name));
        if measure.has_bounds() {
            header.extend(["at least", "at most"].map(|end| inert(&format!("{} {end}", measure.name))));
        }
    }
    let are_bounded = Vec::from_iter(measures.iter().map(|measure| measure.has_bounds()));
    let line = |point @ Point { row, .. }: &Point| {
        let cells = row.puzzle.start().cells().len();
        let mut line = vec![inert(row.puzzle.name()), row.text(Column::Rules), cells.to_string()];
        line.extend(parameters.iter().map(|&parameter| point.at(parameter).to_string()));
        for (measure, &is_bounded) in measures.iter().zip(&are_bounded) {
            line.push(measure.at(point).map(in_full).unwrap_or_default());
            if is_bounded {
                let bounds = measure.bounds_at(point);
                line.extend(
                    [bounds.at_least, bounds.at_most].map(|end| end.map(|end| end.to_string()).unwrap_or_default()),
                );
            }
        }
        line
    };
    csv_text([header].into_iter().chain(design.points.iter().map(line)))
}

fn in_full(number: &Number) -> String {
    match number {
        Number::Exact(value) => value.to_string(),
        Number::Infinite => "infinite".into(),
        Number::NoSolution => "none".into(),
    }
}
