//! Reading what users type and save: boards, puzzle lists and attempts.

mod attempt;
mod batch;
mod board;
mod description;
mod fault;
mod file;
mod goal;
mod keys;
mod list;
mod numbered;
mod sides;
mod spelling;
mod stencil;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{
    Assumption, Attempt, Contents, Conventions, Item, Notation, Numbering, Reading, Turn, Unreadable, memory_to_hold,
    memory_to_read, memory_to_read_boards, read_attempt,
};
pub(crate) use batch::{Line, LineKeys, Records, plain_text};
pub(crate) use board::TypedBoard;
pub(crate) use description::{Defaults, Description, Fields, StatedRules};
pub(crate) use fault::{BoardFault, DescriptionFault, LineFault};
pub(crate) use file::{read_file, read_text};
pub(crate) use goal::TypedGoal;
pub(crate) use list::{List, ListedPuzzle, named_puzzle};
pub(crate) use stencil::Stencil;
pub(crate) use symbols::Symbols;
pub(crate) use table::{Record, Table};
