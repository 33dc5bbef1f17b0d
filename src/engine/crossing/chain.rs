//! Divides the board into a chain of parts, each an automaton of some neighbouring rows.
//!
//! The fewer the parts, the better their bound and the quicker the join, but the more they cost to make. The two outer
//! parts grow from the edges of the board inward, and stay small by being summed up. The rows between them are
//! multiplied as they are.

use std::ops::Range;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::automaton::{UNLIMITED, WeightedAutomaton};
use super::edge_lists::Cost;
use super::row;
use super::summary::summarise;
use crate::{Piece, Resources, Result};

/// Where a part may have n nodes, a summary is tried only if it is expected to take at most n times so many steps.
const SUMMARY_STEPS_PER_NODE: u64 = 8;

/// Some neighbouring rows, with the automaton of what they can do.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) rows: Range<usize>,
    pub(super) automaton: Arc<WeightedAutomaton>,
}

/// The bound of a chain's parts: no solution costs less.
pub(super) fn lower_bound(parts: &[Part]) -> Cost {
    parts.iter().map(|part| part.automaton.least).sum()
}

/// One side of a cut that was summed up, and the summary that stands for it from then on.
pub(super) struct Substitution {
    pub(super) cut: usize,
    pub(super) side: Arc<WeightedAutomaton>,
    pub(super) summary: WeightedAutomaton,
}

/// A chain that keeps its outer parts, so that a later call for larger parts goes on from them.
pub(super) struct Chain<'a> {
    rows: RowAutomata<'a>,
    top: OuterPart,
    bottom: OuterPart,
}

impl<'a> Chain<'a> {
    /// Gives `None` if some row alone has no solution in which the side `first` opens.
    pub(super) fn new(alphabet: &'a Alphabet, first: Option<Piece>, resources: &'a Resources) -> Result<Option<Self>> {
        let height = alphabet.rows();
        let mut automata = Vec::new();
        for row in 0..height {
            let Some(automaton) = row::automaton(alphabet, row, first, resources)? else { return Ok(None) };
            automata.push(Arc::new(automaton));
        }
        // Neither outer part ever takes in the middle row.
        let middle = height / 2;
        Ok(Some(Self {
            rows: RowAutomata { alphabet, automata, resources },
            top: OuterPart::new(0, (0..middle).rev().collect(), resources)?,
            bottom: OuterPart::new(height, (middle + 1..height).collect(), resources)?,
        }))
    }

    /// The parts from the top down, as large as they can be with about `max_nodes` each. The outer two may have no
    /// rows. It gives `None` if some rows have no solution together.
    pub(super) fn parts(&mut self, max_nodes: u64) -> Result<Option<Vec<Part>>> {
        let Self { rows, top, bottom } = self;
        let (top_growth, bottom_growth) = rayon::join(|| top.grow(rows, max_nodes), || bottom.grow(rows, max_nodes));
        if [top_growth?, bottom_growth?].contains(&Growth::FoundNoSolution) {
            return Ok(None);
        }
        let Some(mut parts) = rows.gather(top.part.rows.end..bottom.part.rows.start, max_nodes)? else {
            return Ok(None);
        };
        parts.insert(0, top.part.clone());
        parts.push(bottom.part.clone());
        Ok(Some(parts))
    }

    /// The substitutions at the top and then those at the bottom, each from the innermost outward.
    pub(super) fn substitutions(&self) -> impl Iterator<Item = &Substitution> {
        self.top.substitutions.iter().rev().chain(self.bottom.substitutions.iter().rev())
    }
}

/// The rows from one edge of the board inward. Their automaton is the innermost row times a summary of the others.
struct OuterPart {
    part: Part,
    /// The rows that it may still take in, the next one last.
    rows_to_come: Vec<usize>,
    /// The summary of `part`, if that is made but was too large to multiply by the next row.
    summary: Option<WeightedAutomaton>,
    substitutions: Vec<Substitution>,
}

/// Why an outer part stopped growing.
#[derive(PartialEq)]
enum Growth {
    ReachedItsLimit,
    FoundNoSolution,
}

