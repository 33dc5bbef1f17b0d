//! One pass over the layers. It follows the paths until the goal settles them, and may then go on for the sizes.
//!
//! What a board's tag carries depends on what is wanted of the paths:
//!
//! | Wanted | Tag |
//! | --- | --- |
//! | Whether there is a solution, and the fewest moves where a board's layer is its depth | Nothing |
//! | The fewest moves otherwise | The most moves that a path to the board has saved by jumping |
//! | Path counts that are likely to be small | The count itself, which costs next to nothing |
//! | Path counts otherwise | Where the board's counts are kept, in numbers of any size: see `path_rows` |
//!
//! The *totals* are the numbers of boards, moves and dead ends. Memory is about 8 bytes a board of the widest layer, and
//! the counts that are kept.

use num_bigint::BigUint;

use super::halves::{HalfwayCounter, Halves};
use super::path_rows::PathRows;
use crate::engine::counts::{Counts, Solutions};
use crate::engine::layer::{Expandable, Frontier, Layer, Layout, Narrow, Seen, Sieve, Tags, Totals, Wide};
use crate::engine::limbs;
use crate::puzzle::{Model, MoveTable};
use crate::{Error, Limit, Resources, Result};

/// What a pass must find out about the paths to the goal. Each includes those before it.
#[derive(Clone, Copy)]
pub(super) enum PathsWanted {
    Existence,
    FewestMoves,
    Counts,
}

/// What a pass found.
pub(super) struct Swept {
    /// With backward moves, layers hold only the shortest paths, so `solutions` counts only those.
    pub(super) paths: Counts,
    /// They are known only if the pass saw every layer.
    pub(super) totals: Option<Totals>,
}

#[derive(Clone, Copy)]
pub(super) struct Pass<'t> {
    pub(super) model: Model<'t>,
    pub(super) table: &'t MoveTable,
    /// Whether it goes on to the last layer when the paths are settled.
    pub(super) wants_totals: bool,
    /// It drops boards that lead to no goal. The moves must all go forward.
    pub(super) sieve: Option<&'t Sieve>,
    pub(super) resources: &'t Resources,
}

/// The goal as a pass met it.
struct GoalEntry {
    layer: u64,
    tag: u64,
}

impl<'t> Pass<'t> {
    /// Runs with the cheapest tags that give what is wanted.
    pub(super) fn run(self, wanted: PathsWanted) -> Result<Swept> {
        // With several gaps or lengths, forward paths meet often and soon overflow a tag.
        let counts_are_small = self.table.is_graded() && (self.model.gaps() == 1 || !self.model.is_acyclic);
        match wanted {
            PathsWanted::Existence => self.without_tags(),
            PathsWanted::FewestMoves if self.table.is_graded() => self.without_tags(),
            PathsWanted::FewestMoves if self.savings_fit_a_tag() => self.with_savings_in_tags(),
            PathsWanted::Counts if counts_are_small => self.with_counts_in_tags(),
            PathsWanted::FewestMoves | PathsWanted::Counts => self.with_counts_in_rows(),
        }
    }

    /// A path saves less than it travels.
    fn savings_fit_a_tag(self) -> bool {
        self.model.most_distance() < Layout::new(self.table, Tags::Savings).full_tag()
    }

    fn without_tags(self) -> Result<Swept> {
        let (goal, totals) = self.find_goal(Tags::Ignored)?;
        let paths = match goal {
            Some(goal) => Counts { min_moves: self.table.is_graded().then_some(goal.layer), ..Counts::default() },
            None => Counts::unsolvable(),
        };
        Ok(Swept { paths, totals })
    }

    /// The layers count the distance travelled here, and a tag is that distance less the moves made, plus 1.
    fn with_savings_in_tags(self) -> Result<Swept> {
        let (goal, totals) = self.find_goal(Tags::Savings)?;
        let paths = match goal {
            Some(goal) => Counts { min_moves: Some(goal.layer + 1 - goal.tag), ..Counts::default() },
            None => Counts::unsolvable(),
        };
        Ok(Swept { paths, totals })
    }

    /// A count in a tag sticks at the maximum if it gets too large. Adding never brings it down again, so a smaller
    /// count at the goal is exact, however many other boards overflowed. A full one takes a second pass.
    fn with_counts_in_tags(self) -> Result<Swept> {
        let (goal, totals) = self.find_goal(Tags::Paths)?;
        let full_tag = Layout::new(self.table, Tags::Paths).full_tag();
        let paths = match goal {
            Some(GoalEntry { layer, tag }) if tag < full_tag => Counts::of_paths(layer, tag.into(), Some(tag.into())),
            Some(_) => Self { wants_totals: false, ..self }.with_counts_in_rows()?.paths,
            None => Counts::unsolvable(),
        };
        Ok(Swept { paths, totals })
    }

