//! The moves that a search is given. They note each state that it expands.

use gridkit::prelude::*;
use serde::Serialize;

use crate::maze::{Maze, State};
use crate::{Algorithm, Job};

/// IDA* may take far more, even in a small maze.
const MOST_STEPS: usize = 20_000;

/// The key is what the search takes for the state, and the data is the truth.
pub type Node = WithData<State, Way>;

/// How a node was reached.
#[derive(Clone, Copy)]
pub struct Way {
    has_key: bool,
    moves: usize,
    cost: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub enum Side {
    Forward,
    Backward,
}

/// A node as the page draws it.
#[derive(Serialize)]
pub struct Mark {
    row: i32,
    column: i32,
    has_key: bool,
    moves: usize,
    cost: u32,
}

#[derive(Serialize)]
pub struct Step {
    side: Side,
    expanded: Mark,
    /// The successors that enter the queue.
    queued: Vec<Mark>,
    /// Of IDA*.
    limit: Option<u32>,
}

pub struct Recorder<'a> {
    maze: &'a Maze,
    job: &'a Job,
    pub steps: Vec<Step>,
    least_costs: FxHashMap<(Side, State), u32>,
    limit: u32,
    next_limit: u32,
}

impl Job {
    pub fn node(&self, state: State, moves: usize, cost: u32) -> Node {
        let key = State { has_key: state.has_key && !self.forgets_key, ..state };
        WithData { key, data: Way { has_key: state.has_key, moves, cost } }
    }

    /// The Manhattan distance is admissible, since each move costs at least 1.
    pub fn heuristic(&self, maze: &Maze, node: &Node) -> u32 {
        node.key.at.manhattan(maze.goal.at) * if self.overestimates { 5 } else { 1 }
    }
}

impl Mark {
    pub fn of(node: &Node) -> Self {
        let (State { at, has_key }, Way { moves, cost, .. }) = (node.key, node.data);
        Self { row: at.row, column: at.column, has_key, moves, cost }
    }
}

impl<'a> Recorder<'a> {
    pub fn new(maze: &'a Maze, job: &'a Job) -> Self {
        let least_costs = [((Side::Forward, maze.start), 0), ((Side::Backward, maze.goal), 0)];
        let next_limit = job.heuristic(maze, &job.node(maze.start, 0, 0));
        let least_costs = least_costs.into_iter().collect();
        Self { maze, job, steps: Vec::new(), least_costs, limit: 0, next_limit }
    }

    pub fn has_given_up(&self) -> bool {
        self.steps.len() >= MOST_STEPS
    }

    /// The search ends soon after it has been given up, as there are no more moves.
    pub fn expand(&mut self, node: &Node, side: Side) -> Vec<Node> {
        if self.has_given_up() {
            return Vec::new();
        }
        let (maze, job, Way { has_key, moves, cost }) = (self.maze, self.job, node.data);
        let state = State { has_key, ..node.key };
        let states = match side {
            Side::Forward => maze.successors(state),
            Side::Backward => maze.predecessors(state),
        };
        let nodes: Vec<_> = (states.into_iter())
            .map(|to| job.node(to, moves + 1, cost + job.algorithm.cost_to_enter(maze, to.at)))
            .collect();
        let limit = (job.algorithm == Algorithm::IdaStar).then(|| self.limit_at(node, &nodes));
        let queued = nodes.iter().filter(|to| limit.is_none() && self.is_queued(side, to));
        let queued = queued.map(Mark::of).collect();
        self.steps.push(Step { side, expanded: Mark::of(node), queued, limit });
        nodes
    }

    fn is_queued(&mut self, side: Side, node: &Node) -> bool {
        let least = self.least_costs.entry((side, node.key)).or_insert(u32::MAX);
        let is_cheaper = node.data.cost < *least;
        *least = node.data.cost.min(*least);
        is_cheaper
    }

    /// Each round begins at the start, with the least total that was over the last round's limit.
    fn limit_at(&mut self, node: &Node, successors: &[Node]) -> u32 {
        if node.data.moves == 0 {
            self.limit = std::mem::replace(&mut self.next_limit, u32::MAX);
        }
        let totals = successors.iter().map(|to| to.data.cost + self.job.heuristic(self.maze, to));
        self.next_limit =
            totals.filter(|&total| total > self.limit).fold(self.next_limit, u32::min);
        self.limit
    }
}
