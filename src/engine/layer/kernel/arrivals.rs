//! The boards that arrive in one chunk of one group, on their way from feeds to a page.

use std::cell::RefCell;
use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Kernel, Tagged, TaggedMut};
use crate::puzzle::Swap;

/// Sorted runs, until [`Self::merge`] makes them one. The buffers only ever grow.
#[derive(Default)]
pub(crate) struct Arrivals {
    front: Buffer,
    back: Buffer,
    len: usize,
    /// Where each run begins.
    runs: Vec<usize>,
}

#[derive(Default)]
struct Buffer {
    colours: Vec<u64>,
    tags: Vec<u32>,
}

impl Buffer {
    fn read(&self, range: Range<usize>) -> Tagged<'_> {
        (&self.colours[range.clone()], &self.tags[range])
    }

    fn room(&mut self, range: Range<usize>) -> TaggedMut<'_> {
        if self.colours.len() < range.end {
            self.colours.resize(range.end, 0);
            self.tags.resize(range.end, 0);
        }
        (&mut self.colours[range.clone()], &mut self.tags[range])
    }
}

impl Arrivals {
    /// Lends this thread's buffers, which are a few pages large and warm from the last task.
    pub(crate) fn borrow<R>(work: impl FnOnce(&mut Self) -> R) -> R {
        thread_local!(static SCRATCH: RefCell<Arrivals> = RefCell::default());
        SCRATCH.with_borrow_mut(work)
    }

    pub(crate) fn colours(&self) -> &[u64] {
        &self.front.colours[..self.len]
    }

    pub(crate) fn tags(&self) -> &[u32] {
        &self.front.tags[..self.len]
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
        self.runs.clear();
    }

    /// Adds what the swap makes of sorted boards.
    pub(crate) fn add(&mut self, kernel: Kernel, swap: &Swap, colours: &[u64], tags: &[u32]) {
        let start = self.len;
        self.len += kernel.select((colours, tags), swap, self.front.room(start..start + colours.len()));
        // A list that begins where the last one ended needs no merging with it.
        if self.len > start && (start == 0 || self.front.colours[start - 1] > self.front.colours[start]) {
            self.runs.push(start);
        }
    }

    pub(crate) fn merge(&mut self, kernel: Kernel) {
        while self.runs.len() > 1 {
            let bound = |index: usize| self.runs.get(index).copied().unwrap_or(self.len);
            for pair in (0..self.runs.len()).step_by(2) {
                let (start, middle, end) = (bound(pair), bound(pair + 1), bound(pair + 2));
                kernel.merge(self.front.read(start..middle), self.front.read(middle..end), self.back.room(start..end));
            }
            let mut keep = false;
            self.runs.retain(|_| {
                keep = !keep;
                keep
            });
            std::mem::swap(&mut self.front, &mut self.back);
        }
    }

    /// Keeps the arrivals that `keep` accepts, asking it once for each, in order.
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(u64, u32) -> bool) {
        let (colours, tags) = self.front.room(0..self.len);
        let mut kept = 0;
        for index in 0..colours.len() {
            let (board, tag) = (colours[index], tags[index]);
            (colours[kept], tags[kept]) = (board, tag);
            kept += usize::from(keep(board, tag));
        }
        self.len = kept;
    }

    /// Leaves each board once, with the sum of its tags.
    pub(crate) fn add_up_repeats(&mut self, kernel: Kernel) {
        self.fold_repeats(kernel, |kept, repeat| kept.saturating_add(repeat), |_, _, _| ());
    }

    /// Leaves each board once, and lists its further arrivals as (index, tag).
    pub(crate) fn set_repeats_aside(&mut self, kernel: Kernel, repeats: &mut Vec<(u32, u32)>) {
        let note = |is_repeat, index: usize, tag| {
            if is_repeat {
                repeats.push((index as u32, tag));
            }
        };
        self.fold_repeats(kernel, |kept, _| kept, note);
    }

    fn fold_repeats(&mut self, kernel: Kernel, combine: impl Fn(u32, u32) -> u32, mut note: impl FnMut(bool, usize, u32)) {
        let Some(mut last) = kernel.find_repeat(self.colours()) else { return };
        let (colours, tags) = self.front.room(0..self.len);
        let (mut board, mut tag) = (colours[last], tags[last]);
        for index in last + 1..colours.len() {
            let is_repeat = colours[index] == board;
            note(is_repeat, last, tags[index]);
            (board, tag) = (colours[index], select_unpredictable(is_repeat, combine(tag, tags[index]), tags[index]));
            last += usize::from(!is_repeat);
            (colours[last], tags[last]) = (board, tag);
        }
        self.len = last + 1;
    }
}
