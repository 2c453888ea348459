//! Exact distances near the goals, as a heuristic for searches from far away.

use super::{Bfs, NextLayer};
use crate::store::Costs;

/// The distance to a goal from every state within some radius, when every move costs 1.
///
/// It is built once and serves all cases. As the heuristic of an [`IdaStar`](super::IdaStar) it
/// makes a search that meets in the middle: only the moves outside the radius are searched.
///
/// ```
/// use gridkit::search::{GoalTable, Steps};
/// use gridkit::store::HashedTable;
///
/// // A move takes away 3 or 5, and the goal is 0.
/// let table = GoalTable::new(HashedTable::new(0), 2, [0], |rest, before| {
///     [3, 5].into_iter().for_each(|step| before.push(rest + step))
/// });
/// assert_eq!(table.get(8), Some(2));
/// assert_eq!(table.get(100), None);
/// assert_eq!(table.lower_bound(100), 3);
/// assert_eq!(table.lower_bound_with_parity(100, false), 4);
/// ```
pub struct GoalTable<C> {
    distances: C,
    radius: u32,
}

impl<C> GoalTable<C> {
    /// Fills `store`, which must be empty, with the states that are at most `radius` moves from
    /// one of `goals`. `predecessors` pushes the states that have a move to the one given.
    pub fn new<S: Copy>(
        store: C,
        radius: u32,
        goals: impl IntoIterator<Item = S>,
        predecessors: impl FnMut(S, &mut NextLayer<S, C>),
    ) -> Self
    where
        C: Costs<S>,
    {
        let mut bfs = Bfs::new(store);
        // A fresh page of memory costs the system twice as much if it is read before it is written.
        bfs.store.clear();
        bfs.drops_last_layer = true;
        bfs.within(radius).explore(goals, predecessors);
        GoalTable { distances: bfs.store, radius }
    }

    /// The distance of `state`, if it is within the radius.
    #[inline]
    pub fn get<S>(&self, state: S) -> Option<u32>
    where
        C: Costs<S>,
    {
        self.distances.get(state)
    }

    /// A lower bound on the distance of `state`, and within the radius the distance itself.
    #[inline]
    pub fn lower_bound<S>(&self, state: S) -> u32
    where
        C: Costs<S>,
    {
        self.get(state).unwrap_or(self.radius.saturating_add(1))
    }

    /// As [`lower_bound`](Self::lower_bound), where it is known whether the distance `is_odd`. It
    /// spares IDA* every second round.
    #[inline]
    pub fn lower_bound_with_parity<S>(&self, state: S, is_odd: bool) -> u32
    where
        C: Costs<S>,
    {
        let beyond = if (self.radius % 2 == 1) == is_odd { 2 } else { 1 };
        self.get(state).unwrap_or(self.radius.saturating_add(beyond))
    }
}
