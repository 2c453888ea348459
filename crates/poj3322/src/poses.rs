//! The box's positions within a patch of 8 x 8 cells, as bitboards, and how they all roll at once.
//!
//! ```text
//! column    0  1 ..  7
//! row 0     0  8 .. 56     a step south adds 1 to the bit's number,
//! row 1     1  9 .. 57     and a step east adds 8
//!  ..
//! row 7     7 15 .. 63
//! ```

use gridkit::grid::{Direction, Point};

pub const PATCH_SIDE: usize = 8;
const FIRST_ROW: u64 = 0x0101_0101_0101_0101;

/// The bit of a point in its patch. Each column is a byte.
pub fn bit(point: Point) -> u64 {
    1 << (point.column % 8 * 8 + point.row % 8)
}

/// What a move leaves in a patch, and what it carries into the next.
pub struct Moved<T> {
    pub inside: T,
    pub beyond: T,
}

/// Moves cells by one or two steps.
#[inline(always)]
pub fn slide(cells: u64, direction: Direction, steps: u32) -> Moved<u64> {
    let first_rows = FIRST_ROW * ((1 << steps) - 1);
    let (inside, beyond) = match direction {
        Direction::North => ((cells & !first_rows) >> steps, (cells & first_rows) << (8 - steps)),
        Direction::East => (cells << (8 * steps), cells >> (64 - 8 * steps)),
        Direction::South => (cells << steps & !first_rows, cells >> (8 - steps) & first_rows),
        Direction::West => (cells >> (8 * steps), cells << (64 - 8 * steps)),
    };
    Moved { inside, beyond }
}

/// A set of positions. A lying box counts for its northern or western cell.
#[derive(Clone, Copy, Default)]
pub struct Poses {
    pub standing: u64,
    pub along_row: u64,
    pub along_column: u64,
}

impl Poses {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.standing | self.along_row | self.along_column == 0
    }

    /// Applies a set operation to each pose.
    #[inline(always)]
    pub fn merge(self, other: Poses, operation: impl Fn(u64, u64) -> u64) -> Poses {
        Poses {
            standing: operation(self.standing, other.standing),
            along_row: operation(self.along_row, other.along_row),
            along_column: operation(self.along_column, other.along_column),
        }
    }

    #[inline(always)]
    pub fn roll(self, direction: Direction) -> Moved<Poses> {
        let is_forward = matches!(direction, Direction::East | Direction::South);
        let (to_fall, to_rise) = if is_forward { (1, 2) } else { (2, 1) };
        let fallen = slide(self.standing, direction, to_fall);
        let [standing, along_row, along_column] = match direction {
            Direction::East | Direction::West => [
                slide(self.along_row, direction, to_rise),
                fallen,
                slide(self.along_column, direction, 1),
            ],
            Direction::North | Direction::South => [
                slide(self.along_column, direction, to_rise),
                slide(self.along_row, direction, 1),
                fallen,
            ],
        };
        let part = |of: fn(&Moved<u64>) -> u64| Poses {
            standing: of(&standing),
            along_row: of(&along_row),
            along_column: of(&along_column),
        };
        Moved { inside: part(|moved| moved.inside), beyond: part(|moved| moved.beyond) }
    }
}
