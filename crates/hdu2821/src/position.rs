//! The piles, and what a push does to them.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use gridkit::grid::Direction;

pub const MAX_SIDE: usize = 30;

/// A row and a column from 1, which leaves room for a step off the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: u8,
    pub column: u8,
}

impl Place {
    pub fn step(self, direction: Direction) -> Self {
        let Place { row, column } = self;
        match direction {
            Direction::North => Place { row: row - 1, column },
            Direction::East => Place { row, column: column + 1 },
            Direction::South => Place { row: row + 1, column },
            Direction::West => Place { row, column: column - 1 },
        }
    }

    /// Whether it is on the board whose bottom right cell is `last`.
    pub fn is_within(self, last: Place) -> bool {
        (1..=last.row).contains(&self.row) && (1..=last.column).contains(&self.column)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pile {
    pub place: Place,
    pub height: u16,
}

/// One word to hash, and not three.
impl Hash for Pile {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [low, high] = self.height.to_le_bytes();
        hasher.write_u32(u32::from_le_bytes([self.place.row, self.place.column, low, high]));
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub pusher: Place,
    /// In reading order.
    pub piles: Rc<[Pile]>,
}

impl Position {
    /// The position after a push, if that is legal. `last` is the bottom right cell, and `piles`
    /// is room to work in.
    pub fn push(&self, direction: Direction, last: Place, piles: &mut Vec<Pile>) -> Option<Self> {
        let Place { row, column } = self.pusher;
        let split = self.piles.partition_point(|pile| pile.place < self.pusher);
        let (mut before, mut after) = (0..split, split..self.piles.len());
        let in_row = |&index: &usize| self.piles[index].place.row == row;
        let in_column = |&index: &usize| self.piles[index].place.column == column;
        let index = match direction {
            Direction::North => before.rfind(in_column),
            Direction::East => after.next().filter(in_row),
            Direction::South => after.find(in_column),
            Direction::West => before.next_back().filter(in_row),
        }?;
        let hit = self.piles[index];
        if hit.place == self.pusher.step(direction) {
            return None;
        }
        piles.clear();
        piles.extend_from_slice(&self.piles);
        piles.remove(index);
        let rest = Pile { place: hit.place.step(direction), height: hit.height - 1 };
        if rest.height > 0 && rest.place.is_within(last) {
            match piles.binary_search_by_key(&rest.place, |pile| pile.place) {
                Ok(index) => piles[index].height += rest.height,
                Err(index) => piles.insert(index, rest),
            }
        }
        Some(Position { pusher: hit.place, piles: piles.as_slice().into() })
    }
}
