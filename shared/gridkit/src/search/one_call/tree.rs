//! The visited set of the one-call searches, and the table of distances that it leaves.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::hint::black_box;

use rustc_hash::FxHasher;

use super::index::Index;

/// The parent of a start.
pub(super) const NO_PARENT: u32 = u32::MAX;
/// The most room for states that a search takes before it needs it.
const FIRST_BYTES: usize = 4 << 20;

/// States, numbered in the order of their discovery, each with the number of its parent.
///
/// A `HashMap` beside a queue would need a clone of each state, which is slow for a `Vec` or a
/// `String`. So a state is kept once, and the hash table holds only numbers.
pub(super) struct Tree<S> {
    pub(super) states: Vec<S>,
    index: Index,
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
        let index = Index::new();
        // The table may come from a search whose states were far smaller.
        let capacity = index.capacity().min(FIRST_BYTES / std::mem::size_of::<S>().max(4));
        Tree { states: Vec::with_capacity(capacity), index }
    }

    /// Adds a state unless an equal one is there.
    #[inline(always)]
    pub(super) fn add(&mut self, Candidate { state, hash, parent }: Candidate<S>) -> Entry<S> {
        let place = match self.index.probe(hash, |known| self.states[known] == state) {
            Ok(number) => return Entry::Known(number, state),
            Err(place) => place,
        };
        let number = self.states.len();
        self.states.push(state);
        self.index.parents.push(parent);
        self.index.fill(place, hash);
        if number + 1 == self.index.capacity() {
            self.grow();
        }
        Entry::New(number)
    }

    /// Adds the new states of `batch`, and leaves it empty.
    #[inline]
    pub(super) fn add_all(&mut self, batch: &mut Vec<Candidate<S>>) {
        // Reading all their slots first lets the processor wait for many cache misses at once.
        if self.index.is_large() {
            black_box(batch.iter().fold(0, |all, it| all | self.index.peek(it.hash)));
        }
        for candidate in batch.drain(..) {
            self.add(candidate);
        }
    }

    /// Records a better way to a state. The state is replaced too, for the data that it may carry.
    #[inline]
    pub(super) fn relink(&mut self, number: usize, state: S, parent: u32) {
        (self.states[number], self.index.parents[number]) = (state, parent);
    }

    #[inline]
    pub(super) fn number_of<Q: Eq + Hash + ?Sized>(&self, state: &Q) -> Option<usize>
    where
        S: Borrow<Q>,
    {
        self.index.probe(hash_of(state), |known| self.states[known].borrow() == state).ok()
    }

    /// The states from a start to the one with this number.
    pub(super) fn trace(&self, mut number: usize) -> Vec<S>
    where
        S: Clone,
    {
        let mut states = Vec::new();
        while let Some(state) = self.states.get(number) {
            states.push(state.clone());
            number = self.index.parents[number] as usize;
        }
        states.reverse();
        states
    }

    #[cold]
    fn grow(&mut self) {
        self.index.grow(|capacity| self.states.reserve_exact(capacity - self.states.len()));
        for hash in self.states.iter().map(hash_of) {
            if let Err(place) = self.index.probe(hash, |_| false) {
                self.index.fill(place, hash);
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
