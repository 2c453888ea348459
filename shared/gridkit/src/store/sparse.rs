//! A dense table for searches that use little of it.

use super::{Costs, DenseTable, Slot, Visited};
use crate::pack::Dense;

/// A [`DenseTable`] that lists its states, so that emptying it takes time only for those. It suits
/// an [`AStar`](crate::search::AStar) that is run many times and mostly meets few states.
///
/// # Panics
/// As [`DenseTable`].
pub struct SparseTable<T> {
    table: DenseTable<T>,
    used: Vec<u32>,
}

impl<T: Slot> SparseTable<T> {
    /// An empty table for states whose indices are below `size`.
    pub fn new(size: usize) -> Self {
        assert!(u32::try_from(size).is_ok(), "its indices must fit a u32");
        SparseTable { table: DenseTable::new(size), used: Vec::new() }
    }

    #[inline]
    fn note(&mut self, state: impl Dense) {
        if !self.table.contains(state) {
            self.used.push(state.index() as u32);
        }
    }
}

impl<S: Dense, T: Slot> Visited<S> for SparseTable<T> {
    #[inline]
    fn visit(&mut self, state: S, cost: u32) -> bool {
        self.note(state);
        self.table.visit(state, cost)
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.table.contains(state)
    }

    fn has_states(&self) -> bool {
        !self.used.is_empty()
    }

    fn clear(&mut self) {
        self.table.clear_known(&self.used);
        self.used.clear();
    }
}

impl<S: Dense, T: Slot> Costs<S> for SparseTable<T> {
    #[inline]
    fn get(&self, state: S) -> Option<u32> {
        self.table.get(state)
    }

    #[inline]
    fn lower(&mut self, state: S, cost: u32) -> bool {
        self.note(state);
        self.table.lower(state, cost)
    }
}
