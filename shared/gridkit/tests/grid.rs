//! Grids, floods, tours and row bitboards against plain computations on points.

use gridkit::bitboard::RowBoard;
use gridkit::grid::{Cell, Direction, Grid, Legs, Point, Tours, MAX_STOPS, UNREACHABLE};
use gridkit::io::Input;
use gridkit::pack::ones;
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Grids of floor (true) and walls, up to the size of a `RowBoard<12>`.
fn for_random_grids(mut test: impl FnMut(&Grid<bool>, &mut ChaCha8Rng)) {
    for seed in 0..100 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let width = if seed % 10 == 0 { 32 } else { random.random_range(1..=12) };
        let mut grid = Grid::new(random.random_range(1..=10), width, true, false);
        grid.cells().for_each(|cell| grid[cell] = random.random_bool(0.7));
        test(&grid, &mut random);
    }
}

fn floor_cells(grid: &Grid<bool>, most: usize, random: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut cells = grid.cells().filter(|&cell| grid[cell]).collect_vec();
    cells.shuffle(random);
    cells.truncate(random.random_range(0..=most));
    cells
}

/// Bellman and Ford's method.
fn relaxed_distances(grid: &Grid<bool>, starts: &[Cell]) -> Grid<u32> {
    let mut steps = grid.map(|_| UNREACHABLE);
    starts.iter().for_each(|&start| steps[start] = 0);
    loop {
        let before = steps.clone();
        for (cell, way) in iproduct!(grid.cells().filter(|&cell| grid[cell]), Direction::ALL) {
            let through = steps[grid.cell(grid.point(cell).step(way))].saturating_add(1);
            steps[cell] = steps[cell].min(through);
        }
        if steps == before {
            return steps;
        }
    }
}

#[test]
fn cells_and_points_move_alike() {
    let grid = Grid::new(3, 5, (), ());
    let points = iproduct!(0..3, 0..5).map(|(row, column)| Point { row, column });
    for (cell, point) in grid.cells().zip_eq(points) {
        assert_eq!((grid.point(cell), grid.cell(point)), (point, cell));
        assert_eq!(
            point.manhattan(Point { row: 2, column: 0 }) as i32,
            2 - point.row + point.column
        );
        for way in Direction::ALL {
            assert_eq!(grid.point(grid.step(cell, way)), point.step(way));
            assert_eq!(point.step(way).step(way.opposite()), point);
            assert_eq!((way.right().right(), way.right().left()), (way.opposite(), way));
        }
        let ring = Direction::ALL.map(|way| [point.step(way), point.step(way).step(way.right())]);
        assert_eq!(grid.surrounding(cell).map(|cell| grid.point(cell)), ring.concat()[..]);
    }
}

#[test]
fn marks_are_found_in_reading_order() {
    for_random_grids(|floor, _| {
        let row = |row| floor.row(row).iter().map(|&is_floor| if is_floor { '.' } else { 'x' });
        let mut input =
            Input::from_text(&(0..floor.height()).map(|at| row(at).join("")).join("\n"));
        let grid = Grid::read(&mut input, floor.height(), floor.width(), ".x", b'#').unwrap();
        let marks = floor.cells().filter(|&cell| !floor[cell]).collect_vec();
        assert_eq!(grid.find_all(b'x').collect_vec(), marks);
        assert_eq!(grid.find_exactly::<2>(b'x', &input).ok(), marks.try_into().ok());
    });
}

#[test]
fn distances_match_relaxation() {
    for_random_grids(|grid, random| {
        let starts = floor_cells(grid, 3, random);
        let walls = grid.cells().filter(|&cell| !grid[cell]);
        let untidy_starts = starts.repeat(2).into_iter().chain(walls);
        assert_eq!(grid.distances(untidy_starts, |floor| floor), relaxed_distances(grid, &starts));
    });
}

#[test]
fn regions_hold_the_cells_that_reach_each_other() {
    for_random_grids(|grid, _| {
        let (mut labels, mut count) = (grid.map(|_| None), 0);
        while let Some(first) = grid.cells().find(|&cell| grid[cell] && labels[cell].is_none()) {
            let steps = relaxed_distances(grid, &[first]);
            let region = grid.cells().filter(|&cell| steps[cell] != UNREACHABLE);
            region.for_each(|cell| labels[cell] = Some(count));
            count += 1;
        }
        let regions = grid.regions(|floor| floor);
        assert_eq!((regions.labels, regions.count), (labels, count));
    });
}

#[test]
fn legs_match_relaxation() {
    for_random_grids(|grid, random| {
        let stops = floor_cells(grid, MAX_STOPS, random);
        let legs = Legs::between(grid, &stops, |floor| floor);
        for (from, &start) in stops.iter().enumerate() {
            let steps = relaxed_distances(grid, &[start]);
            for (to, &end) in stops.iter().enumerate() {
                assert_eq!(legs.length(from, to), Some(steps[end]).filter(|&s| s != UNREACHABLE));
            }
        }
    });
}

#[test]
fn tours_match_the_best_of_all_orders() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut tours = Tours::default();
    for (count, end, _) in iproduct!(0..=5, [None, Some(6)], 0..4) {
        let legs = Legs::from_fn(7, |_, _| match random.random_bool(0.2) {
            true => UNREACHABLE,
            false => random.random_range(0..50),
        });
        tours.plan(&legs, count, end);
        for (from, calls) in iproduct!(0..7, 0..1u16 << count) {
            let length = |order: Vec<usize>| {
                let stops = [from].into_iter().chain(order).chain(end);
                stops.tuple_windows().map(|(from, to)| legs.length(from, to)).sum::<Option<u32>>()
            };
            let orders = ones(calls).permutations(calls.count_ones() as usize);
            assert_eq!(tours.length(from, calls), orders.filter_map(length).min());
        }
    }
}

#[test]
fn a_row_board_spreads_a_layer_at_a_time() {
    for_random_grids(|grid, random| {
        let starts = floor_cells(grid, 2, random);
        let steps = relaxed_distances(grid, &starts);
        let (floor, mut reached) = (RowBoard::<12>::of(grid, |floor| floor), RowBoard::EMPTY);
        starts.iter().for_each(|&start| reached.insert(grid.point(start)));
        for depth in 0.. {
            assert_eq!(reached, RowBoard::of(&steps, |steps| steps <= depth));
            let has_next_layer = grid.cells().any(|cell| steps[cell] == depth + 1);
            assert_eq!(reached.spread(&floor), has_next_layer);
            if !has_next_layer {
                break;
            }
        }
    });
}

#[test]
fn a_row_board_admits_each_mover_from_its_own_side() {
    for_random_grids(|grid, random| {
        let mut floor = RowBoard::<12>::of(grid, |floor| floor);
        for (cell, way) in iproduct!(floor_cells(grid, 5, random), Direction::ALL) {
            let (from, to) = (grid.point(cell), grid.point(cell).step(way));
            let (mut movers, mut reached) = ([RowBoard::EMPTY; 4], RowBoard::EMPTY);
            movers[way as usize].insert(from);
            floor.remove(from);
            assert!(!floor.contains(from));
            floor.insert(from);
            let has_moved = reached.admit([0, 1, 2, 3].map(|way| &movers[way]), &floor);
            assert_eq!([has_moved, reached.contains(to)], [grid[grid.cell(to)]; 2]);
        }
    });
}