    /// Runs a whole pass in which the tags need no help, and notes the goal's on the way.
    fn find_goal(self, tags: Tags) -> Result<(Option<GoalEntry>, Option<Totals>)> {
        let mut frontier = self.frontier::<Narrow>(Layout::new(self.table, tags));
        let goal_layer = frontier.advance_until(&mut |layer| Ok(!layer.goals(self.table).is_empty()))?;
        let entry = goal_layer.as_ref().map(|layer| {
            // Where there are several goals, layers count the depth, and a tag that is read at all is a number of paths.
            let tag = layer.tags_of_goals(self.table).into_iter().fold(0, u64::saturating_add);
            GoalEntry { layer: layer.index as u64, tag }
        });
        Ok((entry, self.finish(frontier, goal_layer)?))
    }

    /// Wide entries are slower, and are needed only where the boards leave too little of a word to name the rows.
    fn with_counts_in_rows(self) -> Result<Swept> {
        match self.with_counts_in_rows_of::<Narrow>() {
            Err(Error::Limit(Limit::BoardsAtOnce { .. })) => self.with_counts_in_rows_of::<Wide>(),
            outcome => outcome,
        }
    }

    fn with_counts_in_rows_of<E: Expandable>(self) -> Result<Swept> {
        let layout = Layout::new(self.table, Tags::Sources);
        let rows = PathRows::new(self.table, self.resources)?;
        let mut frontier = self.frontier::<E>(layout);
        // Either way, the rows are freed before the pass goes on.
        let (paths, last_layer) = match Halves::of(self.model, self.table) {
            Some(halves) => {
                let mut counter = HalfwayCounter::new(halves, rows, layout, self.resources);
                let last_layer = frontier.advance_until(&mut |layer| counter.add_layer(layer))?;
                (counter.into_counts(), last_layer)
            }
            None => self.count_up_to_the_goal(&mut frontier, rows, layout)?,
        };
        Ok(Swept { paths, totals: self.finish(frontier, last_layer)? })
    }

    /// Gives the path columns, and the goal's layer if there is one.
    fn count_up_to_the_goal<E: Expandable>(
        self,
        frontier: &mut Frontier<'t, E>,
        mut rows: PathRows,
        layout: Layout,
    ) -> Result<(Counts, Option<Layer<'t, E>>)> {
        let highest_rise = self.table.highest_rise();
        let goal_layer = frontier.advance_until(&mut |layer| {
            rows.forget_before(layer.index.saturating_sub(highest_rise));
            rows.add_layer(layer, layout)?;
            Ok(!layer.goals(self.table).is_empty())
        })?;
        let Some(layer) = goal_layer else { return Ok((Counts::unsolvable(), None)) };

        let goal_rows: Vec<_> = layer.tags_of_goals(self.table).into_iter().map(|tag| rows.row(tag)).collect();
        let all: BigUint = goal_rows.iter().map(|row| limbs::to_big(row.all)).sum();
        // Paths to one layer differ in length only where there is a single goal.
        let (min_moves, shortest) = match goal_rows[0].shortest {
            Some(shortest) => (shortest.length() - 1, shortest.count()),
            None => (layer.index as u64, all.clone()),
        };
        Ok((Counts::of_paths(min_moves, shortest, Some(Solutions::Finite(all))), Some(layer)))
    }

    /// Of two mirrored groups, the frontier stores only one where the puzzle is its own mirror image.
    fn frontier<E: Expandable>(self, layout: Layout) -> Frontier<'t, E> {
        let mirror = self.model.has_mirror().then(|| self.model.mirror(self.table.grouping));
        let seen = match self.sieve {
            Some(sieve) => Seen::AllBut(sieve.clone()),
            None => Seen::quickest(self.model, self.table.grouping, self.resources),
        };
        Frontier::new(self.model, self.table, layout, mirror, seen, self.resources)
    }

    /// Goes on from the layer that settled the paths, if the totals are wanted. Without one, no layer is left.
    fn finish<E: Expandable>(
        self,
        mut frontier: Frontier<'t, E>,
        layer: Option<Layer<'t, E>>,
    ) -> Result<Option<Totals>> {
        if let Some(layer) = layer {
            if !self.wants_totals {
                return Ok(None);
            }
            frontier.ignore_tags();
            frontier.queue(layer).map_err(|cause| cause.after(frontier.reached()))?;
            frontier.advance_until(&mut |_| Ok(false))?;
        }
        Ok(Some(frontier.totals()))
    }
}
