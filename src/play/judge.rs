//! Judges an attempt. Its legality is found by playing it; only what is left to do needs a search.
//!
//! A game is *alive* while its goal can still be reached, and *lost* after that. A verdict is given *at once* if it
//! takes no new search. Otherwise the judge searches for the puzzle's [`Prospects`], and keeps them for later attempts.

use std::fmt;
use std::sync::Arc;

use super::cache::DistanceCache;
use super::game::Game;
use super::prospects::{Effort, Prospects};
use super::verdict::{Judgement, Obstacle, Verdict};
use crate::input::{Conventions, Numbering, Turn, Unreadable, WrittenMoves, find_moves, memory_to_read};
use crate::resources::Reservation;
use crate::{Board, Error, Puzzle, Resources, Result};

/// Judges any number of attempts, and keeps what it has searched.
pub struct Judge<'a> {
    resources: &'a Resources,
    distances: DistanceCache<'a>,
    searches: bool,
}

impl<'a> Judge<'a> {
    /// A judge whose searches use these resources.
    pub fn new(resources: &'a Resources) -> Self {
        Self { resources, distances: DistanceCache::new(resources), searches: true }
    }

    /// A judge of legality alone, whose verdict on a legal attempt short of the goal is [`Verdict::Undecided`].
    #[must_use]
    pub fn without_search(self) -> Self {
        Self { searches: false, ..self }
    }

    /// Finds the moves in a text, as `frogswap check` does, and judges them. A search that meets a limit leaves
    /// the verdict [`Verdict::Undecided`].
    ///
    /// # Errors
    /// If the text is too long for the memory allowed, or a search is stopped.
    pub fn check(&mut self, puzzle: &Puzzle, text: &str) -> Result<Judgement> {
        self.judge(puzzle, text, &Conventions::default())
    }

    /// Judges moves that are given as their source and target cells. Cells count from 0, as in [`crate::Move`].
    ///
    /// # Errors
    /// If a search is stopped.
    pub fn check_moves(
        &mut self,
        puzzle: &Puzzle,
        moves: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Judgement> {
        let number = |cell: usize| i32::try_from(cell).unwrap_or(i32::MAX);
        let turns =
            moves.into_iter().map(|(from, to)| Turn::Between { piece: None, from: number(from), to: number(to) });
        let written = WrittenMoves { turns: turns.collect(), numbering: Numbering::new(puzzle.start(), 0, false) };
        match Game::play(puzzle, written, None) {
            Ok(game) => self.verdict_on(&game),
            Err(cause) => Ok(unreadable(puzzle, cause)),
        }
    }

    /// Makes a reservation cover so many bytes, if need be at the cost of what was searched before.
    pub(super) fn make_room(&self, room: &mut Reservation, bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        self.distances.with_room(|| room.cover(bytes))
    }

    /// Apart from the search, this takes constant time a move, and a logarithmic number of passes over the board.
    pub(crate) fn judge(&self, puzzle: &Puzzle, text: &str, conventions: &Conventions) -> Result<Judgement> {
        let mut room = Reservation::new(self.resources);
        self.make_room(&mut room, memory_to_read(text))?;
        match read_and_play(puzzle, text, conventions) {
            Ok(game) => self.verdict_on(&game),
            Err(cause) => Ok(unreadable(puzzle, cause)),
        }
    }

    /// The same verdict on a short text, or `None` if it needs a search that has not been made.
    pub(super) fn judge_at_once(&self, puzzle: &Puzzle, text: &str, conventions: &Conventions) -> Option<Judgement> {
        match read_and_play(puzzle, text, conventions) {
            Ok(game) => self.verdict_at_once(&game).ok()?,
            Err(cause) => Some(unreadable(puzzle, cause)),
        }
    }

    fn verdict_on(&self, game: &Game) -> Result<Judgement> {
        if let Some(judgement) = self.verdict_at_once(game)? {
            return Ok(judgement);
        }
        let question = |distances: &Prospects| full_verdict(game, distances, self.resources);
        let searched = self.distances.search(game.puzzle, effort_for(game), question)?;
        Ok(searched.unwrap_or_else(|limit| past_a_limit(game, limit)))
    }

    fn verdict_at_once(&self, game: &Game) -> Result<Option<Judgement>> {
        if !self.searches {
            return Ok(Some(on_legality(game)));
        }
        // Where all solutions are equally long, any one of them tells the fewest moves.
        if game.is_at_the_goal() && game.puzzle.model().is_graded && !game.puzzle.rules().has_costs() {
            return Ok(Some(Judgement { min_moves: Some(game.played.len() as u64), ..on_legality(game) }));
        }
        match self.distances.at_hand(game.puzzle, effort_for(game))? {
            Some(Ok(distances)) => full_verdict(game, &distances, self.resources).map(Some),
            Some(Err(limit)) => Ok(Some(past_a_limit(game, limit))),
            None => Ok(None),
        }
    }
}

impl fmt::Debug for Judge<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Judge")
            .field("resources", self.resources)
            .field("searches", &self.searches)
            .finish_non_exhaustive()
    }
}

