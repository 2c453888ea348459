//! The one-call searches against the same naive twin, and on states that own memory.

use gridkit::prelude::*;
use gridkit::search::{Path, WeightedPath};
use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::task::{tasks, Task, MOST_NODES};

/// The tasks with one start and no cap.
fn simple(tasks: Vec<Task>) -> impl Iterator<Item = Task> {
    tasks.into_iter().filter(|task| task.starts.len() == 1).map(|mut task| {
        task.cap = u32::MAX;
        task
    })
}

fn steps(task: &Task) -> impl Fn(&usize, &mut Vec<usize>) + '_ {
    |&node, next| next.extend(task.leaving(node).map(|edge| edge.to))
}

fn steps_back(task: &Task) -> impl Fn(&usize, &mut Vec<usize>) + '_ {
    |&node, next| {
        next.extend((0..MOST_NODES).filter(|&from| task.leaving(from).any(|edge| edge.to == node)))
    }
}

fn weighted(task: &Task) -> impl Fn(&usize, &mut Successors<usize>) + '_ {
    |&node, next| task.leaving(node).for_each(|edge| next.push(edge.to, edge.cost))
}

fn plain(path: Option<WeightedPath<usize>>) -> Option<Path<usize>> {
    path.map(|WeightedPath { states, cost }| Path { states, cost })
}

#[test]
fn bfs_finds_the_first_shortest_path() {
    for task in simple(tasks(1..=1)) {
        let path = bfs(task.starts[0], steps(&task), |node| task.goals.contains(node));
        assert_eq!(path, task.first_path(), "{task:?}");
    }
}

#[test]
fn bidirectional_bfs_matches_relaxation() {
    for mut task in
        tasks(1..=1).into_iter().filter(|it| it.starts.len() == 1 && it.goals.len() == 1)
    {
        let (start, goal) = (task.starts[0], task.goals[0]);
        task.assert_replays(bidirectional_bfs_within(
            start,
            goal,
            task.cap,
            steps(&task),
            steps_back(&task),
        ));
        task.cap = u32::MAX;
        task.assert_replays(bidirectional_bfs(start, goal, steps(&task), steps_back(&task)));
    }
}

fn assert_distances(task: &Task, table: &Distances<usize>) {
    let expected = task.costs_from_starts();
    assert_eq!((0..MOST_NODES).map(|node| table.get(&node)).collect_vec(), expected, "{task:?}");
    assert_eq!(table.states().len(), expected.iter().flatten().count());
    for (&node, cost) in table.iter() {
        let path = table.path_to(&node).unwrap();
        let step =
            |(&from, &to)| task.leaving(from).filter(|it| it.to == to).map(|it| it.cost).min();
        assert!(task.starts.contains(&path[0]) && path.last() == Some(&node));
        assert_eq!(path.iter().tuple_windows().map(step).sum::<Option<u32>>(), Some(cost));
    }
}

#[test]
fn tables_of_distances_match_relaxation() {
    for task in tasks(1..=1) {
        assert_distances(&task, &bfs_distances(task.starts.clone(), task.cap, steps(&task)));
    }
    for mut task in tasks(0..=9) {
        task.cap = u32::MAX;
        assert_distances(&task, &dijkstra_distances(task.starts.clone(), weighted(&task)));
    }
}

#[test]
fn dijkstra_and_a_star_match_relaxation() {
    for task in simple(tasks(0..=3)).chain(simple(tasks(0..=200))) {
        let (start, estimate) = (task.starts[0], task.estimate());
        let is_goal = |node: &usize| task.goals.contains(node);
        task.assert_replays(plain(dijkstra(start, weighted(&task), is_goal)));
        let heuristic = |&node: &usize| estimate(node).unwrap_or(u32::MAX);
        task.assert_replays(plain(astar(start, weighted(&task), heuristic, is_goal)));
    }
}

#[test]
fn a_star_expands_nothing_that_its_heuristic_rules_out() {
    for task in simple(tasks(1..=9)).filter(|task| task.answer().is_some()) {
        let (estimate, costs) = (task.estimate(), task.costs_from_starts());
        let heuristic = |&node: &usize| estimate(node).unwrap_or(u32::MAX);
        let moves = |node: &usize, next: &mut Successors<usize>| {
            assert!(costs[*node].unwrap() + heuristic(node) <= task.answer().unwrap(), "{task:?}");
            weighted(&task)(node, next);
        };
        astar(task.starts[0], moves, heuristic, |node| task.goals.contains(node));
    }
}

#[test]
fn ida_star_finds_the_first_cheapest_path_and_survives_free_cycles() {
    let search = |task: &Task| {
        let estimate = task.estimate();
        let heuristic = |&node: &usize| estimate(node).unwrap_or(u32::MAX);
        let is_goal = |node: &usize| task.goals.contains(node);
        plain(ida_star(task.starts[0], task.cap, weighted(task), heuristic, is_goal))
    };
    for task in tasks(1..=5).into_iter().filter(|task| task.starts.len() == 1) {
        assert_eq!(search(&task), task.first_path(), "{task:?}");
    }
    simple(tasks(0..=2)).for_each(|task| task.assert_replays(search(&task)));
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
    for (word, distance) in table.iter() {
        let inversions = word.bytes().tuple_combinations().filter(|(a, b)| a > b).count();
        assert_eq!((distance as usize, table.get(word.as_str())), (inversions, Some(distance)));
    }
    assert_eq!(table.get("aaaaaaaa"), None);
}

#[test]
fn a_long_path_needs_no_deep_recursion() {
    let up = |&place: &u32, next: &mut Successors<u32>| next.push(place + 1, 1);
    assert_eq!(dijkstra(0, up, |&place| place == 300_000).unwrap().states.len(), 300_001);
    assert_eq!(
        ida_star(0, 20_000, up, |place| 20_000u32.saturating_sub(*place), |&place| place == 20_000)
            .unwrap()
            .cost,
        20_000
    );
}

#[test]
fn a_pair_of_costs_is_compared_by_its_first_part_first() {
    let roads = [(0, 1, (1, 0)), (0, 2, (0, 50)), (2, 1, (0, 50)), (0, 1, (0, 101))];
    let moves = |&node: &u8, next: &mut Successors<u8, (u32, u64)>| {
        roads.iter().filter(|road| road.0 == node).for_each(|road| next.push(road.1, road.2));
    };
    assert_eq!(
        dijkstra(0, moves, |&node| node == 1),
        Some(WeightedPath { states: vec![0, 2, 1], cost: (0, 100) })
    );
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
