//! The benchmarks on sliding puzzles.

use std::hash::{Hash, Hasher};

use gridkit::prelude::*;
use gridkit::search::{AStar, Bidirectional, IdaStar, NextLayer};
use gridkit::store::NoStore;
use jury::Random;
use pathfinding::prelude as other;

use crate::{compare, cost, each, moves_in, Ratios, Solver};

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
            let tile = self.tile(from);
            let steps = &Self::STEPS_BETWEEN[tile as usize];
            Board {
                tiles: self.tiles ^ u64::from(tile) << (4 * from) ^ u64::from(tile) << (4 * gap),
                gap: from as u8,
                last_gap: self.gap,
                manhattan: self.manhattan + steps[gap] - steps[from % 16],
            }
        })
    }

    fn tile(self, place: usize) -> u8 {
        (self.tiles >> (4 * place) & 15) as u8
    }

    fn bound(&self) -> u32 {
        self.manhattan.into()
    }

    fn is_goal(self) -> bool {
        self.manhattan == 0
    }

    // The slides in the form that each search takes.

    fn with_costs(self) -> impl Iterator<Item = (Self, u32)> {
        self.slides().map(|to| (to, 1))
    }

    fn push_slides(&self, next: &mut Vec<Self>) {
        self.slides().for_each(|to| next.push(to));
    }

    fn successors(&self, next: &mut Successors<Self>) {
        self.slides().for_each(|to| next.push(to, 1));
    }

    /// Two searches use it, and the compiler would then make it a call.
    #[inline(always)]
    fn steps(self, next: &mut impl Steps<Self>) {
        self.slides().for_each(|to| next.push(to));
    }

    fn weighted_steps(self, next: &mut impl WeightedSteps<Self>) {
        self.slides().for_each(|to| next.push(to, 1));
    }

    fn scrambled(count: usize, slides: usize) -> Vec<Self> {
        let mut random = Random::with_seed(3);
        let board = |_| {
            let end = (0..slides + random.range(0..=1))
                .fold(Self::GOAL, |board, _| random.pick(&board.slides().collect::<Vec<_>>()));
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
        gridkit::permutation::rank::<9>(std::array::from_fn(|place| self.tile(place))) as usize
    }
}

pub fn eight_puzzle_bfs() -> Ratios {
    let solvers: [Solver<Eight>; 3] = [
        |all| each(all, |start| moves_in(other::bfs(start, |it| it.slides(), |it| it.is_goal()))),
        |all| each(all, |&start| cost(bfs(start, Eight::push_slides, |it| it.is_goal()))),
        |all| {
            let mut search = Bfs::new(DenseSet::new(EIGHT_RANKS));
            each(all, |&start| {
                cost(search.path([start], |it, next| it.steps(next), Eight::is_goal))
            })
        },
    ];
    compare("8-puzzle BFS", &Eight::scrambled(20, 200), &solvers)
}

pub fn eight_puzzle_a_star() -> Ratios {
    let solvers: [Solver<Eight>; 3] = [
        |all| {
            each(all, |start| {
                Some(other::astar(start, |it| it.with_costs(), Eight::bound, |it| it.is_goal())?.1)
            })
        },
        |all| {
            each(all, |&start| {
                cost(astar(start, Eight::successors, Eight::bound, |it| it.is_goal()))
            })
        },
        |all| {
            let mut search = AStar::new(DenseTable::<u8>::new(EIGHT_RANKS));
            each(all, |&start| {
                let bound = |it: Eight| Some(it.bound());
                cost(search.path(
                    [start],
                    |it, next| it.weighted_steps(next),
                    bound,
                    Eight::is_goal,
                ))
            })
        },
    ];
    compare("8-puzzle A*", &Eight::scrambled(500, 200), &solvers)
}

pub fn eight_puzzle_bidirectional() -> Ratios {
    let solvers: [Solver<Eight>; 3] = [
        |all| {
            each(all, |start| {
                let slides = |it: &Eight| it.slides();
                moves_in(other::bfs_bidirectional(start, &Eight::GOAL, slides, slides))
            })
        },
        |all| {
            each(all, |&start| {
                cost(bidirectional_bfs(start, Eight::GOAL, Eight::push_slides, Eight::push_slides))
            })
        },
        |all| {
            let mut search =
                Bidirectional::new(DenseSet::new(EIGHT_RANKS), DenseSet::new(EIGHT_RANKS));
            each(all, |&start| {
                let steps = |it: Eight, next: &mut NextLayer<_, _>| it.steps(next);
                cost(search.path([start], [Eight::GOAL], steps, steps))
            })
        },
    ];
    compare("8-puzzle bidirectional BFS", &Eight::scrambled(500, 200), &solvers)
}

pub fn fifteen_puzzle_ida_star() -> Ratios {
    let solvers: [Solver<Fifteen>; 3] = [
        |all| {
            each(all, |start| {
                Some(
                    other::idastar(start, |it| it.with_costs(), Board::bound, |it| it.is_goal())?.1,
                )
            })
        },
        |all| {
            each(all, |&start| {
                cost(ida_star(start, 80, Board::successors, Board::bound, |it| it.is_goal()))
            })
        },
        |all| {
            let (mut search, bound) = (IdaStar::new(NoStore, 80), |it: Fifteen| Some(it.bound()));
            each(all, |&start| {
                cost(search.path(
                    [start],
                    |it, next| it.weighted_steps(next),
                    bound,
                    Board::is_goal,
                ))
            })
        },
    ];
    compare("15-puzzle IDA*", &Fifteen::scrambled(20, 50), &solvers)
}
