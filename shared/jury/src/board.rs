//! A plain board of rows, for generators and references.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use itertools::Itertools;

use crate::Random;

/// A row and a column from 0, possibly off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

/// A direction. North is towards the first row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Way {
    North,
    East,
    South,
    West,
}

impl Way {
    /// Clockwise from north.
    pub const ALL: [Way; 4] = [Way::North, Way::East, Way::South, Way::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The way after so many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Way {
        Way::ALL[(self as usize + quarters) % 4]
    }
}

impl Spot {
    pub fn new(row: usize, column: usize) -> Spot {
        Spot { row: row as i32, column: column as i32 }
    }

    pub fn offset(self, rows: i32, columns: i32) -> Spot {
        Spot { row: self.row + rows, column: self.column + columns }
    }

    pub fn step(self, way: Way) -> Spot {
        match way {
            Way::North => self.offset(-1, 0),
            Way::East => self.offset(0, 1),
            Way::South => self.offset(1, 0),
            Way::West => self.offset(0, -1),
        }
    }

    /// The fewest steps to `other` with nothing in the way.
    pub fn steps_to(self, other: Spot) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The four spots across a side.
    pub fn sides(self) -> Vec<Spot> {
        Way::ALL.map(|way| self.step(way)).into()
    }

    /// The eight spots across a side or a corner.
    pub fn sides_and_corners(self) -> Vec<Spot> {
        Way::ALL
            .iter()
            .flat_map(|&way| [self.step(way), self.step(way).step(way.turned(1))])
            .collect()
    }
}

/// Rows of equal length. It displays as those rows, with nothing between the cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board<T = char> {
    rows: Vec<Vec<T>>,
}

impl<T> Board<T> {
    pub fn from_rows(rows: Vec<Vec<T>>) -> Self {
        Board { rows }
    }

    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(Spot) -> T) -> Self {
        let row = |row| (0..width).map(|column| cell(Spot::new(row, column))).collect();
        Board { rows: (0..height).map(row).collect() }
    }

    pub fn rows(&self) -> &[Vec<T>] {
        &self.rows
    }

    pub fn into_rows(self) -> Vec<Vec<T>> {
        self.rows
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// The cell at `spot`, unless that is off the board.
    pub fn get(&self, spot: Spot) -> Option<&T> {
        self.rows.get(usize::try_from(spot.row).ok()?)?.get(usize::try_from(spot.column).ok()?)
    }

    /// All spots, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.height())
            .cartesian_product(0..self.width())
            .map(|(row, column)| Spot::new(row, column))
    }

    /// Whether `spot` is in the outermost ring.
    pub fn is_on_edge(&self, spot: Spot) -> bool {
        Way::ALL.iter().any(|&way| self.get(spot.step(way)).is_none())
    }

    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Board<U> {
        Board::from_fn(self.height(), self.width(), |spot| convert(&self[spot]))
    }

    /// The spots that are joined to `start` through cells that `belongs` picks, `start` first.
    /// `neighbours` is [`Spot::sides`] or [`Spot::sides_and_corners`].
    pub fn region(
        &self,
        start: Spot,
        neighbours: fn(Spot) -> Vec<Spot>,
        belongs: impl Fn(&T) -> bool,
    ) -> Vec<Spot> {
        let mut seen = rustc_hash::FxHashSet::from_iter([start]);
        let mut region = vec![start];
        let mut done = 0;
        while let Some(&spot) = region.get(done) {
            let is_new = |&next: &Spot| self.get(next).is_some_and(&belongs) && seen.insert(next);
            region.extend(neighbours(spot).into_iter().filter(is_new));
            done += 1;
        }
        region
    }

    /// Every [`region`](Self::region) of the cells that `belongs` picks, in reading order.
    pub fn regions(
        &self,
        neighbours: fn(Spot) -> Vec<Spot>,
        belongs: impl Fn(&T) -> bool,
    ) -> Vec<Vec<Spot>> {
        let mut is_unseen = self.map(&belongs);
        let mut regions = Vec::new();
        for spot in self.spots() {
            if is_unseen[spot] {
                let region = self.region(spot, neighbours, &belongs);
                region.iter().for_each(|&spot| is_unseen[spot] = false);
                regions.push(region);
            }
        }
        regions
    }
}

impl<T: Clone + PartialEq> Board<T> {
    pub fn filled(height: usize, width: usize, cell: T) -> Self {
        Board { rows: vec![vec![cell; width]; height] }
    }

    /// A random maze of corridors with exactly one way between any two of its floor cells.
    pub fn labyrinth(random: &mut Random, height: usize, width: usize, floor: T, wall: T) -> Self {
        let mut board = Board::filled(height, width, wall.clone());
        let mut trail = vec![Spot::new(0, 0)];
        board[trail[0]] = floor.clone();
        while let Some(&spot) = trail.last() {
            let leads_on = |&way: &Way| board.get(spot.step(way).step(way)) == Some(&wall);
            let Some(way) = random.shuffled(Way::ALL).into_iter().find(leads_on) else {
                trail.pop();
                continue;
            };
            board[spot.step(way)] = floor.clone();
            board[spot.step(way).step(way)] = floor.clone();
            trail.push(spot.step(way).step(way));
        }
        board
    }

    /// The spots that hold `cell`, in reading order.
    pub fn find_all(&self, cell: T) -> Vec<Spot> {
        self.spots().filter(|&spot| self[spot] == cell).collect()
    }

    /// The first spot that holds `cell`, which the validator has made sure of.
    pub fn find(&self, cell: T) -> Spot {
        self.spots().find(|&spot| self[spot] == cell).expect("the board holds that cell")
    }

    pub fn count(&self, cell: T) -> usize {
        self.find_all(cell).len()
    }

    /// A copy with one cell changed.
    pub fn with(&self, spot: Spot, cell: T) -> Self {
        let mut board = self.clone();
        board[spot] = cell;
        board
    }

    /// Puts `pieces` on different random spots: on `floor` while there is any, then anywhere.
    /// Pieces for which the board has no room are left out.
    pub fn scatter(&mut self, random: &mut Random, floor: T, pieces: impl IntoIterator<Item = T>) {
        let mut spots = random.shuffled(self.spots());
        spots.sort_by_key(|&spot| self[spot] != floor);
        for (spot, piece) in spots.into_iter().zip(pieces) {
            self[spot] = piece;
        }
    }

    /// The board with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        let mirrored = |spot: Spot| self[Spot { row: spot.column, column: spot.row }].clone();
        Board::from_fn(self.width(), self.height(), mirrored)
    }
}

impl<T: Display> Board<T> {
    /// The rows, with a space between the cells.
    pub fn spaced(&self) -> String {
        self.rows.iter().map(|row| row.iter().join(" ") + "\n").collect()
    }
}

impl<T: Display> Display for Board<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().try_for_each(|row| writeln!(formatter, "{}", row.iter().format("")))
    }
}

impl<T> Index<Spot> for Board<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.rows[spot.row as usize][spot.column as usize]
    }
}

impl<T> IndexMut<Spot> for Board<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.rows[spot.row as usize][spot.column as usize]
    }
}
