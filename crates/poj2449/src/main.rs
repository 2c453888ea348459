//! POJ 2449: Remmarguts' Date
//!
//! Print the length of the K-th shortest walk from S to T in a directed graph, or -1. Walks may
//! repeat vertices and edges. The empty walk does not count.
//!
//! State: the last sidetrack edge of a walk. Fix a tree of shortest paths to T, and call every
//! other edge a sidetrack. A walk is then a list of sidetracks, and each adds its reduced length to
//! the shortest length: its own length, less the amount by which it lowers the distance to T.
//!
//! Exact: sort each vertex's sidetracks by reduced length. Every walk comes from exactly one that
//! is no longer: either its last sidetrack replaces the next cheaper one of the same vertex, or it
//! is a vertex's cheapest and was appended. Dijkstra's algorithm visits this tree in order.
//!
//! Cost: one search for the distances, then K states with at most a successor for each vertex.
//! Capacity: 1,000 vertices, a million edges of length 1,000, and K up to 1,000.

use gridkit::graph::{Edge, Graph};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::{Costs, DenseTable, NoStore};

struct Kingdom {
    vertex_count: usize,
    edges: Vec<Edge>,
    start: u32,
    goal: u32,
    rank: u32,
}

#[derive(Clone, Copy)]
enum Walk {
    Shortest,
    /// Its last sidetrack is the edge at `place` among the sorted edges of `vertex`.
    Sidetrack {
        vertex: u32,
        place: u32,
    },
}

/// The edges that can lead to the goal, each with what it adds to a walk as its length.
struct Sidetracks {
    graph: Graph,
    is_sorted: Vec<bool>,
    goal: u32,
}

fn parse(input: &mut Input) -> Result<Kingdom> {
    let count = input.number("the number of vertices", 1..=1000)?;
    let edge_count = input.number("the number of edges", 0..=1_000_000)?;
    let edges = Edge::read_all(input, edge_count, 1..=count, 1..=1000)?;
    let start = input.number("the start", 1..=count)? - 1;
    let goal = input.number("the goal", 1..=count)? - 1;
    let rank = input.number("K", 1..=1000)?;
    Ok(Kingdom { vertex_count: count as usize, edges, start, goal, rank })
}

impl Kingdom {
    /// Turns the edges into sidetracks, and gives the shortest length from the start to the goal.
    fn reduce_lengths(&mut self) -> Option<u32> {
        let backwards =
            Graph::new(self.vertex_count, self.edges.iter().map(|edge| edge.reversed()));
        let table = DenseTable::<u32>::new(self.vertex_count);
        let mut dijkstra = Dijkstra::new(table);
        let to_goal = dijkstra.explore([self.goal], |vertex, next| {
            backwards.links(vertex).iter().for_each(|link| next.push(link.to, link.length));
        });
        self.edges.retain_mut(|edge| {
            let ends = to_goal.get(edge.from).zip(to_goal.get(edge.to));
            ends.map(|(before, after)| edge.length = edge.length + after - before).is_some()
        });
        to_goal.get(self.start)
    }
}

impl Sidetracks {
    /// Offers the cheapest sidetrack of each vertex on the tree path from `vertex` to the goal.
    fn append(&mut self, mut vertex: u32, next: &mut impl WeightedSteps<Walk>) {
        loop {
            if !std::mem::replace(&mut self.is_sorted[vertex as usize], true) {
                self.graph.sort_links(vertex);
            }
            // Before the goal the first edge adds nothing, and is the tree edge.
            let (links, place) = (self.graph.links(vertex), u32::from(vertex != self.goal));
            if let Some(sidetrack) = links.get(place as usize) {
                next.push(Walk::Sidetrack { vertex, place }, sidetrack.length);
            }
            if vertex == self.goal {
                return;
            }
            vertex = links[0].to;
        }
    }

    /// Offers the next dearer sidetrack in place of the last, and gives where the last one leads.
    fn replace(&self, vertex: u32, place: u32, next: &mut impl WeightedSteps<Walk>) -> u32 {
        let links = &self.graph.links(vertex)[place as usize..];
        if let [last, dearer, ..] = links {
            next.push(Walk::Sidetrack { vertex, place: place + 1 }, dearer.length - last.length);
        }
        links[0].to
    }
}

fn solve(mut kingdom: Kingdom) -> Option<u32> {
    let shortest = kingdom.reduce_lengths()?;
    let Kingdom { vertex_count, edges, start, goal, rank } = kingdom;
    let graph = Graph::new(vertex_count, edges.iter().copied());
    let mut sidetracks = Sidetracks { graph, is_sorted: vec![false; vertex_count], goal };
    let mut walks_left = rank + u32::from(start == goal);
    let added = Dijkstra::new(NoStore).distance(
        [Walk::Shortest],
        |walk, next| {
            let rejoins_at = match walk {
                Walk::Shortest => start,
                Walk::Sidetrack { vertex, place } => sidetracks.replace(vertex, place, next),
            };
            sidetracks.append(rejoins_at, next);
        },
        |_| {
            walks_left -= 1;
            walks_left == 0
        },
    );
    Some(shortest + added?)
}

fn main() {
    run(Cases::Single, |input, output| {
        output.line_or(solve(parse(input)?), "-1");
        Ok(())
    });
}
