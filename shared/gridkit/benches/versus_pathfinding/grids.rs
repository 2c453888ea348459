//! The benchmarks on grids.

use gridkit::prelude::*;
use jury::Random;
use pathfinding::prelude as other;

use crate::{compare, cost, each, moves_in, Ratios, Solver};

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

fn start(maze: &Grid<Tile>) -> Walker {
    (corners(maze)[0].index() << KEYS) as Walker
}

/// Only the exit needs all the keys.
fn is_out(maze: &Grid<Tile>, walker: Walker) -> bool {
    maze[cell_of(walker)].needs == WALL.needs - 1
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
pub fn keys_and_doors() -> Ratios {
    let mut random = Random::with_seed(1);
    let maze = |_| {
        let mut maze = Grid::new(40, 40, Tile::default(), WALL);
        let cells: Vec<Cell> = maze.cells().collect();
        let keys = (0..KEYS).map(|key| Tile { needs: 0, gives: 1 << key });
        let doors = (0..40).map(|door| Tile { needs: 1 << (door % KEYS), gives: 0 });
        for tile in [WALL; 300].into_iter().chain(doors).chain(keys) {
            maze[random.pick(&cells[1..])] = tile;
        }
        maze[cells[cells.len() - 1]] = Tile { needs: WALL.needs - 1, gives: 0 };
        maze
    };
    let solvers: [Solver<Grid<Tile>>; 3] = [
        |all| {
            each(all, |maze| {
                moves_in(other::bfs(&start(maze), |&it| walks(maze, it), |&it| is_out(maze, it)))
            })
        },
        |all| {
            each(all, |maze| {
                let moves =
                    |&it: &Walker, next: &mut Vec<_>| walks(maze, it).for_each(|to| next.push(to));
                cost(bfs(start(maze), moves, |&it| is_out(maze, it)))
            })
        },
        |all| {
            let mut search = Bfs::new(DenseSet::new(all[0].index_count() << KEYS));
            each(all, |maze| {
                cost(search.path(
                    [start(maze)],
                    |it, next| walks(maze, it).for_each(|to| next.push(to)),
                    |it| is_out(maze, it),
                ))
            })
        },
    ];
    compare("key-and-door BFS", &[(); 10].map(maze), &solvers)
}

/// The open neighbours of a cell, each with the cost to enter it.
#[inline]
fn roads(tolls: &Grid<u16>, cell: Cell) -> impl Iterator<Item = (Cell, u32)> + '_ {
    tolls.neighbours(cell).into_iter().filter(|&to| tolls[to] != 0).map(|to| (to, tolls[to].into()))
}

/// Grids of 300 x 300 whose cells cost from 1 to `most` to enter.
pub fn weighted_grid(most: u16) -> Ratios {
    let mut random = Random::with_seed(2);
    let grids = [(); 5].map(|()| Grid::from_fn(300, 300, 0, |_| random.range(1..=most)));
    let solvers: [Solver<Grid<u16>>; 3] = [
        |all| {
            each(all, |tolls| {
                let [start, goal] = corners(tolls);
                Some(other::dijkstra(&start, |&at| roads(tolls, at), |&at| at == goal)?.1)
            })
        },
        |all| {
            each(all, |tolls| {
                let [start, goal] = corners(tolls);
                let moves = |&at: &Cell, next: &mut Successors<Cell>| {
                    roads(tolls, at).for_each(|(to, toll)| next.push(to, toll))
                };
                cost(dijkstra(start, moves, |&at| at == goal))
            })
        },
        |all| {
            let mut search = Dijkstra::new(DenseTable::<u32>::new(all[0].index_count()));
            each(all, |tolls| {
                let [start, goal] = corners(tolls);
                cost(search.path(
                    [start],
                    |at, next| roads(tolls, at).for_each(|(to, toll)| next.push(to, toll)),
                    |at| at == goal,
                ))
            })
        },
    ];
    compare(&format!("grid Dijkstra, 1 to {most}"), &grids, &solvers)
}
