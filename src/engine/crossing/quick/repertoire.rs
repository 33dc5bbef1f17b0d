//! The patterns that a row may show within a window. They are a few hundred of the 2^width that there are.
//!
//! The gap passes pieces only where their colours alternate. So in a good solution a row nearly always has one *zone* of
//! alternating colours between two runs, as in `AAABABABBB`. While the gap sweeps through a zone, one of the row's two
//! fillings stays the same. Each pattern with one zone thus allows a whole sweep.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::row_view::{Pattern, RowState, RowView};

/// A zone may be resized so many times. That also changes the number of A's, and without it the search stalls a move
/// longer on 15×15.
const RESIZINGS: usize = 2;

/// Each exchange of two neighbours is allowed with this chance, so a window that is solved again has other choices.
const CHANCE_OF_AN_EXCHANGE: f64 = 0.3;

pub(super) struct Repertoire<'a> {
    view: RowView<'a>,
    patterns: FxHashSet<Pattern>,
}

impl<'a> Repertoire<'a> {
    /// It has the patterns that the row shows in the present solution and their mirror images, those with a slightly
    /// different zone, and some that differ from all these by an exchange of two neighbours.
    pub(super) fn around(view: RowView<'a>, history: &[RowState], rng: &mut Rng) -> Self {
        let mut patterns = FxHashSet::default();
        for &state in history {
            let [with_b, with_a] = view.fillings(state);
            let shown = std::cmp::max_by_key(with_b, with_a, |&pattern| alternations(view, pattern));
            patterns.extend([shown, view.mirrored(shown)]);
        }
        for _ in 0..RESIZINGS {
            let resized: Vec<_> = patterns.iter().flat_map(|&pattern| resized(view, pattern)).collect();
            patterns.extend(resized);
        }
        let exchanged = patterns.iter().flat_map(|&pattern| exchanged(view, pattern));
        let chosen: Vec<_> = exchanged.filter(|_| rng.f64() < CHANCE_OF_AN_EXCHANGE).collect();
        patterns.extend(chosen);
        Self { view, patterns }
    }

    /// A row that has the gap is allowed if one of its fillings is.
    #[inline]
    pub(super) fn allows(&self, state: RowState) -> bool {
        self.view.fillings(state).iter().any(|pattern| self.patterns.contains(pattern))
    }
}

fn alternations(view: RowView, pattern: Pattern) -> u32 {
    view.colour_changes(pattern).count_ones()
}

/// The patterns with one zone that arise if a piece near the first or the last change of colour takes the other colour.
fn resized(view: RowView, pattern: Pattern) -> impl Iterator<Item = Pattern> {
    let changes = view.colour_changes(pattern);
    let ends = [changes.trailing_zeros(), Pattern::BITS - changes.leading_zeros()];
    let columns = (0..view.width as u32).filter(move |column| ends.iter().any(|end| end.abs_diff(*column) <= 1));
    columns.map(move |column| pattern ^ (1 << column)).filter(move |&resized| has_one_zone(view, resized))
}

fn has_one_zone(view: RowView, pattern: Pattern) -> bool {
    let changes = view.colour_changes(pattern);
    changes != 0 && changes.leading_zeros() + changes.count_ones() + changes.trailing_zeros() == Pattern::BITS
}

/// An exchange that leaves fewer changes of colour nearly always blocks the row, and is left out.
fn exchanged(view: RowView, pattern: Pattern) -> impl Iterator<Item = Pattern> {
    let changes = view.colour_changes(pattern);
    let columns = (0..view.width).filter(move |column| changes >> column & 1 == 1);
    let all = columns.map(move |column| pattern ^ (0b11 << column));
    all.filter(move |&exchanged| alternations(view, exchanged) >= changes.count_ones())
}
