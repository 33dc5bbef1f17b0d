//! Eight entries in a register, to and from lists of any length.

use std::arch::x86_64::{__m512i, __mmask8, _mm512_mask_loadu_epi64, _mm512_mask_storeu_epi64, _mm512_set1_epi64};

use crate::engine::layer::entry::Narrow;

pub(super) type Octet = __m512i;

pub(super) const LANES: usize = 8;

/// Fills up a short list. It is above every entry.
const PADDING: Narrow = Narrow::MAX;

#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn splat(value: u64) -> Octet {
    _mm512_set1_epi64(value.cast_signed())
}

/// The lanes that a list of this length fills.
#[inline]
pub(super) fn first_lanes(length: usize) -> __mmask8 {
    ((1u32 << length.min(LANES)) - 1) as __mmask8
}

/// The eight entries from `at` on, with padding for those that the list lacks.
#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn load(entries: &[Narrow], at: usize) -> Octet {
    let rest = &entries[at.min(entries.len())..];
    // SAFETY: the lanes outside the mask are not read, and the others lie within `rest`.
    unsafe { _mm512_mask_loadu_epi64(splat(PADDING), first_lanes(rest.len()), rest.as_ptr().cast()) }
}

/// Writes as many lanes from `at` on as there is room for.
#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn store(out: &mut [Narrow], at: usize, octet: Octet) {
    let at = at.min(out.len());
    let room = &mut out[at..];
    // SAFETY: the lanes outside the mask are not written, and the others lie within `room`.
    unsafe { _mm512_mask_storeu_epi64(room.as_mut_ptr().cast(), first_lanes(room.len()), octet) }
}
