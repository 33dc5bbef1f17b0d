//! Iterative deepening over the join, on a chain whose parts grow with the work that the join asks for.

use super::alphabet::Alphabet;
use super::automaton::{UNLIMITED, WeightedAutomaton};
use super::chain::{Chain, Part, Substitution, lower_bound};
use super::join::ChainJoin;
use super::prices;
use super::product::Product;
use crate::error::Reached;
use crate::resources::Progress;
use crate::{Error, Limit, Piece, Resources, Result};

/// Each chain may have parts so many times as large as the last one's.
const GROWTH: u64 = 4;

/// Where a part may have n nodes, a join may visit n times so many states. Making and pricing the next chain is about
/// as much work.
const JOIN_WORK_PER_NODE: u64 = 8;

/// The shortest solutions.
pub(super) struct Shortest {
    pub(super) moves: u64,
    /// The automaton whose words they are, if that was asked for.
    pub(super) words: Option<WeightedAutomaton>,
}

/// A search for the shortest solutions, with what it has done and proved so far.
pub(super) struct Search<'a> {
    pub(super) alphabet: &'a Alphabet,
    wants_words: bool,
    /// Once parts may have so many nodes, a join that takes too much work ends the search with [`Limit::Work`].
    pub(super) max_part_nodes: u64,
    /// No solution has fewer moves than this.
    pub(super) at_least: Option<u64>,
    /// The joins that have ended.
    joins: usize,
    /// The states that all joins have visited.
    work: u64,
    pub(super) resources: &'a Resources,
}

impl<'a> Search<'a> {
    pub(super) fn new(alphabet: &'a Alphabet, wants_words: bool, resources: &'a Resources) -> Self {
        Self { alphabet, wants_words, max_part_nodes: u64::MAX, at_least: None, joins: 0, work: 0, resources }
    }

    /// Gives `None` if there is no solution in which the side `first` opens. An error says what was proved until then.
    pub(super) fn run(&mut self, first: Option<Piece>) -> Result<Option<Shortest>> {
        let outcome = self.on_growing_chains(first);
        outcome.map_err(|cause| self.stopped(cause))
    }

    /// Adds how far the search got, and what it has proved, to the reason why it ended.
    fn stopped(&self, cause: Error) -> Error {
        let puzzle = self.alphabet.slicing.name();
        let reached = Reached { puzzle, layer: self.joins, boards: self.work, kept_graph: false };
        cause.after(reached).having_proved(self.at_least)
    }

    /// Joins the chain, and makes its parts larger whenever that takes too much work.
    fn on_growing_chains(&mut self, first: Option<Piece>) -> Result<Option<Shortest>> {
        let Self { alphabet, resources, .. } = *self;
        let Some(mut chain) = Chain::new(alphabet, first, resources)? else { return Ok(None) };
        let mut max_nodes = resources.tuning.first_part_nodes;
        let mut priced = Vec::new();
        loop {
            let Some(parts) = chain.parts(max_nodes)? else { return Ok(None) };
            // This bound is weak, but a search that is stopped early has no other.
            let unpriced = alphabet.distance().map(|distance| alphabet.fewest_moves(distance, lower_bound(&parts)));
            self.at_least = self.at_least.max(unpriced);
            // Parts that have not grown keep their prices, and parts that make no product need none.
            if !have_the_same_rows(&parts, &priced) {
                priced = parts;
                if Product::new(&priced, alphabet).is_some() {
                    prices::improve(&mut priced, alphabet, resources)?;
                }
            }
            if let Some(product) = Product::new(&priced, alphabet) {
                match self.deepen(&chain, &product, JOIN_WORK_PER_NODE * max_nodes) {
                    Err(Error::Limit(Limit::Work { .. })) if max_nodes < self.max_part_nodes => {}
                    outcome => return outcome,
                }
            }
            max_nodes *= GROWTH;
        }
    }

    /// Rules out one length after another, and gives `None` only once every length is ruled out. It ends with
    /// [`Limit::Work`] if one join takes more than `max_work`.
    fn deepen(&mut self, chain: &Chain, product: &Product, max_work: u64) -> Result<Option<Shortest>> {
        let Self { alphabet, resources, .. } = *self;
        let Some(distance) = alphabet.distance() else { return Ok(None) };
        // Every move travels at least one cell.
        let most_moves = distance as u64;
        let bound = product.lower_bound();
        let mut at_least = alphabet.fewest_moves(distance, bound).max(self.at_least.unwrap_or(0));
        let mut lengths_at_once = 1;
        let mut last_work = 0;
        while at_least <= most_moves {
            self.at_least = Some(at_least);
            self.report_progress();

            let max_moves = (at_least + lengths_at_once - 1).min(most_moves);
            let slack = alphabet.cost_of(distance, max_moves) - bound;
            let mut join = ChainJoin::new(product, slack, resources);
            let work_before = self.work;
            let least_excess = join.run(max_work, |join_work| {
                self.work = work_before + join_work;
                self.report_progress();
            })?;
            self.joins += 1;

            if let Some(excess) = least_excess {
                let moves = alphabet.fewest_moves(distance, bound + excess);
                self.at_least = Some(moves);
                let mut words = None;
                if self.wants_words {
                    words = Some(self.spell_out(join.cheapest_words()?, chain)?);
                }
                return Ok(Some(Shortest { moves, words }));
            }

            at_least = max_moves + 1;
            // Where a move more hardly adds to the work, little is lost by passing the minimum.
            let work = self.work - work_before;
            lengths_at_once = if work <= last_work + last_work / 4 { 2 * lengths_at_once } else { 1 };
            last_work = work;
        }
        Ok(None)
    }

    fn report_progress(&self) {
        self.resources.report(Progress::Search {
            layer: self.joins,
            boards: self.work,
            memory: self.resources.memory_used(),
            min_moves_at_least: self.at_least,
        });
    }

    /// Adds to the cheapest words the moves that the chain's summaries hide. It puts each side back in the place of its
    /// summary, from the innermost outward, and keeps the words that still cost the least.
    fn spell_out(&self, mut words: WeightedAutomaton, chain: &Chain) -> Result<WeightedAutomaton> {
        let least = words.least;
        for Substitution { cut, side, summary } in chain.substitutions() {
            let shared = self.alphabet.letters_across(*cut);
            // A product with the negated summary takes the summary's cost out of each word.
            let negated = summary.reweighted(-summary.least, |_, edge| -edge.excess, self.resources)?;
            let without_summary = words.times(&negated, &shared, UNLIMITED, self.resources)?;
            let without_summary = without_summary.expect("the words came through the summary");
            let with_side = without_summary.times(side, &shared, least, self.resources)?;
            words = with_side.expect("the side can do what its summary says");
        }
        Ok(words)
    }
}

fn have_the_same_rows(parts: &[Part], others: &[Part]) -> bool {
    parts.iter().map(|part| &part.rows).eq(others.iter().map(|part| &part.rows))
}
