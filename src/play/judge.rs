//! Judges an attempt. Its legality is found by playing it; only what is left to do needs a search.

use std::fmt;

use super::cache::{BeforeSearch, DistanceCache};
use super::certainty;
use super::distances::{Distances, Effort};
use super::game::{Game, Refusal};
use super::verdict::{Judgement, Obstacle, Verdict};
use crate::input::{Attempt, Contents, Conventions, Item, Reading, memory_to_read};
use crate::resources::Reservation;
use crate::{Board, Error, Move, Puzzle, Resources, Result};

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
        self.judge(puzzle, text, &Conventions::default(), &mut || Ok(()))
    }

    /// Judges moves that are given as their source and target cells. Cells count from 0, as in [`Move`].
    ///
    /// # Errors
    /// If a search is stopped.
    pub fn check_moves(
        &mut self,
        puzzle: &Puzzle,
        moves: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Judgement> {
        let items: Vec<_> = moves.into_iter().map(|(from, to)| Item::between(from, to)).collect();
        let mut game = Game::new(puzzle, Reading::of_pairs(&items, puzzle.start()), puzzle.start());
        let illegality = match game.play_to(usize::MAX) {
            Err(Refusal::Illegal(turn)) => Some(game.explain(turn)),
            _ => None,
        };
        self.verdict_on(&game, illegality, &mut || Ok(()))
    }

    /// Reserves memory for reading, if need be at the cost of what was searched before.
    pub(super) fn make_room(&self, room: &mut Option<Reservation>, bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        let room = room.get_or_insert_with(|| Reservation::new(self.resources));
        self.distances.with_room(|| room.cover(bytes))
    }

    /// Apart from the search, this takes constant time a move, and a logarithmic number of passes over the board.
    pub(crate) fn judge(
        &self,
        puzzle: &Puzzle,
        text: &str,
        conventions: &Conventions,
        before_search: BeforeSearch,
    ) -> Result<Judgement> {
        let mut room = None;
        self.make_room(&mut room, memory_to_read(text, puzzle.start()))?;
        let attempt = Attempt::new(text, puzzle, conventions);
        let contents = Contents::of(&attempt);
        match contents.as_ref().map_err(Clone::clone).and_then(|contents| certainty::play(puzzle, contents)) {
            Ok((game, illegality)) => self.verdict_on(&game, illegality, before_search),
            Err(cause) => {
                Ok(Judgement::bare(Verdict::Unreadable, Some(puzzle.goal())).hindered_by(Obstacle::Text(cause)))
            }
        }
    }

    /// The game has been played as far as it is legal.
    fn verdict_on(&self, game: &Game, illegality: Option<String>, before_search: BeforeSearch) -> Result<Judgement> {
        let (verdict, effort) = match illegality {
            Some(_) => (Verdict::Illegal, Effort::Brief),
            None if game.is_at_the_goal() => (Verdict::Solved, Effort::Full),
            None => (Verdict::Undecided, Effort::Full),
        };
        let mut judgement = Judgement {
            first_illegal: illegality.is_some().then_some(game.played + 1),
            reason: illegality,
            board: Some(game.board.clone()),
            moves_played: Some(game.played),
            numbering: Some(game.numbering().clone()),
            moves_left: game.is_at_the_goal().then_some(0),
            searched: game.is_at_the_goal(),
            rules: game.puzzle.rules(),
            ..Judgement::bare(verdict, Some(game.puzzle.goal()))
        };
        if game.is_at_the_goal() || !self.searches {
            return Ok(judgement);
        }
        let answer = self.distances.ask(game.puzzle, effort, before_search, |distances| {
            let is_worth_asking = effort == Effort::Full || distances.is_complete();
            if is_worth_asking { add_prospects(&mut judgement, game, distances, self.resources) } else { Ok(()) }
        })?;
        Ok(match answer {
            Err(limit) if verdict == Verdict::Undecided => judgement.hindered_by(Obstacle::Error(limit)),
            _ => judgement,
        })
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

/// Adds what the distances say of a game. If a search fails, the judgement is left as it was.
fn add_prospects(judgement: &mut Judgement, game: &Game, distances: &Distances, resources: &Resources) -> Result<()> {
    let (is_alive, moves_left) = match distances.have_lengths() {
        true => distances.moves_left(&game.board, resources).map(|moves| (moves.is_some(), moves))?,
        false => (distances.leads_to_goal(&game.board, resources)?, None),
    };
    let with_safe_moves = |board: &Board| -> Result<(Board, Vec<Move>), Error> {
        Ok((board.clone(), distances.safe_moves(board, game.puzzle.rules(), resources)?))
    };
    if is_alive {
        judgement.last_chance = Some(with_safe_moves(&game.board)?);
    } else if distances.leads_to_goal(game.puzzle.start(), resources)? {
        // A lost game stays lost, so halving finds the move that lost it.
        let (mut alive, mut lost) = (game.restarted(), game.played);
        while alive.played + 1 < lost {
            let (mut later, middle) = (alive.clone(), alive.played.midpoint(lost));
            if later.play_to(middle).is_ok() && distances.leads_to_goal(&later.board, resources)? {
                alive = later;
            } else {
                lost = middle;
            }
        }
        judgement.last_chance = Some(with_safe_moves(&alive.board)?);
        judgement.first_fatal = alive.play_one().ok().flatten().map(|step| (lost, step));
    }
    (judgement.moves_left, judgement.searched) = (moves_left, !is_alive || moves_left.is_some());
    if judgement.verdict == Verdict::Undecided {
        judgement.verdict = if is_alive { Verdict::Unfinished } else { Verdict::Lost };
    }
    Ok(())
}
