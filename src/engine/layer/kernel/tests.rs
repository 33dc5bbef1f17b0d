//! Each kernel against plain code.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::engine::layer::entry::{Pattern, Tags};
use crate::puzzle::{Grouping, Mirror, MoveTable, Packed};
use crate::testing::seeded;
use crate::{Board, Puzzle};

/// So many cells leave a tag three bits, which soon fill.
const CELLS: usize = 59;
const FULL_TAG: u64 = 7;
const GAP: usize = CELLS / 2;
const GAPS: u64 = 1 << GAP;

static TABLE: LazyLock<MoveTable> = LazyLock::new(|| {
    let puzzle = Puzzle::classic(GAP).unwrap();
    MoveTable::plain(puzzle.model())
});

fn layout() -> Layout {
    Layout::new(&TABLE, Tags::Paths)
}

/// Sorted boards that use the highest and the lowest bits, with repeats and tags near full.
fn entries() -> impl Strategy<Value = Vec<Narrow>> {
    let entry = (0..4u64, 0..32u64, 0..4u64, 1..=FULL_TAG).prop_map(|(high, middle, low, tag)| {
        let colours = ((high << (CELLS - 2)) | (middle << (GAP - 2)) | low) & !GAPS;
        Narrow::new(colours, tag, layout())
    });
    prop_oneof![prop::collection::vec(entry.clone(), 0..40), prop::collection::vec(entry, 0..700)].prop_map(sorted)
}

fn sorted(mut entries: Vec<Narrow>) -> Vec<Narrow> {
    entries.sort_unstable();
    entries
}

fn assert_makes_moves(kernel: &dyn Kernel<Narrow>, entries: &[Narrow]) {
    let patterns: Vec<Pattern<Narrow>> = TABLE.swaps(GAPS).map(|swap| Pattern::new(swap, layout())).collect();
    let mut counts = vec![0; patterns.len()];
    let movable = entries.iter().filter(|&&entry| patterns.iter().any(|pattern| pattern.is_legal(entry))).count();
    assert_eq!(kernel.survey(entries, &patterns, &mut counts), movable);
    for (&pattern, count) in patterns.iter().zip(counts) {
        let legal: Vec<_> = (0..entries.len()).filter(|&index| pattern.is_legal(entries[index])).collect();
        let moved: Vec<_> = legal.iter().map(|&index| entries[index].wrapping_add(pattern.change)).collect();
        let mut out = vec![0; entries.len()];
        assert_eq!(count, moved.len());
        assert_eq!(kernel.select(entries, pattern, &mut out), moved.len());
        assert_eq!(out[..count], moved);
        if let (Some(&first), Some(&last)) = (legal.first(), legal.last()) {
            assert_eq!(kernel.span(entries, pattern), first..last + 1);
        }
    }
}

fn assert_merges_and_adds_up(kernel: &dyn Kernel<Narrow>, left: &[Narrow], right: &[Narrow]) {
    let layout = layout();
    let mut both = vec![0; left.len() + right.len()];
    kernel.merge(left, right, &mut both);
    assert_eq!(both, sorted([left, right].concat()));

    let greatest: BTreeMap<_, _> = both.iter().map(|&entry| (entry.colours(layout), entry)).collect();
    let mut savings = both.clone();
    let boards = kernel.add_up(&mut savings, Layout::new(&TABLE, Tags::Savings));
    assert_eq!(savings[..boards], Vec::from_iter(greatest.into_values()));

    let mut sums = BTreeMap::new();
    for entry in &both {
        *sums.entry(entry.colours(layout)).or_insert(0) += entry.tag(layout);
    }
    let sums: Vec<_> = sums.into_iter().map(|(colours, sum)| Narrow::new(colours, sum.min(FULL_TAG), layout)).collect();
    let boards = kernel.add_up(&mut both, layout);
    assert_eq!(both[..boards], sums);
}

fn assert_reflects(kernel: &dyn Kernel<Narrow>, entries: &[Narrow]) {
    let layout = layout();
    let shape = Board::row(GAP, GAP, 1).unwrap();
    let mirror = Mirror::new(&shape, Grouping::plain(&shape));
    let image = |entry: &Narrow| {
        let colours = mirror.of(Packed { gaps: GAPS, colours: entry.colours(layout) }).colours;
        Narrow::new(colours, entry.tag(layout), layout)
    };
    let mut images = entries.to_vec();
    kernel.reflect(&mut images, &mut entries.to_vec(), GAPS, mirror, layout);
    assert_eq!(images, sorted(entries.iter().map(image).collect()));
}

fn assert_does_what_plain_code_does(kernel: &dyn Kernel<Narrow>) {
    let outcome = TestRunner::new(seeded(400)).run(&(entries(), entries()), |(left, right)| {
        assert_makes_moves(kernel, &left);
        assert_merges_and_adds_up(kernel, &left, &right);
        assert_reflects(kernel, &left);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn the_portable_kernel_does_what_plain_code_does() {
    assert_does_what_plain_code_does(&Portable);
}

#[cfg(target_arch = "x86_64")]
mod vectors {
    use std::io::Write;

    use super::*;

    /// A test cannot report itself as skipped, and the harness hides `eprintln!`, so this writes to the stream itself.
    fn say_that_it_is_untested(name: &str) {
        writeln!(std::io::stderr(), "The {name} kernel was NOT tested: this processor lacks its instructions.")
            .unwrap();
    }

    #[test]
    fn the_avx2_kernel_does_what_plain_code_does() {
        match avx2::Avx2::detect() {
            Some(kernel) => assert_does_what_plain_code_does(kernel),
            None => say_that_it_is_untested("AVX2"),
        }
    }

    #[test]
    fn the_avx512_kernel_does_what_plain_code_does() {
        match avx512::Avx512::detect() {
            Some(kernel) => assert_does_what_plain_code_does(kernel),
            None => say_that_it_is_untested("AVX-512"),
        }
    }
}
