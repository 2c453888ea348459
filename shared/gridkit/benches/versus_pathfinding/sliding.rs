//! The contests on sliding puzzles.

use std::hash::{Hash, Hasher};

use gridkit::pack::{Dense, Field};
use gridkit::search::{self, AStar, Bfs, Bidirectional, IdaStar, Steps, WeightedSteps};
use gridkit::store::{DenseSet, DenseTable, NoStore};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, idastar};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Contest, Solvers};

/// A board with a nibble for each place. The other fields follow from it and from the last move.
#[derive(Clone, Copy, Eq)]
struct Board<const SIDE: usize> {
    tiles: u64,
    gap: u8,
    last_gap: u8,
    manhattan: u8,
}

impl<const SIDE: usize> PartialEq for Board<SIDE> {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl<const SIDE: usize> Hash for Board<SIDE> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.tiles);
    }
}

impl<const SIDE: usize> Board<SIDE> {
    /// Tile `n` belongs on place `n`, and the gap on place 0.
    const GOAL: Self = Board {
        tiles: 0xfedc_ba98_7654_3210 & u64::MAX >> (64 - 4 * SIDE * SIDE),
        gap: 0,
        last_gap: 0,
        manhattan: 0,
    };

    const STEPS_BETWEEN: [[u8; 16]; 16] = {
        let (mut steps, mut pair) = ([[0; 16]; 16], 0);
        while pair < 256 {
            let (a, b): (usize, usize) = (pair / 16, pair % 16);
            steps[a][b] = ((a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE)) as u8;
            pair += 1;
        }
        steps
    };

    /// The boards one slide away, but for the one that this came from.
    #[inline]
    fn slides(self) -> impl Iterator<Item = Self> {
        let gap = usize::from(self.gap % 16);
        let around = [gap.wrapping_sub(SIDE), gap.wrapping_sub(1), gap + 1, gap + SIDE];
        let can_slide = move |&from: &usize| {
            let is_beside = from < SIDE * SIDE && Self::STEPS_BETWEEN[gap][from] == 1;
            is_beside && from != usize::from(self.last_gap)
        };
        around.into_iter().filter(can_slide).map(move |from| {
            let tile = Field::element(from, 4).get(self.tiles);
            let steps = &Self::STEPS_BETWEEN[tile as usize];
            Board {
                tiles: self.tiles ^ u64::from(tile) << (4 * from) ^ u64::from(tile) << (4 * gap),
                gap: from as u8,
                last_gap: self.gap,
                manhattan: self.manhattan + steps[gap] - steps[from % 16],
            }
        })
    }

    fn scrambled(count: usize, slides: usize) -> Vec<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(3);
        let board = |_| {
            let end = (0..slides + random.random_range(0..2)).fold(Self::GOAL, |board, _| {
                let choices: Vec<Self> = board.slides().collect();
                choices[random.random_range(0..choices.len())]
            });
            Board { last_gap: end.gap, ..end }
        };
        (0..count).map(board).collect()
    }
}

type Eight = Board<3>;
type Fifteen = Board<4>;

const EIGHT_RANKS: usize = 362_880;

impl Dense for Eight {
    #[inline]
    fn index(self) -> usize {
        let tiles: [u8; 9] =
            std::array::from_fn(|place| Field::element(place, 4).get(self.tiles) as u8);
        gridkit::permutation::rank(tiles) as usize
    }
}

fn moves_in<T>(path: Vec<T>) -> u32 {
    path.len() as u32 - 1
}

pub fn eight_puzzle_bfs() -> Contest {
    Contest::new(
        "8-puzzle BFS",
        Eight::scrambled(20, 200),
        Solvers {
            one_call: |&start| {
                let path = search::bfs(
                    start,
                    |board, next| board.slides().for_each(|to| next.push(to)),
                    |&board| board == Eight::GOAL,
                );
                path.map(|path| path.cost)
            },
            reusable: Some(|&start| {
                let path = Bfs::new(DenseSet::new(EIGHT_RANKS)).path(
                    [start],
                    |board, next| board.slides().for_each(|to| next.push(to)),
                    |board| board == Eight::GOAL,
                );
                path.map(|path| path.cost)
            }),
            pathfinding: |start| {
                bfs(start, |board| board.slides(), |&board| board == Eight::GOAL).map(moves_in)
            },
        },
    )
}

pub fn eight_puzzle_a_star() -> Contest {
    Contest::new(
        "8-puzzle A*",
        Eight::scrambled(500, 200),
        Solvers {
            one_call: |&start| {
                let path = search::astar(
                    start,
                    |board, next| board.slides().for_each(|to| next.push(to, 1)),
                    |board| u32::from(board.manhattan),
                    |board| board.manhattan == 0,
                );
                path.map(|path| path.cost)
            },
            reusable: Some(|&start| {
                let path = AStar::new(DenseTable::<u8>::new(EIGHT_RANKS)).path(
                    [start],
                    |board, next| board.slides().for_each(|to| next.push(to, 1)),
                    |board| Some(board.manhattan.into()),
                    |board| board.manhattan == 0,
                );
                path.map(|path| path.cost)
            }),
            pathfinding: |start| {
                let path = astar(
                    start,
                    |board| board.slides().map(|to| (to, 1)),
                    |board| u32::from(board.manhattan),
                    |board| board.manhattan == 0,
                );
                path.map(|(_, cost)| cost)
            },
        },
    )
}

pub fn eight_puzzle_bidirectional() -> Contest {
    Contest::new(
        "8-puzzle bidirectional BFS",
        Eight::scrambled(500, 200),
        Solvers {
            one_call: |&start| {
                let path = search::bidirectional_bfs(
                    start,
                    Eight::GOAL,
                    |board, next| board.slides().for_each(|to| next.push(to)),
                    |board, next| board.slides().for_each(|to| next.push(to)),
                );
                path.map(|path| path.cost)
            },
            reusable: Some(|&start| {
                let [forward, backward] = [EIGHT_RANKS; 2].map(DenseSet::new);
                let path = Bidirectional::new(forward, backward).path(
                    [start],
                    [Eight::GOAL],
                    |board, next| board.slides().for_each(|to| next.push(to)),
                    |board, next| board.slides().for_each(|to| next.push(to)),
                );
                path.map(|path| path.cost)
            }),
            pathfinding: |start| {
                let slides = |board: &Eight| board.slides();
                bfs_bidirectional(start, &Eight::GOAL, slides, slides).map(moves_in)
            },
        },
    )
}

pub fn fifteen_puzzle_ida_star() -> Contest {
    Contest::new(
        "15-puzzle IDA*",
        Fifteen::scrambled(20, 50),
        Solvers {
            one_call: |&start| {
                let path = search::ida_star(
                    start,
                    80,
                    |board, next| board.slides().for_each(|to| next.push(to, 1)),
                    |board| u32::from(board.manhattan),
                    |board| board.manhattan == 0,
                );
                path.map(|path| path.cost)
            },
            reusable: Some(|&start| {
                let path = IdaStar::new(NoStore, 80).path(
                    [start],
                    |board, next| board.slides().for_each(|to| next.push(to, 1)),
                    |board| Some(board.manhattan.into()),
                    |board| board.manhattan == 0,
                );
                path.map(|path| path.cost)
            }),
            pathfinding: |start| {
                let path = idastar(
                    start,
                    |board| board.slides().map(|to| (to, 1)),
                    |board| u32::from(board.manhattan),
                    |board| board.manhattan == 0,
                );
                path.map(|(_, cost)| cost)
            },
        },
    )
}
