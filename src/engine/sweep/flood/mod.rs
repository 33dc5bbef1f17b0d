//! Finds the reachable and the solvable boards at one bit a board, in no order of depth.
//!
//! Cut the board into a head and a tail. A move within the tail does the same whatever the head is. So in a matrix with
//! a row for each tail and a column for each head, it adds one row to another, 64 boards to a word. A move within the
//! head adds one column to another. The two kinds of move do not affect each other, so one pass of each finds all that
//! they reach. Only the few moves across the cut are left, and each copies a part of one matrix to the next.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | half | A head or a tail |
//! | stock | How many pieces of each kind the head holds. Only a move across the cut changes it. |
//! | block | The matrix of one stock. It has rows and columns only for halves that were met. |
//! | arrival | The boards that one move across the cut makes of one block |
//! | wave | One round, in which every block takes in its arrivals and sends out new ones |
//!
//! The block of `AAA__BBB` that the start lies in begins like this. Its A's and its B's slide on their own:
//!
//! ```text
//! tail \ head   AAA_  AA_A  A_AA  _AAA
//! _BBB           1     1     1     1
//! B_BB           1     1     1     1
//! ```

mod block;
mod half_graph;
mod links;
mod matrix;
mod tally;

use std::collections::BTreeMap;

use crate::engine::counts::Counts;
use crate::engine::layer::Totals;
use crate::error::Reached;
use crate::puzzle::{Cut, Model, MoveTable, Packed, Stock};
use crate::resources::Progress;
use crate::{Resources, Result, parallel};
use block::{Arrival, Block, Growth, Site};

/// Work is measured in words of a matrix. The sweep's other way to count, by sorted layers, takes about so many for
/// each board. A flood takes so many for each half, beside its matrices.
const WORK_OF_A_BOARD_IN_LAYERS: u64 = 1;
const WORK_OF_A_HALF: u64 = 32;

/// A flood may be behind the layers by this much work, which is about a tenth of a second, before it gives way to them.
const WORK_OF_A_TRIAL: u64 = 20_000_000;

/// What a flood is to find beside the number of states.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// The edges and the dead ends.
    pub(super) moves: bool,
    pub(super) solvable: bool,
}

/// What a flood found.
pub(super) struct Flooded {
    pub(super) counts: Counts,
    /// The solvable boards, if they were wanted and are neither all nor none.
    pub(super) solvable: Option<BoardSet>,
}

/// A set of boards of one puzzle, which are not folded.
pub(super) struct BoardSet {
    cut: Cut,
    blocks: BTreeMap<Stock, Block>,
}

impl BoardSet {
    pub(super) fn contains(&self, board: Packed) -> bool {
        self.blocks.get(&self.cut.stock_of(board)).is_some_and(|block| block.contains(board, &self.cut))
    }

    fn len(&self) -> u64 {
        self.blocks.values().map(|block| block.boards).sum()
    }

    fn totals(&self, table: &MoveTable, resources: &Resources) -> Result<Totals> {
        let of_block = |block| tally::totals(block, &self.cut, table, resources);
        let mut totals = Totals::default();
        for share in parallel::try_map(self.blocks.values(), of_block)? {
            totals += share;
        }
        Ok(totals)
    }

    /// The goals of each block that has any.
    fn goals(&self, table: &MoveTable, resources: &Resources) -> Result<Vec<Arrival>> {
        let of_block = |block: &Block| block.goals(&self.cut, table, resources);
        Ok(parallel::try_map(self.blocks.values(), of_block)?.into_iter().flatten().collect())
    }

    /// Those of its boards that lead to any of the targets. No move may leave the set.
    fn leading_to(&self, targets: Vec<Arrival>, resources: &Resources) -> Result<Self> {
        let mut way_back = Flood::new(self.cut.undone(), targets, resources);
        while !way_back.is_done() {
            way_back.advance(Some(self))?;
        }
        Ok(way_back.found)
    }
}

/// It gives `None` if the puzzle's matrices prove too sparse or too large, so that layers would do better.
pub(super) fn run(model: Model, wanted: Wanted, resources: &Resources) -> Result<Option<Flooded>> {
    let table = MoveTable::plain(model);
    let cut = Cut::new(model, &table);
    let start = Arrival::of_board(table.start, &cut, resources)?;
    let mut reachable = Flood::new(cut, vec![start], resources);
    match count(&mut reachable, model, &table, wanted) {
        Err(error) if error.lacks_memory() => Ok(None),
        outcome => outcome.map_err(|cause| {
            let (layer, boards) = (reachable.waves, reachable.boards);
            cause.after(Reached { puzzle: model.name(), layer, boards, kept_graph: false })
        }),
    }
}

