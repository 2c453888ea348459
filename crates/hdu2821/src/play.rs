//! The piles, and what a push does to them.

use gridkit::grid::Direction;

pub const MAX_SIDE: usize = 30;
/// Rows and columns count from 1, which leaves room for a step off the board.
pub const STRIDE: usize = MAX_SIDE + 2;

/// A cell. Their order is reading order.
///
/// ```text
/// bit  9 .. 5 | 4 .. 0
///         row | column
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(u16);

impl Place {
    pub fn new(row: usize, column: usize) -> Self {
        Place((row * STRIDE + column) as u16)
    }

    pub fn row(self) -> usize {
        usize::from(self.0) / STRIDE % STRIDE
    }

    pub fn column(self) -> usize {
        usize::from(self.0) % STRIDE
    }

    /// The next cell, if it is on the board whose bottom right cell is `last`.
    pub fn step(self, direction: Direction, last: Place) -> Option<Self> {
        let offset = [-(STRIDE as i16), 1, STRIDE as i16, -1][direction as usize];
        let next = Place(self.0.wrapping_add_signed(offset));
        let is_within = |line: usize, last: usize| (1..=last).contains(&line);
        (is_within(next.row(), last.row()) && is_within(next.column(), last.column()))
            .then_some(next)
    }
}

#[derive(Clone, Copy)]
pub struct Pile {
    pub place: Place,
    pub height: u16,
}

/// A legal push, and the index of the pile that it hits.
#[derive(Clone, Copy)]
pub struct Push {
    direction: Direction,
    target: u16,
}

/// A node of the search: a start, the moves so far, and where they have led.
#[derive(Default)]
pub struct Play {
    pub start: Place,
    pub letters: Vec<u8>,
    pub pusher: Place,
    /// In reading order.
    pub piles: Vec<Pile>,
    /// How many piles come before the pusher.
    split: usize,
}

impl Play {
    pub fn new(start: Place, piles: &[Pile]) -> Self {
        let split = piles.partition_point(|pile| pile.place < start);
        Play { start, letters: Vec::new(), pusher: start, piles: piles.to_vec(), split }
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub fn copy(&mut self, other: &Play) {
        (self.start, self.pusher, self.split) = (other.start, other.pusher, other.split);
        self.letters.clone_from(&other.letters);
        self.piles.clone_from(&other.piles);
    }

    /// The push in each direction, if it is legal.
    pub fn pushes(&self) -> [Option<Push>; 4] {
        let (piles, pusher) = (&self.piles, self.pusher);
        let split = self.split;
        let (mut before, mut after) = (0..split, split..piles.len());
        let in_row = |&index: &usize| piles[index].place.row() == pusher.row();
        let in_column = |&index: &usize| piles[index].place.column() == pusher.column();
        let push = |direction, target: Option<usize>, step: usize| {
            let has_run_up = |&index: &usize| piles[index].place.0.abs_diff(pusher.0) > step as u16;
            target.filter(has_run_up).map(|target| Push { direction, target: target as u16 })
        };
        [
            push(Direction::West, before.clone().next_back().filter(in_row), 1),
            push(Direction::East, after.clone().next().filter(in_row), 1),
            push(Direction::North, before.rfind(in_column), STRIDE),
            push(Direction::South, after.find(in_column), STRIDE),
        ]
    }

    /// Makes a push on the board whose bottom right cell is `last`.
    pub fn make(&mut self, Push { direction, target }: Push, last: Place) {
        let Pile { place, height } = self.piles.remove(target.into());
        self.letters.push(b"URDL"[direction as usize]);
        (self.pusher, self.split) = (place, target.into());
        if height == 1 {
            return;
        }
        if let Some(place) = place.step(direction, last) {
            match self.piles.binary_search_by_key(&place, |pile| pile.place) {
                Ok(index) => self.piles[index].height += height - 1,
                Err(index) => {
                    self.piles.insert(index, Pile { place, height: height - 1 });
                    self.split += usize::from(place < self.pusher);
                }
            }
        }
    }

    /// A hash of the pusher and the piles.
    pub fn position_hash(&self) -> u64 {
        self.piles.iter().fold(u64::from(self.pusher.0) << 32, |hash, pile| {
            let word = u64::from(pile.height) << 16 | u64::from(pile.place.0);
            (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
        })
    }
}
