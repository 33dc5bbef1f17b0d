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

    /// A goal without a move counts as stuck here.
    fn totals(&self, resources: &Resources) -> Result<Totals> {
        let mut totals = Totals::default();
        for of_block in parallel::try_map(self.blocks.values(), |block| tally::totals(block, &self.cut, resources))? {
            totals += of_block;
        }
        Ok(totals)
    }

    /// The goals that it holds. Where the gaps may end anywhere, each set of gaps has a goal of its own.
    fn goals(&self, table: &MoveTable) -> Vec<Packed> {
        let mut goals = Vec::new();
        for block in self.blocks.values() {
            let with_heads = |tail: u64| gaps_of(&block.heads.halves).map(move |head| tail | head);
            let candidates = table.goals_among(gaps_of(&block.tails.halves).flat_map(with_heads));
            goals.extend(candidates.into_iter().filter(|&goal| block.contains(goal, &self.cut)));
        }
        goals
    }

    /// Those of its boards that lead to any of the targets. No move may leave the set.
    fn leading_to(&self, targets: &[Packed], resources: &Resources) -> Result<Self> {
        let mut way_back = Flood::new(self.cut.undone(), targets, resources)?;
        while !way_back.is_done() {
            way_back.advance(Some(self))?;
        }
        Ok(way_back.found)
    }
}

/// It gives `None` if the puzzle's matrices prove too sparse or too large, so that layers would do better.
pub(super) fn run(model: Model, wanted: Wanted, resources: &Resources) -> Result<Option<Flooded>> {
    let table = MoveTable::plain(model);
    let mut reachable = Flood::new(Cut::new(model, &table), &[table.start], resources)?;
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
    let totals_of = |boards: &BoardSet| if wanted.moves { boards.totals(resources) } else { Ok(Totals::default()) };
    let (mut totals, mut goals) = (Totals::default(), Vec::new());
    while !reachable.is_done() {
        reachable.advance(None)?;
        if reachable.is_slower_than_layers() {
            return Ok(None);
        }
        let Flood { waves: layer, boards, .. } = *reachable;
        resources.report(Progress::Search { layer, boards, memory: resources.memory_used(), min_moves_at_least: None });
        // Each forward move across the cut takes an A out of the head or brings a B in, so a stock is met in one wave only.
        if model.is_acyclic && !wanted.solvable {
            totals += totals_of(&reachable.found)?;
            goals.extend(reachable.found.goals(table));
            reachable.found.blocks.clear();
        }
    }
    goals.extend(reachable.found.goals(table));

    let needs_the_way_back = wanted.solvable && !model.is_reversible && !goals.is_empty();
    let way_back = || needs_the_way_back.then(|| reachable.found.leading_to(&goals, resources)).transpose();
    let (solvable, last_totals) = rayon::join(way_back, || totals_of(&reachable.found));
    let solvable = solvable?;
    totals += last_totals?;

    let mut counts = Counts { states: Some(reachable.boards.into()), ..Counts::default() };
    if wanted.moves {
        // A goal without a move is no dead end.
        totals.stuck -= goals.iter().filter(|&&goal| table.successors(goal).next().is_none()).count() as u64;
        counts = totals.sizes();
    }
    if goals.is_empty() {
        counts = counts.or(Counts::unsolvable());
    } else if model.is_reversible {
        // Every board leads back to the start, and so to the goal.
        counts.solvable_states = counts.states.clone();
    } else {
        counts.solvable_states = solvable.as_ref().map(|solvable| solvable.len().into());
    }
    Ok(Some(Flooded { counts, solvable }))
}

/// The sets of gaps that some sorted halves have, each once.
fn gaps_of(halves: &[Packed]) -> impl Iterator<Item = u64> {
    halves.chunk_by(|x, y| x.gaps == y.gaps).map(|group| group[0].gaps)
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
    resources: &'r Resources,
}

impl<'r> Flood<'r> {
    fn new(cut: Cut, seeds: &[Packed], resources: &'r Resources) -> Result<Self> {
        let found = BoardSet { cut, blocks: BTreeMap::new() };
        let mut flood = Self { found, arrivals: BTreeMap::new(), waves: 0, boards: 0, work: 0, resources };
        for &seed in seeds {
            flood.enqueue(Arrival::of_board(seed, &flood.found.cut, resources)?);
        }
        Ok(flood)
    }

    fn enqueue(&mut self, arrival: Arrival) {
        self.arrivals.entry(arrival.stock(&self.found.cut)).or_default().push(arrival);
    }

    fn is_done(&self) -> bool {
        self.arrivals.is_empty()
    }

    fn is_slower_than_layers(&self) -> bool {
        self.work > WORK_OF_A_TRIAL + WORK_OF_A_BOARD_IN_LAYERS * self.boards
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
                // The flood now lacks boards. This makes it slower than layers, so that it is given up.
                Growth::TooManyHalves => self.work = u64::MAX,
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
        self.work = self.work.saturating_add(block.bits.words() as u64 + WORK_OF_A_HALF * halves as u64);
        self.boards += block.boards;
        if let Some(earlier) = self.found.blocks.insert(stock, block) {
            self.boards -= earlier.boards;
        }
    }
}
