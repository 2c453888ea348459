//! Falling tiles against a list of columns.

use std::cmp::Reverse;

use gridkit::bitboard::{Bitboard, Square};
use gridkit::io::Input;
use gridkit::tiles::{LargePile, Place, SmallPile};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Columns from the left, each from the bottom. A 0 is a hole.
struct Twin(Vec<Vec<u8>>);

impl Twin {
    fn random(random: &mut ChaCha8Rng, height: usize, width: usize, least: u8) -> Self {
        let most = random.random_range(1..=7);
        let column = |_| (0..height).map(|_| random.random_range(least..=most)).collect();
        Twin((0..width).map(column).collect())
    }

    fn colour(&self, place: Place) -> u8 {
        self.0.get(place.column).and_then(|tiles| tiles.get(place.level)).map_or(0, |&tile| tile)
    }

    fn input(&self, height: usize, width: usize, gap: &str) -> Input {
        let row = |level| (0..width).map(|column| self.colour(Place { column, level })).join(gap);
        Input::from_text(&(0..height).rev().map(row).join("\n"))
    }

    /// In reading order.
    fn places(&self) -> Vec<Place> {
        let all = (0..LargePile::MAX_SIDE).rev().cartesian_product(0..self.0.len());
        all.map(|(level, column)| Place { column, level })
            .filter(|&at| self.colour(at) != 0)
            .collect()
    }

    fn group(&self, start: Place) -> Vec<Place> {
        let (mut group, mut done) = (vec![start], 0);
        while let Some(&Place { column, level }) = group.get(done) {
            for (across, up) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (column, level) =
                    (column.wrapping_add_signed(across), level.wrapping_add_signed(up));
                let next = Place { column, level };
                if self.colour(next) == self.colour(start) && !group.contains(&next) {
                    group.push(next);
                }
            }
            done += 1;
        }
        group
    }

    fn largest_group(&self) -> Option<Vec<Place>> {
        let mut seen = [[false; LargePile::MAX_SIDE]; LargePile::MAX_SIDE];
        let mut groups = Vec::new();
        for place in self.places() {
            if !seen[place.column][place.level] {
                let group = self.group(place);
                group.iter().for_each(|tile| seen[tile.column][tile.level] = true);
                groups.push(group);
            }
        }
        groups.into_iter().filter(|group| group.len() > 1).min_by_key(|group| Reverse(group.len()))
    }

    fn remove(&mut self, places: &[Place]) {
        places.iter().for_each(|place| self.0[place.column][place.level] = 0);
        self.0.iter_mut().for_each(|column| column.retain(|&tile| tile != 0));
        self.0.retain(|column| !column.is_empty());
    }
}

fn bitboard(places: impl IntoIterator<Item = Place>) -> Bitboard {
    places
        .into_iter()
        .fold(Bitboard::EMPTY, |all, at| all | Square::new(at.column, at.level).alone())
}

#[test]
fn a_small_pile_settles_after_any_removal() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for round in 0..500 {
        let (height, width) = (random.random_range(1..=8), random.random_range(1..=8));
        let mut twin = Twin::random(&mut random, height, width, u8::from(round % 2 == 0));
        let read = |twin: &Twin| {
            SmallPile::read(&mut twin.input(height, width, " "), height, width, 0..=7).unwrap()
        };
        let mut pile = read(&twin);
        while !twin.places().is_empty() {
            assert_eq!(pile.tiles(), bitboard(twin.places()));
            for colour in 1..=7 {
                let places = twin.places().into_iter().filter(|&at| twin.colour(at) == colour);
                assert_eq!(pile.of_colour(colour), bitboard(places));
            }
            let removed =
                twin.places().into_iter().filter(|_| random.random_ratio(1, 3)).collect_vec();
            let (before, twin_before) = (pile, twin.0.clone());
            twin.remove(&removed);
            pile = pile.without(bitboard(removed.clone()));
            assert_eq!(pile, read(&twin), "{twin_before:?} without {removed:?}");
            assert!(removed.is_empty() || pile != before);
        }
    }
}

#[test]
fn a_large_pile_finds_and_removes_groups() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for round in 0..300 {
        let mut side =
            || if round < 10 { LargePile::MAX_SIDE } else { random.random_range(1..=12) };
        let (height, width) = (side(), side());
        let mut twin = Twin::random(&mut random, height, width, 1);
        let mut pile = LargePile::read(&mut twin.input(height, width, ""), height, width).unwrap();
        while let Some(largest) = twin.largest_group() {
            let found = pile.largest_group().expect("there is a group");
            assert!(largest.contains(&found.place()), "{found:?} in {:?}", twin.0);
            assert_eq!(found.size() as usize, largest.len());

            let places = twin.places();
            let any = places[random.random_range(0..places.len())];
            assert_eq!(pile.of_colour(any.column, twin.colour(any)) >> any.level & 1, 1);
            assert_eq!(pile.of_colour(any.column, twin.colour(any) % 7 + 1) >> any.level & 1, 0);
            assert_eq!(pile.grouped(any.column) >> any.level & 1 == 1, twin.group(any).len() > 1);

            let group = if random.random_ratio(1, 3) { pile.group_at(any) } else { found };
            twin.remove(&twin.group(group.place()));
            pile.remove(&group);
            assert_eq!(pile.width(), twin.0.len());
        }
        assert!(pile.largest_group().is_none(), "{:?}", twin.0);
    }
}