/// Runs a flood from the start to its end, and then one back from the goals if the solvable boards need it. It gives
/// `None` as soon as layers would do better.
fn count(reachable: &mut Flood, model: Model, table: &MoveTable, wanted: Wanted) -> Result<Option<Flooded>> {
    let resources = reachable.resources;
    let totals_of =
        |boards: &BoardSet| if wanted.moves { boards.totals(table, resources) } else { Ok(Totals::default()) };
    // These are of the blocks that were dropped.
    let mut totals = Totals::default();
    let mut has_a_goal = false;
    while !reachable.is_done() {
        reachable.advance(None)?;
        if reachable.must_give_way_to_layers() {
            return Ok(None);
        }
        let Flood { waves: layer, boards, .. } = *reachable;
        resources.report(Progress::Search { layer, boards, memory: resources.memory_used(), min_moves_at_least: None });
        // Each forward move across the cut takes an A out of the head or brings a B in, so a stock is met in one wave only.
        if model.is_acyclic && !wanted.solvable {
            totals += totals_of(&reachable.found)?;
            has_a_goal |= !reachable.found.goals(table, resources)?.is_empty();
            reachable.found.blocks.clear();
        }
    }

    let goals = reachable.found.goals(table, resources)?;
    has_a_goal |= !goals.is_empty();
    let needs_the_way_back = wanted.solvable && !model.is_reversible && has_a_goal;
    let way_back = || needs_the_way_back.then(|| reachable.found.leading_to(goals, resources)).transpose();
    let (solvable, last_totals) = rayon::join(way_back, || totals_of(&reachable.found));
    let solvable = solvable?;
    totals += last_totals?;

    let mut counts = Counts { states: Some(reachable.boards.into()), ..Counts::default() };
    if wanted.moves {
        counts = totals.sizes();
    }
    if !has_a_goal {
        counts = counts.or(Counts::unsolvable());
    } else if model.is_reversible {
        // Every board leads back to the start, and so to the goal.
        counts.solvable_states = counts.states.clone();
    } else {
        counts.solvable_states = solvable.as_ref().map(|solvable| solvable.len().into());
    }
    Ok(Some(Flooded { counts, solvable }))
}

/// The search for all boards that some seeds lead to.
struct Flood<'r> {
    found: BoardSet,
    /// What the next wave takes in.
    arrivals: BTreeMap<Stock, Vec<Arrival>>,
    waves: usize,
    /// All that were found, even if their blocks were dropped since.
    boards: u64,
    work: u64,
    /// A stock had too many halves for a matrix, so boards are missing.
    is_incomplete: bool,
    resources: &'r Resources,
}

impl<'r> Flood<'r> {
    fn new(cut: Cut, seeds: Vec<Arrival>, resources: &'r Resources) -> Self {
        let found = BoardSet { cut, blocks: BTreeMap::new() };
        let mut flood =
            Self { found, arrivals: BTreeMap::new(), waves: 0, boards: 0, work: 0, is_incomplete: false, resources };
        for seed in seeds {
            flood.enqueue(seed);
        }
        flood
    }

    fn enqueue(&mut self, arrival: Arrival) {
        self.arrivals.entry(arrival.stock(&self.found.cut)).or_default().push(arrival);
    }

    fn is_done(&self) -> bool {
        self.arrivals.is_empty()
    }

    fn must_give_way_to_layers(&self) -> bool {
        let is_slower = self.work > WORK_OF_A_TRIAL + WORK_OF_A_BOARD_IN_LAYERS * self.boards;
        self.is_incomplete || (is_slower && !self.is_done())
    }

    /// Runs one wave. A flood `within` a set never has more halves than that, and so cannot meet too many.
    fn advance(&mut self, within: Option<&BoardSet>) -> Result<()> {
        let (BoardSet { cut, blocks }, resources) = (&mut self.found, self.resources);
        let mut due = std::mem::take(&mut self.arrivals);
        due.retain(|stock, _| within.is_none_or(|within| within.blocks.contains_key(stock)));
        let grow = |(stock, arrivals): (Stock, Vec<Arrival>)| {
            resources.check_stop()?;
            let site = Site { earlier: blocks.get(&stock), within: within.map(|within| &within.blocks[&stock]) };
            let growth = site.grow(arrivals, cut, resources)?;
            let mut onward = Vec::new();
            if let Growth::Grown(block) = &growth {
                onward = parallel::try_map(&cut.crossing, |step| block.after(step, resources))?;
            }
            Ok((stock, growth, onward))
        };
        for (stock, growth, onward) in parallel::try_map(due, grow)? {
            match growth {
                Growth::Grown(block) => self.keep(stock, block),
                Growth::Nothing => {}
                Growth::TooManyHalves => self.is_incomplete = true,
            }
            for arrival in onward.into_iter().flatten() {
                self.enqueue(arrival);
            }
        }
        self.waves += 1;
        Ok(())
    }

    /// Puts a block in the place of its stock's earlier one, all of whose boards it has.
    fn keep(&mut self, stock: Stock, block: Block) {
        let halves = block.heads.halves.len() + block.tails.halves.len();
        self.work += block.bits.words() as u64 + WORK_OF_A_HALF * halves as u64;
        self.boards += block.boards;
        if let Some(earlier) = self.found.blocks.insert(stock, block) {
            self.boards -= earlier.boards;
        }
    }
}
