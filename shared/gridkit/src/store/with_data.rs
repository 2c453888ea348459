//! A state with data that does not tell it apart.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

/// A state that is compared and hashed by its `key` alone, while `data` rides along.
///
/// The data may be the move that led here, or something that follows from the key and is slow to
/// work out again. A search keeps the data of the best way to a key. So nothing that changes the
/// rest of the puzzle may be left out of the key.
///
/// ```
/// use gridkit::prelude::*;
///
/// let moves = |state: &WithData<u32, char>, next: &mut Vec<_>| {
///     next.push(WithData { key: state.key + 1, data: '+' });
///     next.push(WithData { key: state.key * 2, data: '*' });
/// };
/// let path = bfs(WithData { key: 1, data: ' ' }, moves, |state| state.key == 10).unwrap();
/// assert_eq!(path.states[1..].iter().map(|state| state.data).collect::<String>(), "+*+*");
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
