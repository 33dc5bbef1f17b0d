//! What is read off the automaton of all shortest solutions: their number, and their boards.

use std::iter::repeat_n;

use num_bigint::BigUint;

use super::alphabet::Alphabet;
use super::automaton::WeightedAutomaton;
use crate::engine::distance_table::DistanceTable;
use crate::puzzle::Packed;
use crate::resources::{Buffer, Reservation};
use crate::{Board, Resources, Result};

/// Counts the ways from the start to the goal. A node has at most one edge for each letter, so different ways spell
/// different solutions.
pub(super) fn count(words: &WeightedAutomaton, resources: &Resources) -> Result<BigUint> {
    let mut ways = Buffer::collect(repeat_n(BigUint::ZERO, words.node_count()), resources)?;
    ways[0] = BigUint::from(1u8);
    let mut digit_memory = Reservation::new(resources);
    for node in 0..words.goal() {
        let ways_here = std::mem::take(&mut ways[node as usize]);
        digit_memory.grow(ways_here.bits() as usize / 8)?;
        for edge in words.edges(node) {
            ways[edge.target as usize] += &ways_here;
        }
    }
    Ok(std::mem::take(&mut ways[words.goal() as usize]))
}

/// The board that a node stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OptimalBoard {
    board: Packed<u128>,
    moves_left: u64,
}

/// The table of the boards that these words pass, each of which has so many moves. With `with_images`, the table also
/// answers for the mirror images of those boards.
pub(super) fn distances(
    words: &WeightedAutomaton,
    moves: u64,
    alphabet: &Alphabet,
    with_images: bool,
    resources: &Resources,
) -> Result<DistanceTable> {
    // The table holds the boards as the user gave them, so that no look-up has to transpose its board.
    let slicing = &alphabet.slicing;
    let start = OptimalBoard { board: Packed::wide(&slicing.turn(slicing.start())), moves_left: moves };
    let mut boards = Buffer::collect(repeat_n(start, words.node_count()), resources)?;
    for node in words.nodes() {
        let OptimalBoard { board, moves_left } = boards[node as usize];
        for edge in words.edges(node) {
            let step = slicing.turn_move_back(alphabet.action(edge.letter).step);
            boards[edge.target as usize] = OptimalBoard { board: board.after(step), moves_left: moves_left - 1 };
        }
    }
    boards.sort_unstable();

    let look_up = move |board: &Board| {
        let index = boards.binary_search_by_key(&Packed::wide(board), |optimal| optimal.board).ok()?;
        Some(boards[index].moves_left)
    };
    Ok(DistanceTable::new(Box::new(move |board| match look_up(board) {
        None if with_images => look_up(&board.mirrored()),
        found => found,
    })))
}
