//! Merging with a bitonic network, thirty-two boards a step.

use std::arch::x86_64::{
    _mm512_cmple_epu64_mask, _mm512_max_epu64, _mm512_min_epu64, _mm512_permutex2var_epi64, _mm512_permutexvar_epi64,
};

use bytemuck::cast;

use super::octet::{LANES, Octet, load, store};
use crate::engine::layer::entry::Narrow;

/// A step must wait for the count of the one before, so a long one keeps the processor busier.
type Block = [Octet; 4];
const STEP: usize = 4 * LANES;

#[inline]
#[target_feature(enable = "avx512f")]
fn order((x, y): (Octet, Octet)) -> (Octet, Octet) {
    (_mm512_min_epu64(x, y), _mm512_max_epu64(x, y))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn reverse(octet: Octet) -> Octet {
    _mm512_permutexvar_epi64(cast([7u64, 6, 5, 4, 3, 2, 1, 0]), octet)
}

/// The perfect shuffle. It brings lanes that were 8, 4, 2 and 1 apart opposite each other in turn, and then back.
#[inline]
#[target_feature(enable = "avx512f")]
fn riffle((x, y): (Octet, Octet)) -> (Octet, Octet) {
    let pick = |lanes: [u64; LANES]| _mm512_permutex2var_epi64(x, cast(lanes), y);
    (pick([0, 8, 1, 9, 2, 10, 3, 11]), pick([4, 12, 5, 13, 6, 14, 7, 15]))
}

/// Sorts a bitonic block: one that rises and then falls.
#[inline]
#[target_feature(enable = "avx512f")]
fn settle([p, q, r, s]: Block) -> Block {
    let ((p, r), (q, s)) = (order((p, r)), order((q, s)));
    let (mut low, mut high) = ((p, q), (r, s));
    for _ in 0..4 {
        (low, high) = (riffle(order(low)), riffle(order(high)));
    }
    [low.0, low.1, high.0, high.1]
}

/// The lower half of two sorted blocks, and how many of it are the left one's.
#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn lowest(left: Block, [p, q, r, s]: Block) -> (Block, usize) {
    let (mut low, mut from_left) = ([reverse(s), reverse(r), reverse(q), reverse(p)], 0);
    for (low, left) in low.iter_mut().zip(left) {
        from_left += _mm512_cmple_epu64_mask(left, *low).count_ones() as usize;
        *low = _mm512_min_epu64(left, *low);
    }
    (settle(low), from_left)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn first_block(list: &[Narrow]) -> Block {
    match list.first_chunk::<STEP>() {
        Some(&whole) => cast(whole),
        None => [load(list, 0), load(list, LANES), load(list, 2 * LANES), load(list, 3 * LANES)],
    }
}

#[target_feature(enable = "avx512f,popcnt")]
pub(super) fn merge(mut left: &[Narrow], mut right: &[Narrow], mut out: &mut [Narrow]) {
    while !left.is_empty() && !right.is_empty() {
        let (block, from_left) = lowest(first_block(left), first_block(right));
        if out.len() < STEP {
            return (0..).step_by(LANES).zip(block).for_each(|(at, octet)| store(out, at, octet));
        }
        out[..STEP].copy_from_slice(&cast::<_, [Narrow; STEP]>(block));
        (left, right, out) = (&left[from_left..], &right[STEP - from_left..], &mut out[STEP..]);
    }
    out.copy_from_slice(if left.is_empty() { right } else { left });
}
