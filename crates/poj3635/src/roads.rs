//! The roads that a best trip may need.
//!
//! A road is not needed if two or three other roads join its ends and are no longer together: that
//! way takes no more fuel. Those roads are all shorter, so in the end some way is always kept.

use gridkit::graph::{Edge, Graph, Link};

/// Other ways are looked for only on so many of a city's shortest roads. Any number is exact.
const SHORTEST: usize = 6;

/// Each city's roads, the shortest first.
pub fn two_way(count: usize, edges: &[Edge]) -> Graph {
    let mut roads = Graph::new(count, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
    (0..count as u32).for_each(|city| roads.sort_links(city));
    roads
}

pub fn needed(count: usize, edges: &[Edge]) -> Graph {
    let (roads, mut kept, mut other_ways) = (two_way(count, edges), Vec::new(), vec![0; count]);
    let shortest = |city: u32| roads.links(city).iter().take(SHORTEST);
    for from in 0..count as u32 {
        roads.links(from).iter().for_each(|road| other_ways[road.to as usize] = u32::MAX);
        let mut offer = |to: u32, length: u32| {
            let known = &mut other_ways[to as usize];
            std::mem::replace(known, length.min(*known)) > length
        };
        for first in shortest(from) {
            for second in shortest(first.to) {
                let length = first.length + second.length;
                offer(second.to, length);
                shortest(second.to).for_each(|third| _ = offer(third.to, length + third.length));
            }
        }
        for &Link { to, length } in roads.links(from) {
            kept.extend((to > from && offer(to, length)).then_some(Edge { from, to, length }));
        }
    }
    two_way(count, &kept)
}
