//! Memory accounting. Whatever grows with the puzzle lives in a [`Buffer`], which cannot grow past
//! the allowance. A bare [`Reservation`] is for memory that another library allocates.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::Zeroable;

use super::allocator;
use crate::{Error, Result};

/// Beyond the limit, the allocator may keep this much of what was freed.
const KEPT_BY_ALLOCATOR: u64 = 8 << 20;

/// The bytes that all of a computation's reservations share.
pub(crate) struct Allowance {
    limit: u64,
    used: AtomicU64,
    /// Given back since the allocator last had to release what it keeps.
    freed: AtomicU64,
}

impl Allowance {
    pub(super) fn new(limit: u64) -> Arc<Self> {
        Arc::new(Self { limit, used: AtomicU64::new(0), freed: AtomicU64::new(0) })
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    pub(super) fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    fn exhausted(&self) -> Error {
        Error::MemoryLimit { limit: self.limit }
    }
}

/// A share of the allowance, given back when dropped.
pub(crate) struct Reservation {
    allowance: Arc<Allowance>,
    bytes: usize,
}

impl Reservation {
    /// Of no bytes yet.
    pub(crate) fn new(source: &impl AsRef<Arc<Allowance>>) -> Self {
        Self { allowance: Arc::clone(source.as_ref()), bytes: 0 }
    }

    /// Grow before allocating, so that the limit is never passed.
    pub(crate) fn grow(&mut self, bytes: usize) -> Result<()> {
        let Allowance { limit, used, freed } = &*self.allowance;
        let within_limit = |used: u64| used.checked_add(bytes as u64).filter(|total| total <= limit);
        let before = used.try_update(Relaxed, Relaxed, within_limit).map_err(|_| self.allowance.exhausted())?;
        self.bytes += bytes;
        let left = limit - before - bytes as u64;
        if freed.load(Relaxed) > left.saturating_add(KEPT_BY_ALLOCATOR) {
            freed.store(0, Relaxed);
            allocator::release_freed();
        }
        Ok(())
    }

    /// Grows to `bytes`, unless it is that large already.
    pub(crate) fn cover(&mut self, bytes: usize) -> Result<()> {
        if bytes > self.bytes { self.grow(bytes - self.bytes) } else { Ok(()) }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.allowance.used.fetch_sub(self.bytes as u64, Relaxed);
            self.allowance.freed.fetch_add(self.bytes as u64, Relaxed);
        }
    }
}

/// A vector that owns the reservation for its capacity. Where the allowance or the system refuses
/// to let it grow, that is an error and no abort.
pub(crate) struct Buffer<T> {
    items: Vec<T>,
    reservation: Reservation,
}

impl<T> Buffer<T> {
    pub(crate) fn new(source: &impl AsRef<Arc<Allowance>>) -> Self {
        Self { items: Vec::new(), reservation: Reservation::new(source) }
    }

    pub(crate) fn with_capacity(capacity: usize, source: &impl AsRef<Arc<Allowance>>) -> Result<Self> {
        let mut buffer = Self::new(source);
        buffer.reserve_exact(capacity)?;
        Ok(buffer)
    }

    pub(crate) fn collect(items: impl IntoIterator<Item = T>, source: &impl AsRef<Arc<Allowance>>) -> Result<Self> {
        let mut buffer = Self::new(source);
        buffer.extend(items)?;
        Ok(buffer)
    }

    /// The system zeroes the pages as they are touched, so untouched ones cost nothing.
    pub(crate) fn zeroed(len: usize, source: &impl AsRef<Arc<Allowance>>) -> Result<Self>
    where
        T: Zeroable,
    {
        let mut reservation = Reservation::new(source);
        reservation.grow(len.saturating_mul(size_of::<T>()))?;
        let items = bytemuck::try_zeroed_vec(len).map_err(|()| reservation.allowance.exhausted())?;
        Ok(Self { items, reservation })
    }

    pub(crate) fn reserve_exact(&mut self, more: usize) -> Result<()> {
        self.reservation.cover(self.len().saturating_add(more).saturating_mul(size_of::<T>()))?;
        self.items.try_reserve_exact(more).map_err(|_| self.reservation.allowance.exhausted())
    }

    /// Grows by at least a half, so that appending takes constant time on average.
    #[inline]
    pub(crate) fn reserve(&mut self, more: usize) -> Result<()> {
        if more <= self.items.capacity() - self.len() {
            return Ok(());
        }
        self.reserve_exact(more.max(self.len() / 2).max(4))
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Result<()> {
        self.reserve(1)?;
        self.items.push(item);
        Ok(())
    }

    pub(crate) fn extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<()> {
        let mut items = items.into_iter();
        let (least, most) = items.size_hint();
        self.reserve(least)?;
        if most != Some(least) {
            return items.try_for_each(|item| self.push(item));
        }
        self.items.extend(items);
        Ok(())
    }

    pub(crate) fn extend_from_slice(&mut self, items: &[T]) -> Result<()>
    where
        T: Clone,
    {
        self.reserve(items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
    }

    pub(crate) fn clear(&mut self) {
        self.items.clear();
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    /// Gives back the room that no item takes.
    pub(crate) fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
        let spare = self.reservation.bytes.saturating_sub(self.items.capacity() * size_of::<T>());
        self.reservation.bytes -= spare;
        drop(Reservation { allowance: Arc::clone(&self.reservation.allowance), bytes: spare });
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.items.retain(keep);
    }

    pub(crate) fn dedup_by(&mut self, is_needless: impl FnMut(&mut T, &mut T) -> bool) {
        self.items.dedup_by(is_needless);
    }

    /// Moves the items that `belongs` accepts into a buffer of their own.
    pub(crate) fn split_off_where(&mut self, mut belongs: impl FnMut(&T) -> bool) -> Result<Self> {
        let mut taken = Self::new(self);
        taken.extend(self.items.extract_if(.., |item| belongs(item)))?;
        Ok(taken)
    }

    /// Takes the items out, and keeps the room.
    pub(crate) fn drain(&mut self) -> std::vec::Drain<'_, T> {
        self.items.drain(..)
    }
}

impl<T> AsRef<Arc<Allowance>> for Buffer<T> {
    fn as_ref(&self) -> &Arc<Allowance> {
        &self.reservation.allowance
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Resources;

    #[test]
    fn a_buffer_cannot_outgrow_the_allowance_and_gives_its_share_back() {
        let resources = Resources::with_max_memory(1000);
        let mut buffer = Buffer::collect(0..100u64, &resources).unwrap();
        assert_eq!(resources.memory_used(), 800);
        assert!(matches!(buffer.push(0), Err(Error::MemoryLimit { limit: 1000 })));
        assert!(Buffer::<u8>::zeroed(201, &resources).is_err() && Buffer::<u8>::zeroed(200, &resources).is_ok());
        assert_eq!((buffer.len(), resources.memory_used()), (100, 800));
        drop(buffer);
        assert_eq!(resources.memory_used(), 0);
    }

    #[test]
    fn memory_that_the_system_refuses_is_an_error() {
        let resources = Resources::with_max_memory(u64::MAX);
        assert!(matches!(Buffer::<u8>::with_capacity(usize::MAX / 4, &resources), Err(Error::MemoryLimit { .. })));
    }
}
