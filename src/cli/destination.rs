//! Where the rows of `count` go.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::console::Console;
use super::running::{Study, remarked_on, run_study};
use super::{misuse, stdout};
use crate::output::AtomicFile;
use crate::output::bfile::{self, Flaw};
use crate::output::rows::{RowFormat, RowWriter};
use crate::store::{RowBuffer, RowFile, StudyRows};
use crate::{Column, Error, Puzzle, Resources, Result};

/// Endings that promise something other than CSV.
const OTHER_ENDINGS: [&str; 4] = ["json", "tex", "md", "xlsx"];

pub(super) enum Destination<'c> {
    /// Standard output, a pipe or a device, none of which can be read back.
    Stream(Box<dyn Write>, RowFormat, &'c [Column]),
    File(RowFile<'c>),
}

impl<'c> Destination<'c> {
    pub(super) fn open(out: Option<&Path>, format: RowFormat, columns: &'c [Column]) -> Result<Self> {
        let Some(path) = out.filter(|path| *path != "-") else {
            return Ok(Self::Stream(Box::new(stdout()), format, columns));
        };
        if AtomicFile::is_stream(path)? {
            let stream = AtomicFile::create(path)?.commit_and_keep_open()?;
            return Ok(Self::Stream(Box::new(io::BufWriter::new(stream)), format, columns));
        }
        let has_ending = |other: &&str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(other));
        if format != RowFormat::Csv || OTHER_ENDINGS.iter().any(has_ending) {
            return Err(misuse("--out stores rows as CSV: for another --format, redirect the output with >"));
        }
        RowFile::open(path, columns).map(Self::File)
    }

    pub(super) fn can_resume(&self) -> bool {
        matches!(self, Self::File(file) if file.can_be_read_back())
    }

    /// The rows that an earlier run left here.
    pub(super) fn found(&self, study: &[Puzzle], resources: &Resources, console: &Console) -> Result<RowBuffer> {
        match self {
            Self::File(file) => Ok(remarked_on(file.read_back(study, resources)?, console).rows),
            Self::Stream(..) => Err(misuse("--resume goes on with a file: give --out FILE.csv")),
        }
    }

    /// Runs the study into it, and gives what ended that early. `offset` is for a b-file.
    pub(super) fn fill(
        self,
        study: &mut Study,
        study_rows: &mut StudyRows,
        offset: Option<i64>,
        console: &Console,
    ) -> Result<Option<Error>> {
        match self {
            Self::File(mut file) => {
                let stopped = run_study(study, study_rows, console, |rows| file.extend_to(rows));
                file.finish(study_rows, stopped)
            }
            Self::Stream(out, format, columns) => {
                let meets_progress_line =
                    matches!(format, RowFormat::Csv | RowFormat::Json) && io::stdout().is_terminal();
                let mut writer = RowWriter::new(out, format, columns)?;
                writer.bfile = bfile::Lines::new(offset);
                let stopped = run_study(study, study_rows, console, |rows| {
                    if meets_progress_line {
                        console.clear();
                    }
                    writer.write(&rows[rows.len() - 1])
                });
                for flaw in &writer.bfile.flaws {
                    let is_of_index = offset.is_none() && matches!(flaw, Flaw::OutOfSequence { .. });
                    let way_out = if is_of_index { "; --offset K numbers the values of one column from K" } else { "" };
                    console.remark(format_args!("This b-file is not ready for the OEIS: {flaw}{way_out}."));
                }
                writer.finish().map(|()| stopped)
            }
        }
    }
}
