//! Asks Linux to back the graph with huge pages. Faulting it in 4 KiB at a time takes longer than
//! building it.

/// Advises on the buffer that `filled` begins, which has room for `capacity` values.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "petgraph owns the buffer, so no safe wrapper can map it")]
pub(super) fn advise<T>(filled: &[T], capacity: usize) {
    const PAGE: usize = 4 << 10;
    const WORTHWHILE: usize = 4 << 20;
    let bytes = capacity * size_of::<T>();
    if bytes >= WORTHWHILE {
        // Whole pages, outward: advice on a part would split the mapping and stop it growing in place.
        let lead = filled.as_ptr().addr() % PAGE;
        let start = filled.as_ptr().wrapping_byte_sub(lead).cast_mut().cast();
        // SAFETY: this advice changes no byte and no mapping's validity. If it fails, pages stay small.
        unsafe { libc::madvise(start, lead + bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn advise<T>(_filled: &[T], _capacity: usize) {}
