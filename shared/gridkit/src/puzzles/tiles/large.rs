//! Piles of up to 24 x 24 tiles, with a word for each column.

use crate::grid::Point;
use crate::io::{Input, Result};

/// A set of cells: a word for each column, with the lowest cell in bit 0. Column 0 is in slot 1,
/// and the first and last slots stay empty, so every column has two neighbours.
pub(super) type Cells = [u32; LargePile::MAX_SIDE + 2];

pub(super) const NO_CELLS: Cells = [0; LargePile::MAX_SIDE + 2];

/// All the tiles of one colour that are joined across sides to some tile.
#[derive(Clone, Debug)]
pub struct Group {
    pub(super) cells: Cells,
    /// The slots of `cells` that are not empty, as a mask.
    pub(super) slots: u32,
    size: u32,
    point: Point,
}

impl Group {
    /// The number of tiles.
    #[inline]
    pub fn size(&self) -> u32 {
        self.size
    }

    /// One of the tiles.
    #[inline]
    pub fn point(&self) -> Point {
        self.point
    }
}

/// Up to 24 x 24 tiles that fall. The row of a [`Point`] counts from 0 at the bottom.
///
/// ```
/// use gridkit::io::Input;
/// use gridkit::puzzles::tiles::LargePile;
///
/// let mut pile = LargePile::read(&mut Input::from_text("123 221"), 2, 3)?;
/// let mut sizes = Vec::new();
/// while let Some(group) = pile.largest_group() {
///     sizes.push(group.size());
///     pile.remove(&group);
/// }
/// assert_eq!(sizes, [3, 2]);
/// # Ok::<(), gridkit::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LargePile {
    planes: [Cells; 3],
    /// The tiles that match the tile above them.
    pub(super) joined_up: Cells,
    /// The tiles that match the tile to their right.
    pub(super) joined_right: Cells,
    width: usize,
}

impl LargePile {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 24;

    /// Reads `height` rows of `width` colours `1` to `7`, the top row first.
    ///
    /// # Errors
    /// As [`Input::row`].
    ///
    /// # Panics
    /// If a side is above [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn read(input: &mut Input, height: usize, width: usize) -> Result<Self> {
        assert!(height <= Self::MAX_SIDE && width <= Self::MAX_SIDE);
        let mut planes = [NO_CELLS; 3];
        for _ in 0..height {
            let row = input.row(width, "1234567")?;
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, &digit) in plane[1..].iter_mut().zip(row) {
                    *column = *column << 1 | u32::from(digit) >> bit & 1;
                }
            }
        }
        let mut pile = LargePile { planes, joined_up: NO_CELLS, joined_right: NO_CELLS, width };
        (1..width + 1).for_each(|slot| pile.join(slot));
        Ok(pile)
    }

    /// The number of columns that still hold tiles.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The levels in a column whose tiles have a colour from 1 to 7, as a mask.
    #[inline]
    pub fn of_colour(&self, column: usize, colour: u8) -> u32 {
        assert!(matches!(colour, 1..=7), "a colour is from 1 to 7");
        let agreeing = |bit: usize| {
            self.planes[bit][column + 1] ^ u32::from(colour >> bit & 1).wrapping_sub(1)
        };
        agreeing(0) & agreeing(1) & agreeing(2)
    }

    /// The levels in a column whose tiles are in groups of two or more, as a mask.
    #[inline]
    pub fn grouped(&self, column: usize) -> u32 {
        let up = self.joined_up[column + 1];
        up | up << 1 | self.joined_right[column] | self.joined_right[column + 1]
    }

    /// The group of the tile at `point`, which must not be empty.
    #[inline]
    pub fn group_at(&self, point: Point) -> Group {
        let (level, column) = (point.row as usize, point.column as usize);
        let tiles = self.planes.iter().fold(0, |tiles, plane| tiles | plane[1..][column]);
        assert!(level < Self::MAX_SIDE && tiles >> level & 1 == 1, "the point has no tile");
        let mut group = Group { cells: NO_CELLS, slots: 0, size: 0, point };
        let mut reached = NO_CELLS;
        reached[column + 1] = 1 << level;
        let mut waiting = 2u32 << column;
        while waiting != 0 {
            let slot = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            group.slots |= 1 << slot;
            let runs = whole_runs(reached[slot], self.joined_up[slot]);
            group.size += (runs ^ group.cells[slot]).count_ones();
            (reached[slot], group.cells[slot]) = (runs, runs);
            for (beside, border) in [(slot - 1, slot - 1), (slot + 1, slot)] {
                let new = runs & self.joined_right[border] & !reached[beside];
                reached[beside] |= new;
                waiting |= u32::from(new != 0) << beside;
            }
        }
        group
    }

    /// Removes a group of the pile as it now stands (tested in debug builds). Tiles fall, and empty
    /// columns close up.
    #[inline]
    pub fn remove(&mut self, group: &Group) {
        debug_assert!(self.group_at(group.point).cells == group.cells, "the group is out of date");
        let first = group.slots.trailing_zeros() as usize;
        for slot in (first..(group.slots.ilog2() as usize).min(Self::MAX_SIDE) + 1).rev() {
            let mut column = [0, 1, 2].map(|bit| self.planes[bit][slot]);
            let mut removed = group.cells[slot];
            loop {
                // A run of tiles goes at once, and most columns have just one.
                let below = (removed - 1) & !removed;
                let length = (removed | below).trailing_ones() - removed.trailing_zeros();
                column = column.map(|bits| bits & below | bits >> length & !below);
                removed = removed >> length & !below;
                if removed == 0 {
                    break;
                }
            }
            (0..3).for_each(|bit| self.planes[bit][slot] = column[bit]);
            if column[0] | column[1] | column[2] == 0 {
                self.close_up(slot);
            } else {
                self.join(slot);
            }
        }
        self.join(first - 1);
    }

    fn close_up(&mut self, slot: usize) {
        for cells in self.planes.iter_mut().chain([&mut self.joined_up, &mut self.joined_right]) {
            cells.copy_within(slot + 1.., slot);
        }
        self.width -= 1;
    }

    /// Works out which tiles of a slot match their neighbours.
    #[inline]
    fn join(&mut self, slot: usize) {
        let (mut tiles, mut unlike_up, mut unlike_right) = (0, 0, 0);
        for plane in &self.planes {
            tiles |= plane[slot];
            unlike_up |= plane[slot] ^ plane[slot] >> 1;
            unlike_right |= plane[slot] ^ plane[slot + 1];
        }
        self.joined_up[slot] = tiles & !unlike_up;
        self.joined_right[slot] = tiles & !unlike_right;
    }
}

/// Some cells of a column, and all that are joined to them within it.
#[inline]
fn whole_runs(mut cells: u32, joined_up: u32) -> u32 {
    // A carry climbs to the top of each run. Downwards, three steps at once nearly always suffice.
    cells |= ((cells & joined_up) + joined_up) ^ joined_up;
    loop {
        cells |= cells >> 1 & joined_up;
        cells |= cells >> 2 & joined_up & joined_up >> 1;
        if cells >> 1 & joined_up & !cells == 0 {
            return cells;
        }
    }
}
