//! Every search against plain relaxation. Most serve all graphs, which also tests their reuse.

mod case;
mod one_call;
mod store;

use case::{cases, uncapped, Case, MOST_NODES};
use gridkit::prelude::*;
use gridkit::search::{AStar, Bidirectional, GoalTable, IdaStar, NextLayer};
use gridkit::store::{Costs, HashedSet, HashedTable, NoStore, Visited};
use itertools::Itertools;
use pretty_assertions::assert_eq;

/// A store this large is emptied state by state, and one of `MOST_NODES` all at once.
const ROOMY: usize = 1 << 16;

#[test]
fn the_graphs_cover_the_corner_cases() {
    let cases = cases(1..=1);
    let count = |has: fn(&Case) -> bool| cases.iter().filter(|case| has(case)).count();
    assert!(count(|case| case.answer() == Some(0)) > 100);
    assert!(count(|case| case.answer().is_none()) > 100);
    assert!(count(|case| case.answer() == Some(case.cap) && case.cap > 0) > 100);
    assert!(count(|case| case.answer() > Some(1) && case.starts.len() > 1) > 30);
}

fn check_breadth_first<V: Visited<usize>>(store: fn() -> V) {
    let (mut bfs, mut both) = (Bfs::new(store()), Bidirectional::new(store(), store()));
    for case in cases(1..=1) {
        let (starts, goals) = (|| case.starts.clone(), || case.goals.clone());
        let steps = |node, next: &mut NextLayer<_, V>| case.steps(node, next);
        let steps_back = |node, next: &mut NextLayer<_, V>| case.steps_back(node, next);
        bfs.within(case.cap);
        assert_eq!(bfs.distance(starts(), steps, case.is_goal()), case.answer(), "{case:?}");
        assert_eq!(bfs.path(starts(), steps, case.is_goal()), case.first_path(), "{case:?}");

        let distance = both.distance(starts(), goals(), steps, steps_back);
        let path = both.path(starts(), goals(), steps, steps_back);
        assert_eq!(distance, path.as_ref().map(|path| path.cost), "{case:?}");
        Case { cap: u32::MAX, ..case }.assert_replays(path);
    }
}

#[test]
fn breadth_first_searches_match_relaxation() {
    check_breadth_first(|| DenseSet::new(MOST_NODES));
    check_breadth_first(|| DenseSet::new(ROOMY));
    check_breadth_first(|| DenseTable::<u8>::new(MOST_NODES));
    check_breadth_first(|| DenseTable::<u16>::new(ROOMY));
    check_breadth_first(|| HashedSet::new(0));
    check_breadth_first(|| HashedTable::new(0));
}

#[test]
fn bfs_leaves_its_distances_and_layers_behind() {
    let (mut dense, mut hashed) =
        (Bfs::new(DenseTable::<u8>::new(ROOMY)), Bfs::new(HashedTable::new(0)));
    for case in cases(1..=1) {
        let (starts, expected) = (|| case.starts.clone(), case.costs_from_starts());
        case.assert_table(
            hashed.within(case.cap).explore(starts(), |node, next| case.steps(node, next)),
        );
        case.assert_table(dense.within(case.cap).explore(starts(), |node, next| {
            assert_eq!(Some(next.depth() - 1), expected[node]);
            case.steps(node, next);
        }));
        let in_order = expected.iter().flatten().copied().sorted().collect_vec();
        assert_eq!(
            dense.reached().iter().filter_map(|&node| expected[node]).collect_vec(),
            in_order
        );
        assert_eq!(dense.depth(), in_order.last().copied().unwrap_or(0));
    }
}

#[test]
fn bfs_walks_a_tree_without_a_store() {
    let path = Bfs::new(NoStore).within(20).path(
        [1u32],
        |node, next| [2 * node, 2 * node + 1].into_iter().for_each(|child| next.push(child)),
        |node| node == 5000,
    );
    assert_eq!(path.unwrap().states, (0..=12).rev().map(|shift| 5000 >> shift).collect_vec());
}

