//! Grows the two balls until a solution leads from one into the other.
//!
//! A solution's length fixes its waste, so the lengths are tried in rising order. For each, the balls grow until they
//! cover that waste between them. The moves from the *rim* of the start's ball, the layers from which a move can leave
//! it, are then looked up in the goal's ball. Those that land there with just the moves and the waste that are left
//! are the *bridges*.

use super::ball::{Ball, Place, Share, Terms};
use super::layer::Layer;
use crate::error::Reached;
use crate::puzzle::{CodedMoves, Relabelling, Word};
use crate::resources::{Buffer, Progress};
use crate::{Error, Piece, Result, parallel};

/// The move by which a shortest solution leaves the start's ball, or its last move if it never does.
#[derive(Clone, Copy)]
pub(super) struct Bridge<W> {
    pub(super) from: W,
    pub(super) to: W,
    /// The place of `from` in the start's ball, and that of `to` in the goal's.
    pub(super) from_place: Place,
    pub(super) to_place: Place,
}

/// The shortest solutions, as far as the meeting shows them.
pub(super) struct Meeting<W> {
    pub(super) moves: usize,
    /// Every shortest solution has one of them, or its image under a symmetry.
    pub(super) bridges: Buffer<Bridge<W>>,
}

enum GoalBall<'m, W> {
    Own(Ball<'m, W>),
    /// This relabelling turns it into the start's ball, which then serves for both.
    Shared(Relabelling<W>),
}

/// The searches from the start and from the goal.
pub(super) struct BothEnds<'m, W> {
    pub(super) forward: &'m CodedMoves<W>,
    pub(super) backward: &'m CodedMoves<W>,
    pub(super) of_start: Ball<'m, W>,
    of_goal: GoalBall<'m, W>,
    start_radius: u32,
    goal_radius: u32,
    /// It is proved that no solution has fewer moves.
    at_least: usize,
    pub(super) terms: Terms<'m>,
}

impl<'m, W: Word> BothEnds<'m, W> {
    pub(super) fn new(
        forward: &'m CodedMoves<W>,
        backward: &'m CodedMoves<W>,
        opener: Option<Piece>,
        terms: Terms<'m>,
    ) -> Result<Self> {
        let of_goal = match backward.likeness_to(forward).filter(|_| opener.is_none()) {
            Some(likeness) => GoalBall::Shared(likeness),
            None => GoalBall::Own(Ball::new(backward, None, terms)?),
        };
        let of_start = Ball::new(forward, opener, terms)?;
        Ok(Self { forward, backward, of_start, of_goal, start_radius: 0, goal_radius: 0, at_least: 1, terms })
    }

    /// Tries one length after another. It gives `None` if there is no solution.
    pub(super) fn meet(&mut self) -> Result<Option<Meeting<W>>> {
        if self.forward.origin == self.forward.target {
            return Ok(Some(Meeting { moves: 0, bridges: Buffer::new(self.terms.resources) }));
        }
        loop {
            if let Some(waste) = self.forward.waste_of_a_solution(self.at_least) {
                self.grow_for(waste)?;
                let bridges = self.bridges(self.at_least, waste)?;
                if !bridges.is_empty() {
                    return Ok(Some(Meeting { moves: self.at_least, bridges }));
                }
                // A whole ball would have held a solution within its radius, and every such length has been tried.
                if self.of_start.is_whole() || self.goal_ball().is_whole() {
                    return Ok(None);
                }
            }
            self.at_least += 1;
        }
    }

    /// Adds to what stopped the search how far it had come.
    pub(super) fn stopped(&self, cause: Error, puzzle: &str) -> Error {
        let reached = Reached { puzzle, layer: self.at_least, boards: self.boards(), kept_graph: false };
        cause.after(reached).having_proved(Some(self.at_least as u64))
    }

    fn boards(&self) -> u64 {
        self.of_start.boards + if let GoalBall::Own(ball) = &self.of_goal { ball.boards } else { 0 }
    }

