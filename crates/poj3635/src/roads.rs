//! Thinning out the roads, once for all trips.

use gridkit::graph::{Edge, Graph};
use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::DenseTable;

/// How many cities round each one are searched for ways that make its roads needless.
const SURVEY: usize = 24;

/// Leaves out loops, and the roads for which a short search finds a detour that is no longer.
pub fn needed(roads: &Graph, count: usize) -> Graph {
    let mut dijkstra = Dijkstra::new(DenseTable::<u16>::new(count));
    let (mut needed, mut detours) = (Vec::new(), vec![0; count]);
    for from in 0..count as u32 {
        roads.links(from).iter().for_each(|road| detours[road.to as usize] = u32::MAX);
        let mut surveyed = 0;
        dijkstra.distance(
            [from],
            |city, next| {
                for road in roads.links(city) {
                    let length = if city == from { u32::MAX } else { next.cost() + road.length };
                    detours[road.to as usize] = detours[road.to as usize].min(length);
                    next.push(road.to, road.length);
                }
            },
            |_| {
                surveyed += 1;
                surveyed > SURVEY
            },
        );
        for road in roads.links(from) {
            if road.to != from && road.length < detours[road.to as usize] {
                detours[road.to as usize] = road.length;
                needed.push(Edge { from, to: road.to, length: road.length });
            }
        }
    }
    Graph::new(count, needed.iter().copied())
}