#[test]
fn a_goal_table_knows_what_is_near_and_bounds_the_rest() {
    for case in cases(1..=1) {
        let (store, radius) = (DenseTable::<u8>::new(MOST_NODES), case.cap);
        let table = GoalTable::new(store, radius, case.goals.clone(), |node, before| {
            case.steps_back(node, before)
        });
        for (node, distance) in case.costs_to_goals().into_iter().enumerate() {
            assert_eq!(table.get(node), distance.filter(|&distance| distance <= radius));
            let distance = distance.unwrap_or(u32::MAX);
            let least = distance.min(radius + 1);
            assert_eq!(table.lower_bound(node), least);
            let least_of_parity = least + (least ^ distance) % 2;
            assert_eq!(table.lower_bound_with_parity(node, distance % 2 == 1), least_of_parity);
        }
    }
}

#[test]
fn dijkstra_matches_relaxation_and_expands_a_state_once() {
    let mut dense = Dijkstra::new(DenseTable::<u16>::new(MOST_NODES));
    let mut hashed = Dijkstra::new(HashedTable::new(0));
    for case in uncapped(0..=3).chain(uncapped(0..=200)) {
        let (starts, is_goal, mut expanded) = (|| case.starts.clone(), case.is_goal(), Vec::new());
        case.assert_table(dense.explore(starts(), |node, next| {
            expanded.push(node);
            case.weighted(node, next);
        }));
        assert!(expanded.iter().all_unique());
        let distance = dense.distance(starts(), |node, next| case.weighted(node, next), &is_goal);
        assert_eq!(distance, case.answer(), "{case:?}");
        case.assert_replays(hashed.path(
            starts(),
            |node, next| case.weighted(node, next),
            &is_goal,
        ));
    }
}

#[test]
fn a_star_matches_relaxation_and_follows_its_heuristic() {
    let mut hashed = AStar::new(HashedTable::new(0));
    let mut dense = AStar::new(DenseTable::<u32>::new(ROOMY));
    for case in uncapped(0..=3).chain(uncapped(0..=30_000)) {
        let (starts, bound, is_goal) = (|| case.starts.clone(), case.heuristic(), case.is_goal());
        let path = hashed.path(starts(), |node, next| case.weighted(node, next), &bound, &is_goal);
        case.assert_replays(path);
        let (costs, most) = (case.costs_from_starts(), case.answer().unwrap_or(u32::MAX));
        let distance = dense.distance(
            starts(),
            |node, next| {
                assert!(costs[node].unwrap() + bound(node).unwrap() <= most, "{case:?}");
                case.weighted(node, next);
            },
            &bound,
            &is_goal,
        );
        assert_eq!(distance, case.answer(), "{case:?}");
    }
}

fn check_ida_star<C: Costs<usize>>(store: fn() -> C) {
    for case in cases(1..=1).into_iter().chain(cases(2..=5)) {
        let (starts, bound, is_goal) = (|| case.starts.clone(), case.heuristic(), case.is_goal());
        let mut ida = IdaStar::new(store(), case.cap);
        let path = ida.path(starts(), |node, next| case.weighted(node, next), &bound, &is_goal);
        assert_eq!(path, case.first_path(), "{case:?}");
        let cost = ida.distance(starts(), |node, next| case.weighted(node, next), &bound, &is_goal);
        assert_eq!(cost, case.answer(), "{case:?}");
    }
}

#[test]
fn ida_star_matches_relaxation() {
    check_ida_star(|| NoStore);
    check_ida_star(|| HashedTable::new(0));
    check_ida_star(|| DenseTable::<u8>::new(MOST_NODES));
}

#[test]
fn ida_star_needs_no_cap_where_every_path_ends() {
    let mut rounds = 0;
    let distance = IdaStar::new(NoStore, u32::MAX).distance(
        [0_usize],
        |node, next| {
            rounds += u32::from(node == 0);
            assert!(rounds <= 4, "there are only the bounds 0 to 3");
            if node < 3 {
                next.push(node + 1, 1);
            }
        },
        |_| Some(0),
        |_| false,
    );
    assert_eq!(distance, None);
}
