//! Breadth-first search.

use super::{Path, Steps, BATCH};
use crate::store::Visited;

/// Breadth-first search: the fewest moves, when every move costs 1.
///
/// ```
/// use gridkit::search::{Bfs, Steps};
/// use gridkit::store::DenseSet;
///
/// // From 5 to 17 on a line, by steps of one and by doubling.
/// let mut bfs = Bfs::new(DenseSet::new(100));
/// let path = bfs.path(
///     [5u32],
///     |place, next| {
///         for to in [place.saturating_sub(1), place + 1, place * 2] {
///             next.push_if(to < 100, to);
///         }
///     },
///     |place| place == 17,
/// );
/// assert_eq!(path.unwrap().states, [5, 4, 8, 16, 17]);
/// ```
///
/// # Complexity
/// O(states + moves) time. It keeps every state that it reaches.
pub struct Bfs<S, V> {
    pub(super) store: V,
    /// All states reached, in order, up to `count`. The rest is room for [`NextLayer`].
    order: Vec<S>,
    count: usize,
    layer_start: usize,
    depth: u32,
    max_depth: u32,
    /// Whether the layer at `max_depth`, often most of the states, goes only into the store.
    pub(super) drops_last_layer: bool,
    /// If a path is wanted: for each expanded state, where its children begin in `order`.
    pub(super) first_children: Option<Vec<u32>>,
}

/// Collects the next layer of a [`Bfs`].
pub struct NextLayer<'a, S, V> {
    store: &'a mut V,
    order: &'a mut Vec<S>,
    count: usize,
    depth: u32,
}

impl<S: Copy, V: Visited<S>> NextLayer<'_, S, V> {
    /// The distance of the states that are being pushed.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

impl<S: Copy, V: Visited<S>> Steps<S> for NextLayer<'_, S, V> {
    #[inline(always)]
    fn push(&mut self, state: S) {
        // Whether a state is new is hard to predict, so it is always written and then maybe kept.
        let slot = match self.order.get_mut(self.count) {
            Some(slot) => slot,
            None => make_room(self.order),
        };
        *slot = state;
        self.count += usize::from(self.store.visit(state, self.depth));
    }
}

/// It does not take the new state as its filler, since that would force every state into memory.
#[cold]
#[inline(never)]
fn make_room<S: Copy>(order: &mut Vec<S>) -> &mut S {
    let count = order.len();
    order.resize(count + 512, order[0]);
    &mut order[count]
}

impl<S: Copy, V: Visited<S>> Bfs<S, V> {
    /// A search that remembers states in `store`, which must be empty (tested in debug builds).
    /// With a [`Costs`](crate::store::Costs) store, each run leaves a table of distances behind.
    pub fn new(store: V) -> Self {
        debug_assert!(!store.has_states(), "the store must be empty");
        Bfs {
            store,
            order: Vec::new(),
            count: 0,
            layer_start: 0,
            depth: 0,
            max_depth: u32::MAX,
            drops_last_layer: false,
            first_children: None,
        }
    }

    /// From now on, looks no further than `max_depth` moves.
    pub fn within(&mut self, max_depth: u32) -> &mut Self {
        self.max_depth = max_depth;
        self
    }

    /// The fewest moves from a start to a goal.
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut NextLayer<S, V>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<u32> {
        self.start(starts);
        self.find(expand, is_goal).map(|_| self.depth)
    }

    /// A shortest path. Of several, it is the first by the order of `starts`, and then by the
    /// order in which `expand` pushes.
    pub fn path(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut NextLayer<S, V>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Path<S>> {
        self.start(starts);
        self.first_children = Some(Vec::new());
        let goal = self.find(expand, is_goal)?;
        let mut states = self.trace_back(goal);
        states.reverse();
        Some(Path { states, cost: self.depth })
    }

    /// Visits all that can be reached, and gives the store.
    pub fn explore(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut expand: impl FnMut(S, &mut NextLayer<S, V>),
    ) -> &V {
        self.start(starts);
        while self.advance(&mut expand) {}
        &self.store
    }

    /// Begins a run that is taken a layer at a time, with [`advance`](Self::advance).
    pub fn start(&mut self, starts: impl IntoIterator<Item = S>) {
        self.store.clear_known(&self.order[..self.count]);
        (self.layer_start, self.depth, self.first_children) = (0, 0, None);
        let mut first =
            NextLayer { store: &mut self.store, order: &mut self.order, count: 0, depth: 0 };
        for start in starts {
            if first.order.is_empty() {
                first.order.push(start);
            }
            first.push(start);
        }
        self.count = first.count;
    }

    /// Expands the last layer. False if that reaches nothing new, or the depth cap forbids it.
    #[inline]
    pub fn advance(&mut self, expand: impl FnMut(S, &mut NextLayer<S, V>)) -> bool {
        let depth = self.depth;
        self.advance_until(expand, |_| false);
        self.depth > depth
    }

    /// As `advance`, but it stops soon after a new state that `is_goal`, and gives that state's
    /// place in the new layer.
    #[inline]
    pub(super) fn advance_until(
        &mut self,
        mut expand: impl FnMut(S, &mut NextLayer<S, V>),
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<usize> {
        if self.depth >= self.max_depth {
            return None;
        }
        let (store, order) = (&mut self.store, &mut self.order);
        let mut next = NextLayer { store, order, count: self.count, depth: self.depth + 1 };
        let (mut first, mut goal) = (self.layer_start, None);
        while first < self.count && goal.is_none() {
            let first_new = next.count;
            for index in first..self.count.min(first + BATCH) {
                if let Some(first_children) = &mut self.first_children {
                    first_children.push(next.count as u32);
                }
                expand(next.order[index], &mut next);
            }
            let place = next.order[first_new..next.count].iter().position(|&state| is_goal(state));
            goal = place.map(|place| first_new + place - self.count);
            first += BATCH;
            if self.drops_last_layer && next.depth == self.max_depth {
                next.count = first_new;
            }
        }
        self.layer_start = std::mem::replace(&mut self.count, next.count);
        self.depth += u32::from(self.count > self.layer_start);
        goal
    }

    /// The greatest distance reached so far.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The states that the last [`start`](Self::start) or [`advance`](Self::advance) added.
    pub fn layer(&self) -> &[S] {
        &self.order[self.layer_start..self.count]
    }

    /// All states reached so far, nearest first.
    pub fn reached(&self) -> &[S] {
        &self.order[..self.count]
    }

    /// The store, with all states reached so far.
    pub fn store(&self) -> &V {
        &self.store
    }

    /// Advances until a layer holds a goal, and gives the goal's place in that layer.
    #[inline]
    fn find(
        &mut self,
        mut expand: impl FnMut(S, &mut NextLayer<S, V>),
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<usize> {
        let mut goal = self.layer().iter().position(|&state| is_goal(state));
        while goal.is_none() && !self.layer().is_empty() && self.depth < self.max_depth {
            goal = self.advance_until(&mut expand, &mut is_goal);
        }
        goal
    }

    /// The states from a place in the last layer back to a start.
    pub(super) fn trace_back(&self, place: usize) -> Vec<S> {
        let first_children = self.first_children.as_deref().unwrap_or_default();
        let parent = |&child: &usize| {
            first_children.partition_point(|&first| first as usize <= child).checked_sub(1)
        };
        let indices = std::iter::successors(Some(self.layer_start + place), parent);
        indices.map(|index| self.order[index]).collect()
    }
}
