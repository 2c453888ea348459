//! The table of a memoised recursion.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The results that a recursive function has already worked out, by its argument.
///
/// ```
/// use gridkit::prelude::*;
///
/// /// The ways to climb stairs one or two at a time.
/// fn ways(stairs: u32, memo: &mut Memo<u32, u64>) -> u64 {
///     memo.get_or_compute(stairs, |memo| match stairs {
///         0 | 1 => 1,
///         _ => ways(stairs - 1, memo) + ways(stairs - 2, memo),
///     })
/// }
/// assert_eq!(ways(50, &mut Memo::new()), 20_365_011_074);
/// ```
#[derive(Clone, Debug)]
pub struct Memo<K, V> {
    results: FxHashMap<K, V>,
    most: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo { results: FxHashMap::default(), most: usize::MAX }
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty table that forgets all its results whenever it has `most` and is given another.
    /// That bounds the memory, and a forgotten result only means repeated work.
    pub fn capped(most: usize) -> Self {
        Memo { most, ..Self::default() }
    }

    /// The result for `key`, if it is known.
    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        self.results.get(key).cloned()
    }

    /// Records the result for `key`, in place of any earlier one.
    #[inline]
    pub fn insert(&mut self, key: K, result: V) {
        if self.results.len() >= self.most {
            self.results.clear();
        }
        self.results.insert(key, result);
    }

    /// The known result for `key`, or else that of `compute`, which gets the table to recurse with.
    #[inline]
    pub fn get_or_compute(&mut self, key: K, compute: impl FnOnce(&mut Self) -> V) -> V {
        self.get(&key).unwrap_or_else(|| {
            let result = compute(self);
            self.insert(key, result.clone());
            result
        })
    }

    /// Forgets all results, and keeps the memory for the next case.
    pub fn clear(&mut self) {
        self.results.clear();
    }
}
