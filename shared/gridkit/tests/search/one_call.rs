//! The one-call searches against the same relaxation, and on states that own memory.

use std::ops::RangeInclusive;

use gridkit::prelude::*;
use gridkit::search::Path;
use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::case::{cases, uncapped, Case, MOST_NODES};

/// The cases with one start and no cap.
fn simple(costs: RangeInclusive<u32>) -> impl Iterator<Item = Case> {
    uncapped(costs).filter(|case| case.starts.len() == 1)
}

fn steps(case: &Case) -> impl Fn(&usize, &mut Vec<usize>) + '_ {
    |&node, next| next.extend(case.leaving(node).map(|edge| edge.to))
}

fn steps_back(case: &Case) -> impl Fn(&usize, &mut Vec<usize>) + '_ {
    |&node, next| next.extend(case.edges.iter().filter(|it| it.to == node).map(|it| it.from))
}

fn weighted(case: &Case) -> impl Fn(&usize, &mut Successors<usize>) + '_ {
    |&node, next| case.leaving(node).for_each(|edge| next.push(edge.to, edge.cost))
}

#[test]
fn bfs_finds_the_first_shortest_path() {
    for case in simple(1..=1) {
        let path = bfs(case.starts[0], steps(&case), |node| case.goals.contains(node));
        assert_eq!(path, case.first_path(), "{case:?}");
    }
}

#[test]
fn bidirectional_bfs_matches_relaxation() {
    for mut case in cases(1..=1) {
        let (&[start], &[goal]) = (&case.starts[..], &case.goals[..]) else { continue };
        let path = bidirectional_bfs_within(start, goal, case.cap, steps(&case), steps_back(&case));
        case.assert_replays(path);
        case.cap = u32::MAX;
        case.assert_replays(bidirectional_bfs(start, goal, steps(&case), steps_back(&case)));
    }
}

fn assert_distances(case: &Case, table: &Distances<usize>) {
    let expected = case.costs_from_starts();
    assert_eq!((0..MOST_NODES).map(|node| table.get(&node)).collect_vec(), expected, "{case:?}");
    assert_eq!(table.states().len(), expected.iter().flatten().count());
    for (node, cost) in table.iter() {
        let path = table.path_to(node).unwrap();
        assert!(case.starts.contains(&path[0]) && path.last() == Some(node));
        assert_eq!(case.cost_of(&path), Some(cost));
    }
}

#[test]
fn tables_of_distances_match_relaxation() {
    for case in cases(1..=1) {
        assert_distances(&case, &bfs_distances(case.starts.clone(), case.cap, steps(&case)));
    }
    for case in uncapped(0..=9) {
        assert_distances(&case, &dijkstra_distances(case.starts.clone(), weighted(&case)));
    }
}

#[test]
fn dijkstra_and_a_star_match_relaxation() {
    for case in simple(0..=3).chain(simple(0..=30_000)) {
        let (start, bound, costs) = (case.starts[0], case.heuristic(), case.costs_from_starts());
        let is_goal = |node: &usize| case.goals.contains(node);
        case.assert_replays(dijkstra(start, weighted(&case), is_goal));
        let heuristic = |&node: &usize| bound(node).unwrap_or(u32::MAX);
        let most = case.answer().unwrap_or(u32::MAX);
        let moves = |node: &usize, next: &mut Successors<usize>| {
            assert!(costs[*node].unwrap() + heuristic(node) <= most, "{case:?}");
            weighted(&case)(node, next);
        };
        case.assert_replays(astar(start, moves, heuristic, is_goal));
    }
}

#[test]
fn ida_star_finds_the_first_cheapest_path_and_survives_free_cycles() {
    let search = |case: &Case| {
        let bound = case.heuristic();
        let heuristic = |&node: &usize| bound(node).unwrap_or(u32::MAX);
        let is_goal = |node: &usize| case.goals.contains(node);
        ida_star(case.starts[0], case.cap, weighted(case), heuristic, is_goal)
    };
    for case in cases(1..=5).into_iter().filter(|case| case.starts.len() == 1) {
        assert_eq!(search(&case), case.first_path(), "{case:?}");
    }
    simple(0..=2).for_each(|case| case.assert_replays(search(&case)));
}

