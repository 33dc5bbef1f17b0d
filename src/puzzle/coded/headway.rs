//! A measure of how far a board has come from the origin towards the target.
//!
//! Headway is a function of the board alone. So all paths between two boards make the same headway, and the shortest
//! are those of least waste. Any such function gives exact results. A good one only spares work, as few paths keep
//! their waste low.

use std::cmp::Reverse;

use super::{CODES, Hop};
use crate::puzzle::ones;

pub(super) struct Headway {
    /// What a piece of each code is worth on each cell.
    on_cell: Vec<[i32; CODES]>,
    /// What a piece of one code gains when it passes one of another to the right. The opposite way, it loses that.
    passing: [[i32; CODES]; CODES],
    /// From the origin to the target.
    pub(super) in_all: i32,
    /// These bound the headway of a move. The most is at least 1, so that a loop has some waste.
    pub(super) most_a_move: i32,
    pub(super) least_a_move: i32,
}

impl Headway {
    /// The measure that proves the most moves to be needed. Boards are given as the code on each cell. Exchanging them,
    /// and playing the hops backwards, gives the opposite measure.
    pub(super) fn best(origin: &[usize], target: &[usize], into: &[Vec<Hop>], is_line: bool) -> Self {
        let (nowhere, no_passing) = (vec![[0; CODES]; origin.len()], [[0; CODES]; CODES]);
        let measure = |on_cell, passing| Self::new(on_cell, passing, origin, target, into);
        let mut candidates =
            vec![measure(nowhere.clone(), no_passing), measure(by_travel(origin, target, into), no_passing)];
        if is_line {
            candidates.push(measure(nowhere, by_passing(origin, target)));
        }
        let moves_needed = |it: &Self| it.in_all / it.most_a_move;
        candidates.into_iter().min_by_key(|it| Reverse(moves_needed(it))).expect("there are candidates")
    }

    fn new(
        on_cell: Vec<[i32; CODES]>,
        passing: [[i32; CODES]; CODES],
        origin: &[usize],
        target: &[usize],
        into: &[Vec<Hop>],
    ) -> Self {
        let mut headway = Self { on_cell, passing, in_all: 0, most_a_move: 1, least_a_move: 0 };
        headway.in_all = (headway.twice_of(target) - headway.twice_of(origin)) / 2;
        for hop in into.iter().flatten() {
            for code in (0..CODES).filter(|&code| hop.jumpable[code] != 0) {
                for jumped in ones(hop.jumpable[code]) {
                    // The extremes come from passing only pieces of one code.
                    let of_passing = hop.jumped.len() as i32 * headway.of_passing(code, jumped, hop);
                    let made = headway.of_travel(code, hop) + of_passing;
                    headway.most_a_move = headway.most_a_move.max(made);
                    headway.least_a_move = headway.least_a_move.min(made);
                }
            }
        }
        headway
    }

    /// When two pieces pass each other, their term below changes its sign, and so moves by twice its value.
    fn twice_of(&self, board: &[usize]) -> i32 {
        let of_cell = |(cell, &code): (usize, &usize)| {
            let passed: i32 = board[..cell].iter().map(|&earlier| self.passing[code][earlier]).sum();
            2 * self.on_cell[cell][code] + passed
        };
        board.iter().enumerate().map(of_cell).sum()
    }

    #[inline]
    pub(super) fn of_travel(&self, code: usize, hop: &Hop) -> i32 {
        self.on_cell[hop.to][code] - self.on_cell[hop.from][code]
    }

    #[inline]
    pub(super) fn of_passing(&self, code: usize, jumped: usize, hop: &Hop) -> i32 {
        if hop.from < hop.to { self.passing[code][jumped] } else { -self.passing[code][jumped] }
    }
}

fn cells_with(board: &[usize], code: usize) -> Vec<usize> {
    (0..board.len()).filter(|&cell| board[cell] == code).collect()
}

/// A piece is worth its steps from the far end of its kind's cells in the origin, less those to the far end in the target.
///
/// The *far end* of some cells is where they lie furthest from the others. For the A's of `AA_BB`, it is the first cell
/// in the origin and the last cell in the target. So an A gains 2 with each cell that it goes to the right.
fn by_travel(origin: &[usize], target: &[usize], into: &[Vec<Hop>]) -> Vec<[i32; CODES]> {
    let steps = steps_between_cells(into);
    let far_end = |own: &[usize], other: &[usize]| -> Vec<usize> {
        let remoteness = |cell: usize| other.iter().map(|&there| steps[cell][there]).sum::<i32>();
        let most = own.iter().map(|&cell| remoteness(cell)).max();
        own.iter().copied().filter(|&cell| Some(remoteness(cell)) == most).collect()
    };
    let mut on_cell = vec![[0; CODES]; origin.len()];
    for code in 1..CODES {
        let (home, away) = (cells_with(origin, code), cells_with(target, code));
        let (end_of_home, end_of_away) = (far_end(&home, &away), far_end(&away, &home));
        for (worth, steps) in on_cell.iter_mut().zip(&steps) {
            let steps_to = |cells: &[usize]| cells.iter().map(|&cell| steps[cell]).max().unwrap_or(0);
            worth[code] = steps_to(&end_of_home) - steps_to(&end_of_away);
        }
    }
    on_cell
}

/// The fewest steps between any two cells, by hops in either direction. Cells that no hops join count as far apart.
fn steps_between_cells(into: &[Vec<Hop>]) -> Vec<Vec<i32>> {
    let cells = into.len();
    let mut steps = vec![vec![cells as i32; cells]; cells];
    for (cell, hops) in into.iter().enumerate() {
        steps[cell][cell] = 0;
        for hop in hops {
            steps[hop.from][hop.to] = 1 + hop.jumped.len() as i32;
            steps[hop.to][hop.from] = steps[hop.from][hop.to];
        }
    }
    for via in 0..cells {
        for from in 0..cells {
            for to in 0..cells {
                steps[from][to] = steps[from][to].min(steps[from][via] + steps[via][to]);
            }
        }
    }
    steps
}

/// On a line, two kinds that change their order must pass each other, and a move passes only the pieces that it jumps.
fn by_passing(origin: &[usize], target: &[usize]) -> [[i32; CODES]; CODES] {
    // It is 1 if the first kind stands to the right of the second on average, and −1 if to the left.
    let order_in = |board: &[usize]| {
        let cells: Vec<_> = (0..CODES).map(|code| cells_with(board, code)).collect();
        let weight = move |own: usize, other: usize| cells[own].iter().sum::<usize>() * cells[other].len();
        move |code: usize, other: usize| weight(code, other).cmp(&weight(other, code)) as i32
    };
    let (before, after) = (order_in(origin), order_in(target));
    let mut passing = [[0; CODES]; CODES];
    for (code, gains) in passing.iter_mut().enumerate().skip(1) {
        for (other, gain) in gains.iter_mut().enumerate().skip(1) {
            *gain = (after(code, other) - before(code, other)).signum();
        }
    }
    passing
}
