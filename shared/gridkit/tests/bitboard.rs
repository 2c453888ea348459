//! One-word bitboards against sets of points.

use std::collections::BTreeSet;

use gridkit::bitboard::{Bitboard, Square};
use gridkit::grid::{Direction, Grid, Point};
use gridkit::pack::Dense;
use itertools::iproduct;
use pretty_assertions::assert_eq;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Rows and columns. Their order is reading order.
type Twin = BTreeSet<(i32, i32)>;

fn twin(board: Bitboard) -> Twin {
    iproduct!(0..8, 0..8).filter(|(row, column)| board.0 >> (8 * row + column) & 1 == 1).collect()
}

/// Pairs of sets, from empty to full.
fn pairs() -> impl Iterator<Item = [Bitboard; 2]> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut any = move || {
        let eighths = random.random_range(0..=8);
        Bitboard((0..64).map(|bit| u64::from(random.random_ratio(eighths, 8)) << bit).sum())
    };
    (0..300).map(move |_| [any(), any()])
}

/// The points of the board that are within one step, or with `corners` one king's move, of `from`.
fn near(from: &Twin, corners: bool) -> Twin {
    let is_near = |(rows, columns): &(i32, i32)| corners || rows * columns == 0;
    let points = iproduct!(from, iproduct!(-1..=1, -1..=1).filter(is_near));
    &points.map(|(at, by)| (at.0 + by.0, at.1 + by.1)).collect() & &twin(Bitboard(u64::MAX))
}

#[test]
fn squares_know_their_place() {
    let mut table = [0; 64];
    for (index, (row, column)) in iproduct!(0..8, 0..8).enumerate() {
        let (square, point) =
            (Square::new(row, column), Point { row: row as i32, column: column as i32 });
        assert_eq!((square.row(), square.column(), square.index()), (row, column, index));
        assert_eq!([Square::at(point), Square::from_index(index)], [square; 2]);
        assert_eq!(twin(square.alone()), Twin::from([(point.row, point.column)]));
        assert_eq!(
            square.manhattan(Square::new(2, 5)),
            point.manhattan(Point { row: 2, column: 5 })
        );
        table[square] = index;
        assert_eq!([table[square], table[index]], [index; 2]);
    }
}

#[test]
fn rectangles_and_grids_fill_the_top_left() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (height, width) in iproduct!(1..=8, 1..=8) {
        let all: Twin = iproduct!(0..height as i32, 0..width as i32).collect();
        assert_eq!(twin(Bitboard::rectangle(height, width)), all);
        let grid = Grid::new(height, width, false, true).map(|border| border || random.random());
        let is_picked = |&(row, column): &(i32, i32)| grid[grid.cell(Point { row, column })];
        assert_eq!(
            twin(Bitboard::of(&grid, |picked| picked)),
            all.into_iter().filter(is_picked).collect()
        );
    }
}

#[test]
fn operators_are_those_of_sets() {
    for [one, other] in pairs() {
        let (left, right) = (&twin(one), &twin(other));
        let mut assigned = [one; 3];
        assigned[0] |= other;
        assigned[1] &= other;
        assigned[2] -= other;
        assert_eq!(assigned, [one | other, one & other, one - other]);
        assert_eq!(assigned.map(twin), [left | right, left & right, left - right]);
        assert_eq!(one.meets(other), !left.is_disjoint(right));
    }
}

#[test]
fn members_come_in_reading_order() {
    for [board, _] in pairs() {
        let points = twin(board);
        let listed = board.squares().map(|square| (square.row() as i32, square.column() as i32));
        assert!(listed.eq(points.iter().copied()), "{board:?}");
        assert_eq!((board.count() as usize, board.is_empty()), (points.len(), points.is_empty()));
        assert_eq!(twin(board.first()), points.iter().copied().take(1).collect());
        for (row, column) in iproduct!(0..8, 0..8) {
            let square = Square::at(Point { row, column });
            assert_eq!(board.contains(square), points.contains(&(row, column)));
        }
    }
}

#[test]
fn rows_are_read_and_turned_into_columns() {
    for [board, _] in pairs() {
        let points = twin(board);
        for row in 0..8 {
            let bits: u8 = points.range((row, 0)..(row, 8)).map(|(_, column)| 1 << column).sum();
            assert_eq!(board.row(row as usize), bits);
            assert_eq!(board.rows() >> row & 1 == 1, bits != 0);
        }
        let mirrored = points.iter().map(|&(row, column)| (column, row));
        assert_eq!(twin(board.transposed()), mirrored.collect());
    }
}

#[test]
fn steps_do_not_wrap_round_the_edge() {
    for [board, _] in pairs() {
        let points = twin(board);
        for direction in Direction::ALL {
            let moved = points.iter().map(|&(row, column)| Point { row, column }.step(direction));
            let moved: Twin = moved.map(|point| (point.row, point.column)).collect();
            assert_eq!(twin(board.shift(direction)), &moved & &twin(Bitboard(u64::MAX)));
        }
        assert_eq!(twin(board.spread()), near(&points, false));
        assert_eq!(twin(board.spread_with_corners()), near(&points, true));
    }
}

#[test]
fn floods_keep_their_seeds_and_stay_in_the_open() {
    for ([seeds, open], corners) in iproduct!(pairs(), [false, true]) {
        let mut reached = twin(seeds);
        while let Some(&point) =
            (&near(&reached, corners) & &twin(open)).difference(&reached).next()
        {
            reached.insert(point);
        }
        let flooded = if corners { seeds.flood_with_corners(open) } else { seeds.flood(open) };
        assert_eq!(twin(flooded), reached);
    }
}
