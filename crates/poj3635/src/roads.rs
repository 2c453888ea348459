//! Preprocessing: removes roads that other paths can replace, once for all trips.

use gridkit::graph::{Edge, Graph};
use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::DenseTable;

/// How many cities round each one are searched for paths that make its roads needless.
const MAX_SETTLED: usize = 24;

/// Leaves out loops, and the roads for which a short search finds another path that is no longer.
pub fn needed(roads: &Graph, count: usize) -> Graph {
    let mut dijkstra = Dijkstra::new(DenseTable::<u16>::new(count));
    let (mut needed, mut other_paths) = (Vec::new(), vec![0; count]);
    for from in 0..count as u32 {
        roads.links(from).iter().for_each(|road| other_paths[road.to as usize] = u32::MAX);
        let mut settled = 0;
        dijkstra.distance(
            [from],
            |city, next| {
                for road in roads.links(city) {
                    let length = if city == from { u32::MAX } else { next.cost() + road.length };
                    other_paths[road.to as usize] = other_paths[road.to as usize].min(length);
                    next.push(road.to, road.length);
                }
            },
            |_| {
                settled += 1;
                settled > MAX_SETTLED
            },
        );
        for road in roads.links(from) {
            if road.to != from && road.length < other_paths[road.to as usize] {
                other_paths[road.to as usize] = road.length;
                needed.push(Edge { from, to: road.to, length: road.length });
            }
        }
    }
    Graph::new(count, needed.iter().copied())
}
