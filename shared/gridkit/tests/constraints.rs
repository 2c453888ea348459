//! A broken constraint is a panic that names it, and a large value is no reason for a wrong one.

use std::panic::{catch_unwind, AssertUnwindSafe};

use gridkit::bitboard::{Bitboard, RowBoard, Square, WideBoard};
use gridkit::graph::Edge;
use gridkit::grid::{DistanceMatrix, HeldKarp};
use gridkit::pack::{Field, MixedRadix};
use gridkit::permutation::{factorial, is_permutation, rank, unrank};
use gridkit::prelude::*;
use gridkit::puzzles::multiples::{DigitRules, Multiples};
use gridkit::puzzles::tiles::{LargePile, SmallPile};
use gridkit::search::{Bidirectional, GoalTable, Path};
use gridkit::store::{Costs, HashedTable, NoStore, Visited};

#[track_caller]
fn assert_panics<T>(complaint: &str, action: impl FnOnce() -> T) {
    let Err(panic) = catch_unwind(AssertUnwindSafe(action)) else { panic!("it did not panic") };
    let message = panic.downcast_ref::<String>().map(String::as_str);
    let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap();
    assert!(message.contains(complaint), "{message:?} lacks {complaint:?}");
}

/// From 0 to 3 it is 10. The edge of `u32::MAX` would wrap round to 4.
const ROADS: [Edge; 4] = [
    Edge { from: 0, to: 1, length: 5 },
    Edge { from: 1, to: 3, length: u32::MAX },
    Edge { from: 0, to: 2, length: 6 },
    Edge { from: 2, to: 3, length: 4 },
];

fn reusable_dijkstra(roads: &[Edge], goal: u32) -> Option<u32> {
    let leaving = |city| roads.iter().filter(move |road| road.from == city);
    Dijkstra::new(DenseTable::<u32>::new(9)).distance(
        [0],
        |city, next| leaving(city).for_each(|road| next.push(road.to, road.length)),
        |city| city == goal,
    )
}

fn one_call_dijkstra(roads: &[Edge], goal: u32) -> Option<u32> {
    let leaving = |city| roads.iter().filter(move |road| road.from == city);
    let moves = |&city: &u32, next: &mut Successors<u32>| {
        leaving(city).for_each(|road| next.push(road.to, road.length))
    };
    dijkstra(0, moves, |&city| city == goal).map(|path| path.cost)
}

#[test]
fn a_cost_that_does_not_fit_is_never_a_wrong_answer() {
    for search in [reusable_dijkstra, one_call_dijkstra] {
        assert_eq!([search(&ROADS, 3), search(&ROADS, 8)], [Some(10), None]);
        assert_panics("does not fit", || search(&ROADS[..2], 3));
    }
    assert_panics("negative", || dijkstra(0, |_, next| next.push(1, -1), |&node| node == 1));
}

#[test]
fn a_path_needs_a_move_for_each_step() {
    let path = Path { states: vec![1, 2, 4], cost: 2 };
    assert_eq!(path.moves(1..=2, |at, step| Some(at + step)), [1, 2]);
    assert_panics("no move", || path.moves([1], |at, step| Some(at + step)));
}

#[test]
fn a_goal_table_without_a_radius_does_not_wrap() {
    let table = GoalTable::new(HashedTable::new(0), u32::MAX, [0u32], |_, before| before.push(1));
    assert_eq!([table.lower_bound(1), table.lower_bound(2)], [1, u32::MAX]);
    assert_eq!([true, false].map(|is_odd| table.lower_bound_with_parity(2, is_odd)), [u32::MAX; 2]);
}

#[test]
fn searches_refuse_the_wrong_store() {
    let mut forgetful = Bidirectional::new(NoStore, NoStore);
    assert_panics("remember", || forgetful.distance([0], [1], |_, _| {}, |_, _| {}));
    if cfg!(debug_assertions) {
        let mut used = DenseTable::<u8>::new(9);
        used.lower(4u32, 1);
        assert_panics("must be empty", || Bfs::<u32, _>::new(used));
    }
}

