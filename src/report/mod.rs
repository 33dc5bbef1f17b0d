//! The report: a study's rows, the sections that apply to them, and the page that shows it all.

mod analysis;
mod candidates;
mod canvas;
mod close_up;
mod comparisons;
mod conjectures;
mod construction;
mod contents;
mod counts;
mod figure;
mod folder;
mod hardness;
mod layout;
mod lengths;
mod measure;
mod numbers;
mod page;
mod section;
mod squares;
mod table;
mod theorem;

pub(crate) use analysis::{Analysis, Origin};
pub(crate) use contents::Report;
pub(crate) use folder::{Folder, ForeignFile, Permission};
pub(crate) use table::{columns, columns_of_the_page};
