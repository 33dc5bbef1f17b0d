//! The engines that count, the plan that chooses among them, and the rows that they give.

mod automaton;
mod bidirectional;
mod bracket;
mod census;
mod column;
mod count_sheet;
mod counts;
mod crossing;
mod deduced;
mod distance_table;
mod distances;
mod graph;
mod guided;
mod huge_pages;
mod kind;
mod layer;
mod limbs;
mod method;
mod plan;
mod quantity;
mod route;
mod row;
mod row_counter;
mod row_proof;
mod stop;
mod study;
mod sweep;
#[cfg(test)]
mod tests;
mod view;

pub use census::{Census, count};
pub use column::{Column, Counts};
pub use graph::MoveGraph;
pub use kind::Engine;
pub use quantity::{Chance, PlayLength, Solutions, Value};
pub use row::Row;
pub use study::Study;

pub(crate) use bracket::without_search as bounds_without_search;
pub(crate) use column::Columns;
pub(crate) use crossing::can_be_shortened;
pub(crate) use distance_table::DistanceTable;
pub(crate) use distances::{Distances, Extent, Request};
pub(crate) use graph::Node;
pub(crate) use method::Unsuited;
pub(crate) use row_counter::{CountedRow, RowCounter, given_by};
pub(crate) use row_proof::RowProof;
pub(crate) use stop::{Bounds, Shortfall, Stop};
pub(crate) use view::{Depth, DetailedView, Edge, Length, Only, Role, SolutionLengths, View};
