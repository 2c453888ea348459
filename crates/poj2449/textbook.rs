//! POJ 2449: Remmarguts' Date
//!
//! A* with no visited set, which stops at the K-th arrival at the goal. README.md has the lesson.
//!
//! State: a walk from the start. Heuristic: the true distance from its end to the goal, which one
//! run of Dijkstra's algorithm on the reversed edges gives for every vertex.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridkit::prelude::*;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    length: u32,
}

/// An edge as its start sees it, with the distance that is `left` from its end to the goal.
#[derive(Clone, Copy)]
struct Exit {
    to: u32,
    length: u32,
    left: u32,
}

/// A walk whose last edge is `exits[from][place]`. Walks are compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    /// Its length plus the heuristic.
    total: u32,
    /// On a tie, the walk nearest to the goal goes first. So an arrival takes at most N pops.
    left: u32,
    from: u32,
    place: u32,
}

/// For each vertex its exits, the most promising first.
fn sorted_exits(count: u32, edges: &[Edge], goal: u32) -> Vec<Vec<Exit>> {
    let mut entering = vec![Vec::new(); count as usize + 1];
    for &edge in edges {
        entering[edge.to as usize].push(edge);
    }
    let to_goal = dijkstra_distances([goal], |&vertex, next| {
        for edge in &entering[vertex as usize] {
            next.push(edge.from, edge.length);
        }
    });
    let mut exits = vec![Vec::new(); count as usize + 1];
    for &Edge { from, to, length } in edges {
        // Pruning: no walk to the goal uses an edge after which the goal cannot be reached.
        if let Some(left) = to_goal.get(&to) {
            exits[from as usize].push(Exit { to, length, left });
        }
    }
    for list in &mut exits {
        list.sort_unstable_by_key(|exit| exit.length + exit.left);
    }
    exits
}

fn kth_length(exits: &[Vec<Exit>], start: u32, goal: u32, rank: u32) -> Option<u32> {
    // A walk of length `so_far` to `from`, and then the exit at `place`, if there is one.
    let walk_on = |so_far: u32, from: u32, place: u32| {
        let exit = exits[from as usize].get(place as usize)?;
        Some(Reverse(Walk {
            total: so_far + exit.length + exit.left,
            left: exit.left,
            from,
            place,
        }))
    };
    // The first walk has one edge, so the empty walk is never counted.
    let mut queue = BinaryHeap::from([walk_on(0, start, 0)?]);
    let mut arrivals = 0;
    while let Some(Reverse(walk)) = queue.pop() {
        let last = exits[walk.from as usize][walk.place as usize];
        let length = walk.total - walk.left;
        if last.to == goal {
            arrivals += 1;
            if arrivals == rank {
                return Some(length);
            }
        }
        // To queue all exits at once takes too much memory. An exit is no better than the one
        // before it, so it can wait until that one has left the queue.
        queue.extend(walk_on(length, last.to, 0));
        queue.extend(walk_on(length - last.length, walk.from, walk.place + 1));
    }
    None
}

fn main() {
    run(Cases::Single, |input, output| {
        let count = input.number("the number of vertices", 1..=1000)?;
        let mut edges = Vec::new();
        for _ in 0..input.number("the number of edges", 0..=1_000_000)? {
            let from = input.number("the start of an edge", 1..=count)?;
            let to = input.number("the end of an edge", 1..=count)?;
            edges.push(Edge { from, to, length: input.number("the length of an edge", 1..=1000)? });
        }
        let start = input.number("the start", 1..=count)?;
        let goal = input.number("the goal", 1..=count)?;
        let rank = input.number("K", 1..=1000)?;
        output.line_or(kth_length(&sorted_exits(count, &edges, goal), start, goal, rank), "-1");
        Ok(())
    });
}
