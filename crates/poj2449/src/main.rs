//! POJ 2449: Remmarguts' Date
//!
//! Print the length of the K-th shortest walk from S to T in a directed graph, or -1. Walks may
//! repeat vertices and edges. The empty walk does not count.
//!
//! State: the last sidetrack edge of a walk. Fix a tree of shortest paths to T, and call every
//! other edge a sidetrack. A walk is then a list of sidetracks, and each adds its reduced length to
//! the shortest length: its own length, less the amount by which it lowers the distance to T.
//!
//! Exact: a walk is no shorter than itself without its last sidetrack, so a best-first search meets
//! the walks in order. Pruning: once K walks are known, a longer one is dropped. So is its last
//! sidetrack, since all walks that could still be extended by it are at least as long.
//!
//! Cost: one search for the distances, then K states with a path of the tree for each.
//! Capacity: 1,000 vertices, a million edges of length 1,000, and K up to 1,000.

use std::collections::VecDeque;

use gridkit::graph::Link;
use gridkit::pack::Field;
use gridkit::prelude::*;
use gridkit::store::Costs;

/// Fresh memory is a large part of the time, so an edge is packed into 32 bits.
type Edge = u32;
const FROM: Field = Field::first(10);
const TO: Field = FROM.then(10);
const LENGTH: Field = TO.then(10);
const VERTICES: usize = 1 << 10;

/// The edges that leave a vertex, with their reduced lengths.
#[derive(Clone)]
struct Exits {
    /// Where the tree goes on, unless this is the goal.
    next: Option<u32>,
    sidetracks: Vec<Link>,
}

struct Walk {
    /// Where it joins the tree for the last time.
    joins_at: u32,
    length: u32,
}

/// Counting sort: copies the edges in order of one `end`, and gives where each vertex's begin.
fn sort_by(end: Field, edges: &[Edge], sorted: &mut [Edge]) -> Vec<usize> {
    let mut starts = vec![0; VERTICES];
    edges.iter().for_each(|&edge| starts[end.get(edge.into()) as usize] += 1);
    (1..VERTICES).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
    for &edge in edges {
        let start = &mut starts[end.get(edge.into()) as usize];
        *start -= 1;
        sorted[*start] = edge;
    }
    starts
}

fn exits(edges: &[Edge], to_goal: &DenseTable<u32>) -> Exits {
    let reduced = |&edge: &Edge| {
        let [from, to, length] = [FROM, TO, LENGTH].map(|field| field.get(edge.into()));
        Some(Link { to, length: length + to_goal.get(to)? - to_goal.get(from)? })
    };
    let mut sidetracks: Vec<Link> = edges.iter().filter_map(reduced).collect();
    let tree_edge = sidetracks.iter().position(|link| link.length == 0);
    Exits { next: tree_edge.map(|place| sidetracks.swap_remove(place).to), sidetracks }
}

fn solve(mut edges: Vec<Edge>, start: u32, goal: u32, rank: usize) -> Option<u32> {
    let mut entering = vec![0; edges.len()];
    let starts = sort_by(TO, &edges, &mut entering);
    let mut dijkstra = Dijkstra::new(DenseTable::new(VERTICES));
    let to_goal = dijkstra.explore([goal as usize], |vertex, next| {
        for &edge in &entering[starts[vertex]..starts[vertex + 1]] {
            next.push(FROM.get(edge.into()) as usize, LENGTH.get(edge.into()));
        }
    });
    let (starts, mut known) = (sort_by(FROM, &entering, &mut edges), vec![None; VERTICES]);
    // The best walks that are yet to be counted, the shortest first.
    let mut walks = VecDeque::from([Walk { joins_at: start, length: to_goal.get(start)? }]);
    for left in (1..rank + usize::from(start == goal)).rev() {
        let walk = walks.pop_front()?;
        let mut on_tree = Some(walk.joins_at);
        while let Some(at) = on_tree.map(|vertex| vertex as usize) {
            let find = || exits(&edges[starts[at]..starts[at + 1]], to_goal);
            let Exits { next, sidetracks } = known[at].get_or_insert_with(find);
            sidetracks.retain(|&Link { to, length }| {
                let length = walk.length + length;
                let matters = walks.get(left - 1).map_or(true, |worst| length < worst.length);
                if matters {
                    walks.truncate(left - 1);
                    let place = walks.partition_point(|other| other.length <= length);
                    walks.insert(place, Walk { joins_at: to, length });
                }
                matters
            });
            on_tree = *next;
        }
    }
    walks.front().map(|walk| walk.length)
}

fn main() {
    run(Cases::Single, |input, output| {
        let count = input.number("the number of vertices", 1..=1000)?;
        let mut edges = vec![0; input.number("the number of edges", 0..=1_000_000)?];
        for edge in &mut edges {
            let from = input.number("the start of an edge", 1..=count)?;
            let to = input.number("the end of an edge", 1..=count)?;
            let length = input.number("the length of an edge", 1..=1000)?;
            *edge = LENGTH.with(TO.with(FROM.with(0, from), to), length) as Edge;
        }
        let start = input.number("the start", 1..=count)?;
        let goal = input.number("the goal", 1..=count)?;
        output.line_or(solve(edges, start, goal, input.number("K", 1..=1000)?), "-1");
        Ok(())
    });
}
