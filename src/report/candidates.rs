//! Which of a study's puzzles a report looks at closely. Each choice is of graphs that are quickly built.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_traits::ToPrimitive;

use crate::puzzle::Packed;
use crate::{Cell, Engine, Row, Rules};

/// A graph with fewer boards shows nothing of its puzzle: classic N=1 has 6.
const BOARDS_WORTH_SHOWING: u64 = 10;
/// A graph that fits a page: classic N=3 has 72 boards, and N=4 has 195.
const BOARDS_ON_A_PAGE: u64 = 150;
/// Without such a graph, one of up to this size is drawn, scaled down.
const BOARDS_DRAWN: u64 = 650;
/// Graphs with this many boards in all are built a second time without being noticed.
const BOARDS_REBUILT_QUICKLY: u64 = 1_000_000;
/// A classic grid with one gap has few solvable boards, which are found without the others. This takes in 5×5.
const BOARDS_AROUND_FEW_SOLVABLE: u64 = 100_000_000;

/// A row whose graph can be built.
#[derive(Clone, Copy)]
pub(super) struct Drawable<'r> {
    pub(super) row: &'r Row,
    /// Its states or, if the row has none, its arrangements. A stored row may be wrong about them.
    pub(super) boards: u64,
}

impl Drawable<'_> {
    fn may_have_fatal_moves(&self) -> bool {
        let counts = &self.row.counts;
        !self.row.puzzle.rules().is_reversible() && (counts.states.is_none() || counts.solvable_states != counts.states)
    }

    fn is_worth_showing(&self) -> bool {
        self.boards >= BOARDS_WORTH_SHOWING
    }
}

/// The rows whose graphs can be built, in the order of the study.
fn candidates(rows: &[Row]) -> impl Iterator<Item = Drawable<'_>> {
    let searchable = rows.iter().filter(|row| row.puzzle.start().cells().len() <= Packed::MAX_CELLS);
    searchable.filter_map(|row| {
        let boards = row.counts.states.clone().unwrap_or_else(|| row.puzzle.arrangements()).to_u64()?;
        Some(Drawable { row, boards })
    })
}

/// How much a drawing of a graph would show. Each field counts only where those above it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_worth_showing: bool,
    is_solvable: bool,
    may_have_fatal_moves: bool,
    fits_a_page: bool,
    has_several_pieces_a_side: bool,
    /// A study that has other puzzles beside the classic rows is about those.
    is_unusual: bool,
    /// The largest graph that fits a page is the best, or else the smallest that does not.
    nearness_to_a_full_page: Reverse<u64>,
}

impl Merit {
    fn of(candidate: &Drawable) -> Self {
        let puzzle = &candidate.row.puzzle;
        let (a, b) = puzzle.start().sides();
        let is_a_one_gap_row = puzzle.plain_grid().and_then(|grid| grid.one_gap_sides()).is_some();
        Self {
            is_worth_showing: candidate.is_worth_showing(),
            is_solvable: !candidate.row.counts.is_unsolvable(),
            may_have_fatal_moves: candidate.may_have_fatal_moves(),
            fits_a_page: candidate.boards <= BOARDS_ON_A_PAGE,
            has_several_pieces_a_side: a.min(b) > 1,
            is_unusual: !(is_a_one_gap_row && a == b && puzzle.rules() == Rules::CLASSIC),
            nearness_to_a_full_page: Reverse(candidate.boards.abs_diff(BOARDS_ON_A_PAGE)),
        }
    }
}

/// The most telling graph that can be drawn, and of equals the first. A trivial one is only taken from a study of
/// nothing else.
pub(super) fn to_draw(rows: &[Row]) -> Option<Drawable<'_>> {
    let drawable = candidates(rows).filter(|candidate| candidate.boards <= BOARDS_DRAWN);
    // `max_by_key` would take the last of equals.
    let best = drawable.min_by_key(|candidate| Reverse(Merit::of(candidate)))?;
    let trivial = candidates(rows).filter(|candidate| !candidate.is_worth_showing());
    (best.is_worth_showing() || trivial.count() == rows.len()).then_some(best)
}

/// The largest graph that is quickly built, or else the smallest that the graph engine has just counted.
pub(super) fn to_profile(rows: &[Row], were_just_counted: bool) -> Option<Drawable<'_>> {
    let was_built = |candidate: &Drawable| candidate.row.engines == [Engine::Graph];
    // A study that built no graph is quick, and is not to be slowed by more than a small one.
    let is_quick = |candidate: &Drawable| {
        candidate.boards <= if was_built(candidate) { BOARDS_REBUILT_QUICKLY } else { BOARDS_REBUILT_QUICKLY / 10 }
    };
    let best_quick = candidates(rows).filter(is_quick).min_by_key(|candidate| {
        let Merit { is_worth_showing, is_solvable, .. } = Merit::of(candidate);
        Reverse((is_worth_showing, is_solvable, candidate.boards))
    });
    let slow = candidates(rows).filter(|candidate| were_just_counted && was_built(candidate));
    best_quick.or_else(|| slow.min_by_key(|candidate| candidate.boards))
}

/// The largest puzzle whose solutions may differ in length, and are quickly counted. One with backward moves is taken
/// only for want of others, since its solutions can mostly loop.
pub(super) fn to_count_by_length(rows: &[Row]) -> Option<Drawable<'_>> {
    let is_quick = |&Drawable { row: Row { puzzle, .. }, boards }: &Drawable| {
        let has_few_solvable =
            puzzle.plain_grid().is_some() && puzzle.rules() == Rules::CLASSIC && puzzle.start().count(Cell::Gap) == 1;
        boards <= if has_few_solvable { BOARDS_AROUND_FEW_SOLVABLE } else { BOARDS_REBUILT_QUICKLY / 10 }
    };
    let may_differ = |Drawable { row, .. }: &Drawable| !row.counts.is_unsolvable() && !row.puzzle.model().is_graded;
    let suitable = candidates(rows).filter(is_quick).filter(may_differ);
    suitable.min_by_key(|candidate| Reverse((candidate.row.puzzle.model().is_acyclic, candidate.boards)))
}

/// As many of the smallest as are quickly analysed together, in the order of the study.
pub(super) fn to_analyse(rows: &[Row]) -> Vec<Drawable<'_>> {
    // A lost board costs 1. A solvable board carries a big fraction, and a graph takes setting up.
    let cost = |&Drawable { row, boards }: &Drawable| {
        let solvable = row.counts.solvable_states.as_ref().and_then(ToPrimitive::to_u64).unwrap_or(boards);
        boards.saturating_add(solvable.saturating_mul(10)).saturating_add(1000)
    };
    let mut by_cost: Vec<_> = candidates(rows).enumerate().collect();
    by_cost.sort_by_key(|(_, candidate)| cost(candidate));
    let (mut chosen, mut spent) = (BTreeMap::new(), 0u64);
    for (place, candidate) in by_cost {
        spent = spent.saturating_add(cost(&candidate));
        if spent > BOARDS_REBUILT_QUICKLY {
            break;
        }
        chosen.insert(place, candidate);
    }
    chosen.into_values().collect()
}
