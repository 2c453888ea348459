//! The part of a [`Tree`](super::tree::Tree) that holds only numbers of states: the hash table and
//! the parents.

use std::cell::RefCell;
use std::mem::take;

const FIRST_SLOTS: usize = 2048;
/// A table smaller than this grows eightfold, since its memory is no concern.
const MANY_SLOTS: usize = 1 << 17;
const HUGE_SLOTS: usize = 1 << 20;
const LINEAR_PROBES: u32 = 16;
/// A bidirectional search has two tables.
const MOST_SPARES: usize = 2;

thread_local! {
    /// The lists of the last searches, unless they were huge. The next case of a file is often
    /// of the same size, and then it need not fetch memory from the system, nor grow its table.
    static SPARES: RefCell<Vec<Spare>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
struct Spare {
    slots: Vec<u32>,
    parents: Vec<u32>,
}

/// The states that a table of this size may hold. An emptier table is faster, and a fuller one
/// keeps a huge search within a judge's memory.
fn capacity(slots: usize) -> usize {
    slots / 4 * (1 + usize::from(slots >= MANY_SLOTS) + usize::from(slots >= HUGE_SLOTS))
}

fn next_size(slots: usize) -> usize {
    slots * if slots < MANY_SLOTS { 8 } else { 2 }
}

pub(super) struct Index {
    /// Open addressing. An empty slot is 0. Any other has a state's number plus one in the bits of
    /// `mask`, and above them the rest of its hash.
    slots: Vec<u32>,
    mask: u32,
    count: usize,
    capacity: usize,
    pub(super) parents: Vec<u32>,
}

impl Index {
    pub(super) fn new() -> Self {
        let spare = SPARES.try_with(|spares| spares.borrow_mut().pop());
        let Spare { slots, parents } = spare.ok().flatten().unwrap_or_default();
        let mut index = Index { slots, mask: 0, count: 0, capacity: 0, parents };
        index.reset(index.slots.len().max(FIRST_SLOTS));
        index
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// Whether it is likely to miss the cache.
    #[inline]
    pub(super) fn is_large(&self) -> bool {
        self.slots.len() >= MANY_SLOTS
    }

    fn reset(&mut self, size: usize) {
        assert!(size <= 1 << 31, "a search holds too many states");
        (self.mask, self.count, self.capacity) = (size as u32 - 1, 0, capacity(size));
        self.parents.reserve_exact(self.capacity - self.parents.len());
        self.slots.clear();
        self.slots.resize(size, 0);
    }

    /// Makes the table larger, and empty. `enlarge_states` is told its new capacity.
    pub(super) fn grow(&mut self, enlarge_states: impl FnOnce(usize)) {
        let size = next_size(self.slots.len());
        if size > HUGE_SLOTS {
            // The lists move while there is no table, which keeps the peak low.
            self.slots = Vec::new();
        }
        enlarge_states(capacity(size));
        self.reset(size);
    }

    /// What is in the first slot to try.
    #[inline]
    pub(super) fn peek(&self, hash: u32) -> u32 {
        self.slots[self.home(hash) as usize]
    }

    /// The first slot to try. It comes from the top bits of the hash.
    #[inline]
    fn home(&self, hash: u32) -> u32 {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as u32
    }

    /// The other bits of the hash, moved above `mask`.
    #[inline]
    fn tag(&self, hash: u32) -> u32 {
        hash.wrapping_mul(self.slots.len() as u32)
    }

    /// Puts the next number into an empty slot.
    #[inline]
    pub(super) fn fill(&mut self, place: usize, hash: u32) {
        self.count += 1;
        self.slots[place] = self.tag(hash) | self.count as u32;
    }

    /// The number that `is_wanted`, or else the empty slot where it belongs.
    #[inline(always)]
    pub(super) fn probe(
        &self,
        hash: u32,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<usize, usize> {
        let (mut place, mut probes) = (self.home(hash), 0);
        loop {
            let slot = self.slots[place as usize];
            if slot == 0 {
                return Err(place as usize);
            }
            let number = (slot & self.mask) as usize - 1;
            if slot ^ self.tag(hash) <= self.mask && is_wanted(number) {
                return Ok(number);
            }
            // Near slots are in the cache. But regular states can form a very long run of full
            // slots, and double hashing leaves it.
            probes += 1;
            let step = if probes < LINEAR_PROBES { 1 } else { hash | 1 };
            place = place.wrapping_add(step) & self.mask;
        }
    }
}

impl Drop for Index {
    /// Leaves the lists for the next search, with the table cut to the size that this one needed.
    /// So emptying it never takes long beside the time of this search.
    fn drop(&mut self) {
        let mut size = FIRST_SLOTS;
        while capacity(size) <= self.count {
            size = next_size(size);
        }
        self.slots.truncate(size);
        self.parents.clear();
        // It fails only while the thread ends.
        let _ = SPARES.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if size <= HUGE_SLOTS && spares.len() < MOST_SPARES {
                let (slots, parents) = (take(&mut self.slots), take(&mut self.parents));
                spares.push(Spare { slots, parents });
            }
        });
    }
}