/// Exchanges of neighbours sort a word in as many moves as it has inversions.
#[test]
fn a_large_table_of_strings_has_every_state_once() {
    let table = bfs_distances(["abcdefgh".to_owned()], u32::MAX, |word, next| {
        next.extend((1..8).map(|at| {
            [&word[..at - 1], &word[at..=at], &word[at - 1..at], &word[at + 1..]].concat()
        }));
    });
    assert_eq!(table.states().len(), 40_320);
    for word in table.states() {
        let inversions = word.bytes().tuple_combinations().filter(|(a, b)| a > b).count();
        assert_eq!(table.get(word.as_str()), Some(inversions as u32));
    }
    assert_eq!(table.get("aaaaaaaa"), None);
}

/// A search takes over the hash table of an earlier one.
#[test]
fn searches_of_any_sizes_may_follow_and_overlap_each_other() {
    let line = |length: u32| bfs_distances([0], length, |&at, next| next.extend([at + 1, at / 2]));
    let kept = line(600);
    for length in [5_000, 3, 900_000, 70_000, 511, 512, 0, 300_000, 300_000, 40] {
        let (table, inner) = (line(length), line(length / 2));
        assert!(table.iter().eq((0..=length).collect_vec().iter().zip(0..)), "{length}");
        assert_eq!((table.get(&length), table.get(&(length + 1))), (Some(length), None));
        assert_eq!(inner.states().len() as u32, length / 2 + 1);
    }
    let doubling = |&at: &u32, next: &mut Vec<u32>| next.push(line(at).states().len() as u32 * 2);
    assert_eq!(bfs(0, doubling, |&at| at > 20).unwrap().states, [0, 2, 6, 14, 30]);
    assert_eq!((kept.get(&600), kept.get(&601)), (Some(600), None));
}

#[test]
fn states_that_all_have_one_hash_stay_apart() {
    #[derive(Clone, PartialEq, Eq)]
    struct Colliding(u32);
    impl std::hash::Hash for Colliding {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    let table = bfs_distances([Colliding(0)], 600, |at, next| next.push(Colliding(at.0 + 1)));
    assert!((0..=600).all(|at| table.get(&Colliding(at)) == Some(at)));
}

#[test]
fn a_long_path_needs_no_deep_recursion() {
    let down = |&place: &u32, next: &mut Successors<u32>| next.push(place - 1, 1);
    assert_eq!(dijkstra(300_000, down, |&place| place == 0).unwrap().states.len(), 300_001);
    let path = ida_star(20_000, 20_000, down, |&place| place, |&place| place == 0);
    assert_eq!(path.unwrap().cost, 20_000);
}

#[test]
fn a_pair_of_costs_is_compared_by_its_first_part_first() {
    let roads = [(0, 1, (1, 0)), (0, 2, (0, 50)), (2, 1, (0, 50)), (0, 1, (0, 101))];
    let moves = |&node: &u8, next: &mut Successors<u8, (u32, u64)>| {
        roads.iter().filter(|road| road.0 == node).for_each(|road| next.push(road.1, road.2));
    };
    let path = dijkstra(0, moves, |&node| node == 1);
    assert_eq!(path, Some(Path { states: vec![0, 2, 1], cost: (0, 100) }));
}

#[test]
fn the_data_of_the_cheapest_way_rides_along() {
    let moves =
        |state: &WithData<u8, &str>, next: &mut Successors<WithData<u8, &str>>| match state.key {
            0 => {
                next.push(WithData { key: 2, data: "toll road" }, 9);
                next.push(WithData { key: 1, data: "lane" }, 1);
            }
            1 => next.push(WithData { key: 2, data: "ford" }, 1),
            _ => {}
        };
    let table = dijkstra_distances([WithData { key: 0, data: "start" }], moves);
    let names = table.path_to(&2).unwrap().iter().map(|state| state.data).collect_vec();
    assert_eq!(names, ["start", "lane", "ford"]);
}
