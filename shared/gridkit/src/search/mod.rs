//! Shortest paths through a space of states.
//!
//! | One call | Reusable | Moves cost | Needs |
//! |---|---|---|---|
//! | [`bfs()`] | [`Bfs`] | 1 | |
//! | [`bidirectional_bfs`] | [`Bidirectional`] | 1 | the goal, and moves that can be played backwards |
//! | [`dijkstra`] | [`Dijkstra`] | anything | |
//! | [`astar`] | [`AStar`] | anything | an admissible heuristic |
//! | [`ida_star()`] | [`IdaStar`] | anything | such a heuristic and a cap on the cost, but hardly any memory |
//! | [`bfs_distances`] | [`GoalTable`] | 1 | one start or goal for all cases |
//!
//! Start with the first column. Those functions take any state that is `Clone + Eq + Hash`.
//!
//! The second column is the next step up, for small `Copy` states. Such a search is a value that
//! owns its queue and a [store](crate::store) of your choice: a dense one is several times faster
//! than hashing. Make it once and run it for each case, and nothing is allocated twice. Every run
//! takes:
//!
//! - `starts`: the states that cost nothing to reach;
//! - `expand`: pushes the successors of a state into [`Steps`] or [`WeightedSteps`];
//! - `is_goal`: recognises the end.
//!
//! `distance` gives only the cost. `path` also gives the states, from a start to a goal.

mod best_first;
mod bfs;
mod bidirectional;
mod goal_table;
mod ida_star;
mod one_call;
mod queue;

pub use best_first::{AStar, Dijkstra, Frontier};
pub use bfs::{Bfs, NextLayer};
pub use bidirectional::Bidirectional;
pub use goal_table::GoalTable;
pub use ida_star::{Children, IdaStar};
pub use one_call::{astar, bfs, bidirectional_bfs, bidirectional_bfs_within, dijkstra, ida_star};
pub use one_call::{bfs_distances, dijkstra_distances, Cost, Distances, Successors};
pub use queue::Buckets;

/// How many states a breadth-first search expands before it looks among the new ones for a goal.
const BATCH: usize = 32;

/// Takes the successors of a state when every move costs 1.
pub trait Steps<S> {
    /// Offers a successor.
    fn push(&mut self, state: S);

    /// Offers a successor if the move to it is legal.
    #[inline]
    fn push_if(&mut self, is_legal: bool, state: S) {
        if is_legal {
            self.push(state);
        }
    }
}

/// Takes the successors of a state when moves differ in cost.
pub trait WeightedSteps<S> {
    /// Offers a successor, and the cost of the move to it.
    fn push(&mut self, state: S, step_cost: u32);
}

/// A cheapest path from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<S, C = u32> {
    /// The states in order, both ends included.
    pub states: Vec<S>,
    /// The sum of the moves' costs.
    pub cost: C,
}

impl<S: PartialEq, C> Path<S, C> {
    /// The moves that lead from each state to the next. `play` gives the state after a move, or
    /// `None` if the move is not allowed there.
    ///
    /// They are found by trying `all_moves` in order, so a search need not store them. If two moves
    /// can have the same result, list the cheaper one first.
    ///
    /// ```
    /// use gridkit::prelude::*;
    ///
    /// // POJ 3414 Pots: measure 4 litres with a pot of 3 and a pot of 5.
    /// const MOVES: [&str; 6] = ["FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"];
    /// let play = |&[a, b]: &[u32; 2], name| match name {
    ///     "FILL(1)" => [3, b],
    ///     "FILL(2)" => [a, 5],
    ///     "DROP(1)" => [0, b],
    ///     "DROP(2)" => [a, 0],
    ///     "POUR(1,2)" => [a - a.min(5 - b), b + a.min(5 - b)],
    ///     _ => [a + b.min(3 - a), b - b.min(3 - a)],
    /// };
    /// let path = bfs([0, 0], |pots, next| next.extend(MOVES.map(|it| play(pots, it))), |pots| pots[1] == 4);
    /// let moves = path.unwrap().moves(MOVES, |pots, name| Some(play(pots, name)));
    /// assert_eq!(moves, ["FILL(2)", "POUR(2,1)", "DROP(1)", "POUR(2,1)", "FILL(2)", "POUR(2,1)"]);
    /// ```
    ///
    /// # Panics
    /// If no move leads from a state to the next.
    pub fn moves<M: Clone>(
        &self,
        all_moves: impl IntoIterator<Item = M> + Clone,
        mut play: impl FnMut(&S, M) -> Option<S>,
    ) -> Vec<M> {
        let move_between = |pair: &[S]| {
            let fits = |it: &M| play(&pair[0], it.clone()).as_ref() == Some(&pair[1]);
            all_moves.clone().into_iter().find(fits).expect("no move leads to the next state")
        };
        self.states.windows(2).map(move_between).collect()
    }
}
