//! Results as tables, files and pictures. Every writer takes any `io::Write`, and none searches.

pub(crate) mod bfile;
pub(crate) mod chart;
pub(crate) mod explorer;
pub(crate) mod export;
mod file;
pub(crate) mod formula;
pub(crate) mod judgement;
pub(crate) mod latex;
pub(crate) mod lettering;
mod markdown;
pub(crate) mod math;
pub(crate) mod model;
pub(crate) mod picture;
pub(crate) mod pivot;
pub(crate) mod prose;
pub(crate) mod rows;
pub(crate) mod solution;
pub(crate) mod statement;
pub(crate) mod table;

pub(crate) use file::{
    AtomicFile, discard_drafts, is_same_file, lock_if_present, names_standard_output, open_locked, remove_if_present,
};

use crate::Result;

/// Each record becomes a line.
pub(crate) fn csv_text<R: IntoIterator<Item: AsRef<[u8]>>>(records: impl IntoIterator<Item = R>) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    records.into_iter().try_for_each(|record| csv.write_record(record))?;
    Ok(csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Keeps users' text from running as a formula when a spreadsheet opens the CSV.
pub(crate) fn inert(text: &str) -> String {
    // Spreadsheets for East Asian languages take the full-width signs too.
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_formula = text.trim_start().starts_with(SIGNS) || text.starts_with(['\t', '\r', '\n']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
