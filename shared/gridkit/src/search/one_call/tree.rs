//! The visited set of the one-call searches, and the table of distances that it leaves.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::hint::black_box;

use rustc_hash::FxHasher;

/// The parent of a start.
pub(super) const NO_PARENT: u32 = u32::MAX;
const FIRST_SLOTS: usize = 2048;
/// A table smaller than this grows eightfold, since its memory is no concern.
const MANY_SLOTS: usize = 1 << 17;
const HUGE_SLOTS: usize = 1 << 20;
const LINEAR_PROBES: u32 = 16;

/// The states that a table of this size may hold. An emptier table is faster, and a fuller one
/// keeps a huge search within a judge's memory.
fn capacity(slots: usize) -> usize {
    slots / 4 * (1 + usize::from(slots >= MANY_SLOTS) + usize::from(slots >= HUGE_SLOTS))
}

/// States, numbered in the order of their discovery, each with the number of its parent.
///
/// A `HashMap` beside a queue would need a clone of each state, which is slow for a `Vec` or a
/// `String`. So a state is kept once, and the hash table holds only numbers.
pub(super) struct Tree<S> {
    pub(super) states: Vec<S>,
    parents: Vec<u32>,
    /// Open addressing. An empty slot is 0. Any other has a state's number plus one in the bits of
    /// `mask`, and above them the rest of its hash.
    slots: Vec<u32>,
    mask: u32,
    capacity: usize,
}

/// Where a state is in a [`Tree`].
pub(super) enum Entry<S> {
    /// It has just been added, under this number.
    New(usize),
    /// An equal state was there under this number, so the one offered is handed back.
    Known(usize, S),
}

/// A state on its way into a [`Tree`].
pub(super) struct Candidate<S> {
    state: S,
    hash: u32,
    parent: u32,
}

impl<S: Hash> Candidate<S> {
    #[inline]
    pub(super) fn new(state: S, parent: u32) -> Self {
        Candidate { hash: hash_of(&state), state, parent }
    }
}

#[inline]
fn hash_of(state: &(impl Hash + ?Sized)) -> u32 {
    let mut hasher = FxHasher::default();
    state.hash(&mut hasher);
    // This undoes the hasher's last rotation. The top bits of its product spread states that are
    // numbered in a row, such as cells, more evenly than random bits would.
    (hasher.finish().rotate_right(26) >> 32) as u32
}

impl<S: Eq + Hash> Tree<S> {
    pub(super) fn new() -> Self {
        let (slots, mask) = (vec![0; FIRST_SLOTS], FIRST_SLOTS as u32 - 1);
        let capacity = capacity(FIRST_SLOTS);
        let (states, parents) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        Tree { states, parents, slots, mask, capacity }
    }

    /// Adds a state unless an equal one is there.
    #[inline(always)]
    pub(super) fn add(&mut self, Candidate { state, hash, parent }: Candidate<S>) -> Entry<S> {
        let place = match self.probe(hash, |known| *known == state) {
            Ok(number) => return Entry::Known(number, state),
            Err(place) => place,
        };
        let number = self.states.len();
        self.states.push(state);
        self.parents.push(parent);
        self.fill(place, hash, number);
        if number + 1 == self.capacity {
            self.grow();
        }
        Entry::New(number)
    }

    /// Adds the new states of `batch`, and leaves it empty.
    #[inline]
    pub(super) fn add_all(&mut self, batch: &mut Vec<Candidate<S>>) {
        // Reading all their slots first lets the processor wait for many cache misses at once.
        if self.slots.len() >= MANY_SLOTS {
            black_box(
                batch.iter().fold(0, |all, it| all | self.slots[self.home(it.hash) as usize]),
            );
        }
        for candidate in batch.drain(..) {
            self.add(candidate);
        }
    }

    /// Records a better way to a state. The state is replaced too, for the data that it may carry.
    #[inline]
    pub(super) fn relink(&mut self, number: usize, state: S, parent: u32) {
        (self.states[number], self.parents[number]) = (state, parent);
    }

