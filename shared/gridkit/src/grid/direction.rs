//! Four and eight directions.

use super::Point;

/// A direction on a board whose first row is the northern one. `as usize` gives 0 to 3, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    North,
    /// Towards the last column.
    East,
    /// Towards the last row.
    South,
    /// Towards the first column.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Direction; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// What one step adds to a point.
    #[inline]
    pub const fn offset(self) -> Point {
        match self {
            Self::North => Point::new(-1, 0),
            Self::East => Point::new(0, 1),
            Self::South => Point::new(1, 0),
            Self::West => Point::new(0, -1),
        }
    }

    /// The direction after a quarter turn clockwise.
    #[inline]
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The direction after a half turn.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction after a quarter turn anticlockwise.
    #[inline]
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

/// A direction across a side or a corner. `as usize` gives 0 to 7, clockwise from north.
///
/// ```
/// use gridkit::prelude::*;
///
/// assert_eq!(Direction8::North.right().offset(), Point::new(-1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Direction8 {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction8 {
    /// All eight, clockwise from north.
    pub const ALL: [Direction8; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// What one step adds to a point.
    #[inline]
    pub const fn offset(self) -> Point {
        const ROWS: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        // The columns are the rows, a quarter turn later.
        Point::new(ROWS[self as usize], ROWS[(self as usize + 2) % 8])
    }

    /// The next direction clockwise, an eighth of a turn away.
    #[inline]
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 8]
    }
}
