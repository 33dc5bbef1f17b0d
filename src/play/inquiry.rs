//! Distances from the guided search: of all solvable boards at once where that is affordable, and
//! otherwise by a search for each board that is asked about.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::engine::guided::{self, Explored, Extent, Region, Request};
use crate::{Board, Error, Puzzle, Resources, Result};

/// The states that the first try at all solvable boards may look at: about a second.
const FIRST_TRY: u64 = 6_000_000;

/// After so many searches for single boards it is tried again with twice as many, and so on.
const SEARCHES_A_TRY: usize = 8;

pub(super) struct Inquiry {
    puzzle: Puzzle,
    known: RefCell<Known>,
}

enum Known {
    /// `None` if the puzzle has no solution.
    Everything(Option<Region>),
    Boards(HashMap<(Board, Extent), Option<u64>>),
}

impl Inquiry {
    pub(super) fn new(puzzle: &Puzzle, resources: &Resources) -> Result<Self> {
        let known = everything(puzzle, FIRST_TRY, resources)?.unwrap_or(Known::Boards(HashMap::new()));
        Ok(Self { puzzle: puzzle.clone(), known: RefCell::new(known) })
    }

    pub(super) fn knows_everything(&self) -> bool {
        matches!(*self.known.borrow(), Known::Everything(_))
    }

    /// The length of a solution from the board: of a shortest one, unless any is asked for.
    pub(super) fn moves_left(&self, board: &Board, extent: Extent, resources: &Resources) -> Result<Option<u64>> {
        let known = &mut *self.known.borrow_mut();
        let answers = match known {
            Known::Everything(region) => return Ok(region.as_ref().and_then(|region| region.moves_left(board))),
            Known::Boards(answers) => answers,
        };
        let question = (board.clone(), extent);
        if let Some(&answer) = answers.get(&question) {
            return Ok(answer);
        }
        let rest = Puzzle::checked(board.clone(), Some(self.puzzle.goal().clone()), self.puzzle.rules())?;
        let answer = match guided::explore(&rest.named(self.puzzle.name()), Request::new(extent), resources)? {
            Explored::Solutions { region, .. } => region.moves_left(board),
            Explored::Unsolvable | Explored::GaveUp => None,
        };
        answers.insert(question, answer);
        if answers.len() >= SEARCHES_A_TRY && answers.len().is_power_of_two() {
            let max_work = 2 * FIRST_TRY * (answers.len() / SEARCHES_A_TRY) as u64;
            if let Some(everything) = everything(&self.puzzle, max_work, resources)? {
                *known = everything;
            }
        }
        Ok(answer)
    }
}

/// `None` if it takes more work or more memory than there is.
fn everything(puzzle: &Puzzle, max_work: u64, resources: &Resources) -> Result<Option<Known>> {
    match guided::explore(puzzle, Request { max_work, ..Request::new(Extent::All) }, resources) {
        Ok(Explored::Solutions { region, .. }) => Ok(Some(Known::Everything(Some(region)))),
        Ok(Explored::Unsolvable) => Ok(Some(Known::Everything(None))),
        Ok(Explored::GaveUp) => Ok(None),
        Err(Error::Stopped { cause, .. }) if matches!(*cause, Error::MemoryLimit { .. }) => Ok(None),
        Err(error) => Err(error),
    }
}
