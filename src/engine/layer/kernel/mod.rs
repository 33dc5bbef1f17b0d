//! The inner loops, in a portable and a vector form, and the buffers that they work in.

mod arrivals;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod loops;

pub(super) use arrivals::Arrivals;

use crate::puzzle::Swap;

/// Boards and their tags, side by side.
type Tagged<'a> = (&'a [u64], &'a [u32]);
type TaggedMut<'a> = (&'a mut [u64], &'a mut [u32]);

/// A set of inner loops that this processor can run. All give the same results.
#[derive(Clone, Copy)]
pub(crate) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

/// Calls the loop of that name in the chosen kernel.
macro_rules! dispatch {
    ($kernel:expr, $name:ident($($argument:expr),*)) => {
        match $kernel {
            Kernel::Portable => loops::$name(loops::Portable, $($argument),*),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(lanes) => lanes.run(|| loops::$name(lanes, $($argument),*)),
        }
    };
}

impl Kernel {
    pub(super) fn choose(vector: bool) -> Self {
        match vector {
            #[cfg(target_arch = "x86_64")]
            true => avx2::Avx2::detect().map_or(Self::Portable, Self::Avx2),
            _ => Self::Portable,
        }
    }

    /// Sets one bit for each of the sorted boards that the swap is legal on, and counts them.
    pub(super) fn mark(self, colours: &[u64], swap: &Swap, legal: &mut [u64]) -> u32 {
        dispatch!(self, mark(colours, swap, legal))
    }

    /// Makes the swap on each of the sorted boards that allows it, and counts them. `out` must
    /// have room for all the boards.
    fn select(self, boards: Tagged, swap: &Swap, out: TaggedMut) -> usize {
        dispatch!(self, select(boards, swap, out))
    }

    /// Merges two sorted lists into `out`, which is exactly as long as both.
    fn merge(self, left: Tagged, right: Tagged, out: TaggedMut) {
        dispatch!(self, merge(left, right, out));
    }

    /// An index at or before the first board that equals its successor, if any does.
    fn find_repeat(self, colours: &[u64]) -> Option<usize> {
        dispatch!(self, find_repeat(colours))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{MoveTable, Packed};
    use crate::testing::seeded;
    use crate::{Board, Rules};

    /// Sorted boards in clumps, with the top bit in use and some repeats.
    fn sorted_boards() -> impl Strategy<Value = Vec<u64>> {
        let board = (0..4u64, 0..512u64).prop_map(|(high, low)| (high << 62) | low);
        prop::collection::vec(board, 0..400).prop_map(|mut boards| {
            boards.sort_unstable();
            boards
        })
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_kernel_does_what_a_plain_filter_and_sort_do(left in sorted_boards(), right in sorted_boards(), gap in prop::sample::select(vec![2, 6, 61])) {
            let shape = Board::row(gap, 63 - gap, 1).unwrap();
            let table = MoveTable::new(&shape, Rules::CLASSIC);
            let tags_of = |boards: &[u64]| boards.iter().map(|&board| (board ^ (board >> 40)) as u32).collect::<Vec<_>>();
            for kernel in [Kernel::choose(false), Kernel::choose(true)] {
                for swap in table.swaps(Packed::new(&shape).gaps) {
                    let legal: Vec<_> = left.iter().copied().filter(|&board| swap.is_legal(board)).collect();
                    let mut marks = vec![0; left.len().div_ceil(64)];
                    prop_assert_eq!(kernel.mark(&left, swap, &mut marks) as usize, legal.len());
                    for (index, &board) in left.iter().enumerate() {
                        prop_assert_eq!((marks[index / 64] >> (index % 64)) & 1 == 1, swap.is_legal(board));
                    }
                    let (mut colours, mut tags) = (vec![0; left.len()], vec![0; left.len()]);
                    let count = kernel.select((&left, &tags_of(&left)), swap, (&mut colours, &mut tags));
                    prop_assert_eq!(&colours[..count], legal.iter().map(|board| board ^ swap.flip).collect::<Vec<_>>());
                    prop_assert_eq!(&tags[..count], tags_of(&legal));
                }

                let mut sorted = [&left[..], &right[..]].concat();
                sorted.sort_unstable();
                let (mut colours, mut tags) = (vec![0; sorted.len()], vec![0; sorted.len()]);
                kernel.merge((&left, &tags_of(&left)), (&right, &tags_of(&right)), (&mut colours, &mut tags));
                prop_assert_eq!((&colours, &tags), (&sorted, &tags_of(&sorted)));

                let first_repeat = sorted.windows(2).position(|pair| pair[0] == pair[1]);
                let found = kernel.find_repeat(&sorted);
                prop_assert!(found.is_some() == first_repeat.is_some() && found <= first_repeat);
            }
        }
    }
}
