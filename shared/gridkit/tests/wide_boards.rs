//! Wide boards and their nesting, against floods that go point by point.

use std::collections::HashSet;

use gridkit::bitboard::{Nesting, Region, WideBoard};
use gridkit::grid::{Direction, Point};
use itertools::{iproduct, Itertools};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

struct Picture {
    filled: HashSet<Point>,
    /// In reading order, with the frame.
    points: Vec<Point>,
    board: WideBoard,
}

fn pictures() -> impl Iterator<Item = Picture> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..150).map(move |_| {
        let height = random.random_range(1..=12);
        let width = *[1, 2, 7, 20, 63, 64, 65, 128, 150].choose(&mut random).unwrap();
        let share = *[0.0, 0.05, 0.3, 0.45, 0.6, 0.8, 0.99, 1.0].choose(&mut random).unwrap();
        let point = |(row, column)| Point { row, column };
        let inside = iproduct!(0..height, 0..width).map(point);
        let filled: HashSet<_> = inside.filter(|_| random.random_bool(share)).collect();
        let mut board = WideBoard::new(height as usize, width as usize);
        for row in 0..height {
            let points = (0..width).map(|column| Point { row, column }).collect_vec();
            board.set_row(row as usize, &points, |point| filled.contains(&point));
        }
        Picture { filled, points: iproduct!(-1..=height, -1..=width).map(point).collect(), board }
    })
}

/// Takes the region of `start` out of `unseen`.
fn flood(start: Point, crosses_corners: bool, unseen: &mut HashSet<Point>) -> HashSet<Point> {
    let (mut region, mut pending) = (HashSet::new(), vec![start]);
    while let Some(point) = pending.pop() {
        if unseen.remove(&point) {
            region.insert(point);
            for way in Direction::ALL {
                pending.push(point.step(way));
                pending.extend(crosses_corners.then(|| point.step(way).step(way.right())));
            }
        }
    }
    region
}

#[test]
fn floods_and_spreads_agree_with_single_steps() {
    for Picture { filled, points, board } in pictures() {
        let start = points[points.len() / 2];
        let region = flood(start, false, &mut filled.clone());
        let mut empty = points.iter().copied().filter(|point| !filled.contains(point)).collect();
        let outside = flood(points[0], false, &mut empty);

        let (got_region, got_spread) = (board.region_of(start), board.spread());
        let got_outside = board.clone().complement().region_of(points[0]);
        assert_eq!(got_region.count() as usize, region.len());
        for &point in &points {
            assert_eq!(got_region.contains(point), region.contains(&point));
            assert_eq!(got_outside.contains(point), outside.contains(&point));
        }
        // The frames on the left and on the right may share their bits.
        let last_column = points[points.len() - 1].column;
        for &point in points.iter().filter(|point| (0..last_column).contains(&point.column)) {
            let is_near = Direction::ALL.iter().any(|&way| filled.contains(&point.step(way)));
            assert_eq!(got_spread.contains(point), is_near || filled.contains(&point));
        }
    }
}

#[test]
fn regions_nest_as_floods_find_them() {
    let mut nesting = Nesting::default();
    for Picture { filled, points, board } in pictures() {
        let mut unseen = [false, true].map(|colour| {
            points.iter().copied().filter(|point| filled.contains(point) == colour).collect()
        });
        let (mut found, mut regions, mut areas) = (Vec::<HashSet<_>>::new(), vec![], vec![]);
        for &point in &points {
            let is_filled = filled.contains(&point);
            let region = flood(point, is_filled, &mut unseen[usize::from(is_filled)]);
            if !region.is_empty() {
                let above = found.iter().position(|it| it.contains(&point.step(Direction::North)));
                regions.push(Region { is_filled, around: above.unwrap_or(0) });
                areas.push(if is_filled { region.len() as u32 } else { 0 });
                found.push(region);
            }
        }
        nesting.survey(&board);
        assert_eq!(nesting.regions(), regions);
        assert_eq!(nesting.filled_areas(), areas);
    }
}
