//! The operations that all bitboards share, against sets of points.

use std::collections::BTreeSet;

use gridkit::bitboard::{Bitboard, RowBoard, Square, WideBoard};
use gridkit::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Points = BTreeSet<Point>;

/// One text for all three types, which shows that their names agree.
macro_rules! check {
    ($board:ty, $height:expr, $width:expr, $place:expr, $($by_reference:tt)?) => {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let grids = [3, 60].map(|percent| {
                Grid::from_fn($height, $width, false, |_| random.random_ratio(percent, 100))
            });
            let [few, many]: [Points; 2] = [0, 1].map(|it| grids[it].points_of(true).collect());
            let board = |it: usize| <$board>::of(&grids[it], |is_set| is_set);
            let points = |board: $board| board.points().collect::<Points>();
            assert!(board(1).points().eq(many.iter().copied()));
            assert_eq!((board(0).count() as usize, board(0).is_empty()), (few.len(), few.is_empty()));
            assert_eq!(points(board(0) | board(1)), &few | &many);
            assert_eq!(points(board(0) & board(1)), &few & &many);
            assert_eq!(points(board(1) - board(0)), &many - &few);

            let beside = few.iter().flat_map(|point| point.neighbours());
            let beside: Points = beside.filter(|&point| grids[0].contains(point)).collect();
            assert_eq!(points(board(0).with_neighbours()), &few | &beside);
            let reached = bfs_distances(few.clone(), u32::MAX, |point, next| {
                next.extend(point.neighbours().into_iter().filter(|to| many.contains(to)));
            });
            let flooded = board(0).flood($($by_reference)? board(1));
            assert_eq!(points(flooded), reached.states().iter().copied().collect());

            let mut changed = board(1);
            for &point in &few {
                changed.insert($place(point));
                assert!(changed.contains($place(point)));
                changed.remove($place(point));
            }
            assert_eq!(points(changed), &many - &few);
        }
    };
}

#[test]
fn a_bitboard_is_a_set_of_points() {
    check!(Bitboard, 8, 8, Square::at,);
}

#[test]
fn a_row_board_is_a_set_of_points() {
    check!(RowBoard<7>, 5, 32, Point::from, &);
}

#[test]
fn a_wide_board_is_a_set_of_points() {
    check!(WideBoard, 4, 130, Point::from, &);
    check!(WideBoard, 3, 63, Point::from, &);
}
