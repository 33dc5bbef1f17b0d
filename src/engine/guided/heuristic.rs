//! Asks the pattern databases about states, a batch at a time.
//!
//! A *probe* is the database of a narrower strip, placed within the strip that is searched. A *partition* is a run of
//! probes that cover each slice of that strip once. A *view* is a state in the form from which a probe takes its part.
//!
//! Whether a state stays is unpredictable. So the loops here filter without a branch: they write every index to a
//! list, and move the list's end on only if the index is to stay.

use std::ops::Range;

use super::database::{HOPELESS, PatternDatabase};
use super::probe::Probe;
use super::sliced_puzzle::SlicedPuzzle;
use super::state::{State, Word};
use super::strip::{Strip, StripView};
use super::strip_move::TouchedSlices;
use super::table::BATCH;

/// The databases of the narrower strips that lie within one strip.
pub(super) struct Heuristic<'s, W> {
    strip: &'s Strip,
    /// The strip at the other end, if the puzzle is its own mirror image.
    image: Option<Strip>,
    /// The narrowest come first, as they are the quickest to ask.
    probes: Vec<Probe<'s, W>>,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct HeuristicScratch<W> {
    views: BatchViews<W>,
    /// The states that one database is about to be asked for.
    projected: Vec<State<u32>>,
    /// For each probe, its answer for each state.
    answers: Vec<[u32; BATCH]>,
    /// For each cut between slices, each state's best bound on the slices before that cut.
    best_before: Vec<[u32; BATCH]>,
}

/// A batch of states as they stand, and mirrored.
#[derive(Default)]
struct BatchViews<W> {
    plain: Vec<StripView<W>>,
    mirrored: Vec<StripView<W>>,
}

impl<W> BatchViews<W> {
    fn shown_to(&self, probe: &Probe<W>) -> &[StripView<W>] {
        if probe.is_mirrored { &self.mirrored } else { &self.plain }
    }
}

impl<'s, W: Word> Heuristic<'s, W> {
    /// Uses each of the databases that lies within the strip, or within its image.
    pub(super) fn new(
        sliced: &SlicedPuzzle,
        strip: &'s Strip,
        databases: impl Iterator<Item = &'s PatternDatabase>,
    ) -> Self {
        let image = strip.image(sliced);
        let mut probes = Vec::new();
        for database in databases {
            probes.extend(Probe::new(database, strip, false));
            if let Some(image) = &image {
                probes.extend(Probe::new(database, image, true));
            }
        }
        probes.sort_by_key(|probe| (probe.slices.len(), probe.slices.start));
        probes.dedup_by_key(|probe| probe.slices.clone());
        Self { strip, image, probes }
    }

    /// Keeps only the probes that some best partition of the strip may need.
    ///
    /// A strip's bound is at least the sum of its parts'. So two neighbours that make up a third are never both needed.
    pub(super) fn without_needless_databases(mut self) -> Self {
        let mut all: Vec<_> = self.probes.iter().map(|probe| probe.slices.clone()).collect();
        all.sort_by_key(|slices| slices.end);
        let may_be_neighbours = |left: &Range<usize>, right: &Range<usize>| {
            left.end == right.start && !all.contains(&(left.start..right.end))
        };

        // A partition can lead to these from the strip's first slice.
        let mut reached: Vec<&Range<usize>> = Vec::new();
        for slices in &all {
            if slices.start == 0 || reached.iter().any(|left| may_be_neighbours(left, slices)) {
                reached.push(slices);
            }
        }
        // From these it can also go on to the last slice.
        let mut needed: Vec<&Range<usize>> = Vec::new();
        for slices in reached.into_iter().rev() {
            if slices.end == self.strip.slices.len() || needed.iter().any(|right| may_be_neighbours(slices, right)) {
                needed.push(slices);
            }
        }
        self.probes.retain(|probe| needed.contains(&&probe.slices));
        self
    }

    fn fill_views(&self, states: impl Iterator<Item = State<W>>, views: &mut BatchViews<W>) {
        views.plain.clear();
        views.plain.extend(states.map(|state| self.strip.view(state)));
        if let Some(image) = &self.image
            && self.probes.iter().any(|probe| probe.is_mirrored)
        {
            views.mirrored.clear();
            views.mirrored.extend(views.plain.iter().map(|view| self.strip.mirrored_view(view.cells, image)));
        }
    }

