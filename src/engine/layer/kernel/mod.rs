//! The inner loops, in a portable and a vector form that give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

pub(super) use portable::Portable;

use std::ops::Range;

use super::entry::{Counted, Entry, Format, Pattern};
use crate::puzzle::Mirror;

pub(crate) trait Kernel<E: Entry>: Sync {
    /// Adds to each pattern's count the entries that it is legal on, and counts those with any.
    fn survey(&self, entries: &[E], patterns: &[Pattern<E>], counts: &mut [usize]) -> usize;

    /// From the first entry that the pattern is legal on to the last. There must be one.
    fn span(&self, entries: &[E], pattern: Pattern<E>) -> Range<usize>;

    /// Makes the move wherever it is legal, and counts the results. `out` is as long as `entries`.
    fn select(&self, entries: &[E], pattern: Pattern<E>, out: &mut [E]) -> usize;

    /// Merges two sorted lists into `out`, which is as long as both.
    fn merge(&self, left: &[E], right: &[E], out: &mut [E]);

    /// Leaves each board of a sorted list once, with the sum of its tags, and counts the boards.
    fn add_up(&self, entries: &mut [E], format: Format) -> usize;

    /// Replaces the boards of one group by their mirror images, in order. `spare` is as long.
    fn reflect(&self, entries: &mut [E], spare: &mut [E], gaps: u64, mirror: Mirror, format: Format);
}

/// The vector kernel, if this processor has one. It needs [`Format::has_headroom`].
pub(super) fn vector() -> Option<&'static dyn Kernel<Counted>> {
    #[cfg(target_arch = "x86_64")]
    return avx2::Avx2::detect();
    #[cfg(not(target_arch = "x86_64"))]
    None
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{MoveTable, Packed};
    use crate::testing::seeded;
    use crate::{Board, Rules};

    const CELLS: usize = 59;
    const GAP: usize = CELLS / 2;

    /// Sorted boards that use the highest and the lowest bits, with repeats and tags near full.
    fn entries() -> impl Strategy<Value = Vec<Counted>> {
        let entry = (0..4u64, 0..32u64, 0..4u64, 1..8u64).prop_map(|(high, middle, low, tag)| {
            let colours = ((high << (CELLS - 2)) | (middle << (GAP - 2)) | low) & !(1 << GAP);
            Counted::new(colours, tag, Format::for_cells(CELLS))
        });
        prop_oneof![prop::collection::vec(entry.clone(), 0..40), prop::collection::vec(entry, 0..700)].prop_map(sorted)
    }

    fn sorted(mut entries: Vec<Counted>) -> Vec<Counted> {
        entries.sort_unstable();
        entries
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn every_kernel_does_what_plain_code_does(left in entries(), right in entries()) {
            let (shape, format) = (Board::row(GAP, GAP, 1).unwrap(), Format::for_cells(CELLS));
            let (gaps, mirror) = (Packed::new(&shape).gaps, Mirror::shared_by(&shape, &shape).unwrap());
            let table = MoveTable::new(&shape, Rules::CLASSIC);
            let patterns: Vec<Pattern<Counted>> = table.swaps(gaps).map(|swap| Pattern::new(swap, format)).collect();
            for kernel in [&Portable, Counted::vector_kernel(format)] {
                let mut counts = vec![0; patterns.len()];
                let movable = left.iter().filter(|&&entry| patterns.iter().any(|pattern| pattern.is_legal(entry))).count();
                prop_assert_eq!(kernel.survey(&left, &patterns, &mut counts), movable);
                for (&pattern, count) in patterns.iter().zip(counts) {
                    let moved: Vec<_> = left.iter().filter(|&&entry| pattern.is_legal(entry)).map(|entry| entry ^ pattern.flip).collect();
                    let mut out = vec![0; left.len()];
                    prop_assert_eq!((kernel.select(&left, pattern, &mut out), count), (moved.len(), moved.len()));
                    if let [first, .., last] = moved[..] {
                        let span = kernel.span(&left, pattern);
                        prop_assert_eq!([left[span.start], left[span.end - 1]], [first ^ pattern.flip, last ^ pattern.flip]);
                        prop_assert_eq!(left[span].iter().filter(|&&entry| pattern.is_legal(entry)).count(), count);
                    }
                    prop_assert_eq!(&out[..count], moved);
                }

                let mut both = vec![0; left.len() + right.len()];
                kernel.merge(&left, &right, &mut both);
                prop_assert_eq!(&both, &sorted([&left[..], &right[..]].concat()));

                let mut sums = BTreeMap::new();
                both.iter().for_each(|entry| *sums.entry(entry.colours(format)).or_insert(0) += entry.tag(format));
                let boards = kernel.add_up(&mut both, format);
                let sums: Vec<_> = sums.into_iter().map(|(colours, sum)| Counted::new(colours, sum.min(7), format)).collect();
                prop_assert_eq!(&both[..boards], sums);

                let image = |entry: &Counted| {
                    let colours = mirror.of(Packed { gaps, colours: entry.colours(format) }).colours;
                    Counted::new(colours, entry.tag(format), format)
                };
                let mut images = left.clone();
                kernel.reflect(&mut images, &mut left.clone(), gaps, mirror, format);
                prop_assert_eq!(images, sorted(left.iter().map(image).collect()));
            }
        }
    }
}
