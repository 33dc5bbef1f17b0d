//! The inner loops, in a portable form and two vector forms that give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod interface;
mod portable;
#[cfg(test)]
mod tests;

pub(super) use interface::Kernel;

use super::entry::{Entry, Layout, Narrow, Wide};
use crate::resources::Vectors;
use portable::Portable;

/// An entry, and the kernels that take it.
pub(crate) trait Expandable: Entry {
    /// The fastest kernel on this processor that is no wider than allowed.
    fn fastest_kernel(_: Layout, _: Vectors) -> &'static dyn Kernel<Self> {
        &Portable
    }
}

impl Expandable for Wide {}

impl Expandable for Narrow {
    #[cfg(target_arch = "x86_64")]
    fn fastest_kernel(layout: Layout, widest: Vectors) -> &'static dyn Kernel<Self> {
        let allows = |vectors| layout.has_headroom && vectors <= widest;
        match (avx512::Avx512::detect(), avx2::Avx2::detect()) {
            (Some(kernel), _) if allows(Vectors::Avx512) => kernel,
            (_, Some(kernel)) if allows(Vectors::Avx2) => kernel,
            _ => &Portable,
        }
    }
}
