//! What stores keep and forget, and the order of a queue.

use gridkit::prelude::*;
use gridkit::search::Buckets;
use gridkit::store::{Costs, HashedTable, Visited};
use itertools::{iproduct, Itertools};
use jury::Random;

#[test]
fn a_capped_table_forgets_only_when_full() {
    let mut table = HashedTable::capped(7);
    for state in 0..35 {
        assert!(table.visit(state, 0));
        assert!((0..=state).filter(|&old| table.contains(old)).eq(state / 7 * 7..=state));
    }
}

#[test]
fn a_forgotten_state_takes_any_cost() {
    let mut table = HashedTable::capped(2);
    assert!(table.lower('a', 1));
    assert!(!table.lower('a', 5));
    assert!(table.lower('b', 1));
    assert!(table.lower('a', 5));
    assert_eq!((table.get('a'), table.get('b')), (Some(5), None));
}

#[test]
fn a_memo_computes_once_and_a_capped_one_forgets() {
    let mut memo = Memo::capped(2);
    assert_eq!(memo.get_or_compute("a", |memo| memo.get_or_compute("b", |_| 1) + 1), 2);
    assert_eq!(memo.get_or_compute("b", |_| unreachable!()), 1);
    memo.insert("c", 3);
    assert_eq!([memo.get(&"a"), memo.get(&"c")], [None, Some(3)]);
    memo.clear();
    assert_eq!(memo.get(&"c"), None);
}

#[test]
fn buckets_give_a_least_priority_however_far_apart_they_are() {
    let (mut random, mut queue) = (Random::with_seed(1), Buckets::default());
    for (spread, first) in iproduct!([1, 70, 16_384, 40_000, 1 << 30], [0, (1 << 32) - 20_000]) {
        let mut waiting: Vec<u64> = Vec::new();
        for _ in 0..3000 {
            if random.chance(52) {
                let offset = random.range(0..=spread);
                let priority = first + random.pick(&[0, spread, offset, offset]);
                queue.push(priority, priority);
                waiting.push(priority);
            } else {
                let least = waiting.iter().position_min().map(|place| waiting.swap_remove(place));
                assert_eq!(queue.pop(), least);
            }
        }
        queue.clear();
    }
}

#[test]
fn each_tuple_has_a_place_of_its_own() {
    let mut set = DenseSet::new([3, 2, 5, 4, 2]);
    let states = iproduct!(0..3u8, Grid::new(2, 5, (), ()).points(), Direction::ALL, [false, true]);
    assert!(states.clone().all(|state| set.visit(state, 0)));
    assert!(states.clone().all(|state| !set.visit(state, 0)));
}

#[test]
fn dijkstra_forgets_a_short_run_and_a_long_one() {
    let mut search = Dijkstra::new(DenseTable::<u32>::new(1 << 20));
    for goal in [9, 9, 9000, 9000] {
        assert_eq!(
            search.distance([0], |at, next| next.push(at + 1, 1), |at| at == goal),
            Some(goal)
        );
    }
}