impl OuterPart {
    /// A part of no rows yet, which lies at the cut `edge`.
    fn new(edge: usize, rows_to_come: Vec<usize>, resources: &Resources) -> Result<Self> {
        let part = Part { rows: edge..edge, automaton: Arc::new(WeightedAutomaton::empty_word(resources)?) };
        Ok(Self { part, rows_to_come, summary: None, substitutions: Vec::new() })
    }

    /// Sums itself up and takes in the next row, for as long as that is affordable.
    fn grow(&mut self, rows: &RowAutomata, max_nodes: u64) -> Result<Growth> {
        let max_steps = SUMMARY_STEPS_PER_NODE * max_nodes;
        while let Some(&row) = self.rows_to_come.last() {
            let cut = cut_between(&self.part.rows, row);
            if self.summary.is_none() && expected_summary_steps(&self.part.automaton) <= max_steps {
                // The expectation is rough, so a summary that was begun may take twice as long.
                let letters_across = rows.alphabet.letters_across(cut);
                self.summary = summarise(&self.part.automaton, &letters_across, 2 * max_steps, rows.resources)?;
            }
            let Some(summary) = self.summary.take() else { break };
            if rows.expected_product_nodes(&summary, &self.part.rows, row) > max_nodes {
                self.summary = Some(summary);
                break;
            }
            let Some(wider) = rows.multiply(&summary, &self.part.rows, row)? else {
                return Ok(Growth::FoundNoSolution);
            };
            let narrower = std::mem::replace(&mut self.part, wider);
            self.substitutions.push(Substitution { cut, side: narrower.automaton, summary });
            self.rows_to_come.pop();
        }
        Ok(Growth::ReachedItsLimit)
    }
}

/// Summing up an automaton of n nodes takes about n² / 16 steps.
fn expected_summary_steps(automaton: &WeightedAutomaton) -> u64 {
    (automaton.node_count() as u64).pow(2) / 16
}

/// The cut between some rows and the row just above or below them.
fn cut_between(rows: &Range<usize>, row: usize) -> usize {
    if row < rows.start { rows.start } else { row }
}

/// The automaton of each single row, from which parts are multiplied.
struct RowAutomata<'a> {
    alphabet: &'a Alphabet,
    automata: Vec<Arc<WeightedAutomaton>>,
    resources: &'a Resources,
}

impl RowAutomata<'_> {
    /// Gathers these rows into parts of about `max_nodes` at most. It gives `None` if some have no solution together.
    fn gather(&self, rows: Range<usize>, max_nodes: u64) -> Result<Option<Vec<Part>>> {
        let mut parts: Vec<Part> = Vec::new();
        for row in rows {
            match parts.last_mut() {
                Some(last) if self.expected_product_nodes(&last.automaton, &last.rows, row) <= max_nodes => {
                    let Some(wider) = self.multiply(&last.automaton, &last.rows, row)? else { return Ok(None) };
                    *last = wider;
                }
                _ => parts.push(Part { rows: row..row + 1, automaton: Arc::clone(&self.automata[row]) }),
            }
        }
        Ok(Some(parts))
    }

    /// Guesses the nodes that [`Self::multiply`] would give. Two nodes make a pair only if they agree on how many pieces
    /// have crossed the cut between them.
    fn expected_product_nodes(&self, automaton: &WeightedAutomaton, rows: &Range<usize>, row: usize) -> u64 {
        let all_pairs = automaton.node_count() as u64 * self.automata[row].node_count() as u64;
        let crossings = self.alphabet.crossings(cut_between(rows, row)).total() as u64;
        all_pairs / (crossings + 1)
    }

    /// Multiplies an automaton of `rows` by the row just above or below them. It gives `None` if they have no solution
    /// together.
    fn multiply(&self, automaton: &WeightedAutomaton, rows: &Range<usize>, row: usize) -> Result<Option<Part>> {
        let shared = self.alphabet.letters_across(cut_between(rows, row));
        let product = automaton.times(&self.automata[row], &shared, UNLIMITED, self.resources)?;
        let rows = rows.start.min(row)..rows.end.max(row + 1);
        Ok(product.map(|product| Part { rows, automaton: Arc::new(product) }))
    }
}
