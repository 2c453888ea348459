//! A*, and Dijkstra's algorithm as A* with no heuristic.

use super::{Buckets, Path, WeightedSteps};
use crate::store::Costs;

/// A state that waits in the queue of an [`AStar`] or a [`Dijkstra`].
#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    cost: u32,
    /// Its parent's place in the closed list, if a path is wanted.
    parent: u32,
}

/// A state that has been expanded.
#[derive(Clone, Copy)]
struct Closed<S> {
    state: S,
    parent: u32,
}

const NO_PARENT: u32 = u32::MAX;
/// After a run with fewer states than this, a large table is emptied state by state.
const FEW_STATES: usize = 4096;

/// The type of the heuristic that a [`Dijkstra`] does not have.
type NoHeuristic<S> = fn(S) -> Option<u32>;

/// Collects the successors of a state for an [`AStar`] or a [`Dijkstra`].
pub struct Frontier<'a, S, C, E = NoHeuristic<S>> {
    first_states: &'a mut Vec<S>,
    costs: &'a mut C,
    queue: &'a mut Buckets<Node<S>>,
    heuristic: Option<E>,
    cost: u32,
    parent: u32,
}

impl<S: Copy, C: Costs<S>, E: FnMut(S) -> Option<u32>> WeightedSteps<S> for Frontier<'_, S, C, E> {
    #[inline(always)]
    fn push(&mut self, state: S, step_cost: u32) {
        let cost = self.cost.saturating_add(step_cost);
        let mut rest = || self.heuristic.as_mut().map_or(Some(0), |heuristic| heuristic(state));
        if cost == u32::MAX {
            // It comes out last. By then a cheaper way has made it stale, unless there is none.
            if rest().is_some() {
                self.queue.push(cost, Node { state, cost, parent: self.parent });
            }
        } else if self.costs.lower(state, cost) {
            if self.first_states.len() < FEW_STATES {
                self.first_states.push(state);
            }
            if let Some(total) = rest().and_then(|rest| cost.checked_add(rest)) {
                self.queue.push(total, Node { state, cost, parent: self.parent });
            }
        }
    }
}

/// A*: the cheapest path, guided by a lower bound on the cost that remains.
///
/// The `heuristic` must be admissible: never above the true cost from a state to a goal. It may
/// give `None` for a state that cannot reach one. It need not be consistent: a state that is
/// reached more cheaply later is expanded again.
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
/// If there is no goal below a cost of `u32::MAX`, and a state can be reached only at
/// that cost or more. The one-call [`astar`](super::astar) takes wider costs.
///
/// # Complexity
/// With a consistent heuristic, each state whose cost plus heuristic is below the answer is
/// expanded once, and none above it.
pub struct AStar<S, C> {
    costs: C,
    queue: Buckets<Node<S>>,
    /// The first [`FEW_STATES`] that the run has put into `costs`.
    first_states: Vec<S>,
    /// If a path is wanted: the states expanded, in order.
    closed: Vec<Closed<S>>,
}

impl<S: Copy, C: Costs<S>> AStar<S, C> {
    /// A search that keeps costs in `costs`, which must be empty (tested in debug builds).
    pub fn new(costs: C) -> Self {
        debug_assert!(!costs.has_states(), "the store must be empty");
        AStar { costs, queue: Buckets::default(), first_states: Vec::new(), closed: Vec::new() }
    }

    /// The least cost from a start to a goal.
    pub fn distance<E: FnMut(S) -> Option<u32>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<S, C, E>),
        heuristic: E,
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<u32> {
        self.find::<E, false>(starts, expand, Some(heuristic), is_goal).map(|goal| goal.cost)
    }

    /// A cheapest path.
    pub fn path<E: FnMut(S) -> Option<u32>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<S, C, E>),
        heuristic: E,
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Path<S>> {
        self.find::<E, true>(starts, expand, Some(heuristic), is_goal).map(|goal| self.trace(goal))
    }

    fn find<E: FnMut(S) -> Option<u32>, const KEEPS_PATH: bool>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut expand: impl FnMut(S, &mut Frontier<S, C, E>),
        heuristic: Option<E>,
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<Node<S>> {
        match self.first_states.len() {
            FEW_STATES => self.costs.clear(),
            _ => self.costs.clear_known(&self.first_states),
        }
        self.first_states.clear();
        self.queue.clear();
        self.closed.clear();
        let AStar { first_states, costs, queue, .. } = self;
        let mut next =
            Frontier { first_states, costs, queue, heuristic, cost: 0, parent: NO_PARENT };
        starts.into_iter().for_each(|start| next.push(start, 0));
        loop {
            let node = next.queue.pop()?;
            if next.costs.get(node.state).is_some_and(|best| best < node.cost) {
                continue;
            }
            assert!(node.cost < u32::MAX, "a cost does not fit a u32");
            if is_goal(node.state) {
                return Some(node);
            }
            if KEEPS_PATH {
                next.parent = self.closed.len() as u32;
                self.closed.push(Closed { state: node.state, parent: node.parent });
            }
            next.cost = node.cost;
            expand(node.state, &mut next);
        }
    }

    fn trace(&self, goal: Node<S>) -> Path<S> {
        let parent = |child: &Closed<S>| self.closed.get(child.parent as usize).copied();
        let last = Closed { state: goal.state, parent: goal.parent };
        let mut states: Vec<S> =
            std::iter::successors(Some(last), parent).map(|step| step.state).collect();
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
pub struct Dijkstra<S, C>(AStar<S, C>);

impl<S: Copy, C: Costs<S>> Dijkstra<S, C> {
    /// A search that keeps costs in `costs`, which must be empty (tested in debug builds).
    pub fn new(costs: C) -> Self {
        Dijkstra(AStar::new(costs))
    }

    /// The least cost from a start to a goal.
    pub fn distance(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<S, C>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<u32> {
        self.0.find::<_, false>(starts, expand, None, is_goal).map(|goal| goal.cost)
    }

    /// A cheapest path.
    pub fn path(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<S, C>),
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Path<S>> {
        self.0.find::<_, true>(starts, expand, None, is_goal).map(|goal| self.0.trace(goal))
    }

    /// The least cost of every state that can be reached.
    pub fn explore(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<S, C>),
    ) -> &C {
        self.distance(starts, expand, |_| false);
        &self.0.costs
    }
}
