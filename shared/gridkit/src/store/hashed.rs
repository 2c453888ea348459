//! Stores that are hash tables.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Costs, Visited};

/// A set that grows with the states put into it.
pub struct HashedSet<S>(FxHashSet<S>);

impl<S> HashedSet<S> {
    /// An empty set with room for `capacity` states before it has to grow.
    pub fn new(capacity: usize) -> Self {
        HashedSet(FxHashSet::with_capacity_and_hasher(capacity, Default::default()))
    }
}

impl<S: Hash + Eq> Visited<S> for HashedSet<S> {
    #[inline]
    fn visit(&mut self, state: S, _: u32) -> bool {
        self.0.insert(state)
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.0.contains(&state)
    }

    fn has_states(&self) -> bool {
        !self.0.is_empty()
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

/// A table of costs that grows with the states put into it.
pub struct HashedTable<S> {
    costs: FxHashMap<S, u32>,
    most: usize,
}

impl<S> HashedTable<S> {
    /// An empty table with room for `capacity` states before it has to grow.
    pub fn new(capacity: usize) -> Self {
        let costs = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        HashedTable { costs, most: usize::MAX }
    }

    /// An empty table that forgets all its states whenever it has `most` and is offered another.
    ///
    /// It bounds the memory of [`IdaStar`](crate::search::IdaStar) and of other depth-first
    /// searches, to which a forgotten state only means repeated work. The other searches need a
    /// store that forgets nothing. Seven eighths of a power of two wastes no room.
    pub fn capped(most: usize) -> Self {
        HashedTable { most, ..Self::new(0) }
    }

    #[inline]
    fn forget_if_full(&mut self) {
        if self.costs.len() >= self.most {
            self.costs.clear();
        }
    }
}

impl<S: Hash + Eq> Visited<S> for HashedTable<S> {
    #[inline]
    fn visit(&mut self, state: S, cost: u32) -> bool {
        self.forget_if_full();
        let count_before = self.costs.len();
        self.costs.entry(state).or_insert(cost);
        self.costs.len() > count_before
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.costs.contains_key(&state)
    }

    fn has_states(&self) -> bool {
        !self.costs.is_empty()
    }

    fn clear(&mut self) {
        self.costs.clear();
    }
}

impl<S: Hash + Eq> Costs<S> for HashedTable<S> {
    #[inline]
    fn get(&self, state: S) -> Option<u32> {
        self.costs.get(&state).copied()
    }

    #[inline(always)]
    fn lower(&mut self, state: S, cost: u32) -> bool {
        self.forget_if_full();
        let known = self.costs.entry(state).or_insert(u32::MAX);
        let is_lower = cost < *known;
        if is_lower {
            *known = cost;
        }
        is_lower
    }
}
