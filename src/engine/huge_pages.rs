//! Advice to Linux on large buffers. Faulting the graph in 4 KiB at a time would take longer than
//! building it, and a table that is read at random would spend its time on finding the pages.

/// Smaller buffers are left alone.
const WORTHWHILE: usize = 4 << 20;

/// Readies the buffer that `filled` begins for `more` values. It must have room for them, and for
/// `capacity` in all. `moved` says whether it was allocated anew since the last call.
pub(super) fn prepare<T>(filled: &[T], more: usize, capacity: usize, moved: bool) {
    if capacity * size_of::<T>() >= WORTHWHILE {
        let start = filled.as_ptr().cast::<u8>();
        if moved {
            advise(start, capacity * size_of::<T>(), Advice::HugePages);
        }
        advise(start.wrapping_add(size_of_val(filled)), more * size_of::<T>(), Advice::FaultIn);
    }
}

#[derive(Clone, Copy)]
enum Advice {
    HugePages,
    FaultIn,
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "a vector owns the buffer, so no safe wrapper can map it")]
fn advise(start: *const u8, bytes: usize, advice: Advice) {
    let advice = match advice {
        Advice::HugePages => libc::MADV_HUGEPAGE,
        Advice::FaultIn => libc::MADV_POPULATE_WRITE,
    };
    // Whole pages, outward: advice on a part would split the mapping and stop it growing in place.
    let lead = start.addr() % 4096;
    // SAFETY: neither advice changes a byte or unmaps one. If it is refused, the build is only slower.
    unsafe { libc::madvise(start.wrapping_sub(lead).cast_mut().cast(), lead + bytes, advice) };
}

#[cfg(not(target_os = "linux"))]
fn advise(_: *const u8, _: usize, _: Advice) {}
