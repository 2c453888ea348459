//! Iterative deepening A*.

use super::cost::Successor;
use super::{Cost, Successors};
use crate::search::Path;

/// One level of the depth-first search: the successors of a state, and which of them is on the path.
struct Level<S, C> {
    successors: Successors<S, C>,
    /// How many of them have been tried. The last of those is on the path.
    tried: usize,
    /// The cost of their parent.
    cost: C,
    /// The least heuristic on the path down to the one that was tried last.
    least_rest: C,
}

impl<S, C: Cost> Level<S, C> {
    fn new() -> Self {
        Level { successors: Successors(Vec::new()), tried: 0, cost: C::ZERO, least_rest: C::ZERO }
    }

    #[inline]
    fn state(&self) -> &S {
        &self.successors.0[self.tried - 1].state
    }
}

/// IDA*: a cheapest path from `start` to a goal, if there is one that costs at most `max_cost`.
///
/// It repeats a depth-first search under a rising limit on cost plus heuristic. `moves` and
/// `heuristic` are as for [`astar`](super::astar). Of several cheapest paths, the result is the
/// first by the order in which `moves` pushes. There is no visited set: it only skips a state that
/// is already on the present path, since a cheapest path needs no cycle.
///
/// ```
/// use gridkit::prelude::*;
///
/// // The fewest coins of 4, 3 and 1 that pay 6. No coin pays more than 4.
/// let pay = |&owed: &u32, next: &mut Successors<u32>| {
///     [4, 3, 1].into_iter().filter(|&coin| coin <= owed).for_each(|coin| next.push(owed - coin, 1));
/// };
/// let path = ida_star(6, 10, pay, |owed| (owed + 3) / 4, |&owed| owed == 0);
/// assert_eq!(path.unwrap().states, [6, 3, 0]);
/// ```
///
/// # Complexity
/// Exponential in the gap between the answer and the heuristic. It keeps only the present path and
/// the successors of its states, and none of them on the call stack.
pub fn ida_star<S: Clone + Eq, C: Cost>(
    start: S,
    max_cost: C,
    mut moves: impl FnMut(&S, &mut Successors<S, C>),
    mut heuristic: impl FnMut(&S) -> C,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<Path<S, C>> {
    let mut next_limit = Some(heuristic(&start));
    let mut levels = vec![Level::new(), Level::new()];
    levels[0].successors.push(start, C::ZERO);
    while let Some(limit) = next_limit.take().filter(|&limit| limit <= max_cost) {
        let mut depth = 0;
        levels[0].tried = 0;
        loop {
            let (above, [level, below, ..]) = levels.split_at_mut(depth) else {
                levels.push(Level::new());
                continue;
            };
            let Some(Successor { state, cost: step }) = level.successors.0.get(level.tried) else {
                let Some(back) = depth.checked_sub(1) else { break };
                depth = back;
                continue;
            };
            level.tried += 1;
            // A sum that does not fit is above `max_cost` too.
            let Some(cost) = level.cost.plus(*step) else { continue };
            let rest = heuristic(state);
            let Some(total) = cost.plus(rest) else { continue };
            if total > limit {
                next_limit = Some(next_limit.map_or(total, |least: C| least.min(total)));
                continue;
            }
            // Equal states have equal heuristics, so only the end of the path can hold this one.
            let mut suspects = above.iter().rev().take_while(|it| it.least_rest <= rest);
            if suspects.any(|it| it.state() == state) {
                continue;
            }
            if is_goal(state) {
                let states = levels[..=depth].iter().map(|it| it.state().clone()).collect();
                return Some(Path { states, cost });
            }
            level.least_rest = above.last().map_or(rest, |it| it.least_rest.min(rest));
            below.successors.0.clear();
            (below.tried, below.cost) = (0, cost);
            moves(state, &mut below.successors);
            depth += 1;
        }
    }
    None
}
