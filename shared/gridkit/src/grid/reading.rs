//! Grids from text, and the marks in them.

use super::{Cell, Grid, Point};
use crate::io::{Bounds, Error, Input, Integer, Print, Result};

impl<T: Integer> Grid<T> {
    /// Reads `height` rows of `width` integers, and puts `border` round them.
    ///
    /// # Errors
    /// As [`Input::number`].
    pub fn read_numbers(
        input: &mut Input,
        height: usize,
        width: usize,
        what: &str,
        bounds: impl Bounds<T>,
        border: T,
    ) -> Result<Self> {
        let bounds = bounds.inclusive();
        let mut grid = Grid::filled(height, width, border);
        for row in 0..height {
            input.numbers(what, bounds.clone(), grid.row_mut(row))?;
        }
        Ok(grid)
    }
}

impl Grid<u8> {
    /// The grid with a row for each line of `text`, and `border` round them. Spaces are cells too.
    /// Empty lines before and after the rows are left out.
    ///
    /// ```
    /// use gridkit::prelude::*;
    ///
    /// let maze = Grid::parse("S.#\n..G\n", b'#')?;
    /// assert_eq!(maze[Point::new(1, 2)], b'G');
    /// assert_eq!(maze[Point::new(-1, 0)], b'#');
    /// assert_eq!(maze.get(Point::new(-1, 0)), None);
    /// # Ok::<(), gridkit::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length, or hold a character that is not ASCII.
    pub fn parse(text: &str, border: u8) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n', '\x1a']);
        let first = text.lines().take_while(|line| line.is_empty()).count();
        let rows: Vec<&str> = text.lines().skip(first).collect();
        let width = rows.first().map_or(0, |row| row.len());
        let mut grid = Grid::filled(rows.len(), width, border);
        for (row, marks) in rows.into_iter().enumerate() {
            let line = (first + row + 1) as u64;
            if !marks.is_ascii() {
                return Err(Error::new(line, &"ASCII text", &"another character"));
            }
            if marks.len() != width {
                let expected: [&dyn Print; 2] = [&width, &" characters, as in the first row"];
                return Err(Error::new(line, &expected, &marks.len()));
            }
            grid.row_mut(row).copy_from_slice(marks.as_bytes());
        }
        Ok(grid)
    }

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
        let mut grid = Grid::filled(height, width, border);
        for row in 0..height {
            grid.row_mut(row).copy_from_slice(input.row(width, alphabet)?);
        }
        Ok(grid)
    }

    /// The cells that hold `mark`, in reading order.
    ///
    /// # Panics
    /// If `mark` is the border's value. [`points_of`](Self::points_of) takes any value.
    pub fn find_all(&self, mark: u8) -> impl Iterator<Item = Cell> + '_ {
        assert!(mark != self.values()[0], "the mark must differ from the border");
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

    /// As [`find_one`](Self::find_one), but it gives the point.
    ///
    /// # Errors
    /// If there is none, or more than one.
    pub fn find_point(&self, mark: u8, input: &Input) -> Result<Point> {
        self.find_one(mark, input).map(|cell| self.point(cell))
    }

    /// The `N` cells that hold `mark`, in a grid just read from `input`.
    ///
    /// # Errors
    /// If there are more or fewer.
    pub fn find_exactly<const N: usize>(&self, mark: u8, input: &Input) -> Result<[Cell; N]> {
        let mut cells = [Cell::default(); N];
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
        from += BLOCK * self.values()[from..].chunks_exact(BLOCK).take_while(lacks_mark).count();
        self.values()[from..].iter().position(|&byte| byte == mark).map(|offset| from + offset)
    }
}
