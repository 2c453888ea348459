//! The contests on grids.

use gridkit::grid::{Cell, Grid, Point};
use gridkit::pack::Dense;
use gridkit::search::{self, Bfs, Dijkstra, Steps, WeightedSteps};
use gridkit::store::{DenseSet, DenseTable};
use pathfinding::prelude::{bfs, dijkstra};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Contest, Solvers};

fn corners<T>(grid: &Grid<T>) -> [Cell; 2] {
    let last = Point { row: grid.height() as i32 - 1, column: grid.width() as i32 - 1 };
    [Point { row: 0, column: 0 }, last].map(|point| grid.cell(point))
}

const KEYS: usize = 8;

#[derive(Clone, Copy, Default)]
struct Tile {
    needs: u16,
    gives: u8,
}

const WALL: Tile = Tile { needs: 1 << KEYS, gives: 0 };

/// The cell's index above a bit for each key.
type Walker = u32;

fn cell_of(walker: Walker) -> Cell {
    Cell::from_index(walker as usize >> KEYS)
}

#[inline]
fn walks(maze: &Grid<Tile>, walker: Walker) -> impl Iterator<Item = Walker> + '_ {
    let keys = walker as u8;
    maze.neighbours(cell_of(walker)).into_iter().filter_map(move |cell| {
        let Tile { needs, gives } = maze[cell];
        let is_open = needs & !u16::from(keys) == 0;
        is_open.then_some((cell.index() << KEYS) as u32 | u32::from(keys | gives))
    })
}

/// Mazes of 40 x 40 with eight keys, all of which the exit needs.
pub fn keys_and_doors() -> Contest {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let maze = |_| {
        let mut maze = Grid::new(40, 40, Tile::default(), WALL);
        let cells: Vec<Cell> = maze.cells().collect();
        let keys = (0..KEYS).map(|key| Tile { needs: 0, gives: 1 << key });
        let doors = (0..40).map(|door| Tile { needs: 1 << (door % KEYS), gives: 0 });
        for tile in [WALL; 300].into_iter().chain(doors).chain(keys) {
            maze[cells[random.random_range(1..cells.len())]] = tile;
        }
        maze[cells[cells.len() - 1]] = Tile { needs: WALL.needs - 1, gives: 0 };
        maze
    };
    Contest::new(
        "key-and-door BFS",
        (0..10).map(maze).collect(),
        Solvers {
            one_call: |maze| {
                let [start, exit] = corners(maze);
                let path = search::bfs(
                    (start.index() << KEYS) as Walker,
                    |&walker, next| walks(maze, walker).for_each(|to| next.push(to)),
                    |&walker| cell_of(walker) == exit,
                );
                path.map(|path| path.cost)
            },
            reusable: Some(|maze| {
                let [start, exit] = corners(maze);
                let path = Bfs::new(DenseSet::new(maze.index_count() << KEYS)).path(
                    [(start.index() << KEYS) as Walker],
                    |walker, next| walks(maze, walker).for_each(|to| next.push(to)),
                    |walker| cell_of(walker) == exit,
                );
                path.map(|path| path.cost)
            }),
            pathfinding: |maze| {
                let [start, exit] = corners(maze);
                let start = (start.index() << KEYS) as Walker;
                let path =
                    bfs(&start, |&walker| walks(maze, walker), |&walker| cell_of(walker) == exit);
                path.map(|path| path.len() as u32 - 1)
            },
        },
    )
}

#[inline]
fn open_neighbours(tolls: &Grid<u16>, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
    tolls.neighbours(cell).into_iter().filter(|&to| tolls[to] != 0)
}

/// Grids of 300 x 300 whose cells cost from 1 to `dearest` to enter.
pub fn weighted_grid(name: &'static str, dearest: u16) -> Contest {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let grid =
        |_| Grid::new(300, 300, 1, 0).map(|inside| inside * random.random_range(1..=dearest));
    Contest::new(
        name,
        (0..5).map(grid).collect(),
        Solvers {
            one_call: |tolls| {
                let [start, goal] = corners(tolls);
                let path = search::dijkstra(
                    start,
                    |&cell, next| {
                        open_neighbours(tolls, cell).for_each(|to| next.push(to, tolls[to].into()))
                    },
                    |&cell| cell == goal,
                );
                path.map(|path| path.cost)
            },
            reusable: Some(|tolls| {
                let [start, goal] = corners(tolls);
                let path = Dijkstra::new(DenseTable::<u32>::new(tolls.index_count())).path(
                    [start],
                    |cell, next| {
                        open_neighbours(tolls, cell).for_each(|to| next.push(to, tolls[to].into()))
                    },
                    |cell| cell == goal,
                );
                path.map(|path| path.cost)
            }),
            pathfinding: |tolls| {
                let [start, goal] = corners(tolls);
                let moves = |&cell: &Cell| {
                    open_neighbours(tolls, cell).map(|to| (to, u32::from(tolls[to])))
                };
                dijkstra(&start, moves, |&cell| cell == goal).map(|(_, cost)| cost)
            },
        },
    )
}
