//! The folder that a report goes into.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Report;
use crate::output::AtomicFile;
use crate::{Error, Result};

/// Every file that a report can have. Others in the folder are left alone.
const PICTURES: [&str; 9] =
    ["path-counts", "graph-sizes", "min-moves", "graph", "solutions", "layers", "sides", "presets", "growth"];
const DOCUMENTS: [&str; 9] = [
    "counts.csv",
    "nodes.csv",
    "edges.csv",
    "layers.csv",
    "sides.csv",
    "presets.csv",
    "growth.csv",
    "certificate.json",
    "index.html",
];

/// A folder that is known to take a report.
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// Creates the folder and tries every file, so that no work is done in vain.
    pub(crate) fn prepare(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).map_err(Error::file("create the folder", path))?;
        file_names().try_for_each(|name| AtomicFile::check(&path.join(name)))?;
        Ok(Self(path.to_owned()))
    }

    /// Replaces no file until all are written, so a full disk leaves an earlier report whole.
    pub(crate) fn write(&self, report: &Report) -> Result<()> {
        let draft = |(name, bytes): &(String, Vec<u8>)| {
            debug_assert!(file_names().any(|known| known == *name), "{name} was not checked");
            AtomicFile::create(&self.0.join(name))?.fill(|out| Ok(out.write_all(bytes)?))
        };
        report.files.par_iter().map(draft).collect::<Result<Vec<_>>>()?.into_iter().try_for_each(AtomicFile::commit)
    }

    /// Files that look like a report's, but are no part of this one.
    pub(crate) fn leftovers(&self, report: &Report) -> Vec<String> {
        file_names()
            .filter(|name| report.files.iter().all(|(own, _)| own != name) && self.0.join(name).exists())
            .collect()
    }
}

fn file_names() -> impl Iterator<Item = String> {
    let pictures = PICTURES.iter().flat_map(|stem| ["svg", "png"].map(|ending| format!("{stem}.{ending}")));
    DOCUMENTS.map(String::from).into_iter().chain(pictures)
}
