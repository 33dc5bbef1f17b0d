//! How far the goal is from the boards of a game: from one table of all solvable boards where that is affordable,
//! and otherwise by a search for each board that is asked about.
//!
//! That table is called the *whole*, and a search for one board is a *single search*. A *try* at the whole gives up
//! after some work. As the single searches add up, it is tried again with more. A whole may lack *lengths*, and then
//! tells only whether a board leads to the goal.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::cache::is_a_limit;
use crate::engine::{Distances, Extent, Request, RowProof};
use crate::puzzle::Packed;
use crate::{Board, Error, Limit, Move, Puzzle, Resources, Result, Rules};

/// The first try at all solvable boards may look at so many states, which takes about a second.
const FIRST_TRY: u64 = 6_000_000;

/// After so many searches for single boards it is tried again with twice as many, and so on.
const SEARCHES_A_TRY: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Effort {
    /// The distances would only add detail to a verdict, so they get no more than the first try.
    Brief,
    Full,
}

/// The fewest moves to a puzzle's goal, from any board that can be reached from its start.
pub(super) struct Prospects {
    puzzle: Puzzle,
    /// It knows all solvable boards once it is set, and is `None` if there are none.
    whole: OnceLock<Option<Distances>>,
    /// The same by cost, if moves have costs and the whole graph is affordable.
    costs: Option<Distances>,
    /// The fewest moves from the start. They never come from a later try at the whole, since no verdict may depend on
    /// the attempts before it.
    fewest: OnceLock<Option<u64>>,
    /// What the single searches have found.
    answers: Mutex<HashMap<(Board, Extent), Option<u64>>>,
}

impl Prospects {
    /// Whether [`Self::of`] has work to do, so that its result is worth keeping.
    pub(super) fn need_a_search(puzzle: &Puzzle) -> bool {
        puzzle.rules() != Rules::CLASSIC || !RowProof::suits(puzzle)
    }

    /// Makes the first try at the whole. At full effort it has no bound, unless single searches can stand in.
    pub(super) fn of(puzzle: &Puzzle, effort: Effort, resources: &Resources) -> Result<Self> {
        let mut prospects = Self {
            puzzle: puzzle.clone(),
            whole: OnceLock::new(),
            costs: None,
            fewest: OnceLock::new(),
            answers: Mutex::default(),
        };
        let has_single_searches = has_single_searches(puzzle);
        let needs_the_whole = effort == Effort::Full && !has_single_searches;
        prospects.try_the_whole(if needs_the_whole { u64::MAX } else { FIRST_TRY }, resources)?;
        let whole = prospects.whole.get().and_then(Option::as_ref);
        if prospects.is_complete() || !has_single_searches {
            prospects.fewest = prospects.fewest_by(whole).into();
        }
        if puzzle.rules().has_costs() && whole.is_some() {
            prospects.costs = unless_limited(Distances::by_cost(puzzle, resources))?;
        }
        Ok(prospects)
    }

    /// Whether a question is only looked up, and so takes no search and no memory.
    pub(super) fn is_complete(&self) -> bool {
        self.whole.get().is_some_and(|whole| whole.as_ref().is_none_or(Distances::has_lengths)) || !self.have_lengths()
    }

    /// Whether [`Self::fewest_moves`] is only looked up, too.
    pub(super) fn is_at_hand(&self) -> bool {
        self.is_complete() && self.fewest.get().is_some()
    }

    /// Whether the prospects tell how far the goal is, and not only that it can be reached.
    pub(super) fn have_lengths(&self) -> bool {
        let can_be_searched = self.puzzle.model().cells() <= Packed::MOST_CELLS;
        can_be_searched || self.whole.get().and_then(Option::as_ref).is_none_or(Distances::has_lengths)
    }

    /// `None` if the goal is out of reach. It may search, and so meet a limit.
    pub(super) fn moves_left(&self, board: &Board, resources: &Resources) -> Result<Option<u64>> {
        match self.whole.get() {
            Some(None) => Ok(None),
            Some(Some(whole)) if whole.has_lengths() => Ok(whole.moves_left(&self.puzzle, board)),
            _ => self.search_from(board, Extent::Shortest, resources),
        }
    }

