//! Numbers as flags take them: one, a range, or a list of both.

use std::iter::StepBy;
use std::ops::{Deref, Range};
use std::str::FromStr;

use indexmap::IndexSet;

use crate::Board;
use crate::text::grouped;

/// `3`, `1..20` with both ends included, `3..21..2` with a step, or `2,4,6..8`. They come in the order given, and a
/// number that is given twice counts once.
#[derive(Clone)]
pub(super) struct Numbers(Vec<usize>);

impl Deref for Numbers {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.0
    }
}

fn parse_range(text: &str) -> Result<StepBy<Range<usize>>, String> {
    let number = |text: &str| text.trim().parse::<usize>().ok().filter(|&number| number < Board::MAX_CELLS);
    let parts: Option<Vec<_>> = text.replacen("..=", "..", 1).split("..").map(number).collect();
    let (first, last, step) = match parts.as_deref() {
        Some(&[only]) => (only, only, 1),
        Some(&[first, last]) => (first, last, 1),
        Some(&[first, last, step]) => (first, last, step),
        _ => {
            return Err(format!(
                "give a whole number from 0 to {}, a range such as 1..20 or 3..21..2, or a list such as 2,4,6..8",
                grouped(Board::MAX_CELLS - 1)
            ));
        }
    };
    if step == 0 {
        Err("the step comes last, as in 3..21..2, and must be at least 1".into())
    } else if first > last {
        let step = if step > 1 { format!("..{step}") } else { String::new() };
        Err(format!("the range is empty: write {last}..{first}{step}"))
    } else {
        Ok((first..last + 1).step_by(step))
    }
}

impl FromStr for Numbers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // `1,000` is a thousand to its writer, and would be the list of 1 and 0.
        if text.split(',').skip(1).any(|item| item.len() > 1 && item.starts_with('0') && !item.starts_with("0.")) {
            return Err("a comma separates the items of a list: write 1000, not 1,000".into());
        }
        let ranges: Vec<_> = text.split(',').map(parse_range).collect::<Result<_, _>>()?;
        if ranges.iter().map(ExactSizeIterator::len).sum::<usize>() > Board::MAX_CELLS {
            return Err(format!("the list is past the limit of {} numbers", grouped(Board::MAX_CELLS)));
        }
        Ok(Self(ranges.into_iter().flatten().collect::<IndexSet<_>>().into_iter().collect()))
    }
}

/// `5x7`, or with lists `3x3,5,7`: every number of rows with every number of columns.
#[derive(Clone)]
pub(super) struct GridSides {
    pub(super) rows: Numbers,
    pub(super) columns: Numbers,
}

impl FromStr for GridSides {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split(['x', 'X', '×']).collect::<Vec<_>>()[..] {
            [rows, columns] => Ok(Self { rows: rows.parse()?, columns: columns.parse()? }),
            _ => Err("give rows and columns, as in 5x7 or 3x3,5,7, and repeat --grid for other shapes".into()),
        }
    }
}
