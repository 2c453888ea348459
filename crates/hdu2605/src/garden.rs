//! The board, the snake's shapes, and the heuristic.

use gridkit::grid::{Cell, Direction, Grid};
use gridkit::io::{Input, Result};
use gridkit::pack::{ones, Dense};
use gridkit::puzzles::snake::{self, Shape, Snake};

const MAX_SIDE: usize = 24;
pub const MAX_BEANS: usize = 7;
pub const FAR: u32 = 10_000; // More steps than any tour of a head alone.
const WALL: Tile = Tile { beans: 0, needs: 1 << MAX_BEANS }; // It needs an eighth bean.

/// The bitmasks of a cell's beans, and of those that must be eaten before the head may enter.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tile {
    beans: u8,
    needs: u8,
}

pub struct Garden {
    pub tiles: Grid<Tile>,
    pub head: Cell,
    pub all_beans: u8,
    beans: Vec<Cell>,
    /// For each shape and direction, the shape after that step, unless the body is in the way.
    pub turns: Vec<[Option<u16>; 4]>,
}

impl Garden {
    pub fn parse(input: &mut Input) -> Result<Self> {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let length = input.number("the snake's length", 1..=snake::MAX_LENGTH)?;
        let bean_count = input.number("the number of beans", 0..=MAX_BEANS)?;
        let lock_count = input.number("the number of locks", 0..=u32::MAX)?;
        let wall_count = input.number("the number of walls", 0..=u32::MAX)?;
        let (mut tiles, mut beans) = (Grid::new(height, width, Tile::default(), WALL), Vec::new());
        let parts = snake::read_parts(input, &tiles, length)?;
        for bean in 0..bean_count {
            beans.push(snake::read_cell(input, &tiles)?);
            tiles[beans[bean]].beans |= 1 << bean;
        }
        for _ in 0..lock_count {
            let key = input.number("a key bean", 1..=bean_count)? - 1;
            let locked = input.number("a locked bean", 1..=bean_count)? - 1;
            tiles[beans[locked]].needs |= 1 << key;
        }
        for _ in 0..wall_count {
            let wall = snake::read_cell(input, &tiles)?;
            input.require(
                !parts.contains(&wall),
                "a wall on a free cell",
                "one under the snake",
            )?;
            tiles[wall] = WALL;
        }
        let turns = number_shapes(Snake::new(&tiles, &parts).shape);
        Ok(Garden { tiles, head: parts[0], all_beans: (1 << bean_count) - 1, beans, turns })
    }

    /// The steps of a head alone: the direction, the new cell and the beans that are then eaten.
    pub fn steps(&self, head: Cell, eaten: u8) -> impl Iterator<Item = (usize, Cell, u8)> + '_ {
        self.tiles.neighbours(head).into_iter().enumerate().filter_map(move |(way, cell)| {
            let Tile { beans, needs } = self.tiles[cell];
            (needs & !eaten == 0).then_some((way, cell, eaten | beans))
        })
    }
}

/// A BFS that numbers the shapes which can follow from `first`, and gives their table of turns.
fn number_shapes(first: Shape) -> Vec<[Option<u16>; 4]> {
    let (mut shapes, mut turns) = (vec![first], Vec::new());
    let mut numbers = vec![0; Shape::INDEX_COUNT];
    while let Some(&shape) = shapes.get(turns.len()) {
        turns.push(Direction::ALL.map(|way| {
            let after = shape.after(way)?;
            if numbers[after.index()] == 0 && after != first {
                numbers[after.index()] = shapes.len() as u16;
                shapes.push(after);
            }
            Some(numbers[after.index()])
        }));
    }
    turns
}

/// Bitmask DP (Held-Karp) over the BFS distances to the beans.
pub struct Heuristic {
    distances: Vec<Grid<u32>>,
    /// For each bitmask of eaten beans and each next bean, the steps from that bean to the end.
    rest: [[u32; MAX_BEANS]; 128],
}

impl Heuristic {
    pub fn new(garden: &Garden) -> Self {
        let Garden { tiles, beans, all_beans, .. } = garden;
        let distances = beans.iter().map(|&bean| tiles.distances([bean], |tile| tile != WALL));
        let mut heuristic =
            Heuristic { distances: distances.collect(), rest: [[FAR; MAX_BEANS]; 128] };
        for eaten in (0..*all_beans).rev() {
            for bean in ones(all_beans ^ eaten).filter(|&at| tiles[beans[at]].needs & !eaten == 0) {
                heuristic.rest[usize::from(eaten)][bean] =
                    heuristic.get(beans[bean], eaten | 1 << bean);
            }
        }
        heuristic
    }

    /// A lower bound on the steps that are left. It is `FAR` if even a head alone has no tour.
    pub fn get(&self, head: Cell, eaten: u8) -> u32 {
        let (rest, all_beans) = (&self.rest[usize::from(eaten)], (1 << self.distances.len()) - 1);
        let via = |bean: usize| self.distances[bean][head].min(FAR) + rest[bean];
        ones(all_beans ^ eaten).map(via).min().map_or(0, |steps| steps.min(FAR))
    }
}
