//! Iterative deepening A*.

use std::ops::Range;

use super::{Path, WeightedSteps};
use crate::store::Costs;

/// IDA*: depth-first searches under a rising bound on cost plus heuristic.
///
/// `heuristic` is as for [`AStar`](super::AStar). With [`NoStore`](crate::store::NoStore) the
/// memory is only the present path and its siblings, and no cycle may be free of cost. With a
/// table, a state is skipped if the same round has already expanded it at no greater cost.
///
/// ```
/// use gridkit::search::{IdaStar, WeightedSteps};
/// use gridkit::store::NoStore;
///
/// // The fewest coins of 4, 3 and 1 that pay 6.
/// let path = IdaStar::new(NoStore, 10).path(
///     [6u32],
///     |owed, next| {
///         [4, 3, 1].iter().filter(|&&coin| coin <= owed).for_each(|coin| next.push(owed - coin, 1))
///     },
///     |owed| Some((owed + 3) / 4),
///     |owed| owed == 0,
/// );
/// assert_eq!(path.unwrap().states, [6, 3, 0]);
/// ```
///
/// # Complexity
/// Exponential in the gap between the answer and the heuristics. Nothing is allocated per state.
pub struct IdaStar<S, C> {
    costs: C,
    max_cost: u32,
    /// The states of the present path and their siblings, level after level.
    stack: Vec<Node<S>>,
    /// For each state of the path, its siblings in `stack` that are yet to try. It is just before them.
    untried: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    cost: u32,
}

/// Collects the successors of a state for an [`IdaStar`].
pub struct Children<'a, S, E> {
    stack: &'a mut Vec<Node<S>>,
    heuristic: E,
    bound: u32,
    /// The least total that exceeded `bound`, or `u32::MAX`.
    next_bound: u32,
    cost: u32,
}

impl<S: Copy, E: FnMut(S) -> Option<u32>> WeightedSteps<S> for Children<'_, S, E> {
    #[inline(always)]
    fn push(&mut self, state: S, step_cost: u32) {
        let Some(rest) = (self.heuristic)(state) else { return };
        let total = self.cost.saturating_add(step_cost.saturating_add(rest));
        if total > self.bound {
            self.next_bound = self.next_bound.min(total);
        } else {
            self.stack.push(Node { state, cost: self.cost + step_cost });
        }
    }
}

impl<S: Copy, C: Costs<S>> IdaStar<S, C> {
    /// A search for paths that cost at most `max_cost`. The cap is what ends it when there is none.
    pub fn new(costs: C, max_cost: u32) -> Self {
        IdaStar { costs, max_cost, stack: Vec::new(), untried: Vec::new() }
    }

    /// A cheapest path. Of several, it is the first by the order of `starts`, and then by the
    /// order in which `expand` pushes.
    pub fn path<E: FnMut(S) -> Option<u32>>(
        &mut self,
        starts: impl IntoIterator<Item = S> + Clone,
        expand: impl FnMut(S, &mut Children<S, E>),
        heuristic: E,
        is_goal: impl FnMut(S) -> bool,
    ) -> Option<Path<S>> {
        let cost = self.distance(starts, expand, heuristic, is_goal)?;
        let states = self.untried.iter().map(|siblings| self.stack[siblings.start - 1].state);
        Some(Path { states: states.collect(), cost })
    }

    /// The least cost from a start to a goal.
    pub fn distance<E: FnMut(S) -> Option<u32>>(
        &mut self,
        starts: impl IntoIterator<Item = S> + Clone,
        mut expand: impl FnMut(S, &mut Children<S, E>),
        heuristic: E,
        mut is_goal: impl FnMut(S) -> bool,
    ) -> Option<u32> {
        let stack = &mut self.stack;
        let mut next = Children { stack, heuristic, bound: 0, next_bound: 0, cost: 0 };
        while next.next_bound <= self.max_cost.min(u32::MAX - 1) {
            next.bound = std::mem::replace(&mut next.next_bound, u32::MAX);
            next.cost = 0;
            next.stack.clear();
            starts.clone().into_iter().for_each(|start| next.push(start, 0));
            if !next.stack.is_empty() {
                self.costs.clear();
            }
            let mut at = 0;
            self.untried.clear();
            'round: loop {
                while at == next.stack.len() {
                    let Some(siblings) = self.untried.pop() else { break 'round };
                    next.stack.truncate(siblings.end);
                    at = siblings.start;
                }
                let Node { state, cost } = next.stack[at];
                at += 1;
                if !self.costs.lower(state, cost) {
                    continue;
                }
                self.untried.push(at..next.stack.len());
                if is_goal(state) {
                    return Some(cost);
                }
                (next.cost, at) = (cost, next.stack.len());
                expand(state, &mut next);
            }
        }
        None
    }
}
