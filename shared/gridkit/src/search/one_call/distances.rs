//! The result of a search that has no goal.

use std::borrow::Borrow;
use std::hash::Hash;

use super::tree::Tree;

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
