//! Points and grids, and the searches on them against Bellman and Ford's algorithm.

use gridkit::bitboard::RowBoard;
use gridkit::grid::{DistanceMatrix, HeldKarp, MAX_STOPS};
use gridkit::prelude::*;
use itertools::{iproduct, Itertools};
use jury::Random;
use pretty_assertions::assert_eq;

/// Grids of floor (true) and walls, up to the size of a `RowBoard<12>`.
fn for_random_grids(mut test: impl FnMut(&Grid<bool>, &mut Random)) {
    let mut random = Random::with_seed(1);
    for _ in 0..100 {
        let width = if random.chance(10) { 32 } else { random.range(1..=12) };
        let grid = Grid::from_fn(random.range(1..=10), width, false, |_| random.chance(70));
        test(&grid, &mut random);
    }
}

fn floor_cells(grid: &Grid<bool>, most: usize, random: &mut Random) -> Vec<Cell> {
    let cells = random.shuffled(grid.cells().filter(|&cell| grid[cell]));
    cells.into_iter().take(random.range(0..=most)).collect()
}

fn relaxed_distances(grid: &Grid<bool>, starts: &[Cell]) -> Grid<u32> {
    let mut steps = grid.map(|_| UNREACHABLE);
    starts.iter().for_each(|&start| steps[start] = 0);
    loop {
        let before = steps.clone();
        for (point, way) in iproduct!(grid.points_of(true), Direction::ALL) {
            steps[point] = steps[point].min(steps[point.step(way)].saturating_add(1));
        }
        if steps == before {
            return steps;
        }
    }
}

#[test]
fn points_are_vectors() {
    let (mut one, other) = (Point::new(1, 7), Point::new(2, -3));
    assert_eq!((one - other * 2, one.manhattan(other)), (Point::new(-3, 13), 11));
    one += other;
    assert_eq!(one, Point::new(3, 4));
}

#[test]
fn directions_go_clockwise_from_north() {
    let (clock, middle) = (Grid::parse("701\n6.2\n543", b'#').unwrap(), Point::new(1, 1));
    assert_eq!(&middle.surrounding().map(|point| clock[point]), b"01234567");
    assert_eq!(&middle.neighbours().map(|point| clock[point]), b"0246");
    assert_eq!(&Direction::ALL.map(|way| clock[clock.step(clock.cell(middle), way)]), b"0246");
    for (way, next, across) in Direction::ALL.into_iter().circular_tuple_windows() {
        assert_eq!((way.right(), next.left(), way.opposite()), (next, way, across));
    }
    for (way, next) in Direction8::ALL.into_iter().circular_tuple_windows() {
        assert_eq!(way.right(), next);
    }
}

#[test]
fn cells_and_points_come_in_reading_order() {
    let grid = Grid::new(3, 5, (), ());
    assert!(grid.points().eq(iproduct!(0..3, 0..5).map(|(row, column)| Point { row, column })));
    for (cell, point) in grid.cells().zip_eq(grid.points()) {
        assert_eq!((grid.point(cell), grid.cell(point)), (point, cell));
    }
}

#[test]
fn a_grid_comes_from_text_however_it_was_saved() {
    let grid = Grid::parse(" a\nb ", b'#').unwrap();
    assert_eq!(Grid::parse("\u{feff}\r\n a\r\nb \r\n\r\n\x1a", b'#').unwrap(), grid);
    assert_eq!(grid.points_of(b' ').collect_vec(), [Point::new(0, 0), Point::new(1, 1)]);
    for (row, column) in [(-1, 0), (0, 2), (2, 0), (0, i32::MIN)] {
        assert_eq!(grid.get(Point { row, column }), None);
    }
    assert_eq!((grid.row(1), grid.get(Point::new(0, 1))), (&b"b "[..], Some(&b'a')));

    let error = |text| Grid::parse(text, b'#').unwrap_err().to_string();
    assert_eq!(error("\nab\nc\n"), "line 3: expected 2 characters, as in the first row, found 1");
    assert_eq!(error("a墙"), "line 1: expected ASCII text, found another character");
}

#[test]
fn a_grid_of_numbers_is_read_row_by_row() {
    let grid = Grid::read_numbers(&mut Input::from_text("0 1 2\n10 11 12"), 2, 3, "n", 0..=99, -1);
    assert_eq!(grid.unwrap(), Grid::from_fn(2, 3, -1, |at| 10 * at.row + at.column));
}

#[test]
fn a_row_may_begin_with_a_space() {
    let expected = Grid::parse(" #S\n#  \n   ", b'#').unwrap();
    for text in ["3\n #S\n#  \n   \n", "3 \r\n\r\n #S  \r\n#\r\n \r\n"] {
        let mut input = Input::from_text(text);
        input.number("n", 3..=3).unwrap();
        assert_eq!(Grid::read(&mut input, 3, 3, "# S", b'#').unwrap(), expected);
    }
    let error = Input::from_text("\n #x").row(3, "# S").unwrap_err().to_string();
    assert_eq!(error, r##"line 2: expected 3 characters out of "# S", found " #x""##);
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
fn a_distance_matrix_matches_relaxation() {
    for_random_grids(|grid, random| {
        let stops = floor_cells(grid, MAX_STOPS, random);
        let matrix = DistanceMatrix::between(grid, &stops, |floor| floor);
        for (from, &start) in stops.iter().enumerate() {
            let steps = relaxed_distances(grid, &[start]);
            for (to, &end) in stops.iter().enumerate() {
                assert_eq!(matrix.length(from, to), Some(steps[end]).filter(|&s| s != UNREACHABLE));
            }
        }
    });
}

#[test]
fn held_karp_finds_the_best_of_all_orders() {
    let mut paths = HeldKarp::default();
    for_random_grids(|grid, random| {
        let stops = floor_cells(grid, 6, random);
        let matrix = DistanceMatrix::between(grid, &stops, |floor| floor);
        let count = stops.len().saturating_sub(1);
        paths.fill(&matrix, count);
        for (from, set) in iproduct!(0..stops.len(), 0..1u16 << count) {
            let length = |order: Vec<usize>| {
                let path = [from].into_iter().chain(order);
                path.tuple_windows().map(|(from, to)| matrix.length(from, to)).sum::<Option<u32>>()
            };
            let orders = ones(set).permutations(set.count_ones() as usize);
            assert_eq!(paths.length(from, set), orders.filter_map(length).min());
        }
    });
}

#[test]
fn a_row_board_expands_a_layer_at_a_time() {
    for_random_grids(|grid, random| {
        let steps = relaxed_distances(grid, &floor_cells(grid, 2, random));
        let within = |depth| RowBoard::<12>::of(&steps, |steps| steps <= depth);
        let (floor, mut reached) = (RowBoard::of(grid, |floor| floor), within(0));
        for depth in 0..50 {
            assert_eq!(reached.expand(&floor), steps.points_of(depth + 1).next().is_some());
            assert_eq!(reached, within(depth + 1));
        }
    });
}

#[test]
fn a_row_board_takes_points_in_and_out_and_steps_each_way() {
    for_random_grids(|grid, random| {
        let mut floor = RowBoard::<12>::of(grid, |floor| floor);
        for (cell, way) in iproduct!(floor_cells(grid, 5, random), Direction::ALL) {
            let (from, to) = (grid.point(cell), grid.point(cell).step(way));
            let mut reached = RowBoard::EMPTY;
            reached.insert(from);
            floor.remove(from);
            assert!(!floor.contains(from));
            floor.insert(from);
            reached.expand(&floor);
            assert_eq!(reached.contains(to), grid[to]);
        }
    });
}
