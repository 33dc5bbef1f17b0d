//! The one file that a command writes, and what it may never write over.

use std::io::{IsTerminal, Write};
use std::path::Path;

use clap::ValueEnum;

use super::{misuse, stdout};
use crate::Result;
use crate::output::{AtomicFile, is_same_file};
use crate::store::holds_rows;

/// Where a graph, a solution, a page or a certificate goes.
pub(super) struct OutFile<'a> {
    /// It is `None` for standard output.
    pub(super) path: Option<&'a Path>,
    force: bool,
}

impl<'a> OutFile<'a> {
    /// Refuses a path that cannot or may not be written, so that no work is done in vain.
    pub(super) fn new(out: Option<&'a Path>, input: Option<&Path>, force: bool) -> Result<Self> {
        let this = Self { path: out.filter(|path| *path != "-"), force };
        if let Some(path) = this.path {
            refuse_to_replace_input(path, input)?;
            AtomicFile::check(path)?;
            this.refuse_to_replace_rows(path)?;
        }
        Ok(this)
    }

    /// The format that was asked for, or else the one that the file's ending names, or else the usual one.
    pub(super) fn format<F: ValueEnum>(&self, asked: Option<F>, usual: F) -> Result<F> {
        match (asked, self.path.and_then(Path::extension)) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(usual),
            (None, Some(ending)) => F::from_str(&ending.to_string_lossy(), true).map_err(|_| {
                misuse(format!("cannot tell the format from the ending .{}: give --format", ending.display()))
            }),
        }
    }

    pub(super) fn ends_in(&self, ending: &str) -> bool {
        self.path.and_then(Path::extension).is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }

    pub(super) fn refuse_png_on_terminal(&self) -> Result<()> {
        if self.path.is_none() && std::io::stdout().is_terminal() {
            return Err(misuse("a PNG cannot be shown on the terminal: give --out picture.png"));
        }
        Ok(())
    }

    /// Passes on what `content` gives.
    pub(super) fn write<T>(&self, content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let Some(path) = self.path else {
            let mut out = stdout();
            let outcome = content(&mut out)?;
            out.flush()?;
            return Ok(outcome);
        };
        let mut outcome = None;
        let draft = AtomicFile::create(path)?.fill(|out| {
            outcome = Some(content(out)?);
            Ok(())
        })?;
        // Another run may have put rows there meanwhile.
        self.refuse_to_replace_rows(path)?;
        draft.commit()?;
        Ok(outcome.expect("the draft was filled"))
    }

    fn refuse_to_replace_rows(&self, path: &Path) -> Result<()> {
        if !self.force && !AtomicFile::is_stream(path)? && holds_rows(path) {
            let path = path.display();
            return Err(misuse(format!(
                "{path} holds the counts of a study, which would be lost: give another --out, or --force"
            )));
        }
        Ok(())
    }
}

/// Not even `--force` allows this.
pub(super) fn refuse_to_replace_input<'i>(path: &Path, inputs: impl IntoIterator<Item = &'i Path>) -> Result<()> {
    if inputs.into_iter().any(|input| is_same_file(input, path)) {
        return Err(misuse(format!("{} is an input of this command: give another --out", path.display())));
    }
    Ok(())
}
