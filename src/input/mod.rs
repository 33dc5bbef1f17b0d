//! Reading what users type and save: boards, puzzle lists and attempts.

mod attempt;
mod batch;
mod board;
mod conventions;
mod description;
mod fault;
mod file;
mod goal;
mod keys;
mod list;
mod memory;
mod numbered;
mod numbering;
mod sides;
mod spelling;
mod stencil;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Turn, Unreadable, WrittenMoves, find_moves};
pub(crate) use batch::{Line, LineKeys, Records, plain_text};
pub(crate) use board::TypedBoard;
pub(crate) use conventions::{Conventions, Notation, Pick};
pub(crate) use description::{Defaults, Description, Fields, StatedRules};
pub(crate) use fault::{BoardFault, DescriptionFault, LineFault};
pub(crate) use file::{read_file, read_text};
pub(crate) use goal::TypedGoal;
pub(crate) use list::{List, ListedPuzzle, named_puzzle};
pub(crate) use memory::{memory_to_hold, memory_to_read, memory_to_read_boards, read_attempt};
pub(crate) use numbering::Numbering;
pub(crate) use stencil::Stencil;
pub(crate) use symbols::Symbols;
pub(crate) use table::{Record, Table};
