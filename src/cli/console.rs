//! Standard error: remarks always, and a progress line on a terminal.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::picture::missing_from_font;
use crate::resources::Progress;
use crate::text::{grouped, shorten};

/// Short runs show nothing.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub(super) struct Console(Arc<Mutex<State>>);

struct State {
    subject: String,
    /// When the current search began.
    since: Instant,
    line: Option<ProgressBar>,
    /// The search in hand has proved that no solution has fewer moves.
    at_least: Option<u64>,
}

impl Console {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(State { subject: String::new(), since: Instant::now(), line: None, at_least: None })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Names what the progress line is about.
    pub(super) fn begin(&self, subject: &str) {
        self.state().subject = harmless(&shorten(subject, 24));
    }

    /// Removes the progress line, before anything else is written to the terminal.
    pub(super) fn clear(&self) {
        let mut state = self.state();
        state.at_least = None;
        if let Some(line) = state.line.take() {
            line.finish_and_clear();
        }
    }

    /// For a signal that ends the process in mid-search, whose bound would be lost.
    pub(super) fn break_off(&self) {
        let proved = self.state().proved();
        self.clear();
        proved.inspect(|proved| self.remark(proved));
    }

    /// A closed standard error is no reason to stop.
    pub(super) fn remark(&self, text: impl Display) {
        self.clear();
        _ = io::stderr().write_all(harmless(&format!("{text}\n")).as_bytes());
    }

    /// Says so if the PNG of any of these pictures cannot show all of its text.
    pub(super) fn warn_of_empty_boxes<'a>(&self, svgs: impl IntoIterator<Item = &'a str>) {
        let missing: BTreeSet<_> = svgs.into_iter().flat_map(missing_from_font).collect();
        if !missing.is_empty() {
            let missing = shorten(&String::from_iter(missing), 20);
            self.remark(format_args!(
                "The font lacks {missing}, so PNG shows empty boxes in their place: use the SVG."
            ));
        }
    }

    pub(super) fn observer(&self) -> impl Fn(Progress) + Send + Sync + 'static {
        let (console, is_terminal) = (self.clone(), io::stderr().is_terminal());
        move |progress| {
            let mut state = console.state();
            if let Progress::Search { min_moves_at_least, .. } = progress {
                state.at_least = min_moves_at_least;
            }
            if is_terminal {
                state.show(progress);
            }
        }
    }
}

/// Spells out the control characters that came with a name or a path, which would command the terminal.
fn harmless(text: &str) -> String {
    let spell = |c: char| if c.is_control() && c != '\n' { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

impl State {
    fn proved(&self) -> Option<String> {
        self.at_least.map(|moves| format!("{}: no solution has fewer than {moves} moves", self.subject))
    }

    fn show(&mut self, progress: Progress) {
        if let Progress::Search { layer: 0, .. } | Progress::Automaton { pieces: 0, .. } = progress {
            self.since = Instant::now();
        }
        // A shorter solution is rare news, and the next may be long in coming.
        let is_news = matches!(progress, Progress::Shortening { .. });
        if self.since.elapsed() < PATIENCE && self.line.is_none() && !is_news {
            return;
        }
        let message = match progress {
            Progress::Search { memory, min_moves_at_least: Some(moves), .. } => {
                format!("{}; trying to rule out {moves}, {}", self.proved().unwrap_or_default(), ByteSize(memory))
            }
            Progress::Search { boards, memory, .. } => {
                let millions_a_second = boards as f64 / self.since.elapsed().as_secs_f64().max(1e-6) / 1e6;
                let (subject, boards, memory) = (&self.subject, grouped(boards), ByteSize(memory));
                format!("{subject}: {boards} boards so far, {millions_a_second:.1} M boards/s, {memory}")
            }
            Progress::Shortening { moves, min_moves_at_least } => {
                format!("{}: {moves} moves so far, and no solution has fewer than {min_moves_at_least}", self.subject)
            }
            Progress::Automaton { pieces, of } => format!("counting by automaton: rows of {pieces} of {of} pieces"),
        };
        let style = || ProgressStyle::with_template("{wide_msg}").unwrap_or_else(|_| ProgressStyle::default_spinner());
        self.line.get_or_insert_with(|| ProgressBar::no_length().with_style(style())).set_message(message);
    }
}
