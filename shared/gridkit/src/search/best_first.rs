//! A*, and Dijkstra's algorithm as A* with no heuristic.

use super::{Buckets, Path, Queue, WeightedSteps};
use crate::store::Costs;

/// A state that waits in the queue of an [`AStar`] or a [`Dijkstra`].
#[derive(Clone, Copy)]
pub struct Waiting<S> {
    state: S,
    cost: u32,
    /// Its parent's place in the trail, if a path is wanted.
    parent: u32,
}

const NO_PARENT: u32 = u32::MAX;

/// Says how much more a state costs at least, or `None` if it cannot reach a goal.
pub trait Estimate<S> {
    /// The lower bound for `state`.
    fn of(&mut self, state: S) -> Option<u32>;
}

impl<S, F: FnMut(S) -> Option<u32>> Estimate<S> for F {
    #[inline]
    fn of(&mut self, state: S) -> Option<u32> {
        self(state)
    }
}

/// The estimate of [`Dijkstra`]: always 0.
pub struct Blind;

impl<S> Estimate<S> for Blind {
    #[inline]
    fn of(&mut self, _: S) -> Option<u32> {
        Some(0)
    }
}

/// Collects the successors of a state for an [`AStar`] or a [`Dijkstra`].
pub struct Frontier<'a, C, Q, E> {
    costs: &'a mut C,
    queue: &'a mut Q,
    estimate: E,
    max_cost: u32,
    cost: u32,
    parent: u32,
}

impl<C, Q, E> Frontier<'_, C, Q, E> {
    /// The cost of the state that is being expanded.
    #[inline]
    pub fn cost(&self) -> u32 {
        self.cost
    }
}

impl<S: Copy, C: Costs<S>, Q: Queue<Waiting<S>>, E: Estimate<S>> WeightedSteps<S>
    for Frontier<'_, C, Q, E>
{
    #[inline(always)]
    fn push(&mut self, state: S, step_cost: u32) {
        let cost = self.cost.saturating_add(step_cost);
        if cost > self.max_cost {
            return;
        }
        if cost == u32::MAX {
            // It comes out last. By then a cheaper way has made it stale, unless there is none.
            if self.estimate.of(state).is_some() {
                self.queue.push(cost, Waiting { state, cost, parent: self.parent });
            }
        } else if self.costs.lower(state, cost) {
            self.enqueue(state, cost);
        }
    }
}

impl<C, Q, E> Frontier<'_, C, Q, E> {
    #[inline]
    fn enqueue<S: Copy>(&mut self, state: S, cost: u32)
    where
        Q: Queue<Waiting<S>>,
        E: Estimate<S>,
    {
        if let Some(rest) = self.estimate.of(state).filter(|&rest| rest <= self.max_cost - cost) {
            self.queue.push(cost + rest, Waiting { state, cost, parent: self.parent });
        }
    }
}

/// A*: the cheapest path, guided by a lower bound on the cost that remains.
///
/// `estimate` is the heuristic. It must be admissible: never above the true cost from a state to a
/// goal. It may give `None` for a state that cannot reach one. It need not be consistent: a state
/// that is reached more cheaply later is expanded again.
///
/// ```
/// use gridkit::search::{AStar, WeightedSteps};
/// use gridkit::store::HashedTable;
///
/// // A stride of 1 costs 2, and a stride of 5 costs 5: at least 1 for each unit.
/// let cost = AStar::new(HashedTable::new(0)).distance(
///     [0u32],
///     |place, next| {
///         next.push(place + 1, 2);
///         next.push(place + 5, 5);
///     },
///     |place| 12u32.checked_sub(place),
///     |place| place == 12,
/// );
/// assert_eq!(cost, Some(14));
/// ```
///
/// # Panics
/// If there is no cap and no goal below a cost of `u32::MAX`, and a state can be reached only at
/// that cost or more. The one-call [`astar`](super::astar) takes wider costs.
///
/// # Complexity
/// With a consistent estimate, each state whose cost plus estimate is below the answer is expanded
/// once, and none above it.
pub struct AStar<S, C, Q = Buckets<Waiting<S>>> {
    costs: C,
    queue: Q,
    max_cost: u32,
    has_run: bool,
    /// If a path is wanted: the states expanded, in order.
    trail: Vec<Waiting<S>>,
}

impl<S: Copy, C: Costs<S>> AStar<S, C> {
    /// A search on [`Buckets`] that keeps costs in `costs`, which must be empty (tested in
    /// debug builds).
    pub fn new(costs: C) -> Self {
        Self::with_queue(costs, Buckets::default())
    }
}

impl<S: Copy, C: Costs<S>, Q: Queue<Waiting<S>>> AStar<S, C, Q> {
    /// A search on another queue: a [`Heap`](super::Heap), if costs are far apart.
    pub fn with_queue(costs: C, queue: Q) -> Self {
        debug_assert!(!costs.has_states(), "the store must be empty");
        AStar { costs, queue, max_cost: u32::MAX, has_run: false, trail: Vec::new() }
    }

