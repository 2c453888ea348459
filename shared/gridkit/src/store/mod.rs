//! Where a search remembers the states that it has seen.
//!
//! | | Only whether seen | Also at what cost |
//! |---|---|---|
//! | The state is [`Dense`](crate::pack::Dense), or has [`Coordinates`] | [`DenseSet`] | [`DenseTable`] |
//! | The state is `Hash` | [`HashedSet`] | [`HashedTable`] |
//!
//! Dense stores are several times faster. Hashed ones suit a search that meets only a tiny part of
//! its space. A search empties its store when it starts again, and keeps the memory.
//!
//! A recursion keeps its results in a [`Memo`]. [`WithData`] lets a state carry data that a store
//! does not look at.

mod dense;
mod dimensions;
mod hashed;
mod memo;
mod with_data;

pub use dense::{DenseSet, DenseTable, Slot};
pub use dimensions::{Coordinates, Dimensions};
pub use hashed::{HashedSet, HashedTable};
pub use memo::Memo;
pub use with_data::WithData;

/// A set of states.
pub trait Visited<S> {
    /// Adds `state`, first reached at `cost`, and tells whether it was new.
    fn visit(&mut self, state: S, cost: u32) -> bool;

    /// Whether `state` is in the set.
    fn contains(&self, state: S) -> bool;

    /// Empties the set.
    fn clear(&mut self);

    /// Whether the set is known to hold a state. A search asks it, in debug builds, of a new store.
    #[doc(hidden)]
    fn has_states(&self) -> bool {
        false
    }

    /// Empties the set, given all that is in it. A large store with few states is faster this way.
    fn clear_known(&mut self, _contents: &[S]) {
        self.clear();
    }
}

/// A set of states, each with the least cost at which it was reached.
pub trait Costs<S>: Visited<S> {
    /// The cost of `state`, if it has one.
    fn get(&self, state: S) -> Option<u32>;

    /// Records `cost` if `state` has none or a higher one, and tells whether it did.
    fn lower(&mut self, state: S, cost: u32) -> bool;
}

/// The store that remembers nothing: every state is new. For searches over trees, and for
/// [`IdaStar`](crate::search::IdaStar) when states seldom repeat.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoStore;

impl<S> Visited<S> for NoStore {
    #[inline]
    fn visit(&mut self, _: S, _: u32) -> bool {
        true
    }

    #[inline]
    fn contains(&self, _: S) -> bool {
        false
    }

    #[inline]
    fn clear(&mut self) {}
}

impl<S> Costs<S> for NoStore {
    #[inline]
    fn get(&self, _: S) -> Option<u32> {
        None
    }

    #[inline]
    fn lower(&mut self, _: S, _: u32) -> bool {
        true
    }
}
