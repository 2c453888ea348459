//! The four directions.

/// A direction on a board whose first row is the northern one. `as usize` gives 0 to 3, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
