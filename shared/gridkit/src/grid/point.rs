//! Coordinates.

use super::Direction;

/// A row and a column, both counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows southwards.
    pub row: i32,
    /// Grows eastwards.
    pub column: i32,
}

impl Point {
    /// The next point in a direction.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let Point { row, column } = self;
        match direction {
            Direction::North => Point { row: row - 1, column },
            Direction::East => Point { row, column: column + 1 },
            Direction::South => Point { row: row + 1, column },
            Direction::West => Point { row, column: column - 1 },
        }
    }

    /// The number of steps to `other` on an empty board.
    #[inline]
    pub fn manhattan(self, other: Point) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}
