//! The loops themselves, written once over the two steps that need vector instructions by name.
//!
//! Each is inlined into its caller, so that the compiler builds it again for every instruction set.

use std::hint::select_unpredictable;

use super::{Tagged, TaggedMut};
use crate::puzzle::Swap;

/// Boards in a block: one word of marks.
pub(super) const BLOCK: usize = 64;

/// Boards that a merge copies at once, when one list is that far ahead.
const STRIDE: usize = 8;

/// Work on one block of at most [`BLOCK`] boards.
pub(super) trait Lanes: Copy {
    /// One bit for each board that the swap is legal on.
    fn compare(self, colours: &[u64], swap: &Swap) -> u64;

    /// Makes the swap where it is legal, packs the results to the front of `out`, and counts them.
    /// `out` is as long as the block.
    fn compress(self, boards: Tagged, swap: &Swap, out: TaggedMut) -> usize;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn compare(self, colours: &[u64], swap: &Swap) -> u64 {
        colours.iter().rev().fold(0, |marks, &board| (marks << 1) | u64::from(swap.is_legal(board)))
    }

    #[inline(always)]
    fn compress(self, (colours, tags): Tagged, swap: &Swap, out: TaggedMut) -> usize {
        let mut count = 0;
        // Writing every board and counting only the legal ones needs no branch.
        for (&board, &tag) in colours.iter().zip(tags) {
            (out.0[count], out.1[count]) = (board ^ swap.flip, tag);
            count += usize::from(swap.is_legal(board));
        }
        count
    }
}

#[inline(always)]
pub(super) fn mark(lanes: impl Lanes, colours: &[u64], swap: &Swap, legal: &mut [u64]) -> u32 {
    let mut count = 0;
    for (block, marks) in colours.chunks(BLOCK).zip(legal) {
        *marks = match swap.verdict_on_sorted(block) {
            Some(false) => 0,
            Some(true) => u64::MAX >> (BLOCK - block.len()),
            None => lanes.compare(block, swap),
        };
        count += marks.count_ones();
    }
    count
}

#[inline(always)]
pub(super) fn select(lanes: impl Lanes, (colours, tags): Tagged, swap: &Swap, out: TaggedMut) -> usize {
    let block_size = if swap.verdict_on_sorted(colours).is_some() { colours.len() } else { BLOCK };
    let mut count = 0;
    for (colours, tags) in colours.chunks(block_size).zip(tags.chunks(block_size)) {
        let room = count..count + colours.len();
        let out = (&mut out.0[room.clone()], &mut out.1[room]);
        count += match swap.verdict_on_sorted(colours) {
            Some(false) => 0,
            Some(true) => {
                for (moved, board) in out.0.iter_mut().zip(colours) {
                    *moved = board ^ swap.flip;
                }
                out.1.copy_from_slice(tags);
                colours.len()
            }
            None => lanes.compress((colours, tags), swap, out),
        };
    }
    count
}

#[inline(always)]
pub(super) fn merge(_: impl Lanes, mut left: Tagged, mut right: Tagged, out: TaggedMut) {
    let mut done = 0;
    while let (Some(xs), Some(ys)) = (head(left), head(right)) {
        let (colours, tags) = (&mut out.0[done..done + STRIDE], &mut out.1[done..done + STRIDE]);
        let from_left = if xs.0[STRIDE - 1] <= ys.0[0] {
            colours.copy_from_slice(xs.0);
            tags.copy_from_slice(xs.1);
            STRIDE
        } else if ys.0[STRIDE - 1] < xs.0[0] {
            colours.copy_from_slice(ys.0);
            tags.copy_from_slice(ys.1);
            0
        } else {
            let mut from_left = 0;
            for step in 0..STRIDE {
                let (i, j) = (from_left % STRIDE, (step - from_left) % STRIDE);
                let is_left = xs.0[i] <= ys.0[j];
                colours[step] = xs.0[i].min(ys.0[j]);
                tags[step] = select_unpredictable(is_left, xs.1[i], ys.1[j]);
                from_left += usize::from(is_left);
            }
            from_left
        };
        (left, right, done) = (skip(left, from_left), skip(right, STRIDE - from_left), done + STRIDE);
    }

    // Fewer than STRIDE boards are left in one list. Each is put in its place in the other.
    let (short, mut long) = if left.0.len() < right.0.len() { (left, right) } else { (right, left) };
    for (&board, &tag) in short.0.iter().zip(short.1) {
        let before = long.0.partition_point(|&other| other < board);
        if before > 0 {
            out.0[done..done + before].copy_from_slice(&long.0[..before]);
            out.1[done..done + before].copy_from_slice(&long.1[..before]);
        }
        (out.0[done + before], out.1[done + before]) = (board, tag);
        (long, done) = (skip(long, before), done + before + 1);
    }
    out.0[done..].copy_from_slice(long.0);
    out.1[done..].copy_from_slice(long.1);
}

#[inline(always)]
fn head<'a>((colours, tags): Tagged<'a>) -> Option<(&'a [u64; STRIDE], &'a [u32; STRIDE])> {
    colours.first_chunk().zip(tags.first_chunk())
}

#[inline(always)]
fn skip<'a>((colours, tags): Tagged<'a>, count: usize) -> Tagged<'a> {
    (&colours[count..], &tags[count..])
}

#[inline(always)]
pub(super) fn find_repeat(_: impl Lanes, colours: &[u64]) -> Option<usize> {
    for (index, (block, successors)) in colours.chunks(BLOCK).zip(colours.get(1..)?.chunks(BLOCK)).enumerate() {
        // No early exit within a block, so that the comparisons run as vectors.
        let mut repeats = 0;
        for (board, successor) in block.iter().zip(successors) {
            repeats += u64::from(board == successor);
        }
        if repeats != 0 {
            return Some(index * BLOCK);
        }
    }
    None
}
