//! Every search against a naive twin. Each is made once for all graphs, which also tests its reuse.

mod one_call;
mod task;

use gridkit::search::{AStar, Bfs, Bidirectional, Dijkstra, Heap, IdaStar, Steps, WeightedSteps};
use gridkit::store::{
    Costs, DenseSet, DenseTable, HashedSet, HashedTable, NoStore, SparseTable, Visited,
};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use task::{tasks, Task, MOST_NODES};

/// A store this large is emptied state by state, and one of `MOST_NODES` all at once.
const ROOMY: usize = 1 << 16;

#[test]
fn the_tasks_cover_the_corner_cases() {
    let tasks = tasks(1..=1);
    let count = |has: fn(&Task) -> bool| tasks.iter().filter(|task| has(task)).count();
    assert!(count(|task| task.answer() == Some(0)) > 100);
    assert!(count(|task| task.answer().is_none()) > 100);
    assert!(count(|task| task.answer() == Some(task.cap) && task.cap > 0) > 100);
    assert!(count(|task| task.answer() > Some(1) && task.starts.len() > 1) > 30);
}

fn check_breadth_first<V: Visited<usize>>(store: fn() -> V) {
    let (mut bfs, mut both) = (Bfs::new(store()), Bidirectional::new(store(), store()));
    for task in tasks(1..=1) {
        let (starts, goals) = (|| task.starts.clone(), || task.goals.clone());
        bfs.within(task.cap);
        let distance = bfs.distance(starts(), |node, next| task.steps(node, next), task.is_goal());
        assert_eq!(distance, task.answer(), "{task:?}");
        let path = bfs.path(starts(), |node, next| task.steps(node, next), task.is_goal());
        assert_eq!(path, task.first_path(), "{task:?}");

        let distance = both.within(task.cap).distance(
            starts(),
            goals(),
            |node, next| task.steps(node, next),
            |node, next| task.steps_back(node, next),
        );
        assert_eq!(distance, task.answer(), "{task:?}");
        task.assert_replays(both.path(
            starts(),
            goals(),
            |node, next| task.steps(node, next),
            |node, next| task.steps_back(node, next),
        ));
    }
}

#[test]
fn breadth_first_searches_match_relaxation() {
    check_breadth_first(|| DenseSet::new(MOST_NODES));
    check_breadth_first(|| DenseSet::new(ROOMY));
    check_breadth_first(|| DenseTable::<u8>::new(MOST_NODES));
    check_breadth_first(|| DenseTable::<u16>::new(ROOMY));
    check_breadth_first(|| SparseTable::<u16>::new(ROOMY));
    check_breadth_first(|| HashedSet::new(0));
    check_breadth_first(|| HashedTable::new(0));
}

#[test]
fn bfs_leaves_its_distances_and_layers_behind() {
    let (mut dense, mut hashed) =
        (Bfs::new(DenseTable::<u8>::new(ROOMY)), Bfs::new(HashedTable::new(0)));
    for task in tasks(1..=1) {
        let (starts, expected) = (|| task.starts.clone(), task.costs_from_starts());
        task.assert_table(
            hashed.within(task.cap).explore(starts(), |node, next| task.steps(node, next)),
        );
        task.assert_table(dense.within(task.cap).explore(starts(), |node, next| {
            assert_eq!(Some(next.depth() - 1), expected[node]);
            task.steps(node, next);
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
fn dijkstra_matches_relaxation() {
    let mut buckets = Dijkstra::new(DenseTable::<u16>::new(MOST_NODES));
    let mut heap = Dijkstra::with_queue(HashedTable::new(0), Heap::default());
    for task in tasks(0..=3).into_iter().chain(tasks(0..=200)) {
        let (starts, is_goal) = (|| task.starts.clone(), task.is_goal());
        let (expected, mut expanded) = (task.costs_from_starts(), Vec::new());
        task.assert_table(buckets.within(task.cap).explore(starts(), |node, next| {
            assert_eq!(Some(next.cost()), expected[node]);
            expanded.push(node);
            task.weighted(node, next);
        }));
        assert!(expanded.iter().all_unique());
        let distance = buckets.distance(starts(), |node, next| task.weighted(node, next), &is_goal);
        assert_eq!(distance, task.answer(), "{task:?}");
        task.assert_replays(buckets.path(
            starts(),
            |node, next| task.weighted(node, next),
            &is_goal,
        ));
        heap.within(task.cap);
        task.assert_replays(heap.path(starts(), |node, next| task.weighted(node, next), &is_goal));
    }
}

#[test]
fn a_star_matches_relaxation() {
    let mut buckets = AStar::new(HashedTable::new(0));
    let mut heap = AStar::with_queue(DenseTable::<u32>::new(MOST_NODES), Heap::default());
    for task in tasks(0..=3).into_iter().chain(tasks(0..=200)) {
        let (starts, estimate, is_goal) = (|| task.starts.clone(), task.estimate(), task.is_goal());
        buckets.within(task.cap);
        heap.within(task.cap);
        let distance =
            heap.distance(starts(), |node, next| task.weighted(node, next), &estimate, &is_goal);
        assert_eq!(distance, task.answer(), "{task:?}");
        let path =
            buckets.path(starts(), |node, next| task.weighted(node, next), &estimate, &is_goal);
        task.assert_replays(path);
    }
}

#[test]
fn a_star_expands_nothing_that_its_estimate_rules_out() {
    let mut search = AStar::new(DenseTable::<u16>::new(MOST_NODES));
    for task in tasks(0..=3) {
        let (estimate, most) = (task.estimate(), task.answer().unwrap_or(task.cap));
        search.within(task.cap).distance(
            task.starts.clone(),
            |node, next| {
                assert!(estimate(node).is_some_and(|rest| next.cost() + rest <= most), "{task:?}");
                task.weighted(node, next);
            },
            &estimate,
            task.is_goal(),
        );
    }
}

fn check_ida_star(store: impl Costs<usize>) {
    let mut search = IdaStar::new(store, 0);
    for task in tasks(1..=1).into_iter().chain(tasks(2..=5)) {
        let (starts, estimate, is_goal) = (|| task.starts.clone(), task.estimate(), task.is_goal());
        search.within(task.cap);
        let path =
            search.path(starts(), |node, next| task.weighted(node, next), &estimate, &is_goal);
        assert_eq!(path, task.first_path(), "{task:?}");
        let distance = search.distance(
            starts(),
            |node, next| {
                for edge in task.leaving(node) {
                    if next.affords(edge.cost) {
                        next.push(edge.to, edge.cost);
                    }
                }
            },
            &estimate,
            &is_goal,
        );
        assert_eq!(distance, task.answer(), "{task:?}");
    }
}

#[test]
fn ida_star_matches_relaxation() {
    check_ida_star(NoStore);
    check_ida_star(HashedTable::new(0));
    check_ida_star(DenseTable::<u8>::new(MOST_NODES));
    check_ida_star(SparseTable::<u8>::new(ROOMY));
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
