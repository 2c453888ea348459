//! The heuristic against the true number of switches, from a BFS over all outputs.

use gridkit::prelude::bfs_distances;
use jury::Random;

use super::*;

fn all_switches(bit_count: usize) -> Vec<u32> {
    (0..1u32 << bit_count).filter(|switch| switch.count_ones() == 3).collect()
}

#[test]
fn heuristic_never_exceeds_the_distance() {
    let mut random = Random::with_seed(1);
    let all = all_switches(10);
    for count in [5, 10, 20, 60] {
        let switches = Vec::from_iter((0..count).map(|_| all[random.below(all.len())]));
        let distances = bfs_distances([0u32], u32::MAX, |wrong, next| {
            next.extend(switches.iter().map(|switch| wrong ^ switch))
        });
        for (&wrong, truth) in distances.iter() {
            assert!(heuristic(wrong) <= truth, "{wrong:b} takes {truth} of {switches:?}");
        }
    }
}

/// With every switch working, only the number of wrong bits matters, so it can be the state.
#[test]
fn heuristic_is_exact_if_all_switches_work() {
    let all = all_switches(MAX_BITS);
    let lowest = |count: u32| (1u32 << count) - 1;
    let distances = bfs_distances([0], u32::MAX, |&count, next| {
        next.extend(all.iter().map(|switch| (lowest(count) ^ switch).count_ones()))
    });
    for count in 0..=MAX_BITS as u32 {
        assert_eq!(Some(heuristic(lowest(count))), distances.get(&count), "{count} wrong bits");
    }
}
