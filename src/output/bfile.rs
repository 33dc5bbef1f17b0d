//! The OEIS's form of a sequence: a line of index and value for each term.

use std::collections::HashMap;

use crate::error::InputFault;
use crate::{Column, Puzzle, Result, Row, Value};

#[derive(Debug, thiserror::Error)]
pub(crate) enum BfileFault {
    #[error("a b-file has two columns of whole numbers, the index and the value")]
    Columns,
    #[error("a b-file has one line for each index, and {} and {} both have {column} = {index}", puzzles[0], puzzles[1])]
    RepeatedIndex { puzzles: [String; 2], column: Column, index: String },
}

impl InputFault for BfileFault {}

/// Refuses a study that cannot make a sequence, as far as that shows before it is counted.
pub(crate) fn check(puzzles: &[Puzzle], columns: &[Column]) -> Result<()> {
    let is_whole = |column: Column| !column.is_text() && column != Column::RandomWin;
    let column = match *columns {
        [index, value] if is_whole(index) && is_whole(value) => index,
        _ => return Err(BfileFault::Columns.into()),
    };
    let mut owners = HashMap::new();
    for puzzle in puzzles {
        let Some(index) = Row::new(puzzle).get(column).map(|index| index.to_string()) else { continue };
        if let Some(earlier) = owners.insert(index.clone(), puzzle) {
            let puzzles = [earlier, puzzle].map(|puzzle| puzzle.name().into());
            return Err(BfileFault::RepeatedIndex { puzzles, column, index }.into());
        }
    }
    Ok(())
}

/// A term that is empty or infinite becomes a comment, since the form has no way to write it.
pub(super) fn line(row: &Row, columns: &[Column]) -> String {
    let values: Vec<_> = columns.iter().map(|&column| row.get(column)).collect();
    let is_term = values.iter().all(|value| matches!(value, Some(Value::Count(_))));
    let words: Vec<_> = values.iter().map(|value| value.as_ref().map_or("empty".into(), Value::to_string)).collect();
    format!("{}{}", if is_term { "" } else { "# " }, words.join(" "))
}
