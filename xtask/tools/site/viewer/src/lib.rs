//! "Watch the search": one of gridkit's searches on a small maze, recorded step by step.
//!
//! A job and its result are JSON, as `xtask/tools/site/web/src/types.d.ts` describes them.

mod maze;
mod recorder;

use std::cell::RefCell;

use anyhow::Result;
use gridkit::prelude::*;
use serde::{Deserialize, Serialize};

use crate::maze::Maze;
use crate::recorder::{Mark, Node, Recorder, Side, Step};

#[derive(Deserialize)]
struct Job {
    maze: String,
    algorithm: Algorithm,
    /// Two mistakes that the reader can make on purpose.
    overestimates: bool,
    forgets_key: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
enum Algorithm {
    Bfs,
    Bidirectional,
    Dijkstra,
    AStar,
    IdaStar,
}

#[derive(Serialize)]
struct Recording {
    steps: Vec<Step>,
    path: Vec<Mark>,
    has_given_up: bool,
    /// Of that path, unless there is none or it breaks the rules.
    cost: Option<u32>,
    /// The right answer.
    least_cost: Option<u32>,
}

pub fn watch(job: &str) -> Result<String> {
    Ok(serde_json::to_string(&record(&serde_json::from_str(job)?)?)?)
}

impl Algorithm {
    /// To BFS, mud is like any other cell.
    fn cost_to_enter(self, maze: &Maze, at: Point) -> u32 {
        match self {
            Self::Bfs | Self::Bidirectional => 1,
            _ => maze.cost_to_enter(at),
        }
    }
}

fn record(job: &Job) -> Result<Recording> {
    let maze = Maze::parse(&job.maze)?;
    let recorder = RefCell::new(Recorder::new(&maze, job));
    let (start, goal) = (job.node(maze.start, 0, 0), job.node(maze.goal, 0, 0));
    let expand = |node: &Node, side| recorder.borrow_mut().expand(node, side);
    let moves = |side| move |node: &Node, next: &mut Vec<Node>| next.extend(expand(node, side));
    let weighted = |node: &Node, next: &mut Successors<Node>| {
        expand(node, Side::Forward)
            .into_iter()
            .for_each(|to| next.push(to, maze.cost_to_enter(to.key.at)));
    };
    let (heuristic, is_goal) =
        (|node: &Node| job.heuristic(&maze, node), |node: &Node| *node == goal);
    let path = match job.algorithm {
        Algorithm::Bfs => bfs(start, moves(Side::Forward), is_goal),
        Algorithm::Bidirectional => {
            bidirectional_bfs(start, goal, moves(Side::Forward), moves(Side::Backward))
        }
        Algorithm::Dijkstra => dijkstra(start, weighted, is_goal),
        Algorithm::AStar => astar(start, weighted, heuristic, is_goal),
        Algorithm::IdaStar => ida_star(start, u32::MAX, weighted, heuristic, is_goal),
    };
    let recorder = recorder.into_inner();
    let has_given_up = recorder.has_given_up();
    let nodes = path.filter(|_| !has_given_up).map(|path| path.states).unwrap_or_default();
    let points = || nodes.iter().skip(1).map(|node| node.key.at);
    let is_legal = points().try_fold(maze.start, |from, at| maze.step(from, at)) == Some(maze.goal);
    Ok(Recording {
        steps: recorder.steps,
        path: nodes.iter().map(Mark::of).collect(),
        has_given_up,
        cost: is_legal.then(|| points().map(|at| maze.cost_to_enter(at)).sum()),
        least_cost: maze.least_cost(),
    })
}

#[cfg(test)]
mod tests {
    use super::Algorithm::*;
    use super::*;

    const MUDDY: &str = "S~G\n...";
    const LOCKED: &str = "kSDG";

    fn job(maze: &str, algorithm: Algorithm) -> Job {
        Job { maze: maze.to_owned(), algorithm, overestimates: false, forgets_key: false }
    }

    fn cost(job: &Job) -> Option<u32> {
        record(job).unwrap().cost
    }

    #[test]
    fn every_search_fetches_the_key_but_only_the_weighted_ones_go_around_mud() {
        let all = [Bfs, Bidirectional, Dijkstra, AStar, IdaStar];
        assert_eq!(all.map(|it| cost(&job(LOCKED, it))), [Some(4); 5]);
        assert_eq!(all.map(|it| cost(&job(MUDDY, it))), [6, 6, 4, 4, 4].map(Some));
        assert_eq!(all.map(|it| cost(&job("S#G", it))), [None; 5]);
    }

    #[test]
    fn each_mistake_spoils_an_answer() {
        assert_eq!(cost(&Job { overestimates: true, ..job(MUDDY, AStar) }), Some(6));
        assert_eq!(cost(&Job { forgets_key: true, ..job(LOCKED, Bfs) }), None);
    }

    #[test]
    fn ida_star_is_given_up_where_it_would_try_all_paths() {
        let open = "S.......\n".to_owned() + &"........\n".repeat(5) + "......##\n......#G";
        assert!(record(&job(&open, IdaStar)).unwrap().has_given_up);
    }
}