    #[inline]
    pub(super) fn number_of<Q: Eq + Hash + ?Sized>(&self, state: &Q) -> Option<usize>
    where
        S: Borrow<Q>,
    {
        self.probe(hash_of(state), |known| known.borrow() == state).ok()
    }

    /// The states from a start to the one with this number.
    pub(super) fn trace(&self, mut number: usize) -> Vec<S>
    where
        S: Clone,
    {
        let mut states = Vec::new();
        while let Some(state) = self.states.get(number) {
            states.push(state.clone());
            number = self.parents[number] as usize;
        }
        states.reverse();
        states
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

    #[inline]
    fn fill(&mut self, place: usize, hash: u32, number: usize) {
        self.slots[place] = self.tag(hash) | (number as u32 + 1);
    }

    /// The number of the state that `is_wanted`, or else the empty slot where it belongs.
    #[inline(always)]
    fn probe(&self, hash: u32, is_wanted: impl Fn(&S) -> bool) -> Result<usize, usize> {
        let (mut place, mut probes) = (self.home(hash), 0);
        loop {
            let slot = self.slots[place as usize];
            if slot == 0 {
                return Err(place as usize);
            }
            let number = (slot & self.mask) as usize - 1;
            if slot ^ self.tag(hash) <= self.mask && is_wanted(&self.states[number]) {
                return Ok(number);
            }
            // Near slots are in the cache. But regular states can form a very long run of full
            // slots, and double hashing leaves it.
            probes += 1;
            let step = if probes < LINEAR_PROBES { 1 } else { hash | 1 };
            place = place.wrapping_add(step) & self.mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.slots.len() * if self.slots.len() < MANY_SLOTS { 8 } else { 2 };
        assert!(size <= 1 << 31, "a search holds too many states");
        (self.mask, self.capacity) = (size as u32 - 1, capacity(size));
        // The lists move while there is no table, which keeps the peak low.
        self.slots = Vec::new();
        self.states.reserve_exact(self.capacity - self.states.len());
        self.parents.reserve_exact(self.capacity - self.parents.len());
        self.slots = vec![0; size];
        for number in 0..self.states.len() {
            let hash = hash_of(&self.states[number]);
            if let Err(place) = self.probe(hash, |_| false) {
                self.fill(place, hash, number);
            }
        }
    }
}

/// The distance of every state that [`bfs_distances`](super::bfs_distances) or
/// [`dijkstra_distances`](super::dijkstra_distances) has reached, and a shortest path to it.
///
/// As in a `HashMap`, a `String` can be looked up by a `&str`, and a
/// [`WithData`](crate::store::WithData) by its key.
pub struct Distances<S, C = u32> {
    pub(super) tree: Tree<S>,
    /// By the state's number in the tree.
    pub(super) costs: Vec<C>,
}

impl<S: Clone + Eq + Hash, C: Copy> Distances<S, C> {
    /// The distance of `state` from the nearest start, if it was reached.
    #[inline]
    pub fn get<Q: Eq + Hash + ?Sized>(&self, state: &Q) -> Option<C>
    where
        S: Borrow<Q>,
    {
        self.tree.number_of(state).map(|number| self.costs[number])
    }

    /// The states from a start to `state`, both included, if it was reached.
    pub fn path_to<Q: Eq + Hash + ?Sized>(&self, state: &Q) -> Option<Vec<S>>
    where
        S: Borrow<Q>,
    {
        self.tree.number_of(state).map(|number| self.tree.trace(number))
    }

    /// The states that were reached, in the order in which they were first met.
    pub fn states(&self) -> &[S] {
        &self.tree.states
    }

    /// Each of [`states`](Self::states) with its distance.
    pub fn iter(&self) -> impl Iterator<Item = (&S, C)> {
        self.tree.states.iter().zip(self.costs.iter().copied())
    }
}
