//! The AVX2 kernel: four boards an instruction.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

mod filter;
mod sort;

use std::ops::Range;

use super::interface::Kernel;
use crate::engine::layer::entry::{Layout, Narrow, Pattern};
use crate::puzzle::Mirror;

/// Proof that the processor has AVX2 and POPCNT: only [`Self::detect`] makes one.
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<&'static Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(&Self(()))
    }
}

impl Kernel<Narrow> for Avx2 {
    fn survey(&self, entries: &[Narrow], patterns: &[Pattern<Narrow>], counts: &mut [usize]) -> usize {
        // SAFETY: `self` exists, so the processor has the features.
        unsafe { filter::survey(entries, patterns, counts) }
    }

    fn span(&self, entries: &[Narrow], pattern: Pattern<Narrow>) -> Range<usize> {
        // SAFETY: as above.
        unsafe { filter::span(entries, pattern) }
    }

    fn select(&self, entries: &[Narrow], pattern: Pattern<Narrow>, out: &mut [Narrow]) -> usize {
        // SAFETY: as above.
        unsafe { filter::select(entries, pattern, out) }
    }

    fn merge(&self, left: &[Narrow], right: &[Narrow], out: &mut [Narrow]) {
        // SAFETY: as above.
        unsafe { sort::merge(left, right, out) }
    }

    fn add_up(&self, entries: &mut [Narrow], layout: Layout) -> usize {
        // SAFETY: as above.
        unsafe { filter::add_up(entries, layout) }
    }

    fn mirror_into_runs(&self, entries: &mut [Narrow], gaps: u64, mirror: Mirror, layout: Layout) -> usize {
        // SAFETY: as above.
        unsafe { sort::mirror_into_runs(entries, gaps, mirror, layout) }
    }
}

#[cfg(test)]
mod tests {
    use std::arch::asm;

    use super::*;

    #[test]
    fn merging_is_exact_where_the_host_takes_denormals_for_zero() {
        const DEFAULT_CONTROL: u32 = 0x1f80;
        const DENORMALS_ARE_ZERO: u32 = 0x8040;
        let Some(kernel) = Avx2::detect() else { return };
        let (even, odd): (Vec<_>, Vec<_>) = (0..200).partition(|entry| entry % 2 == 0);
        let mut merged = [0; 200];
        // SAFETY: the mode is this thread's own, and only the kernel computes until it is set back.
        let set_control = |control: u32| unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const control) };
        set_control(DEFAULT_CONTROL | DENORMALS_ARE_ZERO);
        kernel.merge(&even, &odd, &mut merged);
        set_control(DEFAULT_CONTROL);
        assert!(merged.into_iter().eq(0..200));
    }
}
