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

pub use best_first::{AStar, Dijkstra, Frontier, Heuristic, NoHeuristic, Node};
pub use bfs::{Bfs, NextLayer};
pub use bidirectional::Bidirectional;
pub use goal_table::GoalTable;
pub use ida_star::{Children, IdaStar};
pub use one_call::{astar, bfs, bidirectional_bfs, bidirectional_bfs_within, dijkstra, ida_star};
pub use one_call::{bfs_distances, dijkstra_distances, Cost, Distances, Successors};
pub use queue::{Buckets, Heap, Queue};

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
