//! The priority queue of Dijkstra's algorithm and A*.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Cost;

/// A bucket queue, as in Dial's algorithm: a ring with a stack for each of 16,384 priorities in a
/// row. An item whose priority is too far from the others waits in a binary heap.
///
/// In a stack, ties go to the newest item, which makes A* dive towards the goal.
///
/// # Complexity
/// O(1) an item in the ring, plus one step for every 64 empty stacks that are passed, and O(log n) in
/// the heap.
pub struct Buckets<T, P = u32> {
    /// For each priority modulo `RING`, the top of its stack in `links`.
    tops: Vec<u32>,
    /// A bit for each stack that has items.
    occupied: Vec<u64>,
    links: Vec<Link<T>>,
    /// The top of the stack of links that can be used again.
    spare: u32,
    /// The least and the greatest priority in the ring. They cross when it is empty.
    lowest: u32,
    highest: u32,
    far: BinaryHeap<HeapEntry<T, P>>,
}

struct Link<T> {
    item: T,
    below: u32,
}

const BOTTOM: u32 = u32::MAX;
/// A larger ring would not stay in the processor's cache.
const RING: u32 = 1 << 14;

impl<T, P: Ord> Default for Buckets<T, P> {
    fn default() -> Self {
        Buckets {
            tops: Vec::new(),
            occupied: Vec::new(),
            links: Vec::new(),
            spare: BOTTOM,
            lowest: u32::MAX,
            highest: 0,
            far: BinaryHeap::new(),
        }
    }
}

impl<T: Copy, P: Cost> Buckets<T, P> {
    /// Adds an item.
    #[inline(always)]
    pub fn push(&mut self, priority: P, item: T) {
        let is_near = |&key: &u32| self.highest.max(key) - self.lowest.min(key) < RING;
        let Some(key) = priority.to_u32().filter(is_near) else {
            return self.far.push(HeapEntry { priority, item });
        };
        (self.lowest, self.highest) = (self.lowest.min(key), self.highest.max(key));
        let bucket = (key % RING) as usize;
        if bucket >= self.tops.len() {
            self.add_buckets(bucket);
        }
        let top = &mut self.tops[bucket];
        let link = Link { item, below: *top };
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        if let Some(spare) = self.links.get_mut(self.spare as usize) {
            *top = self.spare;
            self.spare = std::mem::replace(spare, link).below;
        } else {
            *top = self.links.len() as u32;
            self.links.push(link);
        }
    }

    /// Removes an item of least priority.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let far_key = self.far.peek().and_then(|entry| entry.priority.to_u32());
        if self.lowest > self.highest || far_key.is_some_and(|key| key < self.lowest) {
            return self.far.pop().map(|entry| entry.item);
        }
        let bucket = (self.lowest % RING) as usize;
        let top = &mut self.tops[bucket];
        let link = &mut self.links[*top as usize];
        let freed = std::mem::replace(top, link.below);
        link.below = std::mem::replace(&mut self.spare, freed);
        let item = link.item;
        if *top == BOTTOM {
            self.occupied[bucket / 64] ^= 1 << (bucket % 64);
            self.skip_empty_buckets();
        }
        Some(item)
    }

    /// Removes all items, and keeps the memory.
    pub fn clear(&mut self) {
        self.tops.clear();
        self.occupied.clear();
        self.links.clear();
        self.far.clear();
        (self.spare, self.lowest, self.highest) = (BOTTOM, u32::MAX, 0);
    }

    /// The ring is made only as far as it is used, so that a small search starts quickly.
    #[cold]
    fn add_buckets(&mut self, bucket: usize) {
        self.occupied.resize(bucket / 64 + 1, 0);
        self.tops.resize(64 * self.occupied.len(), BOTTOM);
    }

    #[inline]
    fn skip_empty_buckets(&mut self) {
        if self.lowest == self.highest {
            (self.lowest, self.highest) = (u32::MAX, 0);
            return;
        }
        loop {
            let word = self.occupied.get((self.lowest % RING / 64) as usize).unwrap_or(&0);
            let ahead = word >> (self.lowest % 64);
            if ahead != 0 {
                self.lowest += ahead.trailing_zeros();
                return;
            }
            self.lowest += 64 - self.lowest % 64;
        }
    }
}

/// Ordered by priority alone, with the least as the greatest.
struct HeapEntry<T, P> {
    priority: P,
    item: T,
}

impl<T, P: Ord> Ord for HeapEntry<T, P> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority.cmp(&self.priority)
    }
}

impl<T, P: Ord> PartialOrd for HeapEntry<T, P> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T, P: Ord> PartialEq for HeapEntry<T, P> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T, P: Ord> Eq for HeapEntry<T, P> {}
