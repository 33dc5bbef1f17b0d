//! The AVX2 kernel: four boards at a time.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

use std::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_castsi256_pd, _mm256_cmpeq_epi64, _mm256_movemask_pd,
    _mm256_permutevar8x32_epi32, _mm256_set1_epi64x, _mm256_xor_si256, _mm_permutevar_ps,
};

use bytemuck::cast;

use super::loops::{Lanes, Portable};
use super::{Tagged, TaggedMut};
use crate::puzzle::Swap;

/// Proof that the processor has AVX2 and POPCNT: only [`Self::detect`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    /// Runs `work` compiled for AVX2, as far as it is inlined.
    pub(super) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so the processor has both features.
        unsafe { enabled(work) }
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn compare(self, colours: &[u64], swap: &Swap) -> u64 {
        // SAFETY: `self` exists, so the processor has both features.
        unsafe { compare(colours, swap) }
    }

    #[inline(always)]
    fn compress(self, boards: Tagged, swap: &Swap, out: TaggedMut) -> usize {
        // SAFETY: `self` exists, so the processor has both features.
        unsafe { compress(boards, swap, out) }
    }
}

/// For each 4-bit set of legal lanes, the shuffles that bring them to the front: of 32-bit halves
/// of boards, and of tags.
static TO_FRONT: [([u32; 8], [u32; 4]); 16] = {
    let mut table = [([0; 8], [0; 4]); 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (legal, lane) = (entry / 4, entry as u32 % 4);
        if legal & (1 << lane) != 0 {
            let place = (legal & ((1usize << lane) - 1)).count_ones() as usize;
            table[legal].0[2 * place] = 2 * lane;
            table[legal].0[2 * place + 1] = 2 * lane + 1;
            table[legal].1[place] = lane;
        }
        entry += 1;
    }
    table
};

#[inline]
#[target_feature(enable = "avx2")]
fn legal_lanes(boards: __m256i, swap: &Swap) -> usize {
    let masked = _mm256_and_si256(boards, _mm256_set1_epi64x(swap.mask.cast_signed()));
    let legal = _mm256_cmpeq_epi64(masked, _mm256_set1_epi64x(swap.want.cast_signed()));
    _mm256_movemask_pd(_mm256_castsi256_pd(legal)) as usize % 16
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn compare(colours: &[u64], swap: &Swap) -> u64 {
    let (quads, rest) = colours.as_chunks::<4>();
    let mut marks = Portable.compare(rest, swap);
    for &quad in quads.iter().rev() {
        marks = (marks << 4) | legal_lanes(cast(quad), swap) as u64;
    }
    marks
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn compress((colours, tags): Tagged, swap: &Swap, out: TaggedMut) -> usize {
    let ((quads, rest), (tag_quads, rest_tags)) = (colours.as_chunks::<4>(), tags.as_chunks::<4>());
    let flip = _mm256_set1_epi64x(swap.flip.cast_signed());
    let mut count = 0;
    for (&quad, &tag_quad) in quads.iter().zip(tag_quads) {
        let legal = legal_lanes(cast(quad), swap);
        let (board_order, tag_order) = TO_FRONT[legal];
        let moved: [u64; 4] = cast(_mm256_permutevar8x32_epi32(_mm256_xor_si256(cast(quad), flip), cast(board_order)));
        let moved_tags: [u32; 4] = cast(_mm_permutevar_ps(cast(tag_quad), cast(tag_order)));
        out.0[count..count + 4].copy_from_slice(&moved);
        out.1[count..count + 4].copy_from_slice(&moved_tags);
        count += legal.count_ones() as usize;
    }
    count + Portable.compress((rest, rest_tags), swap, (&mut out.0[count..], &mut out.1[count..]))
}
