//! POJ 1324: Holedox Moving
//!
//! A snake crawls between stones, and its head may not enter any cell of its own body. Print the
//! fewest steps that bring the head to the exit at the top left, or -1.
//!
//! State: the head's cell and the body's shape, packed as two bits for each part that can still be
//! in the way. Each pair is the direction to that part from the one before, and a 1 marks the end.
//!
//! ```text
//! bit   6   | 5 4    | 3 2    | 1 0
//!       end | part 3 | part 2 | part 1        the head is part 0
//! ```
//!
//! Exact: A*. The heuristic is the BFS distance to the exit for a head without a body. It is
//! admissible, since the body can only make the path longer. A head that stones cut off has no path
//! at all, and is pruned.
//!
//! Cost: at most 400 cells x a few hundred shapes, but A* leaves the head's shortest path only to
//! turn round. Capacity: 50 x 50 cells and a snake of 8.

use gridkit::grid::{index_count, Cell, Direction, Grid, Point};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::puzzles::snake::{self, Snake};
use gridkit::search::{AStar, Bfs, Steps, WeightedSteps};
use gridkit::store::{Costs, DenseTable, HashedTable};

const MAX_SIDE: usize = 50;

type Flood = Bfs<Cell, DenseTable<u16>>;

struct Lair {
    is_free: Grid<bool>,
    snake: Snake,
    exit: Cell,
}

struct Searches {
    head_alone: Flood,
    whole_snake: AStar<Snake, HashedTable<Snake>>,
}

fn parse(input: &mut Input) -> Result<Lair> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let length = input.number("the snake's length", 1..=snake::MAX_LENGTH)?;
    let mut is_free = Grid::new(height, width, true, false);
    let parts = snake::read_parts(input, &is_free, length)?;
    let exit = is_free.cell(Point { row: 0, column: 0 });
    for _ in 0..input.number("the number of stones", 0..=u32::MAX)? {
        let stone = snake::read_cell(input, &is_free)?;
        input.require(!parts.contains(&stone), "a stone on a free cell", "one under the snake")?;
        input.require(stone != exit, "a stone on a free cell", "one on the exit")?;
        is_free[stone] = false;
    }
    Ok(Lair { snake: Snake::new(&is_free, &parts), is_free, exit })
}

impl Lair {
    /// The heuristic: for each cell, the steps to the exit for a head without a body.
    fn distances_to_exit<'a>(&self, flood: &'a mut Flood) -> &'a DenseTable<u16> {
        flood.explore([self.exit], |cell, next| {
            for neighbour in self.is_free.neighbours(cell) {
                next.push_if(self.is_free[neighbour], neighbour);
            }
        })
    }

    fn steps(&self, snake: Snake, next: &mut impl WeightedSteps<Snake>) {
        for direction in Direction::ALL {
            let head = self.is_free.step(snake.head, direction);
            if self.is_free[head] {
                if let Some(shape) = snake.shape.after(direction) {
                    next.push(Snake { head, shape }, 1);
                }
            }
        }
    }
}

fn solve(lair: &Lair, searches: &mut Searches) -> Option<u32> {
    let to_exit = lair.distances_to_exit(&mut searches.head_alone);
    searches.whole_snake.distance(
        [lair.snake],
        |snake, next| lair.steps(snake, next),
        |snake| to_exit.get(snake.head),
        |snake| snake.head == lair.exit,
    )
}

fn main() {
    let mut searches = Searches {
        head_alone: Bfs::new(DenseTable::new(index_count(MAX_SIDE, MAX_SIDE))),
        whole_snake: AStar::new(HashedTable::new(0)),
    };
    run(Cases::Until("0 0 0"), |input, output| {
        let steps = solve(&parse(input)?, &mut searches);
        output.put("Case ").case_number().put(": ").line_or(steps, "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
