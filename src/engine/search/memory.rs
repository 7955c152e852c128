//! The memory that a table lives in.

use std::{
    io,
    ops::{Deref, DerefMut},
};

use bytemuck::Pod;
use memmap2::MmapMut;

/// A slice that starts as zeros.
pub enum Memory<T> {
    Heap(Vec<T>),
    /// Memory mapped from the system. An allocator would keep a freed table for the thread's next
    /// search, but a mapping goes back to the system, so an idle engine holds nothing.
    Mapped(MmapMut),
}

impl<T: Pod> Memory<T> {
    pub fn small(len: usize) -> Self {
        Memory::Heap(vec![T::zeroed(); len])
    }

    pub fn large(len: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(len * size_of::<T>())?;
        // Huge pages spare page faults and address look-ups. A refusal costs only speed.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Memory::Mapped(map))
    }
}

impl<T: Pod> Deref for Memory<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Memory::Heap(items) => items,
            Memory::Mapped(bytes) => bytemuck::cast_slice(bytes),
        }
    }
}

impl<T: Pod> DerefMut for Memory<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Memory::Heap(items) => items,
            Memory::Mapped(bytes) => bytemuck::cast_slice_mut(bytes),
        }
    }
}
