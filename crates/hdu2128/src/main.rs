//! HDU 2128: Tempter of the Bone II
//!
//! A dog walks from `S` to `D`, a cell a second, and picks up the piles of explosives `1`-`9` that
//! it enters. Entering a wall uses up one of them and takes a second more. Print the least time,
//! or -1.
//!
//! State: the dog's square, and a bitboard of the walls and piles that are gone. Its stock of
//! explosives follows from those.
//!
//! ```text
//! bit   63 .. 56 | .. | 15 .. 8 | 7 .. 0
//!        row 7   | .. |  row 1  | row 0         column 0 is a byte's lowest bit
//! ```
//!
//! Exact: A*, under the admissible `heuristic`. Pruning: between two piles the dog never comes back
//! beside its own path. Cutting across would be quicker, and a wall that is skipped costs the same
//! if it is blasted later. At each pile, `tunnels` tells whether the door can still be reached.
//!
//! Cost: exponential at worst; some dozens of states on most mazes. Capacity: 8 x 8 cells.

mod maze;
mod tunnels;

use gridkit::bitboard::{Bitboard, Square};
use gridkit::io::{run, Cases};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::{HashedTable, WithData};

use maze::{parse, Maze};
use tunnels::Tunnels;

/// The most steps from one square to another by way of a third.
const LONGEST_ROUTE: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Dog {
    square: Square,
    gone: Bitboard,
}

/// What makes no new state: `stock` follows from the dog's `gone`, and `passed` only prunes what is
/// slower than some other path.
#[derive(Clone, Copy, Default)]
struct Extra {
    stock: u32,
    /// The squares on or beside its earlier steps since the last pile.
    passed: Bitboard,
}

type State = WithData<Dog, Extra>;

impl Maze {
    fn steps(&self, state: State, next: &mut impl WeightedSteps<State>) {
        let State { key: dog, data: Extra { stock, passed: pruned } } = state;
        let here = dog.square.alone();
        let passed = pruned | here.spread();
        for square in ((here.spread() & self.all) - here - pruned).squares() {
            let (found, gone) = (square.alone() - dog.gone, dog.gone | square.alone());
            let after = |gone, data| State { key: Dog { square, gone }, data };
            if found.meets(self.piles) {
                let stock = stock + self.explosives[square];
                next.push(after(gone, Extra { stock, passed: Bitboard::EMPTY }), 1);
            } else if !found.meets(self.walls) {
                next.push(after(dog.gone, Extra { stock, passed }), 1);
            } else if stock > 0 {
                next.push(after(gone, Extra { stock: stock - 1, passed }), 2);
            }
        }
    }

    /// The dog is no faster than with explosives to spare. And if it has fewer than the walls in
    /// its way, it takes a second for each wall, and a route by enough piles to find the rest.
    fn heuristic(&self, dog: Dog, mut stock: u32) -> Option<u32> {
        let (here, walls) = (dog.square.alone(), self.walls - dog.gone);
        let seconds = self.seconds_to_door(here, walls);
        let needed = self.walls_to_door(here, self.all - walls);
        if stock >= needed {
            return Some(seconds);
        }
        let mut gains = [0; LONGEST_ROUTE + 1];
        for pile in (self.piles - dog.gone).squares() {
            let route = dog.square.manhattan(pile) + pile.manhattan(self.door);
            gains[route as usize] += self.explosives[pile];
        }
        let route = gains.iter().position(|gain| {
            stock += gain;
            stock >= needed
        })?;
        Some(seconds.max(route as u32 + needed))
    }
}

type Search = AStar<State, HashedTable<State>>;

fn solve(maze: &Maze, tunnels: &mut Tunnels, search: &mut Search) -> Option<u32> {
    tunnels.forget();
    search.distance(
        [State { key: Dog { square: maze.start, gone: Bitboard::EMPTY }, data: Extra::default() }],
        |state, next| {
            if !state.data.passed.is_empty() || tunnels.lead_out(maze, state.key.gone) {
                maze.steps(state, next);
            }
        },
        |state| maze.heuristic(state.key, state.data.stock),
        |state| state.key.square == maze.door,
    )
}

fn main() {
    let (mut tunnels, mut search) = (Tunnels::new(), AStar::new(HashedTable::new(0)));
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(solve(&parse(input)?, &mut tunnels, &mut search), "-1");
        Ok(())
    });
}
