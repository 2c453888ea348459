//! The allocator of a program on its way to C, where the standard one would add 11 KB of source.
//!
//! Free memory is a list of holes in the order of their addresses, of which the last has no end. A
//! block comes from the first hole that fits, and merges with its neighbours when it is freed. Small
//! blocks wait in a stack for their size instead, so that many of them do not lengthen the list.
//!
//! Every `unsafe` here rests on two facts: the target has one thread, and nothing else uses the
//! memory above what the program started with.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::{self, null_mut};

const PAGE: usize = 65_536;
/// Every size and address is a multiple of this, so that any gap can hold a `Hole`.
const GRAIN: usize = 16;
const SMALL: usize = 256;
/// The size of the last hole, at first. No `Layout` is larger.
const ENDLESS: usize = 1 << 31;

/// Stored at the start of the free memory that it describes.
#[derive(Clone, Copy)]
struct Hole {
    next: *mut Hole,
    size: usize,
}

/// Leads to the first hole.
static mut HEAD: Hole = Hole { next: null_mut(), size: 0 };
static mut SMALL_BLOCKS: [*mut Hole; SMALL / GRAIN + 1] = [null_mut(); SMALL / GRAIN + 1];
/// No block has ever reached beyond this address. Memory there is zero, and costs nothing until used.
static mut UNTOUCHED: usize = 0;

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= GRAIN {
            return unsafe { allocate(layout.size()) };
        }
        // Takes more than is needed, and gives back both ends.
        let size = rounded(layout.size());
        let padded = unsafe { allocate(size + layout.align() + GRAIN) };
        if padded.is_null() {
            return padded;
        }
        let before = layout.align() - padded as usize % layout.align();
        unsafe {
            add_hole(padded.cast(), before);
            add_hole(padded.add(before + size).cast(), layout.align() + GRAIN - before);
            padded.add(before)
        }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe {
            let untouched = UNTOUCHED;
            let block = self.alloc(layout);
            if !block.is_null() {
                // The last hole's own header may lie at the mark.
                let dirty = untouched.saturating_sub(block as usize) + GRAIN;
                block.write_bytes(0, dirty.min(layout.size()));
            }
            block
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { free(block.cast(), layout.size()) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, old: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let (old_size, kept) = (rounded(layout.size()), layout.size().min(new_size));
        unsafe {
            if old_size <= SMALL || new_size < old_size || layout.align() > GRAIN {
                let new = self.alloc(Layout::from_size_align_unchecked(new_size, layout.align()));
                if !new.is_null() {
                    ptr::copy(old, new, kept);
                    free(old.cast(), old_size);
                }
                return new;
            }
            // Freeing the block first lets it grow into the holes on both sides of it. That
            // overwrites only its first bytes, and there is no way back if memory then runs out.
            let first_bytes = old.cast::<[u8; GRAIN]>().read();
            add_hole(old.cast(), old_size);
            let new = take(rounded(new_size), old, kept);
            if new.is_null() {
                std::process::abort();
            }
            new.cast::<[u8; GRAIN]>().write(first_bytes);
            new
        }
    }
}

fn rounded(size: usize) -> usize {
    (size + GRAIN - 1) & !(GRAIN - 1)
}

#[inline(never)]
unsafe fn allocate(size: usize) -> *mut u8 {
    let size = rounded(size);
    unsafe {
        if size > SMALL || SMALL_BLOCKS[size / GRAIN].is_null() {
            return take(size, null_mut(), 0);
        }
        let block = SMALL_BLOCKS[size / GRAIN];
        SMALL_BLOCKS[size / GRAIN] = (*block).next;
        block.cast()
    }
}

#[inline(never)]
unsafe fn free(block: *mut Hole, size: usize) {
    let size = rounded(size);
    unsafe {
        if size > SMALL {
            return add_hole(block, size);
        }
        (*block).next = SMALL_BLOCKS[size / GRAIN];
        SMALL_BLOCKS[size / GRAIN] = block;
    }
}

/// Cuts `size` bytes from the first hole that fits, and moves `length` bytes of `contents` there.
#[inline(never)]
unsafe fn take(size: usize, contents: *const u8, length: usize) -> *mut u8 {
    unsafe {
        if HEAD.next.is_null() {
            let start = memory_size(0) * PAGE;
            if !reach(start + GRAIN) {
                return null_mut();
            }
            add_hole(start as *mut Hole, ENDLESS);
        }
        let mut previous = ptr::addr_of_mut!(HEAD);
        while !(*previous).next.is_null() && (*(*previous).next).size < size {
            previous = (*previous).next;
        }
        let block = (*previous).next;
        let end = block as usize + size;
        if block.is_null() || !reach(end + GRAIN) {
            return null_mut();
        }
        let hole = *block;
        if length > 0 && contents != block.cast() {
            ptr::copy(contents, block.cast(), length);
        }
        (*previous).next = if hole.size == size { hole.next } else { end as *mut Hole };
        if hole.size > size {
            *(*previous).next = Hole { next: hole.next, size: hole.size - size };
        }
        UNTOUCHED = end.max(UNTOUCHED);
        block.cast()
    }
}

#[inline(never)]
unsafe fn add_hole(hole: *mut Hole, size: usize) {
    unsafe {
        let mut previous = ptr::addr_of_mut!(HEAD);
        while !(*previous).next.is_null() && (*previous).next < hole {
            previous = (*previous).next;
        }
        *hole = Hole { next: (*previous).next, size };
        (*previous).next = hole;
        for first in [hole, previous] {
            let second = (*first).next;
            if first as usize + (*first).size == second as usize {
                *first = Hole { next: (*second).next, size: (*first).size + (*second).size };
            }
        }
    }
}

/// Grows the memory up to the address `end`, and tells whether that worked.
fn reach(end: usize) -> bool {
    let missing = ((end + PAGE - 1) / PAGE).saturating_sub(memory_size(0));
    missing == 0 || memory_grow(0, missing) != usize::MAX
}
