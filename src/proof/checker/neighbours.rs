//! The rules as automata: for every one-gap row at once, how many of its neighbours a language has.

use super::machine::{Automaton, Machine, TooComplex};
use crate::Rules;
use crate::puzzle::{Cell, JumpOver};

/// A move exchanges the two ends of a window and leaves the jumped pieces as they are.
struct Window {
    first: Cell,
    last: Cell,
    mover: Cell,
}

/// `A…_` becomes `_…A`, and `_…B` becomes `B…_`.
const MOVES: [Window; 2] = [
    Window { first: Cell::A, last: Cell::Gap, mover: Cell::A },
    Window { first: Cell::Gap, last: Cell::B, mover: Cell::B },
];

/// The same windows, as they are after the move.
const MOVES_UNDONE: [Window; 2] = [
    Window { first: Cell::Gap, last: Cell::A, mover: Cell::A },
    Window { first: Cell::B, last: Cell::Gap, mover: Cell::B },
];

/// One guess at where the window lies, with the language's state on the rewritten row. Tracks are most of the
/// checker's memory, so their fields are narrow.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Track {
    state: u32,
    /// Which window is open and how many of its cells were read; `None` once it has closed.
    open: Option<(u8, u8)>,
}

#[derive(PartialEq, Eq, Hash)]
struct Reading {
    /// The language's state on the row as it stands.
    unchanged: usize,
    gap_seen: bool,
    tracks: Box<[Track]>,
}

/// Counts a row's moves that lead into `language`. Rows without exactly one gap get 0.
pub(crate) fn moves_into(language: &Automaton, rules: Rules) -> Result<Machine<usize>, TooComplex> {
    count(language, rules, &MOVES)
}

/// Counts the moves from rows of `language` that lead to a row, likewise.
pub(super) fn moves_from(language: &Automaton, rules: Rules) -> Result<Machine<usize>, TooComplex> {
    count(language, rules, &MOVES_UNDONE)
}

/// Follows every guess side by side. They are finitely many, since each window holds the gap.
fn count(language: &Automaton, rules: Rules, windows: &[Window; 2]) -> Result<Machine<usize>, TooComplex> {
    let step = |reading: &Option<Reading>, letter: Cell| {
        let reading = reading.as_ref().filter(|reading| !(reading.gap_seen && letter == Cell::Gap))?;
        let mut tracks = Vec::new();
        let mut follow =
            |state, written, open| tracks.push(Track { state: language.step(state, written) as u32, open });
        for (index, window) in (0..).zip(windows).filter(|(_, window)| window.first == letter) {
            follow(reading.unchanged, window.last, Some((index, 1)));
        }
        for &Track { state, open } in &reading.tracks {
            let state = state as usize;
            let Some((index, distance)) = open else {
                follow(state, letter, None);
                continue;
            };
            let window = &windows[usize::from(index)];
            if letter == window.last && rules.allows(distance.into()) {
                follow(state, window.first, None);
            }
            let can_be_jumped = letter != Cell::Gap && (rules.jump_over == JumpOver::Any || letter != window.mover);
            if can_be_jumped && usize::from(distance) < rules.longest() {
                follow(state, letter, Some((index, distance + 1)));
            }
        }
        tracks.retain(|track| !language.is_trap(track.state as usize, false));
        tracks.sort_unstable();
        let unchanged = language.step(reading.unchanged, letter);
        Some(Reading { unchanged, gap_seen: reading.gap_seen || letter == Cell::Gap, tracks: tracks[..].into() })
    };
    let accepted = |reading: &Option<Reading>| {
        let tracks = reading.iter().flat_map(|reading| &reading.tracks);
        tracks.filter(|track| track.open.is_none() && language.values[track.state as usize]).count()
    };
    Machine::build(Some(Reading { unchanged: 0, gap_seen: false, tracks: Box::default() }), step, accepted)
}
