//! A window of a solution: some neighbouring rows, during some consecutive moves.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use super::row_view::{RowState, RowView};
use crate::engine::crossing::alphabet::Alphabet;
use crate::engine::crossing::edge_lists::Letter;

/// A window has so many rows. A low one spans a long time, and a high one a short time.
const LOW: RangeInclusive<usize> = 6..=9;
const HIGH: RangeInclusive<usize> = 10..=16;
const CHANCE_OF_A_HIGH_ONE: f64 = 0.3;

/// A window's rows, times its moves between rows, come to about this. In a larger one, the beam loses its way.
const AREA: RangeInclusive<usize> = 280..=520;

pub(super) struct Window<'a> {
    pub(super) alphabet: &'a Alphabet,
    solution: &'a [Letter],
    pub(super) rows: Range<usize>,
    /// These are indices of `solution`.
    moves: Range<usize>,
    /// The cuts from above the first row to below the last.
    pub(super) cuts: Vec<Cut>,
}

/// What crosses one cut within a window.
pub(super) struct Cut {
    /// The crossing sequence of the present solution. Every other one is as long.
    pub(super) sequence: Vec<Letter>,
    /// The window's two outer cuts keep their sequences, so the rows beyond them notice no change.
    is_fixed: bool,
}

impl Cut {
    /// Whether a letter that crosses this cut may do so at some place.
    pub(super) fn allows(&self, letter: Letter) -> bool {
        (0..self.sequence.len()).any(|place| self.allows_at(place, letter))
    }

    #[inline]
    pub(super) fn allows_at(&self, place: usize, letter: Letter) -> bool {
        self.sequence.get(place).is_some_and(|&present| !self.is_fixed || present == letter)
    }
}

/// What one row has to do within a window.
#[derive(Clone, Copy)]
pub(super) struct RowTask<'a> {
    pub(super) view: RowView<'a>,
    /// The cut above the row, and the cut below it.
    pub(super) cuts: [&'a Cut; 2],
    /// The states that the row passes in the present solution.
    pub(super) history: &'a [RowState],
}

impl RowTask<'_> {
    pub(super) fn start(self) -> RowState {
        self.history[0]
    }

    pub(super) fn goal(self) -> RowState {
        self.history[self.history.len() - 1]
    }
}

impl<'a> Window<'a> {
    pub(super) fn new(alphabet: &'a Alphabet, solution: &'a [Letter], rows: Range<usize>, moves: Range<usize>) -> Self {
        let cut = |cut: usize| {
            let sequence = solution[moves.clone()].iter().copied().filter(|&letter| alphabet.crosses(letter, cut));
            Cut { sequence: sequence.collect(), is_fixed: cut == rows.start || cut == rows.end }
        };
        let cuts = (rows.start..=rows.end).map(cut).collect();
        Self { alphabet, solution, rows, moves, cuts }
    }

    /// A random window, whose area is the usual one divided by `shrinkage`.
    pub(super) fn random(alphabet: &'a Alphabet, solution: &'a [Letter], shrinkage: usize, rng: &mut Rng) -> Self {
        let is_high = rng.f64() < CHANCE_OF_A_HIGH_ONE;
        let height = rng.usize(if is_high { HIGH } else { LOW });
        let rows = random_run(height, alphabet.rows(), rng);

        let crosses_within = |letter| (rows.start + 1..rows.end).any(|cut| alphabet.crosses(letter, cut));
        let across: Vec<_> = (0..solution.len()).filter(|&index| crosses_within(solution[index])).collect();
        let run = random_run((rng.usize(AREA) / height).div_ceil(shrinkage), across.len(), rng);
        // The window reaches to just short of the moves across that it leaves out.
        let first_move = across[..run.start].last().map_or(0, |before| before + 1);
        let end_of_moves = across.get(run.end).copied().unwrap_or(solution.len());
        Self::new(alphabet, solution, rows, first_move..end_of_moves)
    }

    /// How often the cuts between the window's rows are crossed in all.
    pub(super) fn inner_crossings(&self) -> usize {
        self.cuts.iter().filter(|cut| !cut.is_fixed).map(|cut| cut.sequence.len()).sum()
    }

    /// The cell that has the gap when the window begins. The window must have a move.
    pub(super) fn first_gap(&self) -> usize {
        self.alphabet.action(self.solution[self.moves.start]).step.to
    }

    /// The states that a row passes within the window, the first and the last included.
    pub(super) fn history(&self, view: RowView) -> Vec<RowState> {
        let moves_in = |letters: &'a [Letter]| letters.iter().filter_map(|&letter| view.move_of(letter));
        let mut state =
            moves_in(&self.solution[..self.moves.start]).fold(view.start(), |state, step| step.after(state));
        let mut history = vec![state];
        for step in moves_in(&self.solution[self.moves.clone()]) {
            state = step.after(state);
            history.push(state);
        }
        history
    }

    /// The whole solution, with this word in place of the moves that touch the window.
    ///
    /// The rows beyond each outer cut make the moves that they made before. Those are put in whenever the word is about
    /// to bring the gap back from there.
    pub(super) fn spliced(&self, word: &[Letter]) -> Vec<Letter> {
        let Self { alphabet, solution, .. } = *self;
        let is_above = |letter| *alphabet.span(letter).start() < self.rows.start;
        let is_below = |letter| *alphabet.span(letter).end() >= self.rows.end;
        let old_word = solution[self.moves.clone()].iter().copied();
        let mut above = old_word.clone().filter(|&letter| is_above(letter));
        let mut below = old_word.filter(|&letter| is_below(letter));

        let mut spliced = solution[..self.moves.start].to_vec();
        for &letter in word {
            if is_above(letter) {
                spliced.extend(above.by_ref().take_while(|&old| old != letter));
            }
            if is_below(letter) {
                spliced.extend(below.by_ref().take_while(|&old| old != letter));
            }
            spliced.push(letter);
        }
        spliced.extend(above.chain(below));
        spliced.extend(&solution[self.moves.end..]);
        spliced
    }
}

/// A run of this length within `0..total`, or all of that. Few runs hold the items at the two ends, so the first and the
/// last run get a better chance.
fn random_run(length: usize, total: usize, rng: &mut Rng) -> Range<usize> {
    let length = length.min(total);
    let last_start = total - length;
    let overhang = length / 4;
    let start = rng.usize(..=last_start + 2 * overhang).saturating_sub(overhang).min(last_start);
    start..start + length
}