    /// The least cost to a goal. It is `None` if that is out of reach or not known, or if moves have no costs.
    pub(super) fn cost_left(&self, board: &Board) -> Option<u64> {
        self.costs.as_ref()?.moves_left(&self.puzzle, board)
    }

    /// The fewest moves from the start, unless there is no solution or they take more than a brief search.
    pub(super) fn fewest_moves(&self, resources: &Resources) -> Result<Option<u64>> {
        if let Some(&known) = self.fewest.get() {
            return Ok(known);
        }
        let request = Request { max_work: FIRST_TRY, ..Request::new(Extent::Shortest) };
        let found = unless_limited(Distances::find(&self.puzzle, request, resources))?;
        Ok(*self.fewest.get_or_init(|| self.fewest_by(found.as_ref())))
    }

    /// The fewest moves from the start, if these distances tell them.
    fn fewest_by(&self, found: Option<&Distances>) -> Option<u64> {
        found.filter(|found| found.has_lengths())?.moves_left(&self.puzzle, self.puzzle.start())
    }

    /// Often far cheaper than [`Self::moves_left`].
    pub(super) fn leads_to_goal(&self, board: &Board, resources: &Resources) -> Result<bool> {
        match self.whole.get() {
            Some(whole) => Ok(whole.as_ref().is_some_and(|whole| whole.leads_to_goal(board))),
            // Where every move can be taken back, a game is as alive as it was at its start.
            None if self.puzzle.model().is_reversible => Ok(self.moves_left(self.puzzle.start(), resources)?.is_some()),
            None => Ok(self.search_from(board, Extent::Any, resources)?.is_some()),
        }
    }

    /// The moves after which the goal can still be reached, in dictionary order.
    pub(super) fn safe_moves(&self, board: &Board, rules: Rules, resources: &Resources) -> Result<Vec<Move>> {
        let mut safe = Vec::new();
        for step in rules.moves(board) {
            if self.leads_to_goal(&board.after(step), resources)? {
                safe.push(step);
            }
        }
        Ok(safe)
    }

    /// The length of a solution from the board: of a shortest one, unless any is asked for.
    fn search_from(&self, board: &Board, extent: Extent, resources: &Resources) -> Result<Option<u64>> {
        let answers = || self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let question = (board.clone(), extent);
        if let Some(&answer) = answers().get(&question) {
            return Ok(answer);
        }
        let rest = Puzzle::new(board.clone(), Some(self.puzzle.goal().clone()), self.puzzle.rules())?;
        let rest = rest.named(self.puzzle.name());
        let answer =
            Distances::find(&rest, Request::new(extent), resources)?.and_then(|found| found.moves_left(&rest, board));
        answers().insert(question, answer);
        let searches = answers().len();
        if searches >= SEARCHES_A_TRY && searches.is_power_of_two() {
            self.try_the_whole(2 * FIRST_TRY * (searches / SEARCHES_A_TRY) as u64, resources)?;
        }
        Ok(answer)
    }

    /// Too much work or too little memory only leaves the boards to be searched one by one, where they can be.
    fn try_the_whole(&self, max_work: u64, resources: &Resources) -> Result<()> {
        match Distances::find(&self.puzzle, Request { max_work, ..Request::new(Extent::All) }, resources) {
            Ok(whole) => _ = self.whole.set(whole),
            Err(Error::Limit(Limit::Work { .. })) => {}
            Err(error) if error.lacks_memory() && has_single_searches(&self.puzzle) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// Whether the distance of one board takes far less than those of all. The cost left always takes the whole graph.
fn has_single_searches(puzzle: &Puzzle) -> bool {
    let model = puzzle.model();
    if model.is_acyclic { model.plain_grid().is_some() } else { !model.has_costs() && !model.has_gaps_anywhere() }
}

/// A search that only adds detail finds nothing if it meets a limit.
fn unless_limited(found: Result<Option<Distances>>) -> Result<Option<Distances>> {
    found.or_else(|error| if is_a_limit(&error) { Ok(None) } else { Err(error) })
}
