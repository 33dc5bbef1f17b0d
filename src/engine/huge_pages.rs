//! Advice to Linux on large buffers. Faulting the graph in 4 KiB at a time would take longer than
//! building it, and a table that is read at random would spend its time on finding the pages.

use std::ops::Range;

use rayon::prelude::*;

const HUGE_PAGE: usize = 2 << 20;

/// Smaller buffers are left alone.
const WORTHWHILE: usize = 4 << 20;

/// Readies the buffer that `filled` begins for `more` values, on all threads. It must have room for them, and for
/// `capacity` in all. `moved` says whether it was allocated anew since the last call.
pub(super) fn prepare<T>(filled: &[T], more: usize, capacity: usize, moved: bool) {
    let (start, size) = (filled.as_ptr().addr(), capacity * size_of::<T>());
    if size < WORTHWHILE {
        return;
    }
    if moved {
        advise(start..start + size, Advice::HugePages);
    }
    // Two pages at a time, so that a small addition has work for a second thread.
    let ready_after =
        |values: usize| (start + values * size_of::<T>()).next_multiple_of(2 * HUGE_PAGE).min(start + size);
    let (from, to) =
        (if moved { start + size_of_val(filled) } else { ready_after(filled.len()) }, ready_after(filled.len() + more));
    (from / HUGE_PAGE..to.div_ceil(HUGE_PAGE)).into_par_iter().for_each(|page| {
        advise(from.max(page * HUGE_PAGE)..to.min((page + 1) * HUGE_PAGE), Advice::FaultIn);
    });
}

#[derive(Clone, Copy)]
enum Advice {
    HugePages,
    FaultIn,
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "a vector owns the buffer, so no safe wrapper can map it")]
fn advise(addresses: Range<usize>, advice: Advice) {
    let advice = match advice {
        Advice::HugePages => libc::MADV_HUGEPAGE,
        Advice::FaultIn => libc::MADV_POPULATE_WRITE,
    };
    // Whole pages, outward: advice on a part would split the mapping and stop it growing in place.
    let start = addresses.start - addresses.start % 4096;
    // SAFETY: neither advice changes a byte or unmaps one. If it is refused, the build is only slower.
    unsafe { libc::madvise(std::ptr::without_provenance_mut(start), addresses.end - start, advice) };
}

#[cfg(not(target_os = "linux"))]
fn advise(_: Range<usize>, _: Advice) {}
