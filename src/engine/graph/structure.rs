//! The columns that tell why a puzzle is hard. Each takes at most one pass over the graph, or a sort.

use rayon::prelude::*;

use super::costs_left::CostsLeft;
use super::move_graph::MoveGraph;
use super::random_play;
use super::stored::Node;
use crate::engine::column::{Column, Columns};
use crate::engine::{Counts, PlayLength};
use crate::resources::Buffer;
use crate::{Resources, Result};

pub(super) fn count(graph: &MoveGraph, wanted: &Columns, resources: &Resources) -> Result<Counts> {
    let wants = |column| wanted.contains(&column);
    let mut counts = Counts::default();
    if wants(Column::Slides) || wants(Column::Jumps) {
        (counts.slides, counts.jumps) = slides_and_jumps(graph, resources)?.unzip();
    }
    // That no move is fatal is what tells an undefined lost play from one that was not measured.
    if wants(Column::FatalMoves) || wants(Column::LongestLostPlay) {
        counts.fatal_moves = Some(after_fatal_moves(graph).count().into());
    }
    if wants(Column::LongestLostPlay) {
        counts.longest_lost_play = longest_play(graph, after_fatal_moves(graph), |_, _| true, resources)?;
    }
    if wants(Column::MaxMoves) {
        let start = graph.moves_left(MoveGraph::START).map(|_| MoveGraph::START);
        let is_on_a_solution = |node, next| !graph.is_goal(node) && graph.solvable.contains(next);
        counts.max_moves = longest_play(graph, start.into_iter(), is_on_a_solution, resources)?;
    }
    if wants(Column::RandomWin) && graph.model().is_acyclic {
        counts.random_win = Some(random_play::chance_to_win(graph, resources)?);
    }
    if wants(Column::SymmetryClasses) {
        counts.symmetry_classes = Some(symmetry_classes(graph, resources)?.into());
    }
    if wants(Column::WidestLayer) {
        counts.widest_layer = Some(widest_layer(graph, resources)?.into());
    }
    Ok(counts)
}

impl MoveGraph {
    /// All of [`Column::STRUCTURE`].
    pub(crate) fn structure(&self, resources: &Resources) -> Result<Counts> {
        count(self, &Column::STRUCTURE.into(), resources)
    }
}

/// Counts the slides and the jumps of the shortest solution, or under costs the cheapest, that comes first in dictionary
/// order.
fn slides_and_jumps(graph: &MoveGraph, resources: &Resources) -> Result<Option<(u64, u64)>> {
    let costs = graph.model().has_costs().then(|| CostsLeft::find(graph, resources)).transpose()?;
    let is_best = |source, target| match &costs {
        Some(costs) => costs.is_cheapest(source, target),
        None => graph.moves_left(target).is_some_and(|left| Some(left + 1) == graph.moves_left(source)),
    };
    let mut node = MoveGraph::START;
    let (mut slides, mut moves) = (0, 0);
    while !graph.is_goal(node) {
        let Some((step, next)) = graph.moves(node).into_iter().find(|&(_, next)| is_best(node, next)) else {
            return Ok(None);
        };
        slides += u64::from(graph.model().is_slide(step));
        moves += 1;
        node = next;
    }
    Ok(Some((slides, moves - slides)))
}

/// The board that each fatal move leads to.
fn after_fatal_moves(graph: &MoveGraph) -> impl Iterator<Item = Node> {
    let playing = graph.solvable_nodes().filter(|&node| !graph.is_goal(node));
    playing.flat_map(|node| graph.successors(node)).filter(|&next| graph.moves_left(next).is_none())
}

