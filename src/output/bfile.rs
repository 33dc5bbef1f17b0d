//! The OEIS's form of a sequence: a line of index and value for each term.

use std::collections::{HashMap, VecDeque};
use std::mem::discriminant;

use num_bigint::BigInt;

use crate::error::InputFault;
use crate::text::grouped;
use crate::{Column, Puzzle, Result, Row};

/// The OEIS asks for lines of no more than about this many characters.
const MAX_LINE: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BfileFault {
    #[error("a b-file needs two columns of whole numbers, the index and the value")]
    Columns,
    #[error("a b-file that is numbered from an offset needs one column of whole numbers, the value")]
    NumberedColumns,
    #[error("a b-file has one line for each index, and {} and {} both have {column} = {index}", puzzles[0], puzzles[1])]
    RepeatedIndex { puzzles: [String; 2], column: Column, index: String },
}

impl InputFault for BfileFault {}

/// Why the OEIS would not take a b-file as it was written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("{puzzle} has no term, so its line is a comment")]
    NoTerm { puzzle: String },
    #[error("the index {index} follows {previous}, and indices must go up by 1")]
    OutOfSequence { index: BigInt, previous: BigInt },
    #[error("the line of {puzzle} has {} characters, and the limit is about {}", grouped(.length), grouped(MAX_LINE))]
    LongLine { puzzle: String, length: usize },
}

/// Refuses a study that cannot make a sequence, as far as that shows before it is counted.
pub(crate) fn check(puzzles: &[Puzzle], columns: &[Column], offset: Option<i64>) -> Result<()> {
    let is_whole = |column: Column| !column.is_text() && column != Column::RandomWin;
    let column = match (columns, offset) {
        (&[value], Some(_)) if is_whole(value) => return Ok(()),
        (&[index, value], None) if is_whole(index) && is_whole(value) => index,
        (_, Some(_)) => return Err(BfileFault::NumberedColumns.into()),
        (_, None) => return Err(BfileFault::Columns.into()),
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

/// Makes the lines of one file in turn, and notes the first flaw of each kind.
#[derive(Default)]
pub(crate) struct Lines {
    /// The indices of the rows to come, if the rows are numbered.
    numbers: VecDeque<BigInt>,
    latest_index: Option<BigInt>,
    pub(crate) flaws: Vec<Flaw>,
}

impl Lines {
    /// Numbers the rows that have these places in their study. A shard has only some of its places.
    pub(crate) fn numbered(offset: i64, places: &[usize]) -> Self {
        Self { numbers: places.iter().map(|&place| BigInt::from(offset) + place).collect(), ..Self::default() }
    }

    /// A term that is empty or infinite becomes a comment, since the form has no way to write it.
    pub(super) fn next(&mut self, row: &Row, columns: &[Column]) -> String {
        let values = columns.iter().map(|&column| row.get(column).map_or("empty".into(), |value| value.to_string()));
        let words: Vec<_> = self.numbers.pop_front().iter().map(BigInt::to_string).chain(values).collect();
        let (line, puzzle) = (words.join(" "), || row.puzzle.name().to_owned());
        let (Ok(index), true) = (words[0].parse::<BigInt>(), words[1].starts_with(|c: char| c.is_ascii_digit())) else {
            self.note(Flaw::NoTerm { puzzle: puzzle() });
            return format!("# {line}");
        };
        if let Some(previous) = self.latest_index.replace(index.clone()).filter(|previous| previous + 1 != index) {
            self.note(Flaw::OutOfSequence { index, previous });
        }
        if line.len() > MAX_LINE {
            self.note(Flaw::LongLine { puzzle: puzzle(), length: line.len() });
        }
        line
    }

    fn note(&mut self, flaw: Flaw) {
        if self.flaws.iter().all(|other| discriminant(other) != discriminant(&flaw)) {
            self.flaws.push(flaw);
        }
    }
}
