//! The one way to expand a layer, shared by the graph and the sweep.
//!
//! A swap keeps boards in order, so the next layer is a merge of filtered lists: there is no hash
//! table, and memory is read in sequence.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | layer | The boards after the same number of moves, or the same distance travelled, in packed order |
//! | group | The boards of a layer that have the same gaps, [folded](crate::puzzle::Grouping) ones aside |
//! | tag | What a board carries along: its number of paths, its saving in moves, or the number of the board before it |
//! | entry | A board's colours and its tag, in one integer |
//! | page | A stretch of a layer's entries, freed as soon as its last move has been made |
//! | exit | One swap, with the stretch of a page's group that it is legal on |
//! | feed | An exit seen from the other end: a sorted list of arrivals at one group of a later layer |
//!
//! Layer 1 of `AA_BB` is one page of two groups, which have two exits each:
//!
//! ```text
//! group     entry, tag     exit               feed of layer 2, to the group
//! gap on 1  A_ABB, 1       A slides 0→1       _AABB, 1          gap on 0
//!                          B jumps  3→1       ABA_B, 1          gap on 3
//! gap on 3  AAB_B, 1       A jumps  1→3       A_BAB, 1          gap on 1
//!                          B slides 4→3       AABB_, 1          gap on 4
//! ```
//!
//! Feeds to one group are merged, the tags of equal boards are added up, and the result is written
//! to the pages of layer 2.

mod arrivals;
mod entry;
mod expand;
mod feed;
mod frontier;
mod kernel;
mod page;
mod seen;
mod setting;
mod stored;
mod symmetry;
mod writer;

pub(crate) use entry::{Entry, Layout, Narrow, Tags, Wide};
pub(crate) use frontier::Frontier;
pub(crate) use kernel::Expandable;
pub(crate) use page::Page;
pub(crate) use seen::{Seen, Sieve};
pub(crate) use stored::{Layer, Totals};
