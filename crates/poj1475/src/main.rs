//! POJ 1475: Pushing Boxes
//!
//! A walker `S` must push a box `B` onto the target `T`. Print a route with the fewest pushes and,
//! among those, the fewest walks.
//!
//! State: the box's cell and the direction of the last push, which tells where the walker stands. A
//! move is a shortest walk to a side of the box and one push.
//!
//! Exact: A* in which a push costs more than all the walks of a best route together. The heuristic
//! is the pushes that the box would need if the walker could jump to any free side of it. That is a
//! relaxation, so it is admissible: a real walker can only do worse. A state that is reached more
//! cheaply later is expanded again.
//!
//! Cost: at most 1600 states, each with a BFS whose frontier is a bitboard, and which mostly ends
//! within four steps. Capacity: 22 x 22 cells.

use gridkit::bitboard::RowBoard;
use gridkit::grid::{index_count, Cell, Direction, Grid};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::Dense;
use gridkit::search::{AStar, Bfs, Steps, WeightedSteps};
use gridkit::store::{Costs, DenseTable};

const MAX_SIDE: usize = 22;
const CELL_COUNT: usize = index_count(MAX_SIDE, MAX_SIDE);
/// A best route repeats no pair of cells for the box and the walker, so it has fewer walks.
const PUSH_COST: u32 = MAX_SIDE.pow(4) as u32;

type Area = RowBoard<{ MAX_SIDE + 2 }>;
type Flood = Bfs<Cell, DenseTable<u16>>;
type Search = AStar<Position, DenseTable<u32>>;

#[derive(Clone, Copy)]
struct Position {
    load: Cell,
    last_push: Option<Direction>,
}

impl Dense for Position {
    fn index(self) -> usize {
        5 * self.load.index() + self.last_push.map_or(4, |push| push as usize)
    }
}

struct Maze {
    is_free: Grid<bool>,
    floor: Area,
    start: Cell,
    load: Cell,
    target: Cell,
}

fn parse(input: &mut Input) -> Result<Maze> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let map = Grid::read(input, height, width, ".#SBT", b'#')?;
    Ok(Maze {
        is_free: map.map(|mark| mark != b'#'),
        floor: Area::of(&map, |mark| mark != b'#'),
        start: map.find_one(b'S', input)?,
        load: map.find_one(b'B', input)?,
        target: map.find_one(b'T', input)?,
    })
}

impl Maze {
    /// Where the walker stands to push the box at `load`, or after he has pushed it there.
    fn behind(&self, load: Cell, push: Direction) -> Cell {
        self.is_free.step(load, push.opposite())
    }

    fn walker(&self, position: Position) -> Cell {
        position.last_push.map_or(self.start, |push| self.behind(position.load, push))
    }

    /// For each cell of the box, the pushes to the target if the walker could jump.
    fn least_pushes<'a>(&self, flood: &'a mut Flood) -> &'a DenseTable<u16> {
        flood.explore([self.target], |load, next| self.pulls(load, next))
    }

    fn pulls(&self, load: Cell, next: &mut impl Steps<Cell>) {
        for push in Direction::ALL {
            let from = self.behind(load, push);
            next.push_if(self.is_free[from] && self.is_free[self.behind(from, push)], from);
        }
    }

    fn pushes(&self, position: Position, next: &mut impl WeightedSteps<Position>) {
        let grid = &self.is_free;
        let (mut open, mut reached, mut walks) = (self.floor, Area::EMPTY, 0);
        open.remove(grid.point(position.load));
        reached.insert(grid.point(self.walker(position)));
        let mut awaited = Direction::ALL.map(|push| {
            let stand = self.behind(position.load, push);
            (grid[stand] && grid[grid.step(position.load, push)]).then(|| grid.point(stand))
        });
        loop {
            for (push, stand) in Direction::ALL.into_iter().zip(&mut awaited) {
                if stand.is_some_and(|stand| reached.contains(stand)) {
                    *stand = None;
                    let load = grid.step(position.load, push);
                    next.push(Position { load, last_push: Some(push) }, PUSH_COST + walks);
                }
            }
            if awaited == [None; 4] || !reached.expand(&open) {
                return;
            }
            walks += 1;
        }
    }

    /// Spells out the walks and the push that lead from one position to the next.
    fn spell(&self, from: Position, push: Direction, flood: &mut Flood) -> Option<Vec<u8>> {
        let grid = &self.is_free;
        let walk = flood.path(
            [self.walker(from)],
            |cell, next| {
                for cell in grid.neighbours(cell) {
                    next.push_if(grid[cell] && cell != from.load, cell);
                }
            },
            |cell| cell == self.behind(from.load, push),
        )?;
        let way = |pair: &[Cell]| grid.neighbours(pair[0]).iter().position(|&to| to == pair[1]);
        let letters = walk.states.windows(2).filter_map(way).map(|way| b"nesw"[way]);
        Some(letters.chain([b"NESW"[push as usize]]).collect())
    }
}

fn heuristic(least_pushes: &DenseTable<u16>, position: Position) -> Option<u32> {
    Some(least_pushes.get(position.load)? * PUSH_COST)
}

fn solve(maze: &Maze, flood: &mut Flood, search: &mut Search) -> Option<Vec<u8>> {
    let least_pushes = maze.least_pushes(flood);
    let path = search.path(
        [Position { load: maze.load, last_push: None }],
        |position, next| maze.pushes(position, next),
        |position| heuristic(least_pushes, position),
        |position| position.load == maze.target,
    )?;
    let mut route = Vec::new();
    for pair in path.states.windows(2) {
        route.extend(maze.spell(pair[0], pair[1].last_push?, flood)?);
    }
    Some(route)
}

fn main() {
    let mut flood = Bfs::new(DenseTable::new(CELL_COUNT));
    let mut search = AStar::new(DenseTable::new(5 * CELL_COUNT));
    run(Cases::Until("0 0"), |input, output| {
        let route = solve(&parse(input)?, &mut flood, &mut search);
        output.put("Maze #").case_number().put('\n');
        output.line_or(route.as_deref(), "Impossible.").put('\n');
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
