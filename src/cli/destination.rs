//! Where the rows of `count` go.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::console::Console;
use super::portion::Portion;
use super::running::{Order, RowSink, Run};
use super::{misuse, stdout};
use crate::output::AtomicFile;
use crate::output::rows::{Form, RowFormat, RowWriter, Written};
use crate::store::{Doubt, Layout, Ledger, Notes, RowFile, StudyRows};
use crate::{Error, Puzzle, Resources, Result, Row};

/// Endings that promise something other than CSV.
const OTHER_ENDINGS: [&str; 4] = ["json", "tex", "md", "xlsx"];

pub(super) enum Destination {
    /// Standard output, a pipe or a device, none of which can be read back.
    Stream(Box<dyn Write>),
    File(Box<RowFile>),
}

impl Destination {
    pub(super) fn open(out: Option<&Path>, format: RowFormat, layout: &Layout, resources: &Resources) -> Result<Self> {
        let Some(path) = out.filter(|path| *path != "-") else { return Ok(Self::Stream(Box::new(stdout()))) };
        if AtomicFile::is_stream(path)? {
            let stream = AtomicFile::create(path)?.commit_over_own_lock()?;
            return Ok(Self::Stream(Box::new(io::BufWriter::new(stream))));
        }
        let has_ending = |other: &&str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(other));
        if format != RowFormat::Csv || OTHER_ENDINGS.iter().any(has_ending) {
            return Err(misuse("--out stores rows as CSV: for another --format, redirect the output with >"));
        }
        Ok(Self::File(Box::new(RowFile::open(path, layout, resources)?)))
    }

    pub(super) fn is_file(&self) -> bool {
        matches!(self, Self::File(_))
    }

    /// The rows with which the study begins. A file that would lose anything is refused, unless that is asked for.
    pub(super) fn begin<'p>(
        &mut self,
        study: &'p [Puzzle],
        layout: &Layout,
        order: &Order,
        portion: &Portion,
        resources: &Resources,
        console: &Console,
    ) -> Result<StudyRows<'p>> {
        let none = || Ledger::new(resources);
        let Self::File(file) = self else {
            if portion.resume {
                return Err(misuse("--resume needs the file to go on with: give --out FILE.csv"));
            }
            return Ok(StudyRows::new(study, layout, none(), none()));
        };
        match file.read(study, resources) {
            Ok((found, doubts)) if portion.resume => {
                for doubt in doubts {
                    console.remark(format_args!("{}: {doubt}", file.path().display()));
                }
                Ok(StudyRows::new(study, layout, found, none()))
            }
            Ok(_) | Err(Error::Invalid(_)) if portion.force && !portion.resume => {
                Ok(StudyRows::new(study, layout, none(), none()))
            }
            Ok((superseded, doubts)) => {
                let study_rows = StudyRows::new(study, layout, none(), superseded);
                let has_torn_line = doubts.iter().any(|doubt| matches!(doubt, Doubt::TornLine(_)));
                let torn_line = has_torn_line.then(|| "an incomplete last line".into());
                let Some(loss) = study_rows.first_loss(|puzzle| order.expected_of(puzzle)).or(torn_line) else {
                    return Ok(study_rows);
                };
                Err(misuse(format!(
                    "{} holds {loss}, which would be lost: add to the file with --resume, or replace it with --force",
                    file.path().display()
                )))
            }
            Err(Error::Invalid(why)) if !portion.resume => {
                Err(misuse(format!("{why}. The file was left as it is: give another --out, or --force to replace it")))
            }
            Err(error) => Err(error),
        }
    }

    /// Runs the study into it, and gives what there is to say of its rows, and what ended it early.
    pub(super) fn fill(
        self,
        run: &mut Run,
        study_rows: &mut StudyRows,
        form: Form,
        console: &Console,
    ) -> Result<(Written, Option<Error>)> {
        match self {
            Self::File(mut file) => match run.count(study_rows, file.as_mut(), console) {
                None => file.finish(study_rows).map(|()| (Written::default(), None)),
                Some(error @ Error::File { .. }) => Err(error),
                Some(error) => file.close().map(|()| (Written::default(), Some(error))),
            },
            Self::Stream(out) => {
                let progress_line = (form.is_live() && io::stdout().is_terminal()).then_some(console);
                let mut stream = RowStream { writer: form.begin(out)?, progress_line };
                let ended_early = run.count(study_rows, &mut stream, console);
                Ok((stream.writer.finish()?, ended_early))
            }
        }
    }
}

struct RowStream<'a, 'p> {
    writer: RowWriter<'p, Box<dyn Write>>,
    /// It is there if the rows share a terminal with the progress line, which must make way for each.
    progress_line: Option<&'a Console>,
}

impl RowSink for RowStream<'_, '_> {
    fn take(&mut self, row: &Row, _: &Notes) -> Result<()> {
        if let Some(console) = self.progress_line {
            console.clear();
        }
        self.writer.write(row)
    }
}

impl RowSink for RowFile {
    fn take(&mut self, row: &Row, notes: &Notes) -> Result<()> {
        self.add(row, notes)
    }

    fn take_partial(&mut self, row: &Row, notes: &Notes) -> Result<()> {
        self.add(row, notes)
    }
}
