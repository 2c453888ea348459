//! HDU 2605: Snake
//!
//! A snake must eat up to seven beans between walls. A bean may be locked, and then its cell is
//! closed until its key bean is eaten. Print the fewest steps that eat them all, or -1.
//!
//! State: the head's cell, the body's packed shape and the bitmask of eaten beans. The 128 bitmasks
//! are the bits of one number, so a bit-parallel BFS moves all states of one snake at once.
//!
//! ```text
//! bit            127 | .. |  5   | 4 |  3   | 2 | 1 |  0
//! beans eaten    all | .. | 1, 3 | 3 | 1, 2 | 2 | 1 | none
//! ```
//!
//! Exact: a head without a body needs no more steps than the snake, so its distance is an admissible
//! heuristic. A BFS under a limit prunes each state whose steps plus heuristic exceed the limit, and
//! the first tour that it finds is the shortest. The limit starts at the lower bound and is raised,
//! unless a DFS that ignores lengths shows that there is no tour.
//!
//! Cost: at worst 400 cells x a few hundred shapes for each step of the longest tour. Capacity:
//! 24 x 24 cells, a snake of 8 and 7 beans.

mod crawl;
mod garden;

use crawl::Crawl;
use garden::{Garden, Sets, Tile, MAX_BEANS};
use gridkit::grid::{index_count, Cell, Grid};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::Dense;
use gridkit::puzzles::snake::{self, Snake};
use gridkit::search::{Bfs, Steps};
use gridkit::store::{Costs, DenseTable};

const MAX_SIDE: usize = 24;
/// Once no tour is within so many steps of what a head alone needs, there may be none at all.
const DOUBTFUL_SLACK: u32 = 6;

/// A search backwards from the end, which gives the heuristic: the steps that a head alone needs.
type Heads = Bfs<Head, DenseTable<u16>>;

/// A head without a body.
#[derive(Clone, Copy)]
struct Head {
    cell: Cell,
    eaten: u8,
}

impl Dense for Head {
    fn index(self) -> usize {
        self.cell.index() << MAX_BEANS | usize::from(self.eaten)
    }
}

fn parse(input: &mut Input) -> Result<Garden> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let length = input.number("the snake's length", 1..=snake::MAX_LENGTH)?;
    let bean_count = input.number("the number of beans", 0..=MAX_BEANS)?;
    let lock_count = input.number("the number of locks", 0..=u32::MAX)?;
    let wall_count = input.number("the number of walls", 0..=u32::MAX)?;
    let mut tiles = Grid::new(height, width, Tile::FLOOR, Tile::WALL);
    let parts = snake::read_parts(input, &tiles, length)?;
    let mut beans = [Cell::default(); MAX_BEANS];
    for (bean, cell) in beans[..bean_count].iter_mut().enumerate() {
        *cell = snake::read_cell(input, &tiles)?;
        tiles[*cell].beans |= 1 << bean;
    }
    for _ in 0..lock_count {
        let key = input.number("a key bean", 1..=bean_count)? - 1;
        let locked = input.number("a locked bean", 1..=bean_count)? - 1;
        tiles[beans[locked]].needs |= 1 << key;
    }
    for _ in 0..wall_count {
        let wall = snake::read_cell(input, &tiles)?;
        input.require(!parts.contains(&wall), "a wall on a free cell", "one under the snake")?;
        tiles[wall] = Tile::WALL;
    }
    Ok(Garden { snake: Snake::new(&tiles, &parts), tiles, all_beans: (1 << bean_count) - 1 })
}

/// The states from which a head alone reaches `head` in one step.
fn steps_back(garden: &Garden, head: Head, next: &mut impl Steps<Head>) {
    let Tile { beans, needs } = garden.tiles[head.cell];
    let before = head.eaten & !beans;
    if head.eaten & beans == beans && needs & !before == 0 {
        for cell in garden.tiles.neighbours(head.cell) {
            next.push(Head { cell, eaten: head.eaten });
            next.push_if(beans != 0, Head { cell, eaten: before });
        }
    }
}

/// The steps of the shortest tour, if they are at most `limit`.
fn tour_within(limit: u32, garden: &Garden, heads: &Heads, crawl: &mut Crawl) -> Option<u32> {
    let mut in_time = heads.reached();
    let mut unpruned: Grid<Sets> = garden.tiles.map(|_| 0);
    in_time.iter().for_each(|head| unpruned[head.cell] |= 1 << head.eaten);
    crawl.start(garden);
    let mut steps = 0;
    while !crawl.has_eaten(garden.all_beans) {
        steps += 1;
        while let [nearer @ .., farthest] = in_time {
            if steps + heads.store().get(*farthest)? <= limit {
                break;
            }
            unpruned[farthest.cell] &= !(1 << farthest.eaten);
            in_time = nearer;
        }
        if !crawl.advance(garden, &unpruned) {
            return None;
        }
    }
    Some(steps)
}

fn solve(garden: &Garden, heads: &mut Heads, crawl: &mut Crawl) -> Option<u32> {
    let finished = garden.tiles.cells().map(|cell| Head { cell, eaten: garden.all_beans });
    let steps_left = heads.explore(finished, |head, next| steps_back(garden, head, next));
    let at_least = steps_left.get(Head { cell: garden.snake.head, eaten: 0 })?;
    crawl.enter(garden);
    let mut slack = 0;
    loop {
        if let Some(steps) = tour_within(at_least + slack, garden, heads, crawl) {
            return Some(steps);
        }
        if slack == DOUBTFUL_SLACK && !crawl.can_finish(garden) {
            return None;
        }
        slack = 2 * slack + 2;
    }
}

fn main() {
    let mut heads = Bfs::new(DenseTable::new(index_count(MAX_SIDE, MAX_SIDE) << MAX_BEANS));
    let mut crawl = Crawl::default();
    run(Cases::Counted, |input, output| {
        output.line_or(solve(&parse(input)?, &mut heads, &mut crawl), "-1");
        Ok(())
    });
}
