//! The AVX2 kernel: four boards an instruction.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

mod filter;
mod sort;

use std::ops::Range;

use super::Kernel;
use crate::engine::layer::entry::{Counted, Format, Pattern};
use crate::puzzle::Mirror;

/// Proof that the processor has AVX2 and POPCNT: only [`Self::detect`] makes one.
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<&'static dyn Kernel<Counted>> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(&Self(()))
    }
}

impl Kernel<Counted> for Avx2 {
    fn survey(&self, entries: &[Counted], patterns: &[Pattern<Counted>], counts: &mut [usize]) -> usize {
        // SAFETY: `self` exists, so the processor has the features.
        unsafe { filter::survey(entries, patterns, counts) }
    }

    fn span(&self, entries: &[Counted], pattern: Pattern<Counted>) -> Range<usize> {
        // SAFETY: as above.
        unsafe { filter::span(entries, pattern) }
    }

    fn select(&self, entries: &[Counted], pattern: Pattern<Counted>, out: &mut [Counted]) -> usize {
        // SAFETY: as above.
        unsafe { filter::select(entries, pattern, out) }
    }

    fn merge(&self, left: &[Counted], right: &[Counted], out: &mut [Counted]) {
        // SAFETY: as above.
        unsafe { sort::merge(left, right, out) }
    }

    fn add_up(&self, entries: &mut [Counted], format: Format) -> usize {
        // SAFETY: as above.
        unsafe { filter::add_up(entries, format) }
    }

    fn reflect(&self, entries: &mut [Counted], spare: &mut [Counted], gaps: u64, mirror: Mirror, format: Format) {
        // SAFETY: as above.
        unsafe { sort::reflect(entries, spare, gaps, mirror, format) }
    }
}