    /// A bridge leaves the start's ball, so it lands in the goal's if both radii add up to one less than the waste.
    fn grow_for(&mut self, waste: u32) -> Result<()> {
        let resources = self.terms.resources;
        resources.report(Progress::Search {
            layer: self.at_least,
            boards: self.boards(),
            memory: resources.memory_used(),
            min_moves_at_least: Some(self.at_least as u64),
        });
        let sum_of_radii = waste.saturating_sub(1);
        match &mut self.of_goal {
            GoalBall::Shared(_) => {
                // The bridges are sought from the start's side, which is the quicker the smaller that is.
                self.start_radius = sum_of_radii / 2;
                self.goal_radius = sum_of_radii - self.start_radius;
                self.of_start.grow_to(self.goal_radius)
            }
            GoalBall::Own(of_goal) => {
                // The ball with fewer boards is likely the cheaper to grow.
                if self.of_start.boards <= of_goal.boards {
                    self.start_radius = sum_of_radii - self.goal_radius;
                } else {
                    self.goal_radius = sum_of_radii - self.start_radius;
                }
                self.of_start.grow_to(self.start_radius)?;
                of_goal.grow_to(self.goal_radius)
            }
        }
    }

    /// The ball whose layers serve for the goal. Ask them through [`Self::is_near_the_goal`].
    pub(super) fn goal_ball(&self) -> &Ball<'m, W> {
        if let GoalBall::Own(ball) = &self.of_goal { ball } else { &self.of_start }
    }

    /// Whether the board is in this layer of [`Self::goal_ball`]. A shared ball holds it under its relabelling.
    #[inline]
    pub(super) fn is_near_the_goal(&self, layer: &Layer<W>, board: W) -> bool {
        match &self.of_goal {
            GoalBall::Own(ball) => ball.is_in(layer, board),
            GoalBall::Shared(likeness) => self.of_start.is_in(layer, likeness.of(board)),
        }
    }

    /// The bridges of the solutions that have so many moves, and therefore this waste.
    fn bridges(&self, moves: usize, waste: u32) -> Result<Buffer<Bridge<W>>> {
        let rim = self.of_start.rim_of(self.start_radius);
        let on_the_rim = (0..moves - 1).flat_map(|depth| self.of_start.shares(depth, rim.clone()));
        let before_the_goal = self.of_start.shares(moves - 1, 0..=self.start_radius);
        let shares = on_the_rim.chain(before_the_goal);
        let mut bridges = Buffer::new(self.terms.resources);
        for found in parallel::try_map(shares, |share| self.bridges_from(share, moves, waste))? {
            bridges.extend_from_slice(&found)?;
        }
        Ok(bridges)
    }

    fn bridges_from(&self, share: Share<W>, moves: usize, waste: u32) -> Result<Buffer<Bridge<W>>> {
        self.terms.resources.check_stop()?;
        let depth_left = moves - share.place.depth - 1;
        // A move's own waste tells the one layer in which it could meet the goal's ball.
        let landing_after = |waste_of_the_move: u32| {
            let spent = share.place.waste + waste_of_the_move;
            let place = Place { depth: depth_left, waste: waste.checked_sub(spent)? };
            let is_bridge = spent > self.start_radius || depth_left == 0;
            Some((place, self.goal_ball().layer_at(place).filter(|_| is_bridge)?))
        };
        let landings: Vec<_> = (0..=self.forward.most_waste()).map(landing_after).collect();
        let mut bridges = Vec::new();
        if landings.iter().any(Option::is_some) {
            self.of_start.for_each_step(share, |from, step| {
                if let Some((to_place, layer)) = landings[step.waste as usize]
                    && self.is_near_the_goal(layer, step.board)
                {
                    bridges.push(Bridge { from, to: step.board, from_place: share.place, to_place });
                }
            });
        }
        Buffer::collect(bridges, self.terms.resources)
    }
}
