//! A state with data that does not tell it apart.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

/// A state that is compared and hashed by its `key` alone, while `data` rides along.
///
/// The data is something that follows from the key and is slow to work out again, or something
/// about the way here. A search keeps the data of the best way to a key. So nothing that changes
/// the rest of the puzzle may be left out of the key.
///
/// ```
/// use gridkit::prelude::*;
///
/// let board = WithData { key: [2, 0, 1], data: "the gap is in the middle" };
/// assert_eq!(board, WithData { key: [2, 0, 1], data: "" });
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct WithData<K, D> {
    /// What makes two states the same.
    pub key: K,
    /// The rest.
    pub data: D,
}

impl<K: PartialEq, D> PartialEq for WithData<K, D> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<K: Eq, D> Eq for WithData<K, D> {}

impl<K: Hash, D> Hash for WithData<K, D> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

impl<K, D> Borrow<K> for WithData<K, D> {
    #[inline]
    fn borrow(&self) -> &K {
        &self.key
    }
}
