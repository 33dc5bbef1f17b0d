//! A puzzle in the languages of other solvers.
//!
//! No writer knows the rules. Each lists the model's [`Action`]s, so its time and its output are linear in their cells.
//! A puzzle's name is the user's text, and is written nowhere.

mod pddl;
mod promela;

pub(crate) use pddl::{write_domain, write_problem};
pub(crate) use promela::write_promela;

use crate::puzzle::Action;
use crate::{Piece, Puzzle};

/// These words open the first comment of every model.
pub(crate) const SIGNATURE: &str = "Written by frogswap model";

fn heading(puzzle: &Puzzle) -> String {
    format!("{SIGNATURE}: from {} to {} under the rules {}", puzzle.start(), puzzle.goal(), puzzle.rules())
}

/// Gives `slide_a`, `jump2_b` and so on. The grammar of attempts reads these names, and those of the cells.
fn action_name(action: Action) -> String {
    let side = side_name(action.step.piece);
    if action.distance == 1 { format!("slide_{side}") } else { format!("jump{}_{side}", action.distance) }
}

fn side_name(side: Piece) -> String {
    side.letter().to_ascii_lowercase()
}

fn cell_name(cell: usize) -> String {
    format!("cell{cell}")
}
