//! Runs one of petgraph's algorithms on a move graph: which boards does every solution pass?

use frogswap::petgraph::algo::dominators;
use frogswap::{MoveGraph, Puzzle, Resources, Rules};

fn main() -> frogswap::Result<()> {
    let puzzle = Puzzle::new("AAAA/AA_B/BBBB".parse()?, None, Rules::CLASSIC)?;
    let graph = MoveGraph::build(&puzzle, &Resources::default())?;
    let Some(goal) = graph.goal() else {
        println!("{} has no solution.", puzzle.name());
        return Ok(());
    };
    let tree = dominators::simple_fast(graph.as_petgraph(), graph.start());
    for node in tree.dominators(goal).into_iter().flatten() {
        println!("{}, {} moves from the goal", graph.board(node), graph.moves_left(node).unwrap_or_default());
    }
    Ok(())
}