/// The most moves that can be played from any of the roots, of those that `may_move` allows. It is a depth-first
/// search, in 4 bytes a board.
fn longest_play(
    graph: &MoveGraph,
    roots: impl Iterator<Item = Node>,
    may_move: impl Fn(Node, Node) -> bool + Copy,
    resources: &Resources,
) -> Result<Option<PlayLength>> {
    let onward = |node| graph.successors(node).filter(move |&next| may_move(node, next));
    const UNSEEN: u32 = 0;
    const ON_PATH: u32 = u32::MAX;
    // A finished board has the number of boards on the longest play from it, itself included.
    let mut boards = Buffer::<u32>::zeroed(graph.nodes().len(), resources)?;
    let mut stack = Vec::new();
    let mut longest = None;
    for root in roots {
        stack.push(root);
        while let Some(&node) = stack.last() {
            resources.check_stop()?;
            if boards[node as usize] == UNSEEN {
                boards[node as usize] = ON_PATH;
                if onward(node).any(|next| boards[next as usize] == ON_PATH) {
                    return Ok(Some(PlayLength::Infinite));
                }
                stack.extend(onward(node).filter(|&next| boards[next as usize] == UNSEEN));
            } else {
                boards[node as usize] = 1 + onward(node).map(|next| boards[next as usize]).max().unwrap_or(0);
                stack.pop();
            }
        }
        longest = longest.max(Some(PlayLength::Finite(u64::from(boards[root as usize]) - 1)));
    }
    Ok(longest)
}

/// It takes 16 bytes a board. The mirror image of a reachable board need not be reachable.
fn symmetry_classes(graph: &MoveGraph, resources: &Resources) -> Result<usize> {
    // If the walls or the pieces are not their own mirror image, then no mirror image is a board of this puzzle.
    if !graph.model().has_symmetric_shape() {
        return Ok(graph.nodes().len());
    }
    let image_of = graph.model().plain_mirror();
    let boards = graph.nodes().map(|node| graph.packed(node).narrow());
    let mut classes = Buffer::collect(boards.map(|board| board.min(image_of(board))), resources)?;
    resources.check_stop()?;
    classes.par_sort_unstable();
    Ok(classes.chunk_by(|x, y| x == y).count())
}

fn widest_layer(graph: &MoveGraph, resources: &Resources) -> Result<u64> {
    let depths = graph.depths(resources)?;
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let mut widths = Buffer::<u64>::zeroed(deepest as usize + 1, resources)?;
    for &depth in depths.iter() {
        widths[depth as usize] += 1;
    }
    Ok(widths.iter().copied().max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::slow_solver::Slow;
    use crate::testing::{any_family_puzzle, resources, seeded};
    use crate::{Column, Counts, Engine, Puzzle, Row, Study};

    /// Asks for each column alone, and reads it back from its text.
    fn assert_agrees_with_the_slow_solver(puzzle: &Puzzle) {
        let slow = Slow::new(puzzle);
        let truth = Row { counts: slow.counts().or(slow.structure()), ..Row::new(puzzle) };
        for column in Column::all().filter(|column| column.is_counted()) {
            let row = Study::one(puzzle, &[column], Engine::Auto, &resources()).unwrap();
            assert!(row.has_settled(column), "{column}");
            assert_eq!(row.get(column), truth.get(column), "{column}");
            let read = Row { counts: Counts::read(column, &row.text(column)).unwrap_or_default(), ..Row::new(puzzle) };
            assert_eq!(read.get(column), row.get(column), "{column}");
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn every_column_agrees_with_the_slow_solver(puzzle in any_family_puzzle()) {
            assert_agrees_with_the_slow_solver(&puzzle);
        }
    }

    #[test]
    fn larger_puzzles_agree_with_the_slow_solver() {
        for (start, rules) in [
            ("AAAAAA_BBBBBB", "classic"),
            ("AAA___BBB", "distances=1+2+3:jump-over=any"),
            ("AAAA__BBB", "distances=1+3:jump-over=any"),
            ("AAAA_BBBB", "back-slide"),
            ("AAAA/A__B/BBBB", "classic"),
        ] {
            assert_agrees_with_the_slow_solver(
                &Puzzle::new(start.parse().unwrap(), None, rules.parse().unwrap()).unwrap(),
            );
        }
    }
}
