//! POJ 1324: Holedox Moving
//!
//! A* over a packed state. README.md has the lesson.
//!
//! State: the head's cell, and two bits for the direction from each part to the next.
//! Heuristic: the distance to the exit for a head without a body. It is admissible, because the
//! body only forbids steps.
//!
//! ```text
//! 0 1 2      bit    5 4     3 2     1 0
//!     3      link   2 to 3  1 to 2  0 to 1        north 00, east 01, south 10, west 11
//!            body   1 0     0 1     0 1
//! ```

use gridkit::prelude::*;
use gridkit::puzzles::snake::{read_cell, read_parts};

const EXIT: Point = Point::new(0, 0);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Snake {
    head: Point,
    body: u16,
}

struct Lair {
    is_free: Grid<bool>,
    /// One fewer than the snake's cells.
    links: usize,
    start: Snake,
}

fn parse(input: &mut Input) -> Result<Lair> {
    let height = input.number("the number of rows", 1..=50)?;
    let width = input.number("the number of columns", 1..=50)?;
    let length = input.number("the snake's length", 1..=8)?;
    let mut is_free = Grid::new(height, width, true, false);
    let parts = read_parts(input, &is_free, length)?;
    for _ in 0..input.number("the number of stones", 0..=u32::MAX)? {
        let stone = read_cell(input, &is_free)?;
        is_free[stone] = false;
        input.require(!parts.contains(&stone), "a stone on a free cell", "one under the snake")?;
        input.require(is_free[EXIT], "a stone on a free cell", "one on the exit")?;
    }
    let mut start = Snake { head: is_free.point(parts[0]), body: 0 };
    for link in 0..length - 1 {
        for direction in Direction::ALL {
            if is_free.step(parts[link], direction) == parts[link + 1] {
                start.body |= (direction as u16) << (2 * link);
            }
        }
    }
    Ok(Lair { is_free, links: length - 1, start })
}

/// Whether a part behind the head is on `cell`. The tail counts, though it is about to leave.
fn covers(snake: Snake, links: usize, cell: Point) -> bool {
    let mut part = snake.head;
    for link in 0..links {
        part = part.step(Direction::ALL[usize::from((snake.body >> (2 * link)) & 3)]);
        if part == cell {
            return true;
        }
    }
    false
}

fn moves(lair: &Lair, snake: Snake, next: &mut Successors<Snake>) {
    for direction in Direction::ALL {
        let head = snake.head.step(direction);
        if lair.is_free[head] && !covers(snake, lair.links, head) {
            // The new first link points back to the old head. The mask drops the last link.
            let longer = (snake.body << 2) | direction.opposite() as u16;
            next.push(Snake { head, body: longer & ((1 << (2 * lair.links)) - 1) }, 1);
        }
    }
}

fn main() {
    run(Cases::Until("0 0 0"), |input, output| {
        let lair = parse(input)?;
        // One BFS from the exit. `astar` does not queue a state whose heuristic is `UNREACHABLE`.
        let to_exit = lair.is_free.distances([lair.is_free.cell(EXIT)], |is_free| is_free);
        let path = astar(
            lair.start,
            |&snake, next| moves(&lair, snake, next),
            |snake| to_exit[snake.head],
            |snake| snake.head == EXIT,
        );
        output.put("Case ").case_number().put(": ").line_or(path.map(|path| path.cost), "-1");
        Ok(())
    });
}
