//! The one file that a command writes, and what it may never write over.

use std::io::Write;
use std::path::Path;

use super::{misuse, stdout};
use crate::Result;
use crate::output::{AtomicFile, is_same_file};
use crate::store::holds_rows;

/// Where a graph, a page or a certificate goes.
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

    pub(super) fn write(&self, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let Some(path) = self.path else {
            let mut out = stdout();
            content(&mut out)?;
            return Ok(out.flush()?);
        };
        let draft = AtomicFile::create(path)?.fill(content)?;
        // Another run may have put rows there meanwhile.
        self.refuse_to_replace_rows(path)?;
        draft.commit()
    }

    fn refuse_to_replace_rows(&self, path: &Path) -> Result<()> {
        if !self.force && !AtomicFile::is_stream(path)? && holds_rows(path) {
            let path = path.display();
            return Err(misuse(format!("{path} holds rows, which would be lost: give another --out, or --force")));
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
