//! The boards on the shortest solutions, found by walking from the bridges to both ends.
//!
//! A *bridge* is the move by which a solution passes from the start's ball into the goal's. A *trail* begins with the
//! bridges' ends in one ball, and gains every board on a shortest path between them and that ball's origin.

use num_bigint::BigUint;

use super::ball::{Ball, Place};
use super::layer::Layer;
use super::meeting::{BothEnds, Meeting};
use crate::engine::count_sheet::{CountSheet, SheetShare};
use crate::engine::distance_table::DistanceTable;
use crate::puzzle::{CodedMoves, Codes, Word};
use crate::resources::Buffer;
use crate::{Resources, Result};

const BOARDS_A_TASK: usize = 1 << 10;

/// The boards of the shortest solutions by their moves from the start, each list sorted. No symmetry is left in them.
pub(super) struct Optima<W>(Vec<Buffer<W>>);

/// The boards of solutions that lie in one ball, by their depth there. Each has its waste.
struct Trail<W>(Vec<Buffer<(W, u32)>>);

impl<W: Word> Trail<W> {
    fn new(moves: usize, resources: &Resources) -> Self {
        Self((0..=moves).map(|_| Buffer::new(resources)).collect())
    }

    fn add(&mut self, boards: impl Iterator<Item = W>, place: Place) -> Result<()> {
        self.0[place.depth].extend(boards.map(|board| (board, place.waste)))
    }

    /// Adds the boards between these and the ball's origin. `undoing` has the moves of the other direction.
    fn lead_home(
        &mut self,
        ball: &Ball<W>,
        is_in: impl Fn(&Layer<W>, W) -> bool,
        undoing: &CodedMoves<W>,
        resources: &Resources,
    ) -> Result<()> {
        for depth in (0..self.0.len() - 1).rev() {
            resources.check_stop()?;
            let [nearer, farther] = self.0.get_disjoint_mut([depth, depth + 1]).expect("the depths differ");
            farther.sort_unstable();
            farther.dedup_by(|later, earlier| later == earlier);
            let mut sources = Vec::new();
            for &(board, waste) in farther.iter() {
                undoing.for_each_step(board, |step| {
                    if let Some(waste) = waste.checked_sub(step.waste)
                        && ball.layer_at(Place { depth, waste }).is_some_and(|layer| is_in(layer, step.board))
                    {
                        sources.push((step.board, waste));
                    }
                });
                nearer.extend(sources.drain(..))?;
            }
        }
        Ok(())
    }
}

impl<W: Word> Optima<W> {
    pub(super) fn of(meeting: &Meeting<W>, ends: &BothEnds<W>) -> Result<Self> {
        let (of_start, resources) = (&ends.of_start, ends.terms.resources);
        let mut to_start = Trail::new(meeting.moves, resources);
        let mut to_goal = Trail::new(meeting.moves, resources);
        to_start.add(std::iter::once(ends.forward.origin), Place { depth: 0, waste: 0 })?;
        // A symmetry keeps both ends in place, so the images of a bridge are bridges too.
        for bridge in meeting.bridges.iter() {
            to_start.add(of_start.images_of(bridge.from), bridge.from_place)?;
            to_goal.add(of_start.images_of(bridge.to), bridge.to_place)?;
        }
        to_start.lead_home(of_start, |layer, board| of_start.is_in(layer, board), ends.backward, resources)?;
        to_goal.lead_home(
            ends.goal_ball(),
            |layer, board| ends.is_near_the_goal(layer, board),
            ends.forward,
            resources,
        )?;

        let mut by_depth = Vec::new();
        for (early, late) in to_start.0.into_iter().zip(to_goal.0.into_iter().rev()) {
            let mut boards = Buffer::collect(early.iter().chain(late.iter()).map(|&(board, _)| board), resources)?;
            boards.sort_unstable();
            boards.dedup_by(|later, earlier| later == earlier);
            by_depth.push(boards);
        }
        Ok(Self(by_depth))
    }

    /// The number of solutions. Any move from one depth's boards to the next's lies on one.
    pub(super) fn count(&self, backward: &CodedMoves<W>, resources: &Resources) -> Result<BigUint> {
        // The sheet has the paths to the boards of one depth, which are numbered from 0. The last has only the goal.
        let mut sheet = [CountSheet::of_start(resources)?];
        for [sources, targets] in self.0.array_windows() {
            resources.check_stop()?;
            let parts: Vec<_> = targets.chunks(BOARDS_A_TASK).collect();
            let add_paths_of_sources = |part: &&[W], _: usize, share: &mut SheetShare| {
                for (offset, &board) in part.iter().enumerate() {
                    backward.for_each_step(board, |step| {
                        if let Ok(source) = sources.binary_search(&step.board) {
                            share.add(offset, source as u32);
                        }
                    });
                }
            };
            sheet = [CountSheet::fill(0, &parts, |part| part.len(), &sheet, resources, add_paths_of_sources)?];
        }
        Ok(CountSheet::paths_to(&sheet, 0))
    }

    pub(super) fn into_table(self, codes: Codes, resources: &Resources) -> Result<DistanceTable> {
        let mut entries = Buffer::new(resources);
        for (boards, moves_left) in self.0.into_iter().rev().zip(0u32..) {
            entries.extend(boards.iter().map(|&board| (board, moves_left)))?;
        }
        entries.sort_unstable();
        // A solution that one side must open may pass the start again. Its fewer moves left are then the true ones.
        entries.dedup_by(|later, earlier| later.0 == earlier.0);
        Ok(DistanceTable::new(Box::new(move |board| {
            let place = entries.binary_search_by_key(&codes.pack::<W>(board), |&(board, _)| board).ok()?;
            Some(entries[place].1.into())
        })))
    }
}
