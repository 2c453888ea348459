//! A snake that crawls over a grid.
//!
//! In one step its head enters a neighbouring cell and each other part takes the place of the one
//! before it. The head may not enter a cell of the snake, not even the one that the tail leaves.

use crate::grid::{Cell, Direction, Grid, Point};
use crate::io::{Input, Result};
use crate::pack::Dense;

/// The most cells in a snake.
pub const MAX_LENGTH: usize = 8;

/// How a snake lies behind its head, as far as that can still matter.
///
/// A part of the tail that will have moved on before the head can reach it is forgotten. So of the
/// 2,172 ways in which eight cells can lie, far fewer remain for a search to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Two bits for the direction to each next part, the neck's lowest, and then a closing 1.
    links: u16,
    length: u8,
}

impl Shape {
    /// The indices of all shapes are below this.
    pub const INDEX_COUNT: usize = 1 << (2 * MAX_LENGTH - 1);

    /// The shape after a step, unless the snake is in its own way.
    #[inline]
    pub fn after(self, direction: Direction) -> Option<Shape> {
        const HEAD: Point = Point { row: 0, column: 0 };
        let links = u32::from(self.links) << 2 | direction.opposite() as u32;
        let (mut part, mut kept) = (HEAD, 0);
        for place in 1..=links.ilog2() / 2 {
            part = part.step(Direction::ALL[(links >> (2 * place - 2)) as usize % 4]);
            // The part blocks its cell for `length - place` more steps.
            match part.manhattan(HEAD) {
                0 => return None,
                distance if distance + place <= u32::from(self.length) => kept = place,
                _ => {}
            }
        }
        let closing = 1 << (2 * kept);
        Some(Shape { links: (links % closing + closing) as u16, ..self })
    }
}

/// Shapes of snakes of different lengths may share an index.
impl Dense for Shape {
    #[inline]
    fn index(self) -> usize {
        usize::from(self.links)
    }
}

/// Where a snake is and how it lies.
///
/// ```
/// use gridkit::grid::{Direction, Grid};
/// use gridkit::io::Input;
/// use gridkit::puzzles::snake::{self, Snake};
///
/// // The head is at the top left, and the tail is below it.
/// let grid = Grid::new(2, 2, (), ());
/// let parts = snake::read_parts(&mut Input::from_text("1 1  1 2  2 2  2 1"), &grid, 4)?;
/// let snake = Snake::new(&grid, &parts);
/// assert_eq!(snake.shape.after(Direction::South), None);
/// assert!(snake.shape.after(Direction::West).is_some());
/// # Ok::<(), gridkit::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Snake {
    /// The cell of its head.
    pub head: Cell,
    /// The rest of it.
    pub shape: Shape,
}

impl Snake {
    /// The snake on these cells, head first.
    ///
    /// # Panics
    /// Unless there are from 1 to [`MAX_LENGTH`] parts, each next to the one before.
    pub fn new<T>(grid: &Grid<T>, parts: &[Cell]) -> Self {
        assert!((1..=MAX_LENGTH).contains(&parts.len()), "a snake has 1 to 8 parts");
        let links = parts.windows(2).rev().fold(1, |links, pair| {
            let link = grid.neighbours(pair[0]).iter().position(|&cell| cell == pair[1]);
            links << 2 | link.expect("the parts are joined") as u16
        });
        Snake { head: parts[0], shape: Shape { links, length: parts.len() as u8 } }
    }
}

/// Reads a cell of `grid` as its row and its column, both counted from 1.
///
/// # Errors
/// As [`Input::number`].
pub fn read_cell<T>(input: &mut Input, grid: &Grid<T>) -> Result<Cell> {
    let row = input.number("a row", 1..=grid.height() as i32)? - 1;
    let column = input.number("a column", 1..=grid.width() as i32)? - 1;
    Ok(grid.cell(Point { row, column }))
}

/// Reads the `length` cells of a snake, head first, as [`read_cell`] does.
///
/// # Errors
/// Also if a part is not next to the one before it, or shares its cell with another.
pub fn read_parts<T>(input: &mut Input, grid: &Grid<T>, length: usize) -> Result<Vec<Cell>> {
    let mut parts: Vec<Cell> = Vec::new();
    for _ in 0..length {
        let part = read_cell(input, grid)?;
        let is_joined = parts.last().map_or(true, |&last| grid.neighbours(last).contains(&part));
        input.require(is_joined, "a part of the snake next to the one before", "a gap")?;
        input.require(!parts.contains(&part), "a new cell of the snake", "one that it is on")?;
        parts.push(part);
    }
    Ok(parts)
}
