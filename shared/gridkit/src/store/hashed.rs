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

    fn clear(&mut self) {
        self.0.clear();
    }
}

/// A table of costs that grows with the states put into it.
pub struct HashedTable<S>(FxHashMap<S, u32>);

impl<S> HashedTable<S> {
    /// An empty table with room for `capacity` states before it has to grow.
    pub fn new(capacity: usize) -> Self {
        HashedTable(FxHashMap::with_capacity_and_hasher(capacity, Default::default()))
    }
}

impl<S: Hash + Eq> Visited<S> for HashedTable<S> {
    #[inline]
    fn visit(&mut self, state: S, cost: u32) -> bool {
        let count_before = self.0.len();
        self.0.entry(state).or_insert(cost);
        self.0.len() > count_before
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.0.contains_key(&state)
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

impl<S: Hash + Eq> Costs<S> for HashedTable<S> {
    #[inline]
    fn get(&self, state: S) -> Option<u32> {
        self.0.get(&state).copied()
    }

    #[inline]
    fn lower(&mut self, state: S, cost: u32) -> bool {
        let known = self.0.entry(state).or_insert(u32::MAX);
        let is_lower = cost < *known;
        if is_lower {
            *known = cost;
        }
        is_lower
    }
}