    /// Sets `wastes` to [`HOPELESS`] for each state of a batch that some database lacks, and to 0 for the others.
    /// `touched` has the slices of the move that made each state.
    ///
    /// A solution is seen as a solution by every strip, so a state that some database lacks is on none. Strips that the
    /// move did not touch saw nothing change, and are not asked.
    pub(super) fn find_hopeless(
        &self,
        states: impl Iterator<Item = State<W>>,
        touched: &[TouchedSlices],
        wastes: &mut [u32],
        scratch: &mut HeuristicScratch<W>,
    ) {
        wastes.fill(0);
        if self.probes.is_empty() {
            return;
        }
        self.fill_views(states, &mut scratch.views);
        let mut asked = [0u16; BATCH + 1];
        let mut answers = [0; BATCH];
        for probe in &self.probes {
            let first_slice = self.strip.slices.start + probe.slices.start;
            let end_slice = self.strip.slices.start + probe.slices.end;
            let mut count = 0;
            for (index, (touched, &waste)) in touched.iter().zip(&*wastes).enumerate() {
                let is_touched = (first_slice <= touched.last.into()) & (usize::from(touched.first) < end_slice);
                asked[count] = index as u16;
                count += usize::from(is_touched & (waste == 0));
            }
            let asked = &asked[..count];

            let views = scratch.views.shown_to(probe);
            scratch.projected.clear();
            scratch.projected.extend(asked.iter().map(|&index| probe.project(views[usize::from(index)])));
            probe.database.look_up(&scratch.projected, &mut answers);
            for (&index, answer) in asked.iter().zip(&answers) {
                // HOPELESS is a single bit, above every other answer.
                wastes[usize::from(index)] = answer & HOPELESS;
            }
        }
    }

    /// Sets `wastes` to a lower bound on the waste left from each state of a batch. The bound is at least [`HOPELESS`]
    /// if some database lacks the state.
    ///
    /// Each end of a move lies in one slice, so strips that share no slice charge no waste twice, and their sum cannot
    /// pass that of any solution.
    pub(super) fn bound(
        &self,
        states: impl Iterator<Item = State<W>>,
        wastes: &mut [u32],
        scratch: &mut HeuristicScratch<W>,
    ) {
        self.fill_views(states, &mut scratch.views);
        self.ask_every_probe(wastes.len(), scratch);
        self.add_up_best_partition(wastes, scratch);
    }

    /// Fills the scratch space's `answers`. A state that one database lacks is shown to no other, and is hopeless in all.
    fn ask_every_probe(&self, states: usize, scratch: &mut HeuristicScratch<W>) {
        scratch.answers.resize(self.probes.len(), [0; BATCH]);
        // This lists the states that no database has lacked so far.
        const { assert!(BATCH <= 1 << u8::BITS, "a byte must hold any index into a batch") };
        let mut hopeful: [u8; BATCH] = std::array::from_fn(|index| index as u8);
        let mut hopeful_count = states;
        let mut found = [0; BATCH];
        for (probe, answers) in self.probes.iter().zip(&mut scratch.answers) {
            let views = scratch.views.shown_to(probe);
            scratch.projected.clear();
            scratch
                .projected
                .extend(hopeful[..hopeful_count].iter().map(|&index| probe.project(views[usize::from(index)])));
            probe.database.look_up(&scratch.projected, &mut found);

            answers.fill(HOPELESS);
            hopeful_count = 0;
            for (place, &waste) in found[..scratch.projected.len()].iter().enumerate() {
                let index = hopeful[place];
                answers[usize::from(index)] = waste;
                hopeful[hopeful_count] = index;
                hopeful_count += usize::from(waste < HOPELESS);
            }
        }
    }

    /// Finds each state's greatest sum of answers over strips that share no slice, from the first cut to the last.
    fn add_up_best_partition(&self, wastes: &mut [u32], scratch: &mut HeuristicScratch<W>) {
        let states = wastes.len();
        let last_cut = self.strip.slices.len();
        scratch.best_before.resize(last_cut + 1, [0; BATCH]);
        for cut in 1..=last_cut {
            let (earlier, later) = scratch.best_before.split_at_mut(cut);
            let best = &mut later[0];
            best.fill(0);
            for (probe, answers) in self.probes.iter().zip(&scratch.answers) {
                if probe.slices.end == cut {
                    let before_probe = &earlier[probe.slices.start];
                    for ((best, before), answer) in best.iter_mut().zip(before_probe).zip(&answers[..states]) {
                        *best = (*best).max(before + answer);
                    }
                }
            }
        }
        wastes.copy_from_slice(&scratch.best_before[last_cut][..states]);
    }
}