fn read_and_play<'p>(puzzle: &'p Puzzle, text: &str, conventions: &'p Conventions) -> Result<Game<'p>, Unreadable> {
    Game::play(puzzle, find_moves(text, puzzle, conventions)?, conventions.symbols.as_ref())
}

fn unreadable(puzzle: &Puzzle, cause: Unreadable) -> Judgement {
    Judgement::unreadable(Some(puzzle.goal()), Obstacle::Text(cause))
}

/// A search cannot change the verdict on a game that is illegal or solved.
fn effort_for(game: &Game) -> Effort {
    if game.illegality.is_some() || game.is_at_the_goal() { Effort::Brief } else { Effort::Full }
}

/// All that playing the moves has shown.
fn on_legality(game: &Game) -> Judgement {
    let is_at_the_goal = game.is_at_the_goal();
    let verdict = match game.illegality {
        Some(_) => Verdict::Illegal,
        None if is_at_the_goal => Verdict::Solved,
        None => Verdict::Undecided,
    };
    Judgement {
        first_illegal: game.illegality.is_some().then_some(game.played.len() + 1),
        reason: game.illegality.clone(),
        board: Some(game.board.clone()),
        moves: Some(game.moves_as_read()),
        moves_played: Some(game.played.len()),
        numbering: Some(game.numbering().clone()),
        moves_left: is_at_the_goal.then_some(0),
        searched: is_at_the_goal,
        cost: game.cost(),
        cost_left: (is_at_the_goal && game.puzzle.rules().has_costs()).then_some(0),
        symbols: game.symbols.cloned(),
        rules: game.puzzle.rules(),
        ..Judgement::bare(verdict, Some(game.puzzle.goal()))
    }
}

/// The verdict on a game whose search has met a limit. One that is illegal or solved needed no search, and does not
/// name the limit.
fn past_a_limit(game: &Game, limit: Arc<Error>) -> Judgement {
    let judgement = on_legality(game);
    if effort_for(game) == Effort::Brief { judgement } else { judgement.hindered_by(Obstacle::Error(limit)) }
}

/// The verdict with all that the distances say.
fn full_verdict(game: &Game, distances: &Prospects, resources: &Resources) -> Result<Judgement> {
    let mut judgement = with_prospects(game, distances, resources)?;
    let played = game.played.len() as u64;
    judgement.min_moves = match judgement.moves_left {
        Some(left) if played == 0 || game.puzzle.model().is_graded => Some(played + left),
        _ => distances.fewest_moves(resources)?,
    };
    judgement.min_cost = distances.cost_left(game.puzzle.start());
    judgement.cost_left = judgement.cost_left.or_else(|| distances.cost_left(&game.board));
    Ok(judgement)
}

/// The verdict with whether the game is alive, and which moves keep it so or would have.
fn with_prospects(game: &Game, distances: &Prospects, resources: &Resources) -> Result<Judgement> {
    let mut judgement = on_legality(game);
    if game.is_at_the_goal() || (effort_for(game) == Effort::Brief && !distances.is_complete()) {
        return Ok(judgement);
    }
    let is_alive = if distances.have_lengths() {
        judgement.moves_left = distances.moves_left(&game.board, resources)?;
        judgement.moves_left.is_some()
    } else {
        distances.leads_to_goal(&game.board, resources)?
    };
    judgement.searched = !is_alive || judgement.moves_left.is_some();
    if judgement.verdict == Verdict::Undecided {
        judgement.verdict = if is_alive { Verdict::Unfinished } else { Verdict::Lost };
    }

    let last_alive = if is_alive {
        game.board.clone()
    } else if distances.leads_to_goal(game.puzzle.start(), resources)? {
        let (board, played) = last_board_alive(game, distances, resources)?;
        judgement.first_fatal = Some((played + 1, game.played[played]));
        board
    } else {
        return Ok(judgement);
    };
    let safe_moves = distances.safe_moves(&last_alive, game.puzzle.rules(), resources)?;
    judgement.last_chance = Some((last_alive, safe_moves));
    Ok(judgement)
}

/// The board before the move that lost the game, and the number of moves that led to it. A lost game stays lost, so
/// halving finds it.
fn last_board_alive(game: &Game, distances: &Prospects, resources: &Resources) -> Result<(Board, usize)> {
    let mut board = game.puzzle.start().clone();
    let (mut alive, mut lost) = (0, game.played.len());
    while alive + 1 < lost {
        let middle = alive.midpoint(lost);
        let mut later = board.clone();
        for &step in &game.played[alive..middle] {
            later.play(step);
        }
        if distances.leads_to_goal(&later, resources)? {
            (board, alive) = (later, middle);
        } else {
            lost = middle;
        }
    }
    Ok((board, alive))
}