    /// From now on, looks for no path that costs more than `max_cost`.
    pub fn within(&mut self, max_cost: u32) -> &mut Self {
        self.max_cost = max_cost;
        self
    }

    /// The least cost from a start to a goal.
    pub fn distance<E: FnMut(S) -> Option<u32>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<C, Q, E>),
        estimate: E,
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<u32> {
        self.find::<E, false>(starts, expand, estimate, is_goal).map(|goal| goal.cost)
    }

    /// A cheapest path.
    pub fn path<E: FnMut(S) -> Option<u32>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<C, Q, E>),
        estimate: E,
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Path<S>> {
        self.find::<E, true>(starts, expand, estimate, is_goal).map(|goal| self.trace(goal))
    }

    fn find<E: Estimate<S>, const KEEPS_TRAIL: bool>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut expand: impl FnMut(S, &mut Frontier<C, Q, E>),
        estimate: E,
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<Waiting<S>> {
        if std::mem::replace(&mut self.has_run, true) {
            self.costs.clear();
        }
        self.queue.clear();
        self.trail.clear();
        let (costs, queue, max_cost) = (&mut self.costs, &mut self.queue, self.max_cost);
        let mut next = Frontier { costs, queue, estimate, max_cost, cost: 0, parent: NO_PARENT };
        starts.into_iter().for_each(|start| next.push(start, 0));
        loop {
            let waiting = next.queue.pop()?;
            if next.costs.get(waiting.state).is_some_and(|best| best < waiting.cost) {
                continue;
            }
            assert!(waiting.cost < u32::MAX, "a cost does not fit a u32");
            if is_goal(waiting.state) {
                return Some(waiting);
            }
            if KEEPS_TRAIL {
                next.parent = self.trail.len() as u32;
                self.trail.push(waiting);
            }
            next.cost = waiting.cost;
            expand(waiting.state, &mut next);
        }
    }

    fn trace(&self, goal: Waiting<S>) -> Path<S> {
        let parent = |child: &Waiting<S>| self.trail.get(child.parent as usize).copied();
        let mut states: Vec<S> =
            std::iter::successors(Some(goal), parent).map(|step| step.state).collect();
        states.reverse();
        Path { states, cost: goal.cost }
    }
}

/// Dijkstra's algorithm: the cheapest path, when moves differ in cost.
///
/// ```
/// use gridkit::search::{Dijkstra, WeightedSteps};
/// use gridkit::store::DenseTable;
///
/// let roads: [&[(usize, u32)]; 3] = [&[(1, 4), (2, 9)], &[(2, 3)], &[]];
/// let path = Dijkstra::new(DenseTable::<u32>::new(3)).path(
///     [0],
///     |city: usize, next| roads[city].iter().for_each(|&(to, length)| next.push(to, length)),
///     |city| city == 2,
/// );
/// assert_eq!(path.unwrap().states, [0, 1, 2]);
/// ```
///
/// # Panics
/// As [`AStar`].
///
/// # Complexity
/// One queue operation for each move that improves a cost. Each state is expanded once.
pub struct Dijkstra<S, C, Q = Buckets<Waiting<S>>>(AStar<S, C, Q>);

impl<S: Copy, C: Costs<S>> Dijkstra<S, C> {
    /// A search on [`Buckets`] that keeps costs in `costs`, which must be empty (tested in
    /// debug builds).
    pub fn new(costs: C) -> Self {
        Dijkstra(AStar::new(costs))
    }
}

impl<S: Copy, C: Costs<S>, Q: Queue<Waiting<S>>> Dijkstra<S, C, Q> {
    /// A search on another queue: a [`Heap`](super::Heap), if costs are far apart.
    pub fn with_queue(costs: C, queue: Q) -> Self {
        Dijkstra(AStar::with_queue(costs, queue))
    }

    /// From now on, looks for no path that costs more than `max_cost`.
    pub fn within(&mut self, max_cost: u32) -> &mut Self {
        self.0.within(max_cost);
        self
    }

    /// The least cost from a start to a goal.
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<C, Q, Blind>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<u32> {
        self.0.find::<Blind, false>(starts, expand, Blind, is_goal).map(|goal| goal.cost)
    }

    /// A cheapest path.
    pub fn path(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<C, Q, Blind>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Path<S>> {
        self.0.find::<Blind, true>(starts, expand, Blind, is_goal).map(|goal| self.0.trace(goal))
    }

    /// The least cost of every state that can be reached.
    pub fn explore(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<C, Q, Blind>),
    ) -> &C {
        self.distance(starts, expand, |_| false);
        &self.0.costs
    }
}
