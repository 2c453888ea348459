//! Boards of up to 8 x 8 cells, in one word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::grid::{Direction, Grid, Point};
use crate::pack::{ones, Dense};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A set of [`Square`]s, with `|` for union, `&` for intersection and `-` for difference.
///
/// ```
/// use gridkit::bitboard::{Bitboard, Square};
///
/// let floor = Bitboard::rectangle(1, 5) - Square::new(0, 3).alone();
/// assert_eq!(Square::new(0, 0).alone().flood(floor).count(), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// The set of no squares.
    pub const EMPTY: Bitboard = Bitboard(0);

    /// The first `height` rows of the first `width` columns, both from 1 to 8.
    #[inline]
    pub fn rectangle(height: usize, width: usize) -> Self {
        assert!(matches!((height, width), (1..=8, 0..=8)), "a bitboard is within 8 x 8");
        Bitboard((FIRST_COLUMN >> (8 * (8 - height))) * ((1 << width) - 1))
    }

    /// The cells of a grid of at most 8 x 8 whose values `belongs` picks.
    pub fn of<T: Copy>(grid: &Grid<T>, belongs: impl Fn(T) -> bool) -> Self {
        assert!(grid.height() <= 8 && grid.width() <= 8, "a bitboard is within 8 x 8");
        let mut bits = 0;
        for row in 0..grid.height() {
            for (column, &value) in grid.row(row).iter().enumerate() {
                bits |= u64::from(belongs(value)) << (8 * row + column);
            }
        }
        Bitboard(bits)
    }

    /// Whether there is no square.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares.
    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether `square` is in the set.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.meets(square.alone())
    }

    /// Adds a square.
    #[inline]
    pub fn insert(&mut self, square: Square) {
        *self |= square.alone();
    }

    /// Whether the two sets share a square.
    #[inline]
    pub fn meets(self, other: Bitboard) -> bool {
        !(self & other).is_empty()
    }

    /// The set of the first square in reading order, or the empty set.
    #[inline]
    pub fn first(self) -> Self {
        Bitboard(self.0 & self.0.wrapping_neg())
    }

    /// The squares in reading order.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        ones(self.0).map(Square::from_index)
    }

    /// A bit for each column in which the set has a square of `row`, which is below 8.
    #[inline]
    pub fn row(self, row: usize) -> u8 {
        assert!(row < 8, "a bitboard is within 8 x 8");
        (self.0 >> (8 * row)) as u8
    }

    /// Every square moved one step. Those that leave the 8 x 8 board are lost.
    #[inline]
    pub fn shift(self, direction: Direction) -> Self {
        Bitboard(match direction {
            Direction::North => self.0 >> 8,
            Direction::East => self.0 << 1 & !FIRST_COLUMN,
            Direction::South => self.0 << 8,
            Direction::West => (self.0 & !FIRST_COLUMN) >> 1,
        })
    }

    /// The set, and the squares that share a side with it.
    #[inline]
    pub fn with_neighbours(self) -> Self {
        Direction::ALL.into_iter().fold(self, |all, direction| all | self.shift(direction))
    }

    /// The set, and all squares of `open` that steps across sides lead to within `open`.
    #[inline]
    pub fn flood(self, open: Bitboard) -> Self {
        self.grow(open, Self::with_neighbours)
    }

    /// As [`flood`](Self::flood), with steps across corners too.
    #[inline]
    pub fn flood_with_corners(self, open: Bitboard) -> Self {
        self.grow(open, |set| {
            let wide = set | set.shift(Direction::East) | set.shift(Direction::West);
            wide | wide.shift(Direction::North) | wide.shift(Direction::South)
        })
    }

    #[inline]
    fn grow(mut self, open: Bitboard, step: impl Fn(Self) -> Self) -> Self {
        loop {
            let grown = self | (step(self) & open);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }
}

/// Implements an operator and its assigning form, given what it does to the two words.
macro_rules! impl_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $($operator:tt)*) => {
        impl $trait for Bitboard {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Bitboard(self.0 $($operator)* other.0)
            }
        }
        impl $assign_trait for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
impl_operator!(BitOr bitor, BitOrAssign bitor_assign, |);
impl_operator!(BitAnd bitand, BitAndAssign bitand_assign, &);
impl_operator!(Sub sub, SubAssign sub_assign, & !);

/// A cell of a [`Bitboard`]. Its [`Dense::index`] is `8 * row + column`, and it indexes arrays of 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a row and a column, both below 8.
    #[inline]
    pub fn new(row: usize, column: usize) -> Self {
        assert!(row < 8 && column < 8, "a square is within 8 x 8");
        Self::from_index(8 * row + column)
    }

    /// The square at a point whose row and column are both from 0 to 7.
    #[inline]
    pub fn at(point: Point) -> Self {
        Self::new(point.row as usize, point.column as usize)
    }

    /// The square whose index is `index`, which is below 64.
    #[inline]
    fn from_index(index: usize) -> Self {
        Square(index as u8)
    }

    /// The row, from 0.
    #[inline]
    pub fn row(self) -> usize {
        self.index() / 8
    }

    /// The column, from 0.
    #[inline]
    pub fn column(self) -> usize {
        self.index() % 8
    }

    /// The set of this square alone.
    #[inline]
    pub fn alone(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

impl Dense for Square {
    #[inline]
    fn index(self) -> usize {
        // The mask lets the compiler drop the bounds test on a table of 64.
        usize::from(self.0 & 63)
    }
}

impl<T> Index<Square> for [T; 64] {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.as_slice()[square.index()]
    }
}

impl<T> IndexMut<Square> for [T; 64] {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.as_mut_slice()[square.index()]
    }
}
