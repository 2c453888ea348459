//! Boards of up to 32 columns, with a word for each row.

use crate::grid::{Grid, Point};

/// A set of points in 32 columns and `N - 2` rows.
///
/// An empty word lies above the rows and another below, so a step is the same few instructions for
/// every row, and the compiler takes four rows at a time.
///
/// ```
/// use gridkit::bitboard::RowBoard;
/// use gridkit::grid::{Grid, Point};
///
/// let floor = RowBoard::<22>::of(&Grid::new(20, 20, true, false), |is_floor| is_floor);
/// let mut reached = RowBoard::EMPTY;
/// reached.insert(Point { row: 0, column: 0 });
/// let mut steps = 0;
/// while reached.expand(&floor) {
///     steps += 1;
/// }
/// assert_eq!((steps, reached), (38, floor));
/// ```
///
/// # Panics
/// Its methods panic on a point outside those rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RowBoard<const N: usize>([u32; N]);

impl<const N: usize> RowBoard<N> {
    /// The set of no points.
    pub const EMPTY: Self = RowBoard([0; N]);

    /// The points of a grid whose values `belongs` picks.
    pub fn of<T: Copy>(grid: &Grid<T>, belongs: impl Fn(T) -> bool) -> Self {
        assert!(grid.height() + 2 <= N && grid.width() <= 32, "the grid does not fit the board");
        let append = |bits: u32, &value: &T| bits << 1 | u32::from(belongs(value));
        let mut board = Self::EMPTY;
        for row in 0..grid.height() {
            board.0[row + 1] = grid.row(row).iter().rev().fold(0, append);
        }
        board
    }

    /// Whether `point` is in the set. It may also lie one step off the board.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let row = self.0[(point.row + 1) as usize];
        row.checked_shr(point.column as u32).is_some_and(|rest| rest & 1 == 1)
    }

    /// Adds a point.
    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[1..N - 1][point.row as usize] |= bit_of(point);
    }

    /// Takes a point out.
    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[1..N - 1][point.row as usize] &= !bit_of(point);
    }

    /// Adds the points of `open` that share a side with the set, and tells whether any was new.
    #[inline(never)]
    pub fn expand(&mut self, open: &Self) -> bool {
        let (old, mut news) = (self.0, 0);
        for row in 1..N - 1 {
            let arrivals = old[row + 1] | old[row] << 1 | old[row - 1] | old[row] >> 1;
            let new = arrivals & open.0[row] & !self.0[row];
            self.0[row] |= new;
            news |= new;
        }
        news != 0
    }
}

#[inline]
fn bit_of(point: Point) -> u32 {
    1u32.checked_shl(point.column as u32).expect("a row board has 32 columns")
}