#[test]
fn ranks_and_permutations_keep_to_their_sizes() {
    assert_panics("13!", || rank::<16>(std::array::from_fn(|place| 15 - place as u8)));
    assert_panics("13!", || factorial(13));
    assert_panics("below N!", || unrank::<3>(6));
    assert_panics("fewer than 64", || is_permutation([0; 64]));
    if cfg!(debug_assertions) {
        assert_panics("permutation", || rank([1, 2, 3]));
    }
}

#[test]
fn packed_parts_must_fit() {
    assert_eq!(Field::first(32).then(32).get(u64::MAX), u32::MAX);
    assert_panics("within a u64", || Field::first(32).then(32).then(1));
    assert_panics("1 to 32 bits", || Field::first(33));
    assert_panics("does not fit", || Field::first(2).with(0, 4));
    assert_panics("must fit", || MixedRadix::new([usize::MAX, 2]));
    assert_panics("below its base", || MixedRadix::new([2, 3]).pack([0, 3]));
    assert_panics("must fit", || DenseSet::new([usize::MAX, 2]));
    for point in [Point::new(0, 3), Point::new(2, 0), Point::new(1, -1)] {
        assert_panics("out of range", || DenseSet::new([2, 3]).contains(point));
    }
    assert_panics("out of range", || DenseSet::new(6).contains(Point::new(0, 0)));
    assert_panics("too many digits", || MixedRadix::new([2, 3]).unpack(6));
}

#[test]
fn a_grid_ends_at_its_border() {
    let grid = Grid::new(2, 3, b'.', b'#');
    assert_eq!([grid[Point::new(-1, -1)], grid[Point::new(2, 3)]], *b"##");
    for (row, column) in [(0, 4), (0, -2), (3, 0), (-2, 0), (i32::MAX, 0), (0, i32::MIN)] {
        assert_panics("beyond", || grid.cell(Point { row, column }));
    }
    assert_panics("no such row", || grid.row(2).len());
    assert_panics("not of this grid", || grid.point(Cell::from_index(20)));
    assert_panics("differ from the border", || grid.find_all(b'#').count());
    assert_panics("border must not be open", || grid.distances([], |_| true));
    assert_panics("border must not be open", || DistanceMatrix::between(&grid, &[], |_| true));
    let matrix = |stops: &[Cell]| DistanceMatrix::between(&grid, stops, |mark| mark == b'.');
    let stops = [Cell::from_index(6); 17];
    assert_panics("stops must be open", || matrix(&[Cell::default()]));
    assert_panics("too many stops", || matrix(&stops));
    assert_panics("too many stops", || HeldKarp::default().fill(&matrix(&[]), 17));
    assert_panics("2^31", || Grid::new(1 << 16, 1 << 16, (), ()));
}

#[test]
fn bitboards_keep_to_their_sizes() {
    assert_panics("8 x 8", || Bitboard::of(&Grid::new(2, 9, true, false), |it| it));
    assert_panics("8 x 8", || Bitboard::rectangle(9, 1));
    assert_panics("8 x 8", || Bitboard::EMPTY.row(8));
    assert_panics("8 x 8", || Square::at(Point::new(0, 8)));
    assert_panics("32 columns", || RowBoard::<3>::EMPTY.clone().insert(Point::new(0, 32)));
    assert_panics("beyond the frame", || WideBoard::new(2, 2).contains(Point::new(0, 64)));
    assert_panics("each column", || WideBoard::new(1, 2).set_row(0, b"abc", |_| true));
    assert_panics("differ in size", || WideBoard::new(2, 2).intersection(&WideBoard::new(2, 3)));
}

#[test]
fn puzzles_keep_to_their_rules() {
    let rules = DigitRules { base: 2, digits: 0b11, max_length: 9 };
    assert_panics("out of range", || Multiples::new(5).least(6, rules).is_some());
    assert_panics("its digits", || {
        Multiples::new(5).least(3, DigitRules { digits: 0b101, ..rules }).is_some()
    });
    assert_panics("2^28", || Multiples::new(1 << 28));
    assert_panics("8 x 8", || SmallPile::read(&mut Input::from_text(""), 9, 1, 1..=3));
    let pile = LargePile::read(&mut Input::from_text("12"), 1, 2).unwrap();
    assert_panics("no tile", || pile.group_at(Point::new(1, 0)));
    assert_panics("1 to 7", || pile.of_colour(0, 0));
}
