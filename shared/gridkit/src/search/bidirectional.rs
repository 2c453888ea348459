//! Breadth-first search from both ends.

use super::{Bfs, NextLayer, Path};
use crate::store::Visited;

/// Two breadth-first searches that meet in the middle.
///
/// ```
/// use gridkit::search::{Bidirectional, Steps};
/// use gridkit::store::HashedSet;
///
/// // A step adds 3 or 7.
/// let mut search = Bidirectional::new(HashedSet::new(0), HashedSet::new(0));
/// let steps = search.distance(
///     [0],
///     [27],
///     |sum, next| [3, 7].into_iter().for_each(|step| next.push(sum + step)),
///     |sum, next| [3, 7].into_iter().for_each(|step| next.push(sum - step)),
/// );
/// assert_eq!(steps, Some(5));
/// ```
///
/// # Complexity
/// With b moves a state and distance d, about b^(d/2) states in place of b^d.
pub struct Bidirectional<S, V> {
    forward: Bfs<S, V>,
    backward: Bfs<S, V>,
}

impl<S: Copy + PartialEq, V: Visited<S>> Bidirectional<S, V> {
    /// A search with an empty store for each side. The stores must remember what they are given.
    pub fn new(forward_store: V, backward_store: V) -> Self {
        Bidirectional { forward: Bfs::new(forward_store), backward: Bfs::new(backward_store) }
    }

    /// The fewest moves from a start to a goal. `predecessors` pushes the states that have a move
    /// to the one given.
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        goals: impl IntoIterator<Item = S>,
        successors: impl FnMut(S, &mut NextLayer<S, V>),
        predecessors: impl FnMut(S, &mut NextLayer<S, V>),
    ) -> Option<u32> {
        self.forward.start(starts);
        self.backward.start(goals);
        self.meet(successors, predecessors).map(|_| self.forward.depth() + self.backward.depth())
    }

    /// A shortest path. Only equal states may count as the same in the stores.
    pub fn path(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        goals: impl IntoIterator<Item = S>,
        successors: impl FnMut(S, &mut NextLayer<S, V>),
        predecessors: impl FnMut(S, &mut NextLayer<S, V>),
    ) -> Option<Path<S>> {
        self.forward.start(starts);
        self.backward.start(goals);
        self.forward.first_children = Some(Vec::new());
        self.backward.first_children = Some(Vec::new());
        let middle = self.meet(successors, predecessors)?;
        let half = |side: &Bfs<S, V>| {
            let place = side.layer().iter().position(|&state| state == middle)?;
            Some(side.trace_back(place))
        };
        let mut states = half(&self.forward)?;
        states.reverse();
        states.extend_from_slice(&half(&self.backward)?[1..]);
        Some(Path { states, cost: self.forward.depth() + self.backward.depth() })
    }

    /// Grows the thinner side a layer at a time until the two share a state. They shared none
    /// before, so no path is shorter than their depths together, and that state is in both last
    /// layers.
    fn meet(
        &mut self,
        mut successors: impl FnMut(S, &mut NextLayer<S, V>),
        mut predecessors: impl FnMut(S, &mut NextLayer<S, V>),
    ) -> Option<S> {
        for side in [&self.forward, &self.backward] {
            let remembers = side.layer().iter().all(|&state| side.store().contains(state));
            assert!(remembers, "the stores must remember their states");
        }
        let (forward, backward) = (&mut self.forward, &mut self.backward);
        let mut middle = forward.layer().iter().copied().find(|&it| backward.store().contains(it));
        while middle.is_none() {
            middle = match (forward.layer().len(), backward.layer().len()) {
                (0, _) | (_, 0) => return None,
                (ahead, behind) if ahead <= behind => grow(forward, &mut successors, backward),
                _ => grow(backward, &mut predecessors, forward),
            };
        }
        middle
    }
}

/// Grows `side` by a layer, and gives the first new state that `other` has too. Inlined, its
/// two calls would be merged into one loop that chooses the side again for every state.
#[inline(never)]
fn grow<S: Copy, V: Visited<S>>(
    side: &mut Bfs<S, V>,
    expand: impl FnMut(S, &mut NextLayer<S, V>),
    other: &Bfs<S, V>,
) -> Option<S> {
    let place = side.advance_until(expand, |state| other.store().contains(state))?;
    Some(side.layer()[place])
}
