//! Which keys matter, and which of them the prisoner cannot do without.

use gridkit::bitboard::RowBoard;
use gridkit::grid::Point;

use crate::{Prison, MAX_SIDE};

pub const KEY_COUNT: usize = 10;
/// A key that nobody finds. A wall is a door that needs it.
pub const MISSING_KEY: u16 = 1 << KEY_COUNT;

type Area = RowBoard<{ MAX_SIDE + 2 }>;

#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub needs: u16,
    pub gives: u16,
}

/// The letters that have both a key and a door, vital ones first. A letter's place is its bit.
pub struct Keys {
    letters: Vec<u8>,
    vital_count: usize,
}

/// Where the keys and the doors of one letter are.
struct Lock {
    letter: u8,
    keys: Vec<Point>,
    doors: Vec<Point>,
}

impl Keys {
    /// Gives `None` if there is no escape, however long it may take.
    pub fn survey(prison: &Prison) -> Option<Keys> {
        let map = &prison.map;
        let points = |mark| map.find_all(mark).map(|cell| map.point(cell)).collect();
        let lock = |letter: u8| Lock {
            letter,
            keys: points(letter),
            doors: points(letter.to_ascii_uppercase()),
        };
        let mut locks: Vec<Lock> = (b'a'..=b'j').map(lock).collect();
        locks.retain(|lock| !lock.keys.is_empty() && !lock.doors.is_empty());
        let floor = Area::of(map, |mark| mark != b'*' && !mark.is_ascii_uppercase());
        let mut flood = Flood { open: floor, reached: Area::EMPTY };
        flood.reached.insert(map.point(prison.start));
        flood.fill();
        let exit = map.point(prison.exit);
        if !flood.reaches(exit, locks.iter().collect()) {
            return None;
        }
        let (mut letters, spare): (Vec<u8>, Vec<u8>) =
            locks.iter().map(|lock| lock.letter).partition(|&letter| {
                let others = locks.iter().filter(|lock| lock.letter != letter);
                !flood.reaches(exit, others.collect())
            });
        let vital_count = letters.len();
        letters.extend(spare);
        Some(Keys { letters, vital_count })
    }

    pub fn vital(&self) -> &[u8] {
        &self.letters[..self.vital_count]
    }

    pub fn tile(&self, mark: u8) -> Tile {
        let place = || self.letters.iter().position(|letter| letter.eq_ignore_ascii_case(&mark));
        match mark {
            b'*' => Tile { needs: MISSING_KEY, gives: 0 },
            b'A'..=b'J' => Tile { needs: place().map_or(MISSING_KEY, |bit| 1 << bit), gives: 0 },
            b'a'..=b'j' => Tile { needs: 0, gives: place().map_or(0, |bit| 1 << bit) },
            _ => Tile::default(),
        }
    }
}

#[derive(Clone, Copy)]
struct Flood {
    open: Area,
    reached: Area,
}

impl Flood {
    fn fill(&mut self) {
        while self.reached.spread(&self.open) {}
    }

    /// Whether it gets to `exit` by opening those of the `shut` locks whose keys it finds.
    fn reaches(mut self, exit: Point, mut shut: Vec<&Lock>) -> bool {
        while !self.reached.contains(exit) {
            let shut_before = shut.len();
            shut.retain(|lock| {
                let has_key = lock.keys.iter().any(|&key| self.reached.contains(key));
                if has_key {
                    lock.doors.iter().for_each(|&door| self.open.insert(door));
                }
                !has_key
            });
            if shut.len() == shut_before {
                return false;
            }
            self.fill();
        }
        true
    }
}
