//! The flat, bordered grid.

use std::ops::{Index, IndexMut};

use super::{Direction, Point};
use crate::io::{Input, Print, Result};
use crate::pack::Dense;

/// A place in a [`Grid`] or its border. It means the same in all grids of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// The cell whose [`Dense::index`] is `index`.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        Cell(index as u32)
    }
}

impl Dense for Cell {
    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// A board with a border one cell wide.
///
/// ```
/// use gridkit::grid::{Direction, Grid, Point};
///
/// let grid = Grid::new(2, 3, b'.', b'#');
/// let corner = grid.cell(Point { row: 0, column: 0 });
/// assert_eq!(grid[grid.step(corner, Direction::East)], b'.');
/// assert_eq!(grid[grid.step(corner, Direction::North)], b'#');
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    values: Vec<T>,
    height: usize,
    width: usize,
}

/// The number of cell indices in a grid of this size, border included.
pub const fn index_count(height: usize, width: usize) -> usize {
    (height + 2) * (width + 2)
}

impl<T: Copy> Grid<T> {
    /// A grid full of `inside`, with `border` round it.
    pub fn new(height: usize, width: usize, inside: T, border: T) -> Self {
        let mut grid = Grid { values: vec![border; index_count(height, width)], height, width };
        (0..height).for_each(|row| grid.row_mut(row).fill(inside));
        grid
    }

    /// The grid of the same size with every value converted, the border's too.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        let values = self.values.iter().copied().map(convert).collect();
        Grid { values, height: self.height, width: self.width }
    }
}

impl<T> Grid<T> {
    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of cell indices, border included: the size of a dense store of cells.
    pub fn index_count(&self) -> usize {
        self.values.len()
    }

    /// The cell at a point of the grid or of its border.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        Cell((point.row + 1) as u32 * self.stride() + (point.column + 1) as u32)
    }

    /// The point of a cell.
    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let (row, column) = (cell.0 / self.stride(), cell.0 % self.stride());
        Point { row: row as i32 - 1, column: column as i32 - 1 }
    }

    /// The next cell in a direction. `cell` must not be in the border.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Cell {
        self.neighbours(cell)[direction as usize]
    }

    /// The four cells that share a side with `cell`, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        let (at, stride) = (cell.0, self.stride());
        [Cell(at - stride), Cell(at + 1), Cell(at + stride), Cell(at - 1)]
    }

    /// The eight cells that share a side or a corner with `cell`, clockwise from north.
    #[inline]
    pub fn surrounding(&self, cell: Cell) -> [Cell; 8] {
        let (at, above, below) = (cell.0, cell.0 - self.stride(), cell.0 + self.stride());
        [above, above + 1, at + 1, below + 1, below, below - 1, at - 1, above - 1].map(Cell)
    }

    /// All cells but the border's, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let (stride, width) = (self.stride(), self.width as u32);
        (1..self.height as u32 + 1)
            .flat_map(move |row| (row * stride + 1..row * stride + 1 + width).map(Cell))
    }

    /// The values of a row, without the border.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[(row + 1) * (self.width + 2) + 1..][..self.width]
    }

    /// The values of a row, without the border, to change.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[(row + 1) * (self.width + 2) + 1..][..self.width]
    }

    /// All values, the border's too, by [`Dense::index`].
    #[inline]
    pub(super) fn values(&self) -> &[T] {
        &self.values
    }

    #[inline]
    fn stride(&self) -> u32 {
        self.width as u32 + 2
    }
}

impl Grid<u8> {
    /// Reads `height` rows of `width` characters from `alphabet`, and puts `border` round them.
    ///
    /// # Errors
    /// As [`Input::row`].
    pub fn read(
        input: &mut Input,
        height: usize,
        width: usize,
        alphabet: &'static str,
        border: u8,
    ) -> Result<Self> {
        let mut grid = Grid { values: vec![border; index_count(height, width)], height, width };
        for row in 0..height {
            grid.row_mut(row).copy_from_slice(input.row(width, alphabet)?);
        }
        Ok(grid)
    }

    /// The cells that hold `mark`, in reading order. `mark` must differ from the border.
    pub fn find_all(&self, mark: u8) -> impl Iterator<Item = Cell> + '_ {
        let mut from = 0;
        std::iter::from_fn(move || {
            let found = self.find_from(from, mark)?;
            from = found + 1;
            Some(Cell::from_index(found))
        })
    }

    /// The cell that holds `mark`, in a grid just read from `input`.
    ///
    /// # Errors
    /// If there is none, or more than one.
    pub fn find_one(&self, mark: u8, input: &Input) -> Result<Cell> {
        self.find_exactly(mark, input).map(|[cell]| cell)
    }

    /// The `N` cells that hold `mark`, in a grid just read from `input`.
    ///
    /// # Errors
    /// If there are more or fewer.
    pub fn find_exactly<const N: usize>(&self, mark: u8, input: &Input) -> Result<[Cell; N]> {
        let mut cells = [Cell(0); N];
        let mut count = 0;
        for cell in self.find_all(mark) {
            if let Some(slot) = cells.get_mut(count) {
                *slot = cell;
            }
            count += 1;
        }
        if count == N {
            return Ok(cells);
        }
        let expected: [&dyn Print; 4] = [&N, &" \"", &char::from(mark), &"\" in the grid"];
        Err(input.error(expected, count))
    }

    fn find_from(&self, mut from: usize, mark: u8) -> Option<usize> {
        const BLOCK: usize = 32;
        // A test of a whole block, with no early exit, vectorises.
        let lacks_mark = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & (byte != mark));
        from += BLOCK * self.values[from..].chunks_exact(BLOCK).take_while(lacks_mark).count();
        self.values[from..].iter().position(|&byte| byte == mark).map(|offset| from + offset)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.0 as usize]
    }
}
