//! Keeps glibc's allocator from holding on to memory that the allowance counts as free. Elsewhere
//! these do nothing.

/// Hands the pages of freed blocks back to the system.
pub(super) fn release_freed() {
    glibc::trim();
}

/// Stops each thread's arena from keeping up to 64 MiB that was freed at its end, which costs some page
/// faults. To be called before any thread is started.
pub(crate) fn keep_no_spare() {
    glibc::set(Setting::OwnMappingFrom, 1 << 20);
    glibc::set(Setting::TrimFrom, 1 << 20);
}

/// Each arena sets 64 MiB of address space aside. This keeps them to a sixteenth of what there is. To be
/// called before any thread is started.
pub(crate) fn fit_arenas_into(address_space: u64) {
    glibc::set(Setting::Arenas, (address_space >> 30).clamp(1, 1024) as i32);
}

#[derive(Clone, Copy)]
enum Setting {
    OwnMappingFrom,
    TrimFrom,
    Arenas,
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator's controls have no safe wrapper")]
mod glibc {
    use super::Setting;

    pub(super) fn trim() {
        // SAFETY: any thread may call it, and it touches no block that is in use.
        unsafe { libc::malloc_trim(0) };
    }

    pub(super) fn set(setting: Setting, value: i32) {
        let parameter = match setting {
            Setting::OwnMappingFrom => libc::M_MMAP_THRESHOLD,
            Setting::TrimFrom => libc::M_TRIM_THRESHOLD,
            Setting::Arenas => libc::M_ARENA_MAX,
        };
        // SAFETY: it sets a number that only guides later allocations.
        unsafe { libc::mallopt(parameter, value) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod glibc {
    pub(super) fn trim() {}

    pub(super) fn set(_: super::Setting, _: i32) {}
}
