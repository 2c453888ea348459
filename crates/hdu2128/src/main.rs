//! HDU 2128: Tempter of the Bone II
//!
//! A dog walks from `S` to `D`, a cell a second, and picks up the piles of explosives `1`-`9` that
//! it enters. Entering a wall uses up one of them and takes a second more. Print the least time,
//! or -1.
//!
//! State: the dog's square, and the set of walls and piles that are gone. They settle its stock.
//!
//! Exact: A*. Between two piles the dog never comes back beside its own track: cutting across would
//! be quicker, and a wall that is skipped costs the same if it is blasted later. At each pile,
//! `tunnels` tells whether any way out is left. `least_seconds` gives the lower bounds.
//!
//! Cost: exponential at worst; some dozens of states on most mazes. Capacity: 8 x 8 cells.

mod maze;
mod tunnels;

use std::hash::{Hash, Hasher};

use gridkit::bitboard::{Bitboard, Square};
use gridkit::io::{run, Cases};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::HashedTable;

use maze::{parse, Maze};
use tunnels::Tunnels;

/// The most steps from one square to another by way of a third.
const LONGEST_DETOUR: usize = 28;

#[derive(Clone, Copy, Default)]
struct Dog {
    square: Square,
    gone: Bitboard,
    stock: u32,
    /// The squares on or beside its earlier steps since the last pile.
    passed: Bitboard,
}

/// `passed` only forbids what is slower than some other way, so it makes no new state.
impl PartialEq for Dog {
    fn eq(&self, other: &Self) -> bool {
        (self.square, self.gone) == (other.square, other.gone)
    }
}

impl Eq for Dog {}

impl Hash for Dog {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.square, self.gone).hash(hasher);
    }
}

impl Maze {
    fn steps(&self, dog: Dog, next: &mut impl WeightedSteps<Dog>) {
        let here = dog.square.alone();
        let passed = dog.passed | here.spread();
        for square in ((here.spread() & self.all) - here - dog.passed).squares() {
            let (found, gone) = (square.alone() - dog.gone, dog.gone | square.alone());
            if found.meets(self.piles) {
                let stock = dog.stock + self.explosives[square];
                next.push(Dog { square, gone, stock, passed: Bitboard::EMPTY }, 1);
            } else if !found.meets(self.walls) {
                next.push(Dog { square, passed, ..dog }, 1);
            } else if dog.stock > 0 {
                next.push(Dog { square, gone, stock: dog.stock - 1, passed }, 2);
            }
        }
    }

    /// The dog is no faster than with explosives to spare. And if it has fewer than the walls in
    /// its way, it takes a second for each wall, and a detour on which it can find the rest.
    fn least_seconds(&self, dog: Dog) -> Option<u32> {
        let (here, walls) = (dog.square.alone(), self.walls - dog.gone);
        let seconds = self.seconds_to_door(here, walls);
        let needed = self.walls_to_door(here, self.all - walls);
        if dog.stock >= needed {
            return Some(seconds);
        }
        let mut gains = [0; LONGEST_DETOUR + 1];
        for pile in (self.piles - dog.gone).squares() {
            let detour = dog.square.manhattan(pile) + pile.manhattan(self.door);
            gains[detour as usize] += self.explosives[pile];
        }
        let mut stock = dog.stock;
        let detour = gains.iter().position(|gain| {
            stock += gain;
            stock >= needed
        })?;
        Some(seconds.max(detour as u32 + needed))
    }
}

type Search = AStar<Dog, HashedTable<Dog>>;

fn solve(maze: &Maze, tunnels: &mut Tunnels, search: &mut Search) -> Option<u32> {
    tunnels.forget();
    search.distance(
        [Dog { square: maze.start, ..Dog::default() }],
        |dog, next| {
            if !dog.passed.is_empty() || tunnels.lead_out(maze, dog.gone) {
                maze.steps(dog, next);
            }
        },
        |dog| maze.least_seconds(dog),
        |dog| dog.square == maze.door,
    )
}

fn main() {
    let (mut tunnels, mut search) = (Tunnels::new(), AStar::new(HashedTable::new(0)));
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(solve(&parse(input)?, &mut tunnels, &mut search), "-1");
        Ok(())
    });
}
